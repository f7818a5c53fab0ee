"""Write src/wording/prog0417/runs.rs: spelling that is Dutch, and never English.

The crate's README has the method, and says what to install.
"""

import hashlib
import heapq
import math
import re
import sys
import textwrap
import unicodedata
from collections import Counter, defaultdict
from importlib.metadata import version
from pathlib import Path

from wordfreq import get_frequency_dict, top_n_list

TABLE = Path(__file__).parent.parent / "src/wording/prog0417/runs.rs"
TEMPLATE = """\
//! Written by `dictionaries/derive.py`. Change that script, not this file.

// This table is under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/
// It is derived from these word lists, whose terms are in the file NOTICE:
// - wordfreq, by Robyn Speer, with the freely available SUBTLEX of Marc Brysbaert et al.
// - OpenTaal's word list, (c) 2020 OpenTaal: https://creativecommons.org/licenses/by/3.0/
// - SCOWL, Copyright 2000-2011 by Kevin Atkinson. It draws on Ispell (Copyright 1993,
//   Geoff Kuenning) and UKACD (Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved).
// - WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.

/// Runs of letters that Dutch words have, and no English word: 2 to 8 bytes, with
/// `^` for the start of a word and `$` for its end. No run holds another. One with
/// an accent is there twice: as `ë`, and as a capital `E` with a loose accent after it.
///
/// They are in order. Each starts with a digit, which stands for that many bytes
/// of the run before it: `0zout3w$` is `zout` and `zouw$`.
pub const DUTCH_RUNS: &str = "\\
{text}";

/// How many [`DUTCH_RUNS`] there are.
pub const DUTCH_RUN_COUNT: usize = {count};
"""

# Debian 12's files under /usr/share, each with the start of its SHA-256.
PINNED_FILES = {
    "dict/american-english-huge": "ffd71db7e021907d",
    "dict/american-english-large": "7722e490a1575058",
    "dict/british-english": "7424d6682301dc86",
    "dict/dutch": "2e5128e8e7f9a5bd",
    "wordnet/adj.exc": "8824cc24bbedd797",
    "wordnet/index.adj": "c9865d7b4d1f805b",
    "wordnet/index.adv": "6f5465ed5758fe9c",
}
PINNED_WORDFREQ = "3.1.1"

# The program keeps a run in 64 bits.
MOST_BYTES = 8
# About as many as the single file has room for.
RUNS_TO_CHOOSE = 7400
# Qualities are adjectives, so those count more than other Dutch words.
ADJECTIVE_BONUS = 6
# A word of both languages is no clue, unless it is over so many times as common in Dutch.
FAR_COMMONER = 4
# In bytes, for each English word that we would have expected to hold a run.
PRICE_OF_A_RISK = 20

IN_ENGLISH: dict[str, float] = get_frequency_dict("en")
IN_DUTCH: dict[str, float] = get_frequency_dict("nl")


def read(name: str) -> set[str]:
    """Return the lower-case entries of a pinned word list."""
    data = Path("/usr/share", name).read_bytes()
    if not hashlib.sha256(data).hexdigest().startswith(PINNED_FILES[name]):
        sys.exit(f"expected Debian 12's {name}, found another version")
    entries = (line.split(" ")[0] for line in data.decode().splitlines())
    return {entry for entry in entries if entry.islower()}


def parts_of(entry: str) -> list[str]:
    """Return the words that the program sees in an entry such as ill-fated."""
    return re.findall(r"[^\W\d_]+", entry)


def english_words() -> set[str]:
    """Return the words that must stay English, split as the program splits them."""
    adjectives = read("wordnet/index.adj") | read("wordnet/adj.exc")
    words = read("dict/american-english-large") | read("dict/british-english")
    participles = {word for word in words if word.endswith(("ed", "ing"))}
    words |= adjectives | read("wordnet/index.adv")
    for prefix in ["over", "under", "un", "non", "super"]:
        words |= {prefix + word for word in adjectives | participles}

    # These two have some Dutch words too.
    huge = read("dict/american-english-huge")
    words |= huge - dutch_words()
    for word in huge | set(top_n_list("en", 40_000)):
        if IN_DUTCH.get(word, 0) <= FAR_COMMONER * IN_ENGLISH.get(word, 0):
            words.add(word)
    return {part for word in words for part in parts_of(word)}


def dutch_words() -> set[str]:
    """Return the Dutch words that have only letters."""
    return {word for word in read("dict/dutch") if word.isalpha()}


def dutch_adjectives(words: set[str]) -> set[str]:
    """Return each word that takes an -e as adjectives do, with and without it."""
    adjectives = set()
    # A verb's stem may look the same, but it has a past tense in -te.
    for word in (word for word in words if word + "te" not in words):
        # Such as koud and koude, dik and dikke, groot and grote, lief and lieve.
        stem = re.sub(r"([aeou])\1([^aeiou])$", r"\1\2", word)
        voiced = stem[:-1] + {"f": "v", "s": "z"}.get(stem[-1], stem[-1])
        forms = {word + "e", word + word[-1] + "e", stem + "e", voiced + "e"} & words
        if forms:
            adjectives |= {word, *forms}
    return adjectives


def dutch_weights() -> dict[str, int]:
    """Return what each word is worth. Integers add up alike in every Python."""
    words = dutch_words()
    adjectives = dutch_adjectives(words)
    weights = {}
    for word in words & IN_DUTCH.keys():
        bonus = ADJECTIVE_BONUS if word in adjectives else 1
        weights[word] = bonus * round(math.sqrt(IN_DUTCH[word] * 1e10))
    return weights


def decomposed(run: str) -> str:
    """Return a run as the program sees it in text with loose accents."""
    if run.isascii():
        return run
    letters = (unicodedata.normalize("NFD", letter) for letter in run)
    return "".join(letter.upper() if len(letter) > 1 else letter for letter in letters)


def pieces_of(text: str) -> set[str]:
    """Return each piece of a text that is short enough to be a run, in both spellings."""
    pieces = {
        text[start : start + length]
        for start in range(len(text))
        for length in range(1, MOST_BYTES + 1)
    }
    return {piece for piece in pieces if len(decomposed(piece).encode()) <= MOST_BYTES}


def runs_in(word: str) -> set[str]:
    """Return each run of a word, with ^ for its start and $ for its end."""
    return pieces_of(f"^{word}$")


def expected(run: str, english: Counter[str]) -> float:
    """Return how many English words hold a run or, going by its parts, should."""
    if run in english or len(run) <= 2:
        return english.get(run, 0.5)
    head = expected(run[:-1], english)
    tail = expected(run[1:], english)
    return head * tail / expected(run[1:-1], english)


def choose(weights: dict[str, int], english: Counter[str]) -> set[str]:
    """Again and again, take the run that covers the most new weight for its price."""
    words_with = defaultdict(list)
    for word in weights:
        for run in runs_in(word):
            if len(run) >= 2 and run not in english:
                words_with[run].append(word)
    uncovered = dict(weights)

    def rank(run: str) -> tuple[float, str]:
        gain = sum(uncovered.get(word, 0) for word in words_with[run])
        price = len(run.encode()) + PRICE_OF_A_RISK * expected(run, english)
        return -gain / price, run

    queue = sorted(map(rank, words_with))
    chosen: set[str] = set()
    while len(chosen) < RUNS_TO_CHOOSE:
        # A gain only falls, so a run whose rank still holds is the best.
        old_rank = heapq.heappop(queue)
        _, run = old_rank
        if rank(run) != old_rank:
            heapq.heappush(queue, rank(run))
            continue
        chosen.add(run)
        for word in words_with[run]:
            uncovered.pop(word, None)
    return chosen


def without_needless(runs: set[str]) -> set[str]:
    """Drop each run that holds another. The program's search counts on that."""
    return {run for run in runs if pieces_of(run) & runs == {run}}


def as_text(runs: set[str]) -> str:
    """Return the runs in the format that TEMPLATE describes."""
    text = ""
    previous = ""
    for run in sorted(runs):
        shared = previous
        while not run.startswith(shared):
            shared = shared[:-1]
        text += str(len(shared.encode())) + run.removeprefix(shared)
        previous = run
    lines = "\\\n".join(textwrap.wrap(text, width=99))
    # Escaped, or an editor could join a loose accent to its letter.
    return "".join(
        f"\\u{{{ord(c):x}}}" if unicodedata.combining(c) else c for c in lines
    )


def main() -> None:
    """Write the table."""
    if version("wordfreq") != PINNED_WORDFREQ:
        sys.exit(f"expected wordfreq {PINNED_WORDFREQ}, found {version('wordfreq')}")
    english = Counter(run for word in english_words() for run in runs_in(word))
    runs = without_needless(choose(dutch_weights(), english))
    runs |= {decomposed(run) for run in runs}
    TABLE.write_bytes(TEMPLATE.format(text=as_text(runs), count=len(runs)).encode())


if __name__ == "__main__":
    main()
