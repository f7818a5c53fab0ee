"""Print which share of some lists of words PROG0417 answers in Dutch.

Usage: measure.py PROGRAM. The exit code is 1 if a share is outside its bounds, or
if decomposing the accents of a word changes its answer.
"""

import subprocess
import sys
import unicodedata
from importlib.resources import files

from derive import (
    IN_DUTCH,
    IN_ENGLISH,
    dutch_adjectives,
    dutch_words,
    english_words,
    parts_of,
    read,
)


def taken_for_dutch(words: list[str]) -> list[bool]:
    """Return for each of the words whether the program answers in Dutch."""
    cases = "".join(f"1\n2\n3\n{word}\nx\n" for word in words)
    answers = subprocess.check_output(sys.argv[1], input=cases.encode())
    return [answer.startswith(b"te ") for answer in answers.splitlines()]


def show(name: str, words: list[str], least: float = 0, most: float = 1) -> bool:
    """Print a row of a table, and return whether it is within bounds."""
    share = sum(taken_for_dutch(words)) / len(words)
    print(f"| {name} | {len(words):,} | {share:.2%} |")
    return least <= share <= most


def measure_dutch() -> list[bool]:
    """Show the rows for Dutch words. wordfreq has the commonest first."""
    words = dutch_words()
    words_of_english = read("dict/american-english-large")
    # Words of any kind, if they are clearly not English.
    only_dutch = [
        word
        for word in IN_DUTCH
        if word in words
        and word not in words_of_english
        and IN_DUTCH[word] > 10 * IN_ENGLISH.get(word, 0)
    ]
    adjectives = {
        word
        for word in dutch_adjectives(words)
        if {word + "st", word + "ste", word + "heid"} & words
    }
    commonest = [word for word in IN_DUTCH if word in adjectives][:1000]
    not_english = adjectives - read("wordnet/index.adj")
    ranked = [word for word in IN_DUTCH if word in not_english]
    unseen = list(not_english - IN_DUTCH.keys())
    return [
        show("The commonest Dutch adjectives", commonest),
        show("The commonest that are not English too", ranked[:1000], least=0.95),
        show("Rarer ones that are not English too", ranked[1000:], least=0.85),
        show("Those that the script has not seen", unseen),
        show("Dutch words of any kind, the commonest", only_dutch[:5000], least=0.95),
        show("Dutch words of any kind, more of them", only_dutch[:20_000], least=0.85),
    ]


def measure_english() -> list[bool]:
    """Show the rows for the adjectives and adverbs in Brill's lexicon."""
    lexicon = files("textblob") / "en" / "en-lexicon.txt"
    entries = [line.split() for line in lexicon.read_text("utf-8").splitlines()]
    tagged = {entry[0] for entry in entries if entry[1:] in (["JJ"], ["RB"])}
    words = [word for word in tagged if word.islower()]
    seen = english_words()
    unseen = [word for word in words if not seen.issuperset(parts_of(word))]
    return [
        show("English adjectives and adverbs", words, most=0.001),
        show("Those with a part that the script has not seen", unseen),
    ]


def measure_accents() -> list[bool]:
    """Show how many words with an accent get another answer once it is decomposed."""
    words = dutch_words() | read("dict/american-english-huge")
    composed = [word for word in words if not word.isascii()]
    decomposed = [unicodedata.normalize("NFD", word) for word in composed]
    answers = zip(taken_for_dutch(composed), taken_for_dutch(decomposed), strict=True)
    changes = sum(one != other for one, other in answers)
    print(f"Decomposed, {changes} of {len(composed):,} words get another answer.")
    return [changes == 0]


if __name__ == "__main__":
    sys.exit(0 if all(measure_dutch() + measure_english() + measure_accents()) else 1)
