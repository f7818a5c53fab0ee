"""Run a Python solution on standard input, and write down what happens.

driver.py RECORD LIBRARY FILE                              as a judge would
driver.py RECORD LIBRARY FILE HOME                         forgiving prompts and imports
driver.py RECORD LIBRARY FILE HOME FUNCTION LISTS CALLS    and calling FUNCTION too

LIBRARY has the folders of Python's own library. HOME is the folder that FILE was
copied from. The file LISTS assigns the function's arguments, and the file CALLS has
a call on each line. The driver judges nothing: `record.rs` reads RECORD. It must run
on Python 3.8.
"""

from __future__ import annotations

import ast
import builtins
import os
import resource
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import wraps
from importlib.machinery import (
    BuiltinImporter,
    FrozenImporter,
    ModuleSpec,
    PathFinder,
    SourceFileLoader,
)
from traceback import FrameSummary, TracebackException
from types import CodeType, ModuleType

END_OF_FIELD = "\x1f"
END_OF_FACT = "\x1e"
FRAMES_OF_A_STOP = 100
HAS_THE_FUNCTION = 42
# Not a name that one of a student's own modules would have.
NAME_WHEN_IMPORTED = "__solution__"
PYTHONS_OWN_FINDERS = (BuiltinImporter, FrozenImporter, PathFinder)

RECORD = os.open(sys.argv[1], os.O_WRONLY | os.O_APPEND)
LIBRARY = sys.argv[2].split(os.pathsep)
FILE = sys.argv[3]
HOME = sys.argv[4] if len(sys.argv) > 4 else None
FULL_PATH = os.path.abspath(FILE)
MODULE_NAME, _ = os.path.splitext(FILE)
READ_LINE = input

forgiven: set[str] = set()


def record(*fields: object) -> None:
    """Write a fact down at once, since the run may be killed at any moment."""
    separators = {ord(END_OF_FIELD): "?", ord(END_OF_FACT): "?"}
    fact = END_OF_FIELD.join(str(field).translate(separators) for field in fields)
    os.write(RECORD, (fact + END_OF_FACT).encode(errors="backslashreplace"))


def forgive(kind: str, *details: object) -> None:
    """Record the first help of each kind."""
    if kind not in forgiven:
        forgiven.add(kind)
        record("forgave", kind, *details)


def read(path: str) -> bytes:
    """Return a file of Python as it is saved: `compile` knows its encodings."""
    with open(path, "rb") as file:
        return file.read()


@wraps(input)
def input_without_prompt(*arguments: object, **keywords: object) -> str:
    """Read a line. A prompt is for a person, and is no part of the answer."""
    if len(arguments) > 1 or keywords:
        # Python refuses this call, in its own words.
        return READ_LINE(*arguments, **keywords)
    if arguments and arguments[0] != "":
        forgive("prompt", arguments[0])
    return READ_LINE()


class Elsewhere:
    """Finds the modules that a judge lacks."""

    def __init__(self, home: str) -> None:
        """Remember what is installed here, before it is hidden."""
        installed = [folder for folder in sys.path[1:] if folder not in LIBRARY]
        self.folders = [home, *installed]
        # `pip install --editable` may add a finder in place of a folder.
        self.finders = [f for f in sys.meta_path if f not in PYTHONS_OWN_FINDERS]

    def find_spec(self, name: str, path: object, _: object = None) -> ModuleSpec | None:
        """Leave a package's own modules, which come with a path, to Python."""
        spec = None if path else self.search(name)
        if spec:
            forgive("import", name)
            # The module may look on the path for its own version, or its neighbours.
            sys.path += [folder for folder in self.folders if folder not in sys.path]
        return spec

    def search(self, name: str) -> ModuleSpec | None:
        """Look in the folders, and then ask each finder."""
        spec = PathFinder.find_spec(name, self.folders)
        for finder in self.finders:
            spec = spec or finder.find_spec(name, None)
        return spec


def set_the_scene() -> None:
    """Hide this driver, and what is installed here but not on a judge."""
    sys.argv = [FILE]
    our_finders = [] if HOME is None else [Elsewhere(HOME)]
    sys.meta_path = [*PYTHONS_OWN_FINDERS, *our_finders]
    if PathFinder.find_spec(MODULE_NAME, LIBRARY):
        # The file must not hide the module of that name: see record_namesake.
        sys.path = [*LIBRARY, os.getcwd()]
    else:
        sys.path = [os.getcwd(), *LIBRARY]
    # The record tells of an error, without our own frames.
    sys.excepthook = lambda *_: None

    # As on a judge, the stack may take all the memory. Had Python started with
    # that limit, each of its threads would take as much.
    memory, _ = resource.getrlimit(resource.RLIMIT_DATA)
    set_limit(resource.RLIMIT_STACK, memory)
    # Python ignores the signal by which we see that a file is too large.
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)

    if HOME is not None:
        builtins.input = input_without_prompt


def set_limit(kind: int, limit: int) -> None:
    """Change one of this process's limits, if the system lets us."""
    _, highest = resource.getrlimit(kind)
    with suppress(ValueError):
        resource.setrlimit(kind, (limit, highest))


def new_module(name: str) -> dict[str, object]:
    """Return the globals of a real module, with all that Python gives a script."""
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(
        __builtins__=builtins,
        __file__=FULL_PATH,
        __loader__=SourceFileLoader(name, FULL_PATH),
    )
    if sys.version_info < (3, 14):
        vars(module).update(__annotations__={})
    if sys.version_info < (3, 15):
        vars(module).update(__cached__=None)
    return vars(module)


def global_names(tree: ast.Module) -> Iterator[str]:
    """Yield each name that the file gives outside its functions and classes."""
    nodes: list[ast.AST] = [tree]
    while nodes:
        node = nodes.pop()
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        else:
            nodes.extend(ast.iter_child_nodes(node))


def import_gives(function: str, tree: ast.Module, code: CodeType) -> bool:
    """Tell whether importing the file gives the function, in whatever way."""
    if any(isinstance(n, ast.FunctionDef) and n.name == function for n in tree.body):
        return True
    # Otherwise only running it tells. A copy of this process does that. What
    # it leaves in the folder may change the real run, so this counts as help.
    forgive("trial import")
    if os.fork() == 0:
        names = new_module(NAME_WHEN_IMPORTED)
        try:
            exec(code, names)  # noqa: S102
        finally:
            os._exit(HAS_THE_FUNCTION if function in names else 0)
    _, status = os.wait()
    # The three streams are files, so we can undo what it has read and written.
    os.lseek(0, 0, os.SEEK_SET)
    os.ftruncate(1, 0)
    os.ftruncate(2, 0)
    return os.WIFEXITED(status) and os.WEXITSTATUS(status) == HAS_THE_FUNCTION


def run_and_call(
    tree: ast.Module, code: CodeType, function: str, lists: str, calls: str
) -> None:
    """Run the file, and then call its function if it has one."""
    if import_gives(function, tree, code):
        forgive("function")
        # Under this name, the file skips its `if __name__ == "__main__":`.
        names = new_module(NAME_WHEN_IMPORTED)
    else:
        # It may be a program that answers the calls by itself.
        names = new_module("__main__")
    try:
        exec(code, names)  # noqa: S102
    finally:
        record("lookup", "found" if function in names else "missing")
    if function in names:
        forgive("function")
        make_calls({function: names[function]}, read(lists), read(calls))


def make_calls(names: dict[str, object], assignments: bytes, calls: bytes) -> None:
    """Make each call as at Python's prompt, which shows any result but None."""
    lists: dict[str, list[str]] = {}
    exec(assignments, {}, lists)  # noqa: S102
    names.update(lists)
    unchanged = {name: sorted(words) for name, words in lists.items()}
    sys.stdout.flush()
    for call in calls.splitlines():
        # Standard output is a file, so its size is where this call's output starts.
        record("call", os.fstat(1).st_size)
        exec(compile(call, "input", "single"), names)  # noqa: S102
        sys.stdout.flush()
        record("return")
        for name, words in unchanged.items():
            if sorted(map(str, lists[name])) != words:
                record("change", name, lists[name])
                unchanged = {}
                break


def record_stop(error: BaseException) -> None:
    """Record an exception, with the lines of the solution that were running."""
    # The solution may have left us no memory to do so.
    set_limit(resource.RLIMIT_DATA, resource.RLIM_INFINITY)
    report = TracebackException.from_exception(
        error, limit=-FRAMES_OF_A_STOP, lookup_lines=False
    )
    record("stop", type(error).__name__, "".join(report.format_exception_only()))
    for frame in report.stack:
        folder, name = os.path.split(frame.filename)
        if frame.filename == FILE or folder == HOME:
            record("place", name, frame.lineno or 0, code_of(frame))


def code_of(frame: FrameSummary) -> str:
    """Return a frame's line. Python runs some files that it cannot decode to show."""
    try:
        return frame.line or ""
    except (SyntaxError, ValueError):
        return ""


def record_namesake() -> None:
    """On a judge, `import random` in a file called random.py finds that file."""
    module = sys.modules.get(MODULE_NAME)
    # A module without a file is built in, and is always found first.
    if getattr(module, "__file__", None) not in (None, FULL_PATH):
        record("namesake", MODULE_NAME)


def compile_the_file() -> tuple[ast.Module, CodeType]:
    """Return its tree and its code. To Python, each `elif` is a level deeper."""
    # Up to 3.11, a script may be three times as deep as the limit, but a tree may not.
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(4 * limit)
    tree = ast.parse(read(FILE), FILE)
    code = compile(tree, FILE, "exec", dont_inherit=True)
    sys.setrecursionlimit(limit)
    return tree, code


def main() -> None:
    """Compile the file, run it, and record how it ends."""
    record("python", sys.version.split()[0])
    try:
        tree, code = compile_the_file()
    except (RecursionError, SyntaxError, ValueError):
        # We know that Python starts it. An older one does despite a null byte, and
        # 3.12.0 takes a script that is too deep for a tree.
        os.execv(sys.executable, [sys.executable, FULL_PATH])
    record("defs", *(n.name for n in ast.walk(tree) if isinstance(n, ast.FunctionDef)))
    record("globals", *global_names(tree))

    function_and_calls = sys.argv[5:]
    set_the_scene()
    try:
        if function_and_calls:
            run_and_call(tree, code, *function_and_calls)
        else:
            exec(code, new_module("__main__"))  # noqa: S102
    except BaseException as error:
        record_stop(error)
        raise
    finally:
        record_namesake()


if __name__ == "__main__":
    main()
