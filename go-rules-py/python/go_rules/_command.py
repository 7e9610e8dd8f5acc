"""The `go-rules` command: check, score and show."""

from __future__ import annotations

import argparse
import io
import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

import go_rules as go
from go_rules._files import record_paths
from go_rules.sgf import Node, Record

STDIN = Path("-")


class Status(IntEnum):
    """What became of a game. The worst is the exit status."""

    CLEAN = 0
    ILLEGAL = 1
    UNREADABLE = 2


@dataclass
class Report:
    """What to say about one game, as text and as the fields of a JSON object."""

    text: str
    fields: dict[str, Any] = field(default_factory=dict)
    status: Status = Status.CLEAN


Examine = Callable[[Record, argparse.Namespace], Report]


def printable(text: str) -> str:
    """Escapes control characters, so that a file cannot drive the terminal or forge a line."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def check(record: Record, options: argparse.Namespace) -> Report:
    return Report("", {"moves": record.replay(rules=options.rules).move_count})


def score(record: Record, options: argparse.Namespace) -> Report:
    count = record.count(not options.lenient, rules=options.rules, komi=options.komi)
    score, recorded = count.score, record.outcome
    agrees = None if recorded is None or recorded.margin is None else recorded == score.outcome
    text = f"counted {count}; recorded {record.result or 'no result'}; dead: {score.dead or 'none'}"
    return Report(
        text,
        {
            "counted": str(score.outcome),
            "recorded": record.result,
            "agrees": agrees,
            "black": score.black,
            "white": score.white,
            "dead": [str(point) for point in score.dead],
            "rules": score.rules.preset,
            "komi": score.komi,
            "rules_assumed": count.rules_assumed,
            "komi_assumed": count.komi_assumed,
            "dead_suggested": count.dead_suggested,
        },
    )


def node_after(record: Record, moves: int) -> Node:
    """The last node of the main line before the next move, so that setup stones are included."""
    played = [node for node in record.main_line() if "B" in node or "W" in node]
    if moves > len(played):
        raise go.ArgumentError(f"there is no move {moves}: the game has {len(played)}")
    if moves == len(played):
        return record.end
    if (before := played[moves].parent) is not None:
        return before
    root = record.copy().root
    del root["B" if "B" in root else "W"]
    return root


def show(record: Record, options: argparse.Namespace) -> Report:
    node = record.end if options.move is None else node_after(record, options.move)
    game = node.replay(not options.lenient, rules=options.rules, komi=options.komi)
    dead = [str(point) for point in game.dead_stones]
    fields = {
        "rows": game.board.rows(),
        "moves": game.move_count,
        "to_move": game.to_move,
        "phase": game.phase,
        "captures": {color: game.captures(color) for color in go.Color},
        "dead": dead,
        "recorded": record.result,
    }
    if options.svg:
        return Report(game.to_svg(), fields | {"svg": game.to_svg()})
    return Report(str(game) + (f"\ndead: {' '.join(dead)}" if dead else ""), fields)


def failure(error: Exception) -> Report:
    fields: dict[str, Any] = {"error": str(error)}
    fields |= {name: getattr(error, name, None) for name in ("line", "column", "move_number")}
    if not isinstance(error, go.IllegalMoveError):
        return Report(str(error), fields, Status.UNREADABLE)
    move = error.move and str(error.move)
    details = {"move": move, "reason": error.reason}
    return Report(f"{error} [{error.reason}]", fields | details, Status.ILLEGAL)


def read(path: Path, encoding: str | None) -> Iterator[Record | Exception]:
    """The games of a file, and then whatever stopped the reading."""
    try:
        if path == STDIN:
            yield from go.sgf.games(sys.stdin.buffer.read() if sys.stdin else b"", encoding)
        elif os.path.isdir(path):
            yield go.ArgumentError("a folder, in which no .sgf file was read")
        else:
            yield from go.sgf.read_games(path, encoding)
    except (OSError, go.GoError) as error:
        yield error


def examined(record: Record | Exception, options: argparse.Namespace) -> Report:
    examine: Examine = options.examine
    try:
        return failure(record) if isinstance(record, Exception) else examine(record, options)
    except go.GoError as error:
        return failure(error)


def as_json(path: Path, game: int, report: Report) -> str:
    status = report.status.name.lower()
    return json.dumps({"path": str(path), "game": game, "status": status} | report.fields)


def reports(
    paths: Iterable[Path], options: argparse.Namespace
) -> Iterator[tuple[Path, int, Report]]:
    for path in paths:
        for number, record in enumerate(read(path, options.encoding), 1):
            yield path, number, examined(record, options)


def run_on_all(options: argparse.Namespace) -> Status:
    """Prints a line for each game, or a JSON array with an object on each line."""
    paths = list(record_paths(options.paths))
    counts: Counter[Status] = Counter()
    # `disable=None` shows the bar only on a terminal.
    with tqdm(paths, unit="file", disable=None, leave=False) as bar:
        write = print if bar.disable or not sys.stdout.isatty() else bar.write
        for path, number, report in reports(bar, options):
            if options.json:
                write(("," if counts else "[") + as_json(path, number, report))
            elif report.text:
                game = f", game {number}" if number > 1 else ""
                write(printable(f"{path}{game}: {report.text}"))
            counts[report.status] += 1
    if options.json:
        print("]" if counts else "[]")
    else:
        totals = ", ".join(f"{counts[status]} {status.name.lower()}" for status in Status)
        sys.stdout.flush()
        print(totals, file=sys.stderr)
    return max(counts, default=Status.CLEAN)


def run_on_one(options: argparse.Namespace) -> Status:
    """Prints one game, or one JSON object."""
    path, number = options.path, options.game
    found: Record | Exception = go.ArgumentError(f"there is no game {number}")
    for count, record in enumerate(islice(read(path, options.encoding), number), 1):
        if count == number or isinstance(record, Exception):
            found = record
    report = examined(found, options)
    if options.json:
        print(as_json(path, number, report))
    elif report.status is Status.CLEAN:
        print(report.text)
    else:
        print(printable(f"{path}: {report.text}"), file=sys.stderr)
    return report.status


def argument(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    """Has argparse print a parser's own message."""

    def parsed(text: str) -> Any:
        try:
            return parse(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None

    return parsed


def number_from(least: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= sys.maxsize:
            raise ValueError(f"{text!r} is not a whole number from {least} up")
        return int(text)

    return argument(parse)


def known_encoding(name: str) -> str:
    go.sgf.parse("(;)".encode("utf-8-sig"), name)
    return name


def parser() -> argparse.ArgumentParser:
    statuses = "Exit status: 0 if all is clean, 1 for an illegal move, 2 for an unreadable file."
    top = argparse.ArgumentParser(
        prog="go-rules", description="Check, count and show Go records (SGF).", epilog=statuses
    )
    top.add_argument("--version", action="version", version=f"go-rules {go.__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    for examine, summary in [
        (check, "report the first illegal move of each game"),
        (score, "count each game, beside its recorded result"),
        (show, "print a game's position, as text or SVG"),
    ]:
        command = commands.add_parser(
            examine.__name__, help=summary, description=summary, epilog=statuses
        )
        command.set_defaults(examine=examine, run=run_on_one if examine is show else run_on_all)
        add = command.add_argument
        if examine is show:
            add("path", type=Path, metavar="FILE", help="an SGF file, or - for standard input")
            add("--svg", action="store_true", help="print a picture")
            add("--move", type=number_from(0), metavar="N", help="stop after move N")
            add("--game", type=number_from(1), metavar="N", default=1, help="which of a collection")
        else:
            where = "an SGF file, a folder to search for .sgf files, or - for standard input"
            add("paths", type=Path, nargs="+", metavar="FILE_OR_FOLDER", help=where)
        add("--json", action="store_true", help="print JSON")
        add("--rules", type=argument(go.Rules), help="a rule set to use in place of the record's")
        add("--encoding", type=argument(known_encoding), help="the files' charset, such as gbk")
        if examine is not check:
            komi = argument(lambda text: go.Rules(komi=text).komi)
            add("--komi", type=komi, help="a komi to use in place of the record's")
            add("--lenient", action="store_true", help="play on through ko and suicide")
    return top


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command, and returns its exit status."""
    options = parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = int(options.run(options))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python's last flush must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            # The reader has had enough, as `head` does.
            return 141
        print(f"go-rules: cannot write: {error}", file=sys.stderr)
        return Status.UNREADABLE
    return status
