"""The rules of the board game Go: an exact, fast referee with scoring, dead stones and SGF.

    import go_rules as go

    game = go.Game(9, rules="chinese")
    for move in ["E5", "pass", "pass"]:
        game.play(move)
    game.accept()
    print(game.outcome)  # B+73.5

Wherever a move or point goes in, "D4", "pass", a Point, a Move or an action will do. An action is
`row * width + column`, with row 0 at the bottom, and `width * height` is a pass. Wherever a colour
goes in, Color.BLACK, "black" or "B" will do. Arrays are indexed [row, column].
"""

import collections.abc as _abc

from go_rules import sgf
from go_rules._core import (
    Batch,
    Board,
    Event,
    Game,
    Group,
    Move,
    Outcome,
    Point,
    PointSet,
    Rules,
    Score,
    Tally,
    __version__,
    fixed_handicap,
)
from go_rules._enums import (
    Backend,
    Color,
    Compensation,
    Counting,
    KoRule,
    Leniency,
    Phase,
    Preset,
    Symmetry,
)
from go_rules._life import Estimate, Ladder, LadderStatus, Playouts, Preview
from go_rules._records import ByColor, Size
from go_rules._training import BadRecord, Samples, Step, TrainingData, training_data
from go_rules.errors import (
    ArgumentError,
    BoardError,
    GameError,
    GoError,
    HandicapError,
    IllegalMoveError,
    ParseError,
    SgfError,
    SgfMoveError,
    SlotError,
)

__all__ = [
    "ArgumentError",
    "Backend",
    "BadRecord",
    "Batch",
    "Board",
    "BoardError",
    "ByColor",
    "Color",
    "Compensation",
    "Counting",
    "Estimate",
    "Event",
    "Game",
    "GameError",
    "GoError",
    "Group",
    "HandicapError",
    "IllegalMoveError",
    "KoRule",
    "Ladder",
    "LadderStatus",
    "Leniency",
    "Move",
    "Outcome",
    "ParseError",
    "Phase",
    "Playouts",
    "Point",
    "PointSet",
    "Preset",
    "Preview",
    "Rules",
    "Samples",
    "Score",
    "SgfError",
    "SgfMoveError",
    "Size",
    "SlotError",
    "Step",
    "Symmetry",
    "Tally",
    "TrainingData",
    "__version__",
    "fixed_handicap",
    "sgf",
    "training_data",
]

_abc.Set.register(PointSet)

# Pickles and tracebacks then use the public names, which later releases keep.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__

# The binding's libraries set themselves up on first use, under locks. A child that one thread
# forked while another held them would hang, so the first use is here.
Batch(1, 1, threads=1).step(Batch(1, 1, threads=1).reset().legal_mask.argmax(axis=1))
Game(1).is_legal(2**64)
