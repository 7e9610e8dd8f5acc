"""sgfmill and GNU Go read what we write, and reach the same position."""

import csv
import hashlib
import os
import shutil
import subprocess
import tarfile

import pytest
from helpers import SHARED, cases, played, random_game
from sgfmill import boards, sgf

import go_rules as go

# Debian keeps games outside the usual path.
GNUGO = shutil.which("gnugo", path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")


def sgfmill_rows(data):
    record = sgf.Sgf_game.from_bytes(data)
    board = boards.Board(record.get_size())
    for node in record.get_main_sequence():
        if node.has_setup_stones():
            board.apply_setup(*node.get_setup_stones())
        color, point = node.get_move()
        if point is not None:
            board.play(*point, color)
    symbols, sides = {"b": "X", "w": "O", None: "."}, range(board.side)
    return ["".join(symbols[board.get(row, column)] for column in sides) for row in sides][::-1]


def gnugo_stones(files, folder):
    """Black's and White's stones at the end of each file."""
    assert GNUGO, "GNU Go is not installed"
    commands = ""
    for number, data in enumerate(files):
        (folder / f"{number}.sgf").write_bytes(data)
        commands += f"loadsgf {number}.sgf\nlist_stones black\nlist_stones white\n"
    engine = [GNUGO, "--mode", "gtp"]
    run = subprocess.run(engine, input=commands, cwd=folder, capture_output=True, text=True)
    answers = [answer.split() for answer in run.stdout.strip().split("\n\n")]
    assert [answer[0] for answer in answers] == ["="] * 3 * len(files), run.stderr
    return [(set(b[1:]), set(w[1:])) for b, w in zip(answers[1::3], answers[2::3], strict=True)]


def stones(game):
    return tuple({str(point) for point in game.board.stones(color)} for color in go.Color)


@pytest.fixture(scope="module")
def games():
    """Counted, resigned, handicap, resumed and set-up games."""
    games = [random_game(seed, 7, "japanese", 150) for seed in range(10)]
    for case in cases("selfplay"):
        game = played(go.Game(case["size"]), case["moves"])
        game.set_dead(case["dead"])
        game.accept()
        games.append(game)
    games += [played(go.Game(19, "aga", handicap=stones), "C3 pass R3") for stones in range(10)]
    games[-1].resign("white")
    odd = played(go.Game.from_board(go.Game(9, handicap=2).board, "white"), "pass pass")
    odd.resume("black")
    odd.set_up(go.Game(9, handicap=5).board, "white")
    return [*games, played(odd, "A1")]


def test_sgfmill_reads_our_games(games):
    replaced = games[0].copy()
    replaced.undo()
    replaced.set_up(games[1].board, "black")
    for game in [*games, replaced, random_game(1, 21), played(go.Game(25), "U6 pass Z25")]:
        data = game.to_sgf().encode()
        assert sgfmill_rows(data) == game.board.rows()
        record = sgf.Sgf_game.from_bytes(data)
        assert record.get_komi() == game.komi
        assert record.get_handicap() == (game.handicap if game.handicap > 1 else None)


def test_sgfmill_reads_our_text():
    text = "柯洁 [9p]: \\o/ ;B[aa]\nnext line\\"
    record = go.sgf.Record(9)
    record.root.comment = text
    record.root.set_labels({"A1": "a:]\\"})
    root = sgf.Sgf_game.from_bytes(record.to_bytes()).get_root()
    assert (root.get("C"), root.get("LB")) == (text, [((0, 0), "a:]\\")])


@pytest.mark.skipif(not GNUGO, reason="GNU Go is not installed")
def test_gnugo_reads_our_games(games, tmp_path):
    files = [game.to_sgf().encode() for game in games]
    assert gnugo_stones(files, tmp_path) == [stones(game) for game in games]


@pytest.fixture(scope="module")
def real():
    """Each real record, its lenient replay, and its row of the table."""
    with open(SHARED / "records" / "expected.tsv", encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    with tarfile.open(SHARED / "records" / "records.tar.gz") as archive:
        files = {
            entry.name: archive.extractfile(entry).read() for entry in archive if entry.isfile()
        }
    records = [go.sgf.parse(files[row["file"]]) for row in rows]
    return [(r, r.replay(strict=False), row) for r, row in zip(records, rows, strict=True)]


@pytest.mark.conformance
def test_sgfmill_reads_every_real_record_as_we_write_it(real):
    for record, game, row in real:
        rows = game.board.rows()
        assert hashlib.sha1("\n".join(rows).encode()).hexdigest()[:12] == row["digest"]
        assert sgfmill_rows(game.to_sgf().encode()) == rows, row["file"]
        # sgfmill looks for the size in the root alone, where a record is not ours to move it to.
        if "SZ" in record.root or record.size == (19, 19):
            assert sgfmill_rows(record.to_sgf().encode()) == rows, row["file"]


@pytest.mark.conformance
def test_gnugo_reads_every_real_game_as_we_write_it(real, tmp_path):
    # GNU Go has no board above 19, and ignores setup that takes stones away.
    real = [(game, row["file"]) for _, game, row in real if game.size.width <= 19]
    real = [(game, name) for game, name in real if "AE[" not in game.to_sgf()]
    assert len(real) > 1400
    found = gnugo_stones([game.to_sgf().encode() for game, _ in real], tmp_path)
    assert [
        name for (game, name), got in zip(real, found, strict=True) if got != stones(game)
    ] == []
