#!/usr/bin/env python3
"""Exit 42 if stdin is one case, exactly as the statement has it.

Otherwise print the first line that is not, and exit 43.
"""

import re
import sys
from decimal import Decimal  # Unlike int, it reads any number of digits.

INTEGER = r"(0|-?[1-9][0-9]*)"
WORD = r"[^\s\x00-\x1f\x7f-\x9f\udc80-\udcff]+"
QUALITY = rf"{WORD}( {WORD})*"

# The statement promises that the numbers fit in 32 bits.
LEAST, GREATEST = -(2**31), 2**31 - 1

LINES = [line.decode(errors="surrogateescape") for line in sys.stdin.buffer]


def require(number: int, is_right: object, expected: str) -> None:
    """Refuse the input, unless the line with this number is right."""
    if not is_right:
        found = repr(LINES[number - 1][:100]) if number <= len(LINES) else "no line"
        print(f"line {number}: expected {expected}, found {found}")
        sys.exit(43)


def require_line(number: int, pattern: str, expected: str) -> None:
    """Refuse the input, unless it has this line, and the line fits the pattern."""
    fits = number <= len(LINES) and re.fullmatch(pattern + r"\n", LINES[number - 1])
    require(number, fits, expected)


for number in [1, 2, 3]:
    require_line(number, INTEGER, "an integer alone, with no + or leading zero")
    fits = LEAST <= Decimal(LINES[number - 1]) <= GREATEST
    require(number, fits, f"an integer of 32 bits, from {LEAST} to {GREATEST}")
require(3, Decimal(LINES[1]) < Decimal(LINES[2]), "more than the lower bound")
for number in [4, 5]:
    require_line(number, QUALITY, "a quality, with one space between its words")
require(6, len(LINES) == 5, "the end of the input")
sys.exit(42)
