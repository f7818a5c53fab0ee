"""Run a Python solution on standard input, and show only its own frames if it fails.

driver.py FILE                       as a judge would
driver.py FILE HOME LOG [FUNCTION]   forgiving what a judge would not

HOME is the folder that FILE was copied from. The folder LOG gets an empty file for
each thing that was forgiven, and a file `call` while a call has not ended well.
"""

from __future__ import annotations

import builtins
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import decode_source
from pathlib import Path
from traceback import TracebackException
from types import CodeType, ModuleType

FILE, HOME, LOG, FUNCTION = [*sys.argv[1:], "", "", ""][:4]
INSTALLED = [folder for folder in sys.path if folder.endswith("-packages")]
READ_LINE = input


def input_without_prompt(prompt: object = "", /) -> str:
    """Read a line. A prompt is for a person, and is no part of the answer."""
    if prompt != "":
        Path(LOG, "prompt").touch()
    return READ_LINE()


class Elsewhere:
    """Finds the modules that a judge lacks."""

    def find_spec(self, name: str, path: object, _: object = None) -> ModuleSpec | None:
        """Look beside the solution, and among the installed packages."""
        spec = None if path else PathFinder.find_spec(name, [HOME, *INSTALLED])
        if spec:
            Path(LOG, "import").touch()
        return spec


def tell(message: str) -> None:
    """Add to the messages that the report of a failure shows."""
    print(message, file=sys.stderr)


def show(_kind: object, error: BaseException, _trace: object) -> None:
    """Print a traceback without the frames of this file and of Python's library."""
    report = TracebackException.from_exception(error)
    report.stack[:] = [
        frame
        for frame in report.stack
        if frame.filename == FILE or (HOME and os.path.dirname(frame.filename) == HOME)
    ]
    tell("".join(report.format(chain=False)).rstrip())


def load(code: CodeType, name: str) -> None:
    """Run the file as a real module."""
    sys.modules[name] = ModuleType(name)
    sys.modules[name].__file__ = os.path.abspath(FILE)
    exec(code, vars(sys.modules[name]))  # noqa: S102


def read(stream: int, start: int = 0) -> bytes:
    """Return the end of a standard stream, which must be a file."""
    return os.pread(stream, os.fstat(stream).st_size - start, start)


def call_function(code: CodeType) -> None:
    """Play the transcript: two lists, and then the calls."""
    Path(LOG, "function").touch()
    transcript = read(0).decode().splitlines()
    load(code, "solution")
    # What the file prints by itself, to try its function out, is no answer.
    sys.stdout.flush()
    os.ftruncate(1, 0)
    names = {FUNCTION: getattr(sys.modules["solution"], FUNCTION)}
    lists: dict[str, list[str]] = {}
    for line in transcript[:2]:
        exec(line[4:], {}, lists)  # noqa: S102
    names.update({name: list(words) for name, words in lists.items()})
    for number, line in enumerate(transcript[2:], 1):
        Path(LOG, "call").write_text(str(number))
        start = os.fstat(1).st_size
        # As at Python's prompt, a result is shown unless it is None.
        exec(compile(line[4:], "input", "single"), names)  # noqa: S102
        sys.stdout.flush()
        if (count := read(1, start).count(b"\n")) != 1:
            tell(f"This call gave {count} lines, and must give one: the list.")
            tell("Return it or print it, but not both. Print nothing else.")
            return
        for name, words in lists.items():
            if sorted(map(str, names[name])) != sorted(words):
                tell(f"Call {number} changed the list {name} into {names[name]}.")
                tell("The next call needs all the words again, so work on a copy.")
                lists = {}
                break
    Path(LOG, "call").unlink()


def main() -> None:
    """Run the file as a program, or call its function."""
    try:
        code = compile(
            decode_source(Path(FILE).read_bytes()), FILE, "exec", dont_inherit=True
        )
    except (SyntaxError, ValueError):
        # Python's own words, for a file that it will not start.
        os.execv(sys.executable, [sys.executable, os.path.abspath(FILE)])
    sys.argv, sys.excepthook = [FILE], show
    sys.path = [os.getcwd(), *(f for f in sys.path[1:] if f not in INSTALLED)]
    if LOG:
        builtins.input = input_without_prompt
        sys.meta_path.append(Elsewhere())
    if not FUNCTION:
        return load(code, "__main__")
    if FUNCTION not in code.co_names and ("*",) not in code.co_consts:
        tell(f"The file has no function {FUNCTION}, so it ran as a program.")
        return load(code, "__main__")
    try:
        call_function(code)
    except BaseException as error:  # noqa: BLE001
        show(None, error, None)
        if (
            hasattr(sys.modules["solution"], FUNCTION)
            and not Path(LOG, "call").exists()
        ):
            tell("This line runs before we can call your function. To try a function")
            tell('out, put such lines under: if __name__ == "__main__":')
        sys.exit(1)


if __name__ == "__main__":
    main()
