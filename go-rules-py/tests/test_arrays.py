"""Boards, planes and policies as arrays, and pictures."""

from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import marking_game, played, random_game

import go_rules as go


def test_row_zero_is_the_bottom():
    board = go.Board.from_diagram("X . .\n. . O")
    assert board.to_numpy().dtype == np.int8
    assert board.to_numpy().tolist() == [[0, 0, -1], [1, 0, 0]]
    assert board.liberty_counts().tolist() == [[0, 0, 2], [2, 0, 0]]
    assert go.Board.from_diagram(". X . O").ownership().tolist() == [[1, 1, 0, -1]]
    assert marking_game().score().ownership().tolist() == [[1, 1, 1, -1, -1, -1]] * 5


@pytest.mark.parametrize(
    "convert",
    [
        np.asfortranarray,
        np.ndarray.tolist,
        lambda a: a.astype(">f4"),
        lambda a: a.repeat(2, 1)[:, ::2],
    ],
)
def test_from_numpy_takes_any_layout(convert):
    board = random_game(2).board.with_ko(None)
    assert go.Board.from_numpy(convert(board.to_numpy())) == board


@pytest.mark.parametrize(
    ("array", "error", "named"),
    [
        (np.array([[0, 255]], np.uint8), go.BoardError, "255 at B1"),
        ([[0.5, 0]], go.BoardError, "0.5 at A1"),
        ([[1, -1]], go.BoardError, "A1 has no liberty"),
        (np.zeros(9), go.BoardError, r"\(9,\)"),
        (np.zeros((26, 2)), go.ArgumentError, "2x26"),
        ([[True, False]], TypeError, "True"),
    ],
)
def test_from_numpy_refuses(array, error, named):
    with pytest.raises(error, match=named):
        go.Board.from_numpy(array)


@pytest.mark.parametrize("moves", [0, 3, 7, 8, 41])
def test_planes_are_the_last_eight_positions(moves):
    game = random_game(5, moves=moves)
    expected, sign = np.zeros((17, 5, 7), np.uint8), game.to_move.sign
    for age, board in enumerate(game.positions()[::-1][:8]):
        expected[2 * age : 2 * age + 2] = board.to_numpy() == sign, board.to_numpy() == -sign
    expected[16] = sign == 1
    np.testing.assert_array_equal(game.planes(), expected, strict=True)


@pytest.mark.parametrize("symmetry", go.Symmetry)
def test_symmetries_of_arrays_match_those_of_games(symmetry):
    game = random_game(4, moves=30)
    image = go.Game(symmetry.size(game.size))
    played(image, [symmetry.move(game.size, move) for move in game.moves])
    np.testing.assert_array_equal(symmetry.planes(game.planes()), image.planes(), strict=True)
    policies = np.stack([game.legal_mask() * 0.5] * 2)
    assert (symmetry.policy(game.size, policies) == image.legal_mask() * 0.5).all()
    with pytest.raises(go.ArgumentError, match="36"):
        symmetry.policy(game.size, np.zeros(35))


def test_notebooks_get_svg():
    game = marking_game()
    for drawn in (game, game.board):
        assert ElementTree.fromstring(drawn._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    assert game.to_svg() != game.board.to_svg()
