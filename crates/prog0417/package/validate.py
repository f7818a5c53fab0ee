"""Exit 42 if stdin is one case, exactly as the statement has it."""

import re
import sys
from decimal import Decimal  # Unlike int, it reads any number of digits.

INTEGER = r"(0|-?[1-9][0-9]*)\n"
WORD = r"[^\s\x00-\x1f\x7f-\x9f]+"
QUALITY = rf"{WORD}(?: {WORD})*\n"

case = re.fullmatch(3 * INTEGER + 2 * QUALITY, sys.stdin.buffer.read().decode())
if not case:
    sys.exit("expected five lines: three plain integers and two qualities")
if Decimal(case[2]) >= Decimal(case[3]):
    sys.exit("expected a lower bound that is less than the upper bound")
sys.exit(42)
