"""Times the suggestion of dead stones beside GNU Go, on the finished 19×19 self-play games."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from statistics import median
from time import perf_counter

from timing import duration, figure

import go_rules as go

GAMES = Path(__file__).resolve().parents[2] / "go-rules/tests/data/selfplay.jsonl"
# Debian keeps games outside the usual path.
GNUGO = shutil.which("gnugo", path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def gnugo_seconds(game: go.Game, folder: Path) -> float:
    """The time of `final_status_list dead` alone, without starting up or loading the game."""
    if GNUGO is None:
        raise SystemExit("GNU Go is not installed: it is Debian's package gnugo")
    (folder / "game.sgf").write_text(game.to_sgf(), "utf-8")
    command, pipe = [GNUGO, "--mode", "gtp"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=folder) as engine:

        def ask(question: str) -> None:
            assert engine.stdin and engine.stdout
            print(question, file=engine.stdin, flush=True)
            answer = "".join(takewhile(str.strip, engine.stdout))
            if not answer.startswith("="):
                raise SystemExit(f"GNU Go answered {question!r} with {answer!r}")

        ask("loadsgf game.sgf")
        return seconds(ask, "final_status_list dead")


def table_row() -> str:
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        for record in map(json.loads, GAMES.read_text("utf-8").splitlines()):
            if record["size"] == 19:
                game = go.Game(19)
                for move in record["moves"].split():
                    game.play(move)
                ours.append(seconds(game.board.suggest_dead, game.to_move))
                theirs.append(gnugo_seconds(game, Path(folder)))
    our_time, their_time = median(ours), median(theirs)
    return (
        f"| `suggest_dead`, median of {len(ours)} endings | {duration(our_time)} | GNU Go "
        f"| {duration(their_time)} | **{figure(their_time / our_time)}×** | 100× |"
    )


if __name__ == "__main__":
    print(table_row())
