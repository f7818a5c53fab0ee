"""Run a Python solution as the exercises' home platform does.

Usage: driver.py program|function FILE < INPUT
"""

import builtins
import contextlib
import doctest
import io
import runpy
import sys
from pathlib import Path

READ_LINE = input


def input_without_prompt(_prompt: object = "", /) -> str:
    """Read a line. A prompt is for a person, and is no part of the answer."""
    return READ_LINE()


def call_function(file: str) -> None:
    """Play the transcript on stdin, with the names that the file defines."""
    statements = doctest.DocTestParser().get_examples(sys.stdin.read())
    if not statements:
        sys.exit("The fixture is at fault: its statements need a >>> prompt.")
    # What the file prints by itself, to try its function out, is no answer.
    with contextlib.redirect_stdout(io.StringIO()):
        names = runpy.run_path(file, run_name="solution")
    for statement in statements:
        # As at Python's prompt, a result is shown unless it is None.
        exec(compile(statement.source, "<transcript>", "single"), names)  # noqa: S102


def main() -> None:
    """Run the file as a program, or call its function."""
    _, kind, file = sys.argv
    sys.argv = [file]
    sys.path[0] = str(Path(file).parent)
    builtins.input = input_without_prompt
    if kind == "function":
        call_function(file)
    else:
        runpy.run_path(file, run_name="__main__")


if __name__ == "__main__":
    main()
