"""What the life-and-death queries of a Board return."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from operator import add
from typing import TYPE_CHECKING, overload

import numpy as np

from go_rules import _core
from go_rules._enums import Color
from go_rules._records import ByColor, Size
from go_rules.errors import ArgumentError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from go_rules._core import Move, Point, PointSet
    from go_rules.typing import ColorLike, KomiLike, MoveLike


def _index(size: Size, point: MoveLike) -> int:
    return _core.Point.from_action(point, size).action(size)


def _grid(size: Size, values: ArrayLike) -> NDArray[np.float64]:
    return np.array(values, dtype=np.float64).reshape(size.height, size.width)


@dataclass(frozen=True)
class Preview:
    """What a stone would do if it were played, from `Board.preview`.

    Attributes:
        captured: The enemy stones that it would capture.
        stones: The group that it would be part of, itself included.
        liberties: That group's liberties, once the captured stones are gone.
        ko: The point where the opponent would be banned from retaking a ko, or None.
    """

    captured: PointSet
    stones: PointSet
    liberties: PointSet
    ko: Point | None

    @property
    def is_self_atari(self) -> bool:
        """Whether the stone's group would have exactly one liberty."""
        return len(self.liberties) == 1


class LadderStatus(StrEnum):
    """How a ladder ends. It is UNKNOWN if the budget ran out."""

    CAUGHT = "caught"
    ESCAPES = "escapes"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Ladder:
    """A ladder read to its end, from `Board.ladder`.

    Attributes:
        status: Whether the group is caught.
        moves: Every first move that works for the side to move, to catch the group or to save it.
        line: If the group is caught, one way that it goes, up to the capture.
        nodes: How many moves were tried.
    """

    status: LadderStatus
    moves: PointSet
    line: tuple[Move, ...]
    nodes: int


@dataclass(frozen=True)
class Estimate:
    """The stones that look dead, and how sure that is, from `Board.estimate`.

    Attributes:
        size: The board's size.
        dead: What `Board.suggest_dead` returns.
    """

    size: Size
    dead: PointSet
    _ownership: tuple[float, ...] = field(repr=False)
    _confidence: tuple[float | None, ...] = field(repr=False)

    @overload
    def ownership(self, point: None = None) -> NDArray[np.float64]: ...
    @overload
    def ownership(self, point: MoveLike) -> float: ...
    def ownership(self, point: MoveLike | None = None) -> float | NDArray[np.float64]:
        """Who is likely to own a point by area, from 1 (Black) to -1 (White).

        With no point it returns the whole board, as an array [row, column].
        """
        if point is None:
            return _grid(self.size, self._ownership)
        return self._ownership[_index(self.size, point)]

    def confidence(self, point: MoveLike) -> float | None:
        """How sure the verdict on this point's group is, from 0.5 to 1; None if it is empty."""
        return self._confidence[_index(self.size, point)]


@dataclass(frozen=True)
class Playouts:
    """The totals of some random games, from `Board.playouts`. `a + b` adds up two lots.

    Attributes:
        size: The board's size.
        count: The number of games.
        moves: The number of moves in all the games, passes included.
        move_limit: The number of moves at which a game is stopped and counted as it stands.
        stopped: How many games were.
        margins: Each value of Black's area less White's that came up, lowest first, with the
            number of games.
    """

    size: Size
    count: int
    moves: int
    move_limit: int
    stopped: int
    margins: tuple[tuple[int, int], ...] = field(repr=False)
    _owned: ByColor[tuple[int, ...]] = field(repr=False)

    @property
    def mean_margin(self) -> float:
        """The mean of Black's area less White's, without komi. It is 0 if there are no games."""
        return sum(margin * games for margin, games in self.margins) / max(self.count, 1)

    def wins(self, color: ColorLike, komi: KomiLike = 7.5) -> int:
        """How many games this colour won at this komi."""
        sign, points = Color(color).sign, _core.parse_komi(komi)
        return sum(games for margin, games in self.margins if sign * (margin - points) > 0)

    def draws(self, komi: KomiLike = 7.5) -> int:
        """How many games were drawn at this komi."""
        return self.count - sum(self.wins(color, komi) for color in Color)

    def owned(self, color: ColorLike, point: MoveLike) -> int:
        """How many games ended with this point in this colour's area."""
        return self._owned[color][_index(self.size, point)]

    @overload
    def ownership(self, point: None = None) -> NDArray[np.float64]: ...
    @overload
    def ownership(self, point: MoveLike) -> float: ...
    def ownership(self, point: MoveLike | None = None) -> float | NDArray[np.float64]:
        """Who ends up with a point: from 1 if always Black to -1 if always White.

        With no point it returns the whole board, as an array [row, column].
        """
        games = max(self.count, 1)
        if point is None:
            return _grid(self.size, np.subtract(self._owned.black, self._owned.white)) / games
        return (self.owned(Color.BLACK, point) - self.owned(Color.WHITE, point)) / games

    def __add__(self, other: Playouts) -> Playouts:
        if not isinstance(other, Playouts):
            return NotImplemented
        if other.size != self.size:
            raise ArgumentError(f"playouts on {other.size} cannot be added to those on {self.size}")
        margins = Counter(dict(self.margins)) + Counter(dict(other.margins))
        owned = (tuple(map(add, self._owned[color], other._owned[color])) for color in Color)
        return Playouts(
            self.size,
            self.count + other.count,
            self.moves + other.moves,
            self.move_limit,
            self.stopped + other.stopped,
            tuple(sorted(margins.items())),
            ByColor(*owned),
        )
