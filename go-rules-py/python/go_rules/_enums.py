"""The enums. Each lists its members in the order of the Rust enum, which is how they are paired."""

from __future__ import annotations

from enum import StrEnum
from operator import index
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, cast

import numpy as np

from go_rules import _core
from go_rules.errors import ArgumentError

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

    from go_rules._core import Move, Point, PointSet
    from go_rules._records import Size
    from go_rules.typing import MoveLike, PointsLike, SizeLike


class _Named(StrEnum):
    """An enum whose members equal their names, and are found by any spelling that Rust reads."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        return cast("Self", _core.parse_name(cls.__name__, value))

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Color(_Named):
    """A player, or the colour of a stone. `~color` is the opponent."""

    BLACK = "black"
    WHITE = "white"

    @property
    def opponent(self) -> Color:
        """The other colour."""
        return Color.WHITE if self is Color.BLACK else Color.BLACK

    @property
    def letter(self) -> str:
        """B or W, as in results and records."""
        return self.name[0]

    @property
    def sign(self) -> int:
        """1 for Black and -1 for White, as in arrays."""
        return 1 if self is Color.BLACK else -1

    @staticmethod
    def from_sign(sign: SupportsIndex) -> Color:
        """The inverse of `sign`, for an element of an array."""
        if index(sign) not in (1, -1):
            raise ArgumentError(f"{sign} is not 1 (black) or -1 (white)")
        return Color.BLACK if sign == 1 else Color.WHITE

    def __invert__(self) -> Color:
        return self.opponent


class Phase(_Named):
    """Where a game stands. Two passes lead to MARKING, where dead stones are agreed."""

    PLAYING = "playing"
    MARKING = "marking"
    FINISHED = "finished"


class Preset(_Named):
    """A named rule set."""

    CHINESE = "chinese"
    JAPANESE = "japanese"
    KOREAN = "korean"
    AGA = "aga"
    NEW_ZEALAND = "new-zealand"
    TROMP_TAYLOR = "tromp-taylor"


class KoRule(_Named):
    """Which repetitions are forbidden.

    SIMPLE forbids only the immediate retake of a ko, POSITIONAL any earlier arrangement of the
    stones, and SITUATIONAL any earlier arrangement with the same player to move.
    """

    SIMPLE = "simple"
    POSITIONAL = "positional"
    SITUATIONAL = "situational"


class Counting(_Named):
    """What a total is made of: stones and surrounded points, or territory and prisoners."""

    AREA = "area"
    TERRITORY = "territory"


class Compensation(_Named):
    """The points that White receives for Black's N handicap stones."""

    NONE = "none"
    ALL_BUT_ONE = "n-1"
    ALL = "n"


class Leniency(_Named):
    """Which faults `Game.play_with` overlooks.

    OUT_OF_TURN lets either colour move, also after two passes. FORCED lets ko, superko and suicide
    pass as well.
    """

    STRICT = "strict"
    OUT_OF_TURN = "out_of_turn"
    FORCED = "forced"


class Symmetry(_Named):
    """One of the eight ways to turn or mirror a board.

    Turns are anticlockwise as the board is drawn, and TRANSPOSE mirrors on the diagonal through A1.
    The last four exchange a rectangle's width and height.
    """

    IDENTITY = "identity"
    FLIP_COLUMNS = "flip_columns"
    FLIP_ROWS = "flip_rows"
    ROTATE_180 = "rotate180"
    TRANSPOSE = "transpose"
    ROTATE_90 = "rotate90"
    ROTATE_270 = "rotate270"
    ANTI_TRANSPOSE = "anti_transpose"

    @classmethod
    def preserving(cls, size: SizeLike) -> list[Symmetry]:
        """Those that map a board of this size onto itself: eight for a square, else four."""
        size = _core.parse_size(size)
        return [symmetry for symmetry in cls if symmetry.size(size) == size]

    @property
    def inverse(self) -> Symmetry:
        """The symmetry that undoes this one."""
        return _core.inverse_symmetry(self)

    def size(self, size: SizeLike) -> Size:
        """The size of a board afterwards."""
        return _core.transform_size(self, size)

    def move(self, size: SizeLike, move: MoveLike) -> Move:
        """Where a move on a board of this size goes. A pass stays a pass."""
        return _core.transform_move(self, size, move)

    def point(self, size: SizeLike, point: MoveLike) -> Point:
        """Where a point of a board of this size goes."""
        return _core.Point(self.move(size, point))

    def action(self, size: SizeLike, move: MoveLike) -> int:
        """As `move`, but returns the action on the board afterwards."""
        return self.move(size, move).action(self.size(size))

    def points(self, size: SizeLike, points: PointsLike) -> PointSet:
        """Where points of a board of this size go."""
        return _core.transform_points(self, size, points)

    def planes(self, planes: ArrayLike) -> NDArray[Any]:
        """A new array, turned or mirrored on its last two axes, which are [row, column]."""
        planes = np.asarray(planes)
        if planes.ndim < 2:
            raise ArgumentError(f"planes have shape (..., height, width), not {planes.shape}")
        *rest, height, width = planes.shape
        sources = _core.action_sources(self, (width, height))[:-1]
        sources = sources.reshape(self.size((width, height))[::-1])
        return planes.reshape(*rest, height * width).take(sources, axis=-1)

    def policy(self, size: SizeLike, policy: ArrayLike) -> NDArray[Any]:
        """A new array, turned or mirrored on its last axis, which runs through the actions."""
        policy, sources = np.asarray(policy), _core.action_sources(self, size)
        if policy.shape[-1:] != sources.shape:
            raise ArgumentError(f"a policy has shape (..., {len(sources)}), not {policy.shape}")
        return policy.take(sources, axis=-1)


class Backend(_Named):
    """An instruction set that the rules are compiled for.

    The best one that the CPU has is chosen on first use. All give the same answers.
    """

    AVX512 = "avx512"
    AVX2 = "avx2"
    NEON = "neon"
    PORTABLE = "portable"

    @staticmethod
    def active() -> Backend:
        """The backend in use."""
        return _core.active_backend()

    @staticmethod
    def available() -> list[Backend]:
        """The backends that this CPU can run, fastest first."""
        return _core.available_backends()

    def is_available(self) -> bool:
        """Whether this CPU can run the backend."""
        return self in self.available()

    def force(self) -> None:
        """Uses this backend from now on, in the whole process. For tests and benchmarks."""
        _core.force_backend(self)
