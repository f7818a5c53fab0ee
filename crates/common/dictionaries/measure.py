"""Print which share of some lists of words PROG0417 answers in Dutch.

Usage: measure.py PROGRAM. The exit code is 1 if a share is outside its bounds.
"""

import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from derive import (
    IN_DUTCH,
    IN_ENGLISH,
    dutch_adjectives,
    dutch_words,
    english_words,
    read,
)


def taken_for_dutch(words: list[str]) -> int:
    """Return for how many of the words the program answers in Dutch."""
    cases = "".join(f"1\n2\n3\n{word}\nx\n" for word in words)
    answers = subprocess.check_output(sys.argv[1], input=cases.encode())
    return sum(answer.startswith(b"te ") for answer in answers.splitlines())


def show(name: str, words: list[str], least: float = 0, most: float = 1) -> bool:
    """Print a row of the README's table, and return whether it is within bounds."""
    share = taken_for_dutch(words) / len(words)
    print(f"| {name} | {len(words):,} | {share:.2%} |")
    return least <= share <= most


def measure_dutch() -> list[bool]:
    """Show the rows for Dutch words. wordfreq has the commonest first."""
    words = dutch_words()
    words_of_english = read("dict/american-english-large")
    only_dutch = [
        word
        for word in IN_DUTCH
        if word in words
        and word not in words_of_english
        and IN_DUTCH[word] > 10 * IN_ENGLISH.get(word, 0)
    ]
    adjectives = {
        word
        for word in dutch_adjectives(words) - read("wordnet/index.adj")
        if {word + "st", word + "ste", word + "heid"} & words
    }
    ranked = [word for word in IN_DUTCH if word in adjectives]
    return [
        show("Dutch adjectives, the commonest", ranked[:1000], least=0.95),
        show("Dutch adjectives, rarer ones", ranked[1000:], least=0.85),
        show("Dutch adjectives, unseen", list(adjectives - IN_DUTCH.keys())),
        show("Dutch words, the commonest", only_dutch[:5000], least=0.95),
        show("Dutch words, more of them", only_dutch[:20_000], least=0.85),
    ]


def measure_english() -> list[bool]:
    """Show the rows for English words that the table was not made from."""
    seen = english_words() | read("wordnet/index.adj") | read("wordnet/index.adv")
    lexicon = files("textblob") / "en" / "en-lexicon.txt"
    entries = [line.split() for line in lexicon.read_text("utf-8").splitlines()]
    tagged = {entry[0] for entry in entries if entry[1:] in (["JJ"], ["RB"])}
    newspapers = [word for word in tagged - seen if word.islower()]
    largest = Path("/usr/share/dict/american-english-insane").read_text("utf-8")
    obscure = [w for w in set(largest.split()) - seen if w.islower() and w.isalpha()]
    return [
        show("English adjectives and adverbs, unseen", newspapers, most=0.001),
        show("English, unseen and obscure", obscure),
    ]


if __name__ == "__main__":
    sys.exit(0 if all(measure_dutch() + measure_english()) else 1)
