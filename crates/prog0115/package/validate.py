"""Exit 42 if stdin is one case, exactly as the statement has it."""

import re
import sys

LANGUAGE = "en"
COIN, SCIENTIST = {
    "en": ("head|tail", "first|second"),
    "nl": ("kop|munt", "eerste|tweede"),
}[LANGUAGE]

case = rf"({COIN})\n({COIN})\n({SCIENTIST})\n"
if not re.fullmatch(case, sys.stdin.buffer.read().decode()):
    sys.exit(f"expected three lines: {COIN}, {COIN} and {SCIENTIST}")
sys.exit(42)
