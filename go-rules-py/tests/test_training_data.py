"""Records to training data."""

import pickle

import numpy as np
import pytest
from helpers import write_records

import go_rules as go


def joined(data):
    parts = [vars(samples) for samples in data]
    return go.Samples(**{name: np.concatenate([part[name] for part in parts]) for name in parts[0]})


def test_samples_are_each_position_with_its_move_and_winner(tmp_path):
    games = write_records(tmp_path / "nested")
    samples, row = joined(go.training_data(tmp_path, 9)), 0
    for game in games:
        replay = go.Game(9)
        for color, move in game.turns:
            assert np.array_equal(samples.planes[row], replay.planes())
            assert (samples.moves[row], samples.to_move[row]) == (move.action(9), color.sign)
            assert samples.winners[row] == game.outcome.winner.sign
            assert samples.values[row] == (1 if color is game.outcome.winner else -1)
            replay.play(move)
            row += 1
    assert row == len(samples)


@pytest.mark.parametrize(("batch_size", "threads"), [(1, 2), (37, 1), (500, 2)])
def test_lots_are_full_and_in_order(tmp_path, batch_size, threads):
    write_records(tmp_path)
    data = go.training_data(sorted(tmp_path.iterdir()), 9, batch_size=batch_size, threads=threads)
    assert {len(samples) for samples in list(data)[:-1]} == {batch_size}
    assert joined(pickle.loads(pickle.dumps(data))) == joined(go.training_data(str(tmp_path), 9))


@pytest.mark.parametrize("padding", [0, 1000], ids=["small file", "large file"])
def test_a_collection_is_read_to_its_end(tmp_path, padding):
    points = [(number % 9, number // 9 % 9) for number in range(600)]
    games = (f"(;SZ[9]C[{'x' * padding}];B[{chr(97 + x)}{chr(105 - y)}])" for x, y in points)
    (tmp_path / "a.sgf").write_text("".join(games))
    (tmp_path / "b.SGF").write_text("(;SZ[9]RE[W+R];B[])")
    samples = joined(go.training_data(tmp_path, 9, batch_size=100))
    assert samples.moves.tolist() == [9 * y + x for x, y in points] + [81]
    assert samples.winners.tolist() == [0] * 600 + [-1]


def test_bad_records_are_reported_and_stop_nothing(tmp_path, caplog):
    (tmp_path / "a.sgf").write_text("(;SZ[9];B[aa];W[aa])(;SZ[5];B[aa])(;SZ[9];B[ai])(;SZ[9];B[")
    (tmp_path / "b.sgf").write_text("(;SZ[9]AB[ba][ab];W[aa])")
    (tmp_path / "c.sgf").write_text("(;SZ[9];B[bi])")
    data = go.training_data([tmp_path / "missing.sgf", tmp_path], 9)
    assert joined(data).moves.tolist() == [0, 1]
    expected = [
        ("missing.sgf", None, "cannot read"),
        ("a.sgf", 1, "occupied"),
        ("a.sgf", 2, "5x5"),
        ("a.sgf", 4, "line 1"),
        ("b.sgf", 1, "suicide"),
    ]
    for error, (name, game, cause) in zip(data.errors, expected, strict=True):
        assert (error.path.name, error.game) == (name, game) and cause in error.cause
        assert str(error) in caplog.text
    heard = []
    assert len(joined(go.training_data(tmp_path, 9, strict=False, on_error=heard.append))) == 3
    assert heard == data.errors[1:-1]


def test_progress_is_shown_on_request(tmp_path, capsys):
    count = len(write_records(tmp_path))
    list(go.training_data(tmp_path, 9, progress=True))
    assert f"{count}/{count}" in capsys.readouterr().err


def test_a_folder_with_no_record_is_reported(tmp_path):
    data = go.training_data(tmp_path)
    assert list(data) == []
    assert [error.path for error in data.errors] == [tmp_path]
