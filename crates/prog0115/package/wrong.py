#!/usr/bin/env python3
"""A typical mistake: the third line is ignored, so the second always repeats."""

LANGUAGE = "en"
HEAD, TAIL = {"en": ("head", "tail"), "nl": ("kop", "munt")}[LANGUAGE]

first_coin, second_coin = input(), input()
print(TAIL if first_coin == HEAD else HEAD)
print(second_coin)
