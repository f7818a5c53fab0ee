#!/usr/bin/env python3
"""Exit 42 if stdin is a transcript, exactly as the statement has it, and 43 if not."""

import re
import sys

LANGUAGE = "en"
FUNCTION, COLORS, FRUITS, NUMBER = {
    "en": ("combine", "colors", "fruits", "number"),
    "nl": ("combineer", "kleuren", "fruitsoorten", "aantal"),
}[LANGUAGE]

WORD = r"'[^\W\d_]+'"
LIST = rf"\[((?:{WORD}(?:, {WORD})*)?)\]"
LIMIT = rf", (?:{NUMBER}=)?(?:0|[1-9][0-9]*)"
CALL = rf">>> {FUNCTION}\({COLORS}, {FRUITS}(?:{LIMIT})?\)\n"

text = sys.stdin.buffer.read().decode(errors="surrogateescape")
transcript = re.fullmatch(
    rf">>> {COLORS} = {LIST}\n>>> {FRUITS} = {LIST}\n(?:{CALL})+", text
)
if not transcript:
    print(f"expected {COLORS}, {FRUITS} and calls, written as in the example")
    sys.exit(43)
for words in (listed.split(", ") for listed in transcript.groups()):
    if len(set(words)) < len(words):
        print("expected different words in a list")
        sys.exit(43)
sys.exit(42)
