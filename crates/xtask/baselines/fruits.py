"""PROG0180 in the least Python: two lists of plain words, and one call."""

import random
import sys


def quoted_words(line: str) -> list[str]:
    """Return what stands between single quotes."""
    return line.split("'")[1::2]


def main() -> None:
    """Pair the words of the first two lines."""
    colors = quoted_words(sys.stdin.readline())
    fruits = quoted_words(sys.stdin.readline())
    count = min(len(colors), len(fruits))
    pairs = zip(random.sample(colors, count), random.sample(fruits, count), strict=True)
    print([f"a {color} {fruit}" for color, fruit in pairs])


if __name__ == "__main__":
    main()
