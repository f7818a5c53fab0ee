"""On PYTHONPATH, this ends Python just before the first line of its script.

So the exit code says whether Python starts that file. Nothing else tells: a file
and the same bytes in `compile` are not always decoded alike.
"""

import os
import sys
from types import FrameType


def stop_at_the_script(frame: FrameType, _event: str, _argument: object) -> None:
    """Exit with 0 if this frame is the script's."""
    if frame.f_globals.get("__name__") == "__main__":
        os._exit(0)


sys.settrace(stop_at_the_script)
