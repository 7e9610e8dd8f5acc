"""Finding records on disk."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def record_paths(paths: Iterable[Path]) -> Iterator[Path]:
    """Each file as it is given, and for each folder every .sgf file under it, in order of name.

    A folder that cannot be listed is passed on as if it were a file, to fail where files do.
    """
    for path in paths:
        if os.path.isdir(path):
            yield from _records_under(path, set())
        else:
            yield path


def _records_under(folder: Path, ancestors: set[str]) -> Iterator[Path]:
    # Links to folders are followed, unless they lead in a circle.
    real = os.path.realpath(folder)
    if real in ancestors:
        return
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    except OSError:
        yield folder
        return
    for entry in entries:
        if entry.is_dir():
            yield from _records_under(folder / entry.name, ancestors | {real})
        # macOS leaves a ._NAME of metadata beside each file in an archive.
        elif entry.name.lower().endswith(".sgf") and not entry.name.startswith("._"):
            yield folder / entry.name
