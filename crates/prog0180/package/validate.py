#!/usr/bin/env python3
"""Exit 42 if stdin is a transcript, exactly as the statement has it.

Otherwise print the first line that is not, and exit 43.
"""

import re
import sys

LANGUAGE = "en"
FUNCTION, COLORS, FRUITS, NUMBER = {
    "en": ("combine", "colors", "fruits", "number"),
    "nl": ("combineer", "kleuren", "fruitsoorten", "aantal"),
}[LANGUAGE]

WORD = r"'[^\W\d_]+'"
LIST = rf"\[({WORD}(, {WORD})*)?\]"
LIMIT = rf", ({NUMBER}=)?(0|[1-9][0-9]*)"
CALL = rf">>> {FUNCTION}\({COLORS}, {FRUITS}({LIMIT})?\)"

LIST_RULES = "with single quotes, only letters in a word, and one space after a comma"
CALL_RULES = f"or that call with a third argument of 0 or more, as in 2 or {NUMBER}=2"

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


for number, name in enumerate([COLORS, FRUITS], 1):
    require_line(
        number, f">>> {name} = {LIST}", f">>> {name} = ['a', 'b'] {LIST_RULES}"
    )
    words = re.findall(WORD, LINES[number - 1])
    require(number, len(set(words)) == len(words), "different words in a list")
# There must be at least one call.
for number in range(3, max(3, len(LINES)) + 1):
    require_line(number, CALL, f">>> {FUNCTION}({COLORS}, {FRUITS}) {CALL_RULES}")
sys.exit(42)
