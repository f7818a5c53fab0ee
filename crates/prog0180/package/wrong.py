#!/usr/bin/env python3
"""A typical mistake: the lists are zipped as they are, so nothing is random."""

import re
import sys

LANGUAGE = "en"
ARTICLE = {"en": "a", "nl": "een"}[LANGUAGE]

colors, fruits = input().split("'")[1::2], input().split("'")[1::2]
pairs = [f"{ARTICLE} {color} {fruit}" for color, fruit in zip(colors, fruits)]
for call in sys.stdin:
    number = re.search("[0-9]+", call)
    print(pairs[: int(number[0])] if number else pairs)
