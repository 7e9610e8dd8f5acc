"""Boards and games, through every phase."""

import pytest
from helpers import marking_game, played, random_game

import go_rules as go

KO = ". X O .\nX O . O\n. X O ."


def test_a_board_answers_queries():
    board = go.Board.from_diagram(KO)
    assert (board.size, board["B2"], board["C2"], board.get("T19")) == ((4, 3), "white", None, None)
    assert board.group("B2").liberties == board.liberties("B2") == {"C2"}
    assert board.group("B2").in_atari and "B2" in board.in_atari("W")
    assert board.area("black") == board.area().black == {"A1", "B1", "A2", "A3", "B3"}
    assert len(board.groups()) == len(board.occupied()) == 12 - len(board.empty_points()) == 7
    assert board == go.Board.from_diagram(str(board)) == go.Board.from_diagram(board.rows())
    assert board == go.Board.from_stones((4, 3), board.stones("B"), board.stones("W"))
    assert board.with_colors_swapped().stones("W") == board.stones("B")


def test_a_board_keeps_the_ko_ban():
    board = go.Board.from_diagram(KO)
    expected = board.zobrist_after("B", "C2")
    assert board.play("B", "C2") == {"B2"}
    assert (board.zobrist(), board.ko) == (expected, ("B2", "white"))
    assert eval(repr(board), vars(go)) == board != board.with_ko(None)
    with pytest.raises(go.IllegalMoveError, match="B2") as refusal:
        board.play("W", "B2")
    assert refusal.value.reason == "ko"


def test_a_board_allows_suicide_on_request():
    board = go.Board.from_diagram("X . O .")
    assert board.legal_moves("B", suicide=True) - board.legal_moves("B") == {"B1"}
    assert board.play("B", "B1", suicide=True) == {"A1", "B1"}


def test_a_games_board_cannot_change_the_game():
    game = played(go.Game(9), "E5")
    board = game.board
    with pytest.raises(TypeError, match="cannot be changed"):
        board.play("W", "C3")
    with pytest.raises(TypeError):
        board["C3"] = "white"
    with pytest.raises(AttributeError):
        game.board = go.Board(9)
    board.copy().play("W", "C3")
    game.moves.clear()
    assert game == played(go.Game(9), "E5")


def test_marking_acceptance_and_undo():
    game = marking_game()
    seen = game.dead_stones
    game.accept_marks("black", seen)
    game.toggle_dead("A3")
    assert not game.accepted("black") and not game.dead_stones
    with pytest.raises(go.GameError, match="changed"):
        game.accept_marks("white", seen)
    game.toggle_dead("A3")
    game.accept("white")
    game.accept()
    assert (game.phase, game.outcome.winner, game.outcome.margin) == ("finished", "white", 7.5)
    score = game.score()
    assert (score.dead, score.owner("A3"), score.items.black.territory) == ({"A3"}, "black", 10)
    assert game.score_as_it_stands().black == 5
    assert game.score_with_dead(["A3"]) == score
    assert game.undo().move is go.Move.PASS and game.phase is go.Phase.PLAYING


def test_resuming():
    game = marking_game()
    game.resume()
    assert (game.phase, game.to_move, game.passes) == ("playing", "black", 0)
    assert game.undo().kind == "resume" and game.dead_stones == {"A3"}
    game.resume("white")
    assert game.to_move is go.Color.WHITE


@pytest.mark.parametrize(
    ("end", "result", "reason"),
    [
        (lambda game: game.resign("B"), "W+R", "resignation"),
        (lambda game: game.time_out("W"), "B+T", "time"),
        (lambda game: game.forfeit("B"), "W+F", "forfeit"),
        (lambda game: game.end_without_result(), "Void", "no_result"),
    ],
)
def test_endings(end, result, reason):
    game = go.Game(5)
    end(game)
    assert (game.outcome, game.outcome.reason) == (go.Outcome(result), reason)
    assert not game.legal_mask().any()
    for refused in (game.score, lambda: end(game)):
        with pytest.raises(go.GameError):
            refused()
    assert game.undo().outcome == result and game.undo() is None


def test_the_first_reason_that_applies():
    def reason(play, *arguments):
        with pytest.raises(go.IllegalMoveError) as refusal:
            play(*arguments)
        return refusal.value.reason

    game = go.Game(9)
    for move in ("T19", 82, 10**30):
        assert not game.is_legal(move)
        assert reason(game.play, move) == "off_board"
        assert reason(game.play_as, "W", move) == "wrong_turn"
        assert reason(marking_game().play, move) == "not_in_play"


def test_superko_names_the_move_that_would_come_back():
    game = played(go.Game.from_board(go.Board.from_diagram(KO)), "C2 pass pass")
    game.resume("white")
    with pytest.raises(go.IllegalMoveError) as refusal:
        game.play("B2")
    assert (refusal.value.reason, refusal.value.repeats) == ("superko", 0)
    game.play_with("white", "B2", "forced")
    assert game.is_repetition() and game.has_seen(game.start[0], "black")


@pytest.mark.parametrize("rules", go.Preset)
def test_events_and_undo_retrace_a_game(rules):
    game = random_game(3, rules=rules)
    rebuilt = go.Game(game.size, rules)
    for event in game.events():
        rebuilt.apply(event)
    assert rebuilt == game
    assert [move for _, move in game.turns] == game.moves and game.last_move == game.turns[-1]
    for position in reversed(game.positions()):
        assert rebuilt.board == position
        assert rebuilt.legal_mask()[:-1].nonzero()[0].tolist() == rebuilt.legal_moves().actions()
        rebuilt.undo()
    assert rebuilt == go.Game(game.size, rules) != game


def test_nobody_accepts_for_both_by_passing_none():
    game = go.Game(3)
    game.play("pass")
    game.play("pass")
    with pytest.raises(TypeError, match="None"):
        game.accept(None)
    assert game.phase == "marking"
    with pytest.raises(go.IllegalMoveError, match="not in play"):
        game.play(999)


def test_a_board_checks_a_suicide_as_it_would_play_it():
    board = go.Board.from_diagram("X . O .")
    assert not board.is_legal("black", "B1")
    assert board.is_legal("black", "B1", suicide=True)
    board.check("black", "B1", suicide=True)
    assert board.rows() == ["X.O."]


def test_a_sign_gives_its_colour_back():
    assert [go.Color.from_sign(color.sign) for color in go.Color] == list(go.Color)
    with pytest.raises(go.ArgumentError, match="0 is not"):
        go.Color.from_sign(0)
