"""Small immutable records."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from go_rules import _core
from go_rules._enums import Color

if TYPE_CHECKING:
    from go_rules._core import Move, PointSet
    from go_rules.typing import ColorLike, MoveLike, SizeLike

T_co = TypeVar("T_co", covariant=True)


class Size(NamedTuple):
    """A board's (width, height). It also numbers the board's moves as actions."""

    width: int
    height: int

    @staticmethod
    def of(size: SizeLike) -> Size:
        """The size that 19, (9, 13) or "9x13" stands for. Sides run from 1 to 25."""
        return _core.parse_size(size)

    @property
    def point_count(self) -> int:
        """The number of points, which is also the action of a pass."""
        return self.width * self.height

    def points(self) -> PointSet:
        """Every point of the board."""
        return _core.Board(self).empty_points()

    def neighbors(self, point: MoveLike) -> PointSet:
        """The points of the board next to a point: at most four."""
        return _core.neighbors(self, point)

    def action(self, move: MoveLike) -> int:
        """`row * width + column`, or `width * height` for a pass."""
        return self.move_at(move).action(self)

    def move_at(self, action: MoveLike) -> Move:
        """The move that an action stands for."""
        return _core.Move.from_action(action, self)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


@dataclass(frozen=True)
class ByColor(Generic[T_co]):
    """One value for each colour: `pair.black`, `pair["white"]` or `pair[Color.WHITE]`."""

    black: T_co
    white: T_co

    # Without this, Python would try to iterate by indexing with 0, 1, ...
    __iter__ = None

    def __getitem__(self, color: ColorLike) -> T_co:
        return self.black if Color(color) is Color.BLACK else self.white
