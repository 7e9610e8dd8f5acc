"""Finding records on disk."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def record_paths(paths: Iterable[Path]) -> Iterator[Path]:
    """Each file as it is given, and for each folder every .sgf file under it, in order of name.

    A folder that cannot be listed, or that was given and holds no record, is passed on as if it
    were a file, to fail where files do.
    """
    for path in paths:
        found = _records_under(path, set()) if os.path.isdir(path) else iter(())
        yield next(found, path)
        yield from found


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
        path = folder / entry.name
        # macOS leaves a ._NAME of metadata beside each file in an archive.
        is_record = entry.name.lower().endswith(".sgf") and not entry.name.startswith("._")
        if os.path.isdir(path):
            yield from _records_under(path, ancestors | {real})
        # Reading a pipe could wait for ever. A broken link is passed on, to be reported.
        elif is_record and (os.path.isfile(path) or not os.path.exists(path)):
            yield path
