#!/usr/bin/env python3
"""A typical mistake: a value on a bound is not taken to be just right."""

LANGUAGE = "en"
JUST_RIGHT, TOO = {"en": ("just right", "too"), "nl": ("juist goed", "te")}[LANGUAGE]

value, lower, upper = int(input()), int(input()), int(input())
low_quality, high_quality = input(), input()
if lower < value < upper:
    print(JUST_RIGHT)
else:
    print(TOO, low_quality if value <= lower else high_quality)
