#!/usr/bin/env python3
"""Exit 42 if stdin is one case, exactly as the statement has it, and 43 if not."""

import re
import sys
from decimal import Decimal  # Unlike int, it reads any number of digits.

INTEGER = r"(0|-?[1-9][0-9]*)\n"
WORD = r"[^\s\x00-\x1f\x7f-\x9f\udc80-\udcff]+"
QUALITY = rf"{WORD}(?: {WORD})*\n"

text = sys.stdin.buffer.read().decode(errors="surrogateescape")
case = re.fullmatch(3 * INTEGER + 2 * QUALITY, text)
if not case:
    print("expected five lines: three plain integers and two qualities")
    sys.exit(43)
if Decimal(case[2]) >= Decimal(case[3]):
    print("expected a lower bound that is less than the upper bound")
    sys.exit(43)
sys.exit(42)
