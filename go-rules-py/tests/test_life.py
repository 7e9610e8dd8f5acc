"""Life-and-death queries."""

import numpy as np
import pytest
from helpers import cases, played

import go_rules as go


def test_eyes():
    board = go.Board.from_diagram("X X X O .\n. X . X .")
    assert (board.eyes("B"), board.false_eyes("B")) == ({"A1"}, {"C1"})


def test_a_preview_is_what_play_does():
    board = go.Board.from_diagram("X . .\nO . .")
    preview = board.preview("B", "B1")
    assert not preview.is_self_atari and preview.ko is None
    assert board.self_ataris("W") == {
        p for p in board.empty_points() if board.is_self_atari("W", p)
    }
    assert preview.captured == board.play("B", "B1") == {"A1"}
    assert (preview.stones, preview.liberties) == ({"B1"}, board.liberties("B1"))


def test_a_ladder():
    board = go.Board.from_stones(6, "A2 B1 C1", "B2")
    ladder = board.ladder("B2", "black")
    assert (ladder.status, ladder.moves) == ("caught", {"B3"})
    assert board.ladder("B2", "black", budget=10**12) == ladder
    assert played(go.Game.from_board(board), ladder.line).board["B2"] is None
    assert board.ladder("B2", "black", budget=1).status is go.LadderStatus.UNKNOWN
    assert board.ladder("F6", "black") is None


def test_playouts_add_up_however_they_are_split():
    board = go.Board((5, 4))
    whole = board.playouts("black", 2500, seed=1)
    assert whole == board.playouts("B", 700, 1) + board.playouts("B", 1800, 1, start=700)
    assert whole != board.playouts("black", 2500, seed=2)
    assert whole.wins("B", 4) + whole.wins("W", 4) + whole.draws(4) == whole.count == 2500
    assert whole.draws(4) == dict(whole.margins).get(4, 0)
    assert whole.wins("B", -20.5) == 2500
    assert whole.ownership().sum() == pytest.approx(whole.mean_margin)
    assert whole.ownership()[2, 1] == whole.ownership("B3")
    assert len(board.playout_moves("B", 0)) == board.playouts("B", 1).moves


def test_marks_start_as_the_estimate():
    case = cases("selfplay")[0]
    game = played(go.Game(case["size"]), case["moves"])
    estimate = game.board.estimate(game.to_move)
    assert game.dead_stones == estimate.dead == game.board.suggest_dead(game.to_move)
    assert estimate.dead == set(case["dead"])
    for stone in game.board.stones("white"):
        assert (estimate.ownership(stone) > 0) == (stone in estimate.dead)
        assert estimate.ownership()[stone.row, stone.column] == estimate.ownership(stone)
        assert 0.5 <= estimate.confidence(stone) <= 1
    assert estimate.confidence(game.board.empty_points().first()) is None
    assert np.abs(estimate.ownership()).max() <= 1
