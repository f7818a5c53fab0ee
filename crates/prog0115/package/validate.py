#!/usr/bin/env python3
"""Exit 42 if stdin is one case, exactly as the statement has it, and 43 if not."""

import re
import sys

LANGUAGE = "en"
COIN, SCIENTIST = {
    "en": ("head|tail", "first|second"),
    "nl": ("kop|munt", "eerste|tweede"),
}[LANGUAGE]

text = sys.stdin.buffer.read().decode(errors="surrogateescape")
case = rf"({COIN})\n({COIN})\n({SCIENTIST})\n"
if not re.fullmatch(case, text):
    print(f"expected three lines: {COIN}, {COIN} and {SCIENTIST}")
    sys.exit(43)
sys.exit(42)
