"""Times the Python calls beside their peers: python benches/python/ratios.py [FILTER].

It prints Markdown rows: work, go-rules, fastest peer, the peer's time, ratio, target. Every side of
a row must reach the same answers. It needs the `bench` extra, and a release build of the wheel.
"""

import argparse
import json
import os
import tempfile
import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pyspiel
import spooky_go
from sgfmill import sgf, sgf_grammar, sgf_moves
from timing import Row, Side, table_row

import go_rules as go
from go_rules.pettingzoo import env

ROOT = Path(__file__).resolve().parents[2]
BATCH = 1024
Games = Sequence[Sequence[int]]


@cache
def games(size: int) -> list[list[int]]:
    """Real games as actions, up to their first pass."""
    if size == 19:
        lines = (ROOT / "benches/data/selfplay-19x19.txt").read_text().splitlines()
    else:
        records = map(
            json.loads, (ROOT / "go-rules/tests/data/selfplay.jsonl").read_text().splitlines()
        )
        lines = [record["moves"].split("pass")[0] for record in records if record["size"] == size]
    return [[go.Size(size, size).action(move) for move in line.split()] for line in lines]


def moves_in(some: Games) -> int:
    return sum(map(len, some))


def played(game: Any, play: str, actions: Iterable[int]) -> Any:
    for action in actions:
        getattr(game, play)(action)
    return game


# Each library's new game, and its position as rows of X, O and ., top first.


@cache
def spiel_game(size: int) -> Any:
    return pyspiel.load_game("go", {"board_size": size, "max_game_length": 10_000})


def spooky_game(size: int) -> Any:
    return spooky_go.Game.with_options(size, size, 7.5, 0, 10_000, True)


def our_rows(finals: Iterable[go.Game]) -> list[list[str]]:
    return [game.board.rows() for game in finals]


def spiel_rows(finals: Iterable[Any]) -> list[list[str]]:
    lines = ([line.split() for line in str(state).splitlines()] for state in finals)
    return [
        [row[1].replace("+", ".") for row in rows if row and row[0].isdigit()] for rows in lines
    ]


def grid_rows(size: int, stone: Callable[[int, int], object], black: object) -> list[str]:
    def symbol(found: object) -> str:
        return "." if found is None else "X" if found == black else "O"

    return ["".join(symbol(stone(row, x)) for x in range(size)) for row in reversed(range(size))]


def spooky_rows(finals: Iterable[Any]) -> list[list[str]]:
    def stone(game: Any, row: int, column: int) -> object:
        return game.get_piece(column, row)

    return [grid_rows(game.width(), partial(stone, game), spooky_go.BLACK) for game in finals]


def sgfmill_rows(finals: Iterable[Any]) -> list[list[str]]:
    return [grid_rows(board.side, board.get, "b") for board in finals]


def play(size: int) -> Row:
    some = games(size)[:40]

    def ours() -> list[go.Game]:
        finals = [go.Game(size) for _ in some]
        for game, actions in zip(finals, some, strict=True):
            for action in actions:
                game.play(action)
        return finals

    def theirs(new: Callable[[], Any]) -> list[Any]:
        finals = [new() for _ in some]
        for game, actions in zip(finals, some, strict=True):
            for action in actions:
                game.apply_action(action)
        return finals

    units = moves_in(some)
    spiel = Side(units, partial(theirs, spiel_game(size).new_initial_state), spiel_rows)
    return Row(Side(units, ours, our_rows), {"open-spiel": spiel}, 4 if size == 19 else None)


def play_by_name(size: int) -> Row:
    some = games(size)[:40]
    names = [[str(go.Move.from_action(action, size)) for action in actions] for actions in some]

    def ours() -> list[go.Game]:
        finals = [go.Game(size) for _ in some]
        for game, moves in zip(finals, names, strict=True):
            for move in moves:
                game.play(move)
        return finals

    def spooky() -> list[Any]:
        finals = [spooky_game(size) for _ in some]
        for game, actions in zip(finals, some, strict=True):
            for action in actions:
                game.apply_action(action)
        return finals

    peers = {f"{name}, by action": side for name, side in play(size).peers.items()}
    peers["spooky-go, by action"] = Side(moves_in(some), spooky, spooky_rows)
    return Row(Side(moves_in(some), ours, our_rows), peers)


def mask_and_play(size: int) -> Row:
    some = games(size)[:20]

    def ours() -> list[go.Game]:
        finals = [go.Game(size) for _ in some]
        for game, actions in zip(finals, some, strict=True):
            for action in actions:
                game.legal_mask()
                game.play(action)
        return finals

    def spiel() -> list[Any]:
        finals = [spiel_game(size).new_initial_state() for _ in some]
        for state, actions in zip(finals, some, strict=True):
            for action in actions:
                state.legal_actions()
                state.apply_action(action)
        return finals

    def our_digest(finals: list[go.Game]) -> object:
        return our_rows(finals), [np.flatnonzero(game.legal_mask()).tolist() for game in finals]

    def spiel_digest(finals: list[Any]) -> object:
        return spiel_rows(finals), [state.legal_actions() for state in finals]

    units = moves_in(some)
    peers = {"open-spiel": Side(units, spiel, spiel_digest)}
    return Row(Side(units, ours, our_digest), peers, 15 if size == 19 else None)


def at_move(size: int, move: int) -> tuple[list[go.Game], list[Any], list[Any]]:
    """The same positions in go-rules, open-spiel and spooky-go."""
    some = [actions[:move] for actions in games(size) if len(actions) >= move][:20]
    return (
        [played(go.Game(size), "play", actions) for actions in some],
        [played(spiel_game(size).new_initial_state(), "apply_action", actions) for actions in some],
        [played(spooky_game(size), "apply_action", actions) for actions in some],
    )


def each(positions: list[Any], method: str, digest: Callable[[Any], object]) -> Side:
    """Calls a method on every position many times over. Each result is dropped by the next."""
    calls = [getattr(position, method) for position in positions]

    def run() -> list[Any]:
        for call in calls * 49:
            call()
        return [call() for call in calls]

    return Side(50 * len(calls), run, digest)


def copy(size: int, move: int) -> Row:
    ours, spiel, _ = at_move(size, move)
    return Row(each(ours, "copy", our_rows), {"open-spiel": each(spiel, "clone", spiel_rows)}, 10)


def copy_beside_spooky() -> Row:
    ours, _, spooky = at_move(19, 200)
    return Row(each(ours, "copy", our_rows), {"spooky-go": each(spooky, "clone", spooky_rows)})


def planes() -> Row:
    ours, spiel, _ = at_move(19, 200)

    def our_stones(all_planes: list[Any]) -> object:
        return [planes[:2].ravel().tolist() for planes in all_planes]

    def spiel_stones(tensors: list[Any]) -> object:
        return [tensor[: 2 * 361] for tensor in tensors]

    peer = each(spiel, "observation_tensor", spiel_stones)
    return Row(each(ours, "planes", our_stones), {"open-spiel, 4 planes": peer})


def count() -> Row:
    ours, _, spooky = at_move(19, 200)

    def totals(scores: list[go.Score]) -> object:
        return [(score.black, score.white) for score in scores]

    return Row(each(ours, "score_as_it_stands", totals), {"spooky-go": each(spooky, "score", list)})


def play_and_undo() -> Row:
    some = games(19)[:20]

    def run(new: Callable[[int], Any], play: str, undo: str) -> list[Any]:
        finals = [new(19) for _ in some]
        for game, actions in zip(finals, some, strict=True):
            forward, back = getattr(game, play), getattr(game, undo)
            for action in actions:
                forward(action)
                back()
                forward(action)
        return finals

    spooky = Side(
        moves_in(some), partial(run, spooky_game, "apply_action", "unmake_move"), spooky_rows
    )
    ours = Side(moves_in(some), partial(run, go.Game, "play", "undo"), our_rows)
    return Row(ours, {"spooky-go": spooky})


def batch_games(size: int) -> list[list[int]]:
    """Games cut to one length, so that all move at every step."""
    length = 200 if size == 19 else 40
    return [actions[:length] for actions in games(size) if len(actions) >= length]


def batch_side(size: int, threads: int, reuse: bool = False) -> Side:
    some = batch_games(size)
    actions = np.array([some[slot % len(some)] for slot in range(BATCH)]).T.copy()
    # The last step of a run truncates and restarts every game, as steps do in self-play.
    batch = go.Batch(BATCH, size, threads=threads, max_moves=len(actions))
    out = batch.reset() if reuse else None

    def run() -> go.Step:
        for row in actions:
            step = batch.step(row, out=out)
        return step

    def digest(step: go.Step) -> object:
        finals = [step.finished[slot] for slot in range(4)]
        stones = [game.planes()[:2].ravel().tolist() for game in finals]
        return stones, [game.legal_mask().sum() for game in finals]

    return Side(actions.size, run, digest)


def batch_step(size: int) -> Row:
    some = batch_games(size)[:4]

    def spiel() -> object:
        stones, legal = [], []
        for actions in some:
            state = spiel_game(size).new_initial_state()
            for action in actions:
                state.apply_action(action)
                moves, tensor = state.legal_actions(), state.observation_tensor()
            stones.append(tensor[: 2 * size * size])
            legal.append(len(moves))
        return stones, legal

    return Row(batch_side(size, 1), {"open-spiel": Side(moves_in(some), spiel)}, 100)


def batch_beside_fill(reuse: bool) -> Row:
    ours, step = batch_side(19, 1, reuse), go.Batch(BATCH, 19).reset()

    def fill() -> go.Step:
        for _ in range(100):
            step.planes.fill(1)
            step.legal_mask.fill(True)
        return step

    def byte_count(step: go.Step) -> int:
        return step.planes.nbytes + step.legal_mask.nbytes

    peer = Side(100 * BATCH, fill, byte_count)
    return Row(Side(ours.units, ours.run, byte_count), {"NumPy filling as many bytes": peer}, 0.33)


def batch_on_two_threads(size: int) -> Row:
    return Row(batch_side(size, 2), {"go-rules, one thread": batch_side(size, 1)}, 1.6)


def pettingzoo(size: int) -> Row:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with warnings.catch_warnings(action="ignore"):
        from pettingzoo.classic.go import go as their_go
    some = batch_games(size)[:2]

    def run(environment: Any) -> list[Any]:
        masks = []
        for actions in some:
            environment.reset()
            for action in actions:
                environment.step(action)
                observation = environment.last()[0]
            masks.append(observation["action_mask"].tolist())
        return masks

    peer = Side(moves_in(some), partial(run, their_go.env(board_size=size)))
    return Row(Side(moves_in(some), partial(run, env(size=size))), {"PettingZoo's Go": peer}, 20)


@cache
def records() -> list[bytes]:
    return [played(go.Game(), "play", actions).to_sgf().encode() for actions in games(19)]


def sgfmill_replay(data: bytes) -> Any:
    board, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(data))
    for color, point in plays:
        board.play(*point, color)
    return board


def read_and_replay() -> Row:
    some = records()[:40]
    ours = Side(len(some), lambda: [go.sgf.parse(data).replay() for data in some], our_rows)
    peer = Side(len(some), lambda: [sgfmill_replay(data) for data in some], sgfmill_rows)
    return Row(ours, {"sgfmill": peer}, 100)


def read_collection() -> Row:
    collection = b"".join(records())
    times = 100_000_000 // len(collection) + 1
    large = collection * times

    def ours() -> int:
        return sum(record.replay().move_count for record in go.sgf.games(large)) // times

    # sgfmill would take minutes over it all, so it reads the part that is repeated.
    def peer() -> int:
        moves = 0
        for tree in sgf_grammar.parse_sgf_collection(collection):
            board, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_coarse_game_tree(tree))
            for color, point in plays:
                board.play(*point, color)
            moves += len(plays)
        return moves

    return Row(Side(len(records()) * times, ours), {"sgfmill": Side(len(records()), peer)}, 100)


def training_data(folder: Path) -> Row:
    paths = [folder / f"{number:03}.sgf" for number in range(len(records()))]
    for path, data in zip(paths, records(), strict=True):
        path.write_bytes(data)

    def ours() -> list[int]:
        moves = [samples.moves for samples in go.training_data(folder, threads=1)]
        return list(moves[0][: moves_in(games(19)[:4])])

    def peer() -> list[int]:
        moves = []
        for path in paths[:4]:
            state = spiel_game(19).new_initial_state()
            _, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(path.read_bytes()))
            for _, (row, column) in plays:
                state.observation_tensor()
                moves.append(19 * row + column)
                state.apply_action(moves[-1])
        return moves

    peers = {"sgfmill and open-spiel": Side(moves_in(games(19)[:4]), peer)}
    return Row(Side(moves_in(games(19)), ours), peers)


def rows(folder: Path) -> dict[str, Callable[[], Row]]:
    def on_both(work: str, row: Callable[[int], Row]) -> dict[str, Callable[[], Row]]:
        return {f"{work}, {size}×{size}": partial(row, size) for size in (19, 9)}

    return {
        **on_both("`play(action)`", play),
        '`play("D4")`, 19×19': partial(play_by_name, 19),
        **on_both("`legal_mask()`, then `play`", mask_and_play),
        "`play`, `undo`, `play`, 19×19": play_and_undo,
        "`copy()` at move 200, 19×19": partial(copy, 19, 200),
        "`copy()` at move 40, 9×9": partial(copy, 9, 40),
        "`copy()` at move 200, beside spooky-go": copy_beside_spooky,
        "`planes()` at move 200": planes,
        "`score_as_it_stands()` at move 200": count,
        **on_both("`Batch(1024).step`, a game", batch_step),
        "`Batch(1024).step`, beside memory, 19×19": partial(batch_beside_fill, False),
        "`Batch(1024).step` with `out`, beside memory, 19×19": partial(batch_beside_fill, True),
        **on_both("`Batch(1024).step` on two threads", batch_on_two_threads),
        **on_both("PettingZoo step and observation", pettingzoo),
        "Read and replay one SGF file": read_and_replay,
        "Read and replay a 100 MB collection, a game": read_collection,
        "Records to training data, a position": partial(training_data, folder),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "filter", nargs="?", default="", help="part of the names of the rows to time"
    )
    wanted = parser.parse_args().filter.lower()
    with tempfile.TemporaryDirectory() as folder:
        for work, row in rows(Path(folder)).items():
            if wanted in work.lower():
                print(table_row(work, row()), flush=True)


if __name__ == "__main__":
    main()
