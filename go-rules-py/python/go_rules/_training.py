"""Arrays for training: a step of a Batch, and samples from records."""

from __future__ import annotations

import logging
import os
from dataclasses import dataclass, field, fields
from itertools import islice
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np

from go_rules import _core
from go_rules._files import record_paths
from go_rules.errors import ArgumentError

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from numpy.typing import NDArray

    from go_rules._core import Game, Score
    from go_rules._records import Size
    from go_rules.typing import SizeLike

_FILES_AT_ONCE = 256


def _same_arrays(left: Any, right: Any) -> bool:
    pairs = ((getattr(left, item.name), getattr(right, item.name)) for item in fields(left))
    return all(np.array_equal(a, b) if isinstance(a, np.ndarray) else a == b for a, b in pairs)


@dataclass(eq=False)
class Step:
    """What a Batch shows after a step. Each array's first axis runs through the games.

    For a game that just ended, the first three already show the new game in its slot. To have your
    own memory filled, build a Step of C-contiguous arrays and pass it as `out`.

    Attributes:
        planes: uint8 [games, 17, height, width], as `Game.planes`.
        legal_mask: bool [games, points + 1], as `Game.legal_mask`.
        to_move: int8: 1 if Black moves next and -1 if White does.
        mover: int8: who just played, likewise; 0 after `reset` or `observe`.
        rewards: float32: 1 if the mover just won, -1 if the mover just lost, and otherwise 0.
        terminated: bool: whether two passes just ended the game.
        truncated: bool: whether the game just reached the move limit without ending.
        finished: The games that just ended or were truncated, by slot.
    """

    planes: NDArray[np.uint8]
    legal_mask: NDArray[np.bool_]
    to_move: NDArray[np.int8]
    mover: NDArray[np.int8]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    finished: dict[int, Game] = field(default_factory=dict)

    @property
    def final_planes(self) -> dict[int, NDArray[np.uint8]]:
        """The planes of the last position of each game in `finished`, by slot."""
        return {slot: game.planes() for slot, game in self.finished.items()}

    @property
    def final_scores(self) -> dict[int, Score]:
        """The count of each game in `finished` as it stood, by slot."""
        return {slot: game.score_as_it_stands() for slot, game in self.finished.items()}

    def __eq__(self, other: object) -> bool:
        return _same_arrays(self, other) if isinstance(other, Step) else NotImplemented


@dataclass(eq=False)
class Samples:
    """Positions from records. Each array's first axis runs through the positions.

    Attributes:
        planes: uint8 [positions, 17, height, width], as `Game.planes` before the move.
        moves: int64: the action that was played, passes included.
        winners: int8: 1 if the record says that Black won, -1 if White did, and otherwise 0.
        to_move: int8: 1 if Black played the move and -1 if White did.
    """

    planes: NDArray[np.uint8]
    moves: NDArray[np.int64]
    winners: NDArray[np.int8]
    to_move: NDArray[np.int8]

    @property
    def values(self) -> NDArray[np.int8]:
        """`winners` from the side of the player to move: 1 if that player went on to win."""
        return self.winners * self.to_move

    def __len__(self) -> int:
        return len(self.moves)

    def __eq__(self, other: object) -> bool:
        return _same_arrays(self, other) if isinstance(other, Samples) else NotImplemented


@dataclass(frozen=True)
class BadRecord:
    """A file or a game that gave no samples.

    Attributes:
        path: The file.
        game: The game's number in the file, from 1, or None if the file could not be opened.
        cause: What is wrong with it.
    """

    path: Path
    game: int | None
    cause: str

    def __str__(self) -> str:
        game = f", game {self.game}" if self.game and self.game > 1 else ""
        return f"{self.path}{game}: {self.cause}"


def _log(error: BadRecord) -> None:
    logging.getLogger("go_rules").warning("skipped %s", error)


@dataclass
class TrainingData:
    """The samples of some records, from `training_data`. Each iteration reads the files afresh.

    Attributes:
        errors: The bad records that the latest iteration has met so far.
    """

    paths: list[Path] = field(repr=False)
    size: Size
    batch_size: int
    strict: bool
    threads: SupportsIndex | None
    progress: bool
    on_error: Callable[[BadRecord], object]
    errors: list[BadRecord] = field(default_factory=list, compare=False, repr=False)

    def __iter__(self) -> Iterator[Samples]:
        reader = _core.SampleReader(self.size, self.strict, self.threads)
        paths = self._files()
        self.errors = errors = []
        while True:
            while reader.ready < self.batch_size:
                if not reader.unread:
                    reader.add(list(islice(paths, _FILES_AT_ONCE)))
                if not reader.unread:
                    break
                for fault in reader.load():
                    errors.append(BadRecord(*fault))
                    self.on_error(errors[-1])
            if not reader.ready:
                return
            yield reader.take(min(reader.ready, self.batch_size))

    def _files(self) -> Iterator[Path]:
        paths = record_paths(self.paths)
        if self.progress:
            from tqdm.auto import tqdm

            paths = iter(tqdm(list(paths), unit="file"))
        return paths


def training_data(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    size: SizeLike = 19,
    *,
    batch_size: SupportsIndex = 4096,
    strict: bool = True,
    threads: SupportsIndex | None = None,
    progress: bool = False,
    on_error: Callable[[BadRecord], object] | None = None,
) -> TrainingData:
    """Every position of some SGF files or folders, with the move played and the winner.

        for samples in training_data("records/", size=19):
            train(samples.planes, samples.moves, samples.values)

    Files are read in parallel, a few at a time, and the samples come in the order of the files,
    `batch_size` at a time; the last lot may be smaller. A game that is broken, is of another size
    or has an illegal move gives no samples and stops nothing: it is added to the result's `errors`
    and passed to `on_error`, which by default logs a warning. With `strict=False`, games go on
    through ko and suicide. `progress` shows a bar.
    """
    if isinstance(batch_size, bool):
        raise TypeError(f"{batch_size} is not a batch size")
    if index(batch_size) < 1:
        raise ArgumentError(f"{batch_size} is not a batch size: it must be at least 1")
    # Made only so that bad settings are refused now, and not at the first sample.
    _core.SampleReader(size, strict, threads)
    files = [paths] if isinstance(paths, str | os.PathLike) else paths
    return TrainingData(
        paths=[Path(path) for path in files],
        size=_core.parse_size(size),
        batch_size=index(batch_size),
        strict=strict,
        threads=threads,
        progress=progress,
        on_error=on_error or _log,
    )
