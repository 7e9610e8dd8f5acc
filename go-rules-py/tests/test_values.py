"""Points, moves, sets, colours, sizes, rules and symmetries."""

import collections.abc
import operator
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from helpers import random_game
from hypothesis import given, settings
from hypothesis import strategies as st

import go_rules as go

points = st.frozensets(st.builds(go.Point, st.integers(0, 2), st.integers(23, 24)))


def test_a_point_is_its_name_and_its_move():
    point = go.Point(8, 3)
    assert (str(point), point.column, point.row) == ("J4", 8, 3)
    assert len({point, go.Point("j4"), go.Move("J4"), "J4"}) == 1
    assert point != "j4" and point != go.Move.PASS and point != 35
    assert go.Move("PASS") is go.Move.PASS
    assert (go.Move.PASS.point, go.Move.PASS.action((9, 5))) == (None, 45)
    assert sorted(map(go.Point, ["A2", "B1", "A1"])) == ["A1", "B1", "A2"]


def test_actions_number_a_rectangle_row_by_row():
    size = go.Size(3, 2)
    names = ["A1", "B1", "C1", "A2", "B2", "C2", "pass"]
    assert [size.move_at(action) for action in range(7)] == names
    assert [size.action(name) for name in names] == list(range(7))
    assert size.neighbors("A1") == {"B1", "A2"}
    assert size == go.Size.of("3x2") == go.Game((3, 2)).size


@pytest.mark.parametrize(
    "move",
    [
        "D4",
        "d4",
        " D4\r\n",
        go.Point(3, 3),
        go.Move("D4"),
        30,
        np.int16(30),
        np.uint64(30),
        np.array(30),
    ],
    ids=repr,
)
def test_every_form_of_a_move(move):
    game = go.Game(9)
    assert game.is_legal(move) and move in game.legal_moves()
    game.play(move)
    assert game.moves == ["D4"]
    assert game.board[move] is go.Color.BLACK
    assert game.board.group(move).stones == {"D4"}


@pytest.mark.parametrize("color", [go.Color.WHITE, "white", "W", "w", "White"])
def test_every_form_of_a_colour(color):
    game = go.Game(9)
    game.resign(color)
    assert game.outcome == "B+R"
    assert go.Color(color) is go.Color.WHITE is ~go.Color.BLACK


@settings(derandomize=True, database=None, deadline=None)
@given(points, points)
def test_a_point_set_behaves_as_a_frozenset(left, right):
    ours, names = go.PointSet(left), {str(point) for point in right}
    assert list(ours) == sorted(left) and len(ours) == len(left) and hash(ours) == hash(left)
    for name in ["and_", "or_", "xor", "sub", "eq", "ne", "lt", "le", "gt", "ge"]:
        apply = getattr(operator, name)
        for other in (go.PointSet(right), right, names):
            assert apply(ours, other) == apply(left, right)
            assert apply(other, ours) == apply(right, left)
        assert apply(ours, names | {None}) == apply(left, right | {None})
    for name in [
        "union",
        "intersection",
        "difference",
        "symmetric_difference",
        "issubset",
        "issuperset",
        "isdisjoint",
    ]:
        assert getattr(ours, name)(list(names)) == getattr(left, name)(right)


def test_membership():
    stones = go.PointSet("D4, Q16")
    assert isinstance(stones, collections.abc.Set)
    assert "d4" in stones and "pass" not in stones and "?" not in stones and None not in stones
    with pytest.raises(TypeError, match="needs a board size"):
        operator.contains(stones, 60)
    sized = go.PointSet(stones, 19)
    assert 60 in sized and 61 not in sized and sized.actions() == [60, 300]


def test_rules_options():
    rules = go.Rules("Japanese", ko="situational", suicide=True, komi=7)
    assert (rules.ko, rules.suicide, rules.counting) == ("situational", True, "territory")
    assert (rules.preset, rules.komi, rules.given_komi) == (go.Preset.JAPANESE, 7, 7)
    assert eval(repr(rules), vars(go)) == rules != go.Rules.JAPANESE == go.Rules("jp")
    assert go.Rules(compensation="n-1", ko=go.KoRule.SITUATIONAL) == go.Rules.AGA


@pytest.mark.parametrize(
    "komi", [6.5, "6.5", "6,5", Decimal("6.50"), Fraction(13, 2), np.float32(6.5)]
)
def test_every_form_of_a_komi(komi):
    assert go.Game(komi=komi, handicap=2).komi == 6.5


@pytest.mark.parametrize(
    "enum", [go.Color, go.Preset, go.KoRule, go.Counting, go.Compensation, go.Phase, go.Symmetry]
)
def test_enums_are_paired_with_rust_by_name(enum):
    assert [enum(member.upper()) for member in enum] == list(enum)


def test_symmetries_commute_with_play():
    assert go.Symmetry.ROTATE_90.point(9, "A1") == "J1"
    assert go.Symmetry.FLIP_ROWS.action((3, 2), 0) == 3
    assert len(go.Symmetry.preserving((3, 2))) == 4
    game = random_game(1)
    for symmetry in go.Symmetry:
        image = go.Game(symmetry.size(game.size))
        for move in game.moves:
            image.play(symmetry.move(game.size, move))
        assert image.board == game.board.transformed(symmetry)
        assert image.board.transformed(symmetry.inverse) == game.board
        assert image.legal_moves() == symmetry.points(game.size, game.legal_moves())
        assert image.board.canonical_hash() == game.board.canonical_hash()
