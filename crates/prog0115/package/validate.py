#!/usr/bin/env python3
"""Exit 42 if stdin is one case, exactly as the statement has it.

Otherwise print the first line that is not, and exit 43.
"""

import sys

LANGUAGE = "en"
COINS, SCIENTISTS = {
    "en": (["head", "tail"], ["first", "second"]),
    "nl": (["kop", "munt"], ["eerste", "tweede"]),
}[LANGUAGE]

LINES = [line.decode(errors="surrogateescape") for line in sys.stdin.buffer]


def require(number: int, is_right: object, expected: str) -> None:
    """Refuse the input, unless the line with this number is right."""
    if not is_right:
        found = repr(LINES[number - 1][:100]) if number <= len(LINES) else "no line"
        print(f"line {number}: expected {expected}, found {found}")
        sys.exit(43)


for number, words in enumerate([COINS, COINS, SCIENTISTS], 1):
    fits = number <= len(LINES) and LINES[number - 1] in [w + "\n" for w in words]
    require(number, fits, " or ".join(words) + ", alone on its line")
require(4, len(LINES) == 3, "the end of the input")
sys.exit(42)
