"""Pack the folder that is the argument into a zip beside it, the same on every run."""

import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

folder = Path(sys.argv[1])
with ZipFile(folder.with_suffix(".zip"), "w") as archive:
    for path in sorted(folder.rglob("*")):
        is_program = path.parent == folder / "output_validators/check"
        path.chmod(0o755 if is_program or path.is_dir() else 0o644)
        # DOMjudge wants problem.yaml at the root of the archive.
        entry = ZipInfo.from_file(path, path.relative_to(folder))
        entry.date_time = (1980, 1, 1, 0, 0, 0)
        content = b"" if path.is_dir() else path.read_bytes()
        archive.writestr(entry, content, ZIP_DEFLATED)
