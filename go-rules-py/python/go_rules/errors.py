"""The exceptions. An argument of the wrong type raises TypeError; everything else is here."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from go_rules._core import Move


class GoError(ValueError):
    """The base of every exception of this package. A call that raises one has changed nothing."""


class ArgumentError(GoError):
    """An argument of the right type that cannot be used, such as a point off the board."""


class SlotError(ArgumentError, IndexError):
    """A slot that a Batch does not have."""


class ParseError(GoError):
    """Text that does not name what was asked for, or stored data that is damaged."""


class BoardError(GoError):
    """A diagram, an array or stones that do not make a board."""


class HandicapError(GoError):
    """A handicap that cannot be placed."""


class GameError(GoError):
    """A call that the game's phase or marks do not allow."""


class IllegalMoveError(GoError):
    """A move that the rules refuse.

    Attributes:
        reason: The first that applies of "not_in_play", "wrong_turn", "off_board", "occupied",
            "suicide", "ko" and "superko".
        move: The move, or None for an action too large to stand for one.
        repeats: For superko, how many moves had been played when the position stood before.
        game: In a Batch, the slot of the game.
    """

    game: int | None = None

    def __init__(
        self, message: str, reason: str = "", move: Move | None = None, repeats: int | None = None
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.move = move
        self.repeats = repeats


class SgfError(GoError):
    """A file that is not sound SGF, or a record that cannot be replayed.

    Attributes:
        line: Where in the input the fault is, from 1, or None if it is not in the input.
        column: Where in that line, from 1.
        move_number: If a move is at fault, its number, from 1.
    """

    def __init__(
        self,
        message: str,
        line: int | None = None,
        column: int | None = None,
        move_number: int | None = None,
    ) -> None:
        super().__init__(message)
        self.line = line
        self.column = column
        self.move_number = move_number


class SgfMoveError(SgfError, IllegalMoveError):
    """An illegal move in a record. It has the attributes of both its bases."""

    def __init__(
        self,
        message: str,
        line: int | None = None,
        column: int | None = None,
        move_number: int | None = None,
        reason: str = "",
        move: Move | None = None,
        repeats: int | None = None,
    ) -> None:
        super().__init__(message, line, column, move_number)
        self.reason = reason
        self.move = move
        self.repeats = repeats
