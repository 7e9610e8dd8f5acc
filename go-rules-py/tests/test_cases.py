"""The cases that the Rust tests run, from Python."""

import numpy as np
import pytest
from helpers import SHARED, cases, played

import go_rules as go


def each(name):
    return pytest.mark.parametrize("case", cases(name), ids=lambda case: case.get("id"))


def start(case, rules):
    board = go.Board.from_diagram(case["rows"])
    return played(go.Game.from_board(board, case["to_move"], rules), case["moves"])


@pytest.fixture(params=go.Backend.available(), ids=str)
def backend(request):
    best = go.Backend.active()
    request.param.force()
    assert go.Backend.active() is request.param
    yield
    best.force()


@each("rules")
def test_rules(case, backend):
    game = start(case, go.Rules(ko=case["ko"], suicide=case["suicide"]))
    assert game.board.rows() == case["final"]
    assert {color: game.captures(color) for color in go.Color} == case["captures"]
    before = game.copy()
    for move, reason in case["refused"].items():
        with pytest.raises(go.IllegalMoveError, match=move) as refusal:
            game.play(move)
        assert (refusal.value.reason, refusal.value.move) == (reason, move)
        assert not game.is_legal(move)
        assert move not in game.legal_moves()
        assert game == before
    for move in case["legal"]:
        assert game.is_legal(move)
        assert game.legal_mask()[game.size.action(move)]


@each("scores")
def test_scores(case):
    game = start(case, go.Rules(case["rules"], komi=case["komi"]))
    if game.phase is go.Phase.MARKING:
        game.set_dead(case["dead"])
        game.accept()
    score = game.score()
    assert (score.black, score.white) == (case["black"], case["white"])
    assert (score.items.black.total, score.items["W"].total) == (score.black, score.white)
    assert str(game.outcome) == case["result"]


@each("pass-alive")
def test_pass_alive(case):
    board = go.Board.from_diagram(case["rows"])
    for color in go.Color:
        assert board.pass_alive(color) == set(case[color])


@each("handicap")
def test_handicap(case):
    size = (case["width"], case["height"])
    if case.get("error"):
        with pytest.raises(go.HandicapError):
            go.Game(size, handicap=case["stones"])
        return
    game = go.Game(size, handicap=case["stones"])
    assert game.board.stones("black") == set(case["points"])
    assert go.fixed_handicap(size, case["stones"]) == set(case["points"])
    assert (game.to_move, game.komi) == ("white", 0.5)
    assert go.Game(size, handicap=case["points"]) == game


def test_selfplay_games_reach_their_results():
    for case in cases("selfplay"):
        game = played(go.Game(case["size"]), case["moves"])
        game.set_dead(case["dead"])
        game.accept()
        assert game.outcome == case["result"]


def test_perft_through_masks_and_undo():
    def perft(game, depth):
        actions = np.flatnonzero(game.legal_mask())
        if depth == 1:
            return len(actions)
        total = 0
        for action in actions:
            game.play(action)
            total += perft(game, depth - 1)
            game.undo()
        return total

    assert [perft(go.Game(3), depth) for depth in range(1, 6)] == [10, 91, 738, 5281, 33384]


@pytest.mark.conformance
def test_professional_games_replay(backend):
    lines = (SHARED / "games" / "pro-19x19.txt").read_text().splitlines()
    assert len(lines) == 1000
    for line in lines:
        assert played(go.Game(), line).moves == line.split()
