"""The go-rules command."""

import csv
import json
import os
import subprocess
import sys
import tarfile
from xml.etree import ElementTree

import pytest
from helpers import SHARED, write_records

import go_rules as go
from go_rules._command import main

CLEAN, ILLEGAL, BROKEN = "(;SZ[3];B[bb];W[aa])", "(;SZ[3];B[bb];W[bb])", "(;SZ[3];B[bb"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        output = capsys.readouterr()
        return status, json.loads(output.out) if "--json" in arguments else output.out + output.err

    return run


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        (CLEAN, 0, "1 clean"),
        (CLEAN + ILLEGAL, 1, "game 2: "),
        (ILLEGAL + BROKEN, 2, "1 illegal, 1 unreadable"),
        ("", 2, "a.sgf: "),
    ],
)
@pytest.mark.parametrize("command", ["check", "score"])
def test_the_exit_status_is_the_worst_found(run, tmp_path, command, text, status, said):
    (tmp_path / "a.sgf").write_text(text)
    (tmp_path / "notes.txt").write_text("not a record")
    found, output = run(command, tmp_path)
    assert found == status and said in output


def test_check_names_the_first_illegal_move(run, tmp_path):
    (tmp_path / "a.sgf").write_text(ILLEGAL + CLEAN)
    _, (illegal, clean) = run("check", tmp_path, "--json")
    assert (illegal["move_number"], illegal["move"], illegal["reason"]) == (2, "B2", "occupied")
    assert clean == {"path": str(tmp_path / "a.sgf"), "game": 2, "status": "clean", "moves": 2}


def test_nothing_to_read_is_not_clean(run, tmp_path):
    assert run("check", tmp_path)[0] == run("check", tmp_path / "missing.sgf")[0] == 2


def test_score_agrees_with_counted_games(run, tmp_path):
    games = write_records(tmp_path)
    status, reports = run("score", "--json", tmp_path)
    assert status == 0 and all(report["agrees"] for report in reports)
    assert [report["dead"] for report in reports] == [list(game.dead_stones) for game in games]
    _, (report,) = run("score", "--json", "--komi", "200", tmp_path / "000.sgf")
    assert (report["counted"][0], report["agrees"]) == ("W", False)


def test_a_file_cannot_drive_the_terminal(run, tmp_path):
    (tmp_path / "a.sgf").write_text("(;SZ[3]RE[\x1b[2J])")
    assert "\x1b" not in run("score", tmp_path)[1]


def test_show(run, tmp_path):
    path = tmp_path / "a.sgf"
    path.write_text(CLEAN + "(;SZ[3]B[aa];W[aa])")
    assert str(go.Board.from_diagram("O..\n.X.\n...")) in run("show", path)[1]
    assert run("show", path, "--json", "--move", 1)[1]["rows"] == ["...", ".X.", "..."]
    assert run("show", path, "--json", "--game", 2, "--move", 0)[1]["rows"] == ["..."] * 3
    assert ElementTree.fromstring(run("show", path, "--svg")[1]).tag.endswith("svg")
    assert [
        run("show", path, *more)[0] for more in (["--game", 2], ["--game", 3], ["--move", 3])
    ] == [1, 2, 2]


def test_standard_input():
    command = [sys.executable, "-m", "go_rules", "check", "-"]
    done = subprocess.run(command, input=ILLEGAL, capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "B2" in done.stdout


@pytest.mark.conformance
def test_real_records(run, tmp_path):
    for name in ("records", "broken"):
        with tarfile.open(SHARED / "records" / f"{name}.tar.gz") as archive:
            archive.extractall(tmp_path / name, filter="data")
    with (SHARED / "records" / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    _, checked = run("check", "--json", tmp_path / "records")
    _, scored = run("score", "--json", tmp_path / "records")
    assert [report["status"] for report in scored] == [report["status"] for report in checked]
    assert len(checked) >= len(rows)
    assert "unreadable" not in {report["status"] for report in checked}
    for path in filter(lambda path: path.is_file(), (tmp_path / "broken").rglob("*")):
        assert run("check", path)[0] > 0, path


@pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes and /dev/full")
def test_odd_files_stop_nothing_and_a_failed_write_is_no_illegal_move(run, tmp_path):
    (tmp_path / "a.sgf").write_text(CLEAN)
    (tmp_path / "loop").symlink_to("loop")
    os.mkfifo(tmp_path / "pipe.sgf")
    assert run("check", tmp_path) == (0, "1 clean, 0 illegal, 0 unreadable\n")
    (tmp_path / "gone.sgf").symlink_to("nowhere")
    assert run("check", tmp_path)[0] == 2

    command = [sys.executable, "-m", "go_rules", "show", tmp_path / "a.sgf"]
    with open("/dev/full", "w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
