"""Game records in SGF: reading, walking, editing, replaying and writing.

    import go_rules as go

    record = go.sgf.read("game.sgf")
    print(record.black, record.white, record.result)
    game = record.replay()

Bytes are read in the charset that they declare, or else as UTF-8, unless `encoding` names one.
Reading checks the grammar alone, and raises SgfError with line, column and cause. Points and moves
are checked when they are asked for, so a record with a bad move can still be mended.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass, field

from go_rules import _core
from go_rules._core import Move, Node, Record, Score
from go_rules._enums import Color

__all__ = [
    "Count",
    "Node",
    "Record",
    "Violation",
    "games",
    "parse",
    "parse_all",
    "read",
    "read_all",
    "read_games",
]

_Data = bytes | bytearray | memoryview | str
_Path = str | os.PathLike[str]


def read(path: _Path, encoding: str | None = None) -> Record:
    """The first game in a file."""
    return _core.read_record(path, encoding)


def read_all(path: _Path, encoding: str | None = None) -> list[Record]:
    """Every game in a file."""
    return list(read_games(path, encoding))


def read_games(path: _Path, encoding: str | None = None) -> Iterator[Record]:
    """The games in a file, one at a time. A broken one raises SgfError when it is reached."""
    return _core.Records.read(path, encoding)


def parse(data: _Data, encoding: str | None = None) -> Record:
    """The first game in some bytes or text."""
    return _core.parse_record(data, encoding)


def parse_all(data: _Data, encoding: str | None = None) -> list[Record]:
    """Every game in some bytes or text."""
    return list(games(data, encoding))


def games(data: _Data, encoding: str | None = None) -> Iterator[Record]:
    """The games in some bytes or text, one at a time, as for `read_games`."""
    return _core.Records.parse(data, encoding)


@dataclass(frozen=True)
class Violation:
    """An illegal move that `replay(strict=False)` let pass.

    Attributes:
        move_number: From 1, passes included.
        color: Who played it.
        move: The move.
        reason: "suicide", "ko" or "superko".
        repeats: For superko, how many moves had been played when the position stood before.
    """

    move_number: int
    color: Color
    move: Move
    reason: str
    repeats: int | None
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True)
class Count:
    """Our own count of a record's final position. It is not the recorded result.

    Attributes:
        score: The Score, with the rules, komi and dead stones that it used.
        rules_assumed: Whether neither the record nor the caller named a known rule set.
        komi_assumed: Whether neither the record nor the caller gave a komi.
        dead_suggested: Whether the dead stones are our suggestion, since the record marks none.
    """

    score: Score
    rules_assumed: bool
    komi_assumed: bool
    dead_suggested: bool
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


def _node_at(record: Record, place: int) -> Node:
    """Loads a pickled node. Pickles hold this name."""
    return record.nodes()[place]
