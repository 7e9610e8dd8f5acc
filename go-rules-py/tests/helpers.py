"""Data and games that several test files use."""

import json
import random
from pathlib import Path

import go_rules as go

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "go-rules" / "tests" / "data"
# Public data, for the tests marked `conformance`.
SHARED = ROOT.parent / "shared"


def cases(name):
    return [json.loads(line) for line in (DATA / f"{name}.jsonl").read_text("utf-8").splitlines()]


def played(game, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game


def random_game(seed, size=(7, 5), rules="chinese", moves=60):
    rng, game = random.Random(seed), go.Game(size, rules)
    while game.move_count < moves and game.phase is go.Phase.PLAYING:
        game.play(rng.choice([*game.legal_moves(), "pass"]))
    return game


def marking_game():
    """Two walls after two passes, with a dead white stone on A3."""
    board = go.Board.from_diagram(
        [". . X O . .", ". . X O . .", "O . X O . .", ". . X O . .", ". . X O . ."]
    )
    game = played(go.Game.from_board(board), "pass pass")
    game.set_dead(["A3"])
    return game


def write_records(folder, size=9):
    """Writes the self-play games of one size as SGF files, and returns them in order."""
    folder.mkdir(parents=True, exist_ok=True)
    games = []
    for case in cases("selfplay"):
        if case["size"] == size:
            game = played(go.Game(size), case["moves"])
            game.set_dead(case["dead"])
            game.accept()
            (folder / f"{len(games):03}.sgf").write_text(game.to_sgf())
            games.append(game)
    return games
