"""Exit 42 if stdin is a transcript, exactly as the statement has it."""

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

transcript = re.fullmatch(
    rf">>> {COLORS} = {LIST}\n>>> {FRUITS} = {LIST}\n(?:{CALL})+",
    sys.stdin.buffer.read().decode(),
)
if not transcript:
    sys.exit(f"expected {COLORS}, {FRUITS} and calls, written as in the example")
for words in (listed.split(", ") for listed in transcript.groups()):
    if len(set(words)) < len(words):
        sys.exit("expected different words in a list")
sys.exit(42)
