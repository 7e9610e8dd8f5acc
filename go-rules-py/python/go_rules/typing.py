"""Names for what the arguments of go_rules accept, for use in annotations."""

from collections.abc import Iterable, Sequence
from typing import SupportsFloat, SupportsIndex, TypeAlias

from go_rules._core import Move, Point, Rules

ColorLike: TypeAlias = str
"""A Color, "black", "white", "B" or "W"."""

MoveLike: TypeAlias = str | Point | Move | SupportsIndex
"""A name such as "D4" or "pass", a Point, a Move or an action."""

PointsLike: TypeAlias = Iterable[MoveLike]
"""A PointSet, any iterable of points, or their names in one string."""

SizeLike: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | str
"""A side, (width, height) or a string such as "9x13"."""

RulesLike: TypeAlias = Rules | str
"""Rules, or the name of a preset."""

KomiLike: TypeAlias = SupportsFloat | str
"""A whole or half number of points."""
