"""Every kind of call on every kind of input, from Python: python benches/python/survey.py [FILTER].

The inputs are those of `cargo bench -- survey`, which must have been run in `benches`.
"""

import contextlib
import json
import pickle
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from timeit import Timer
from typing import Any

import pyspiel
import spooky_go
from sgfmill import ascii_boards, boards, sgf, sgf_moves
from timing import duration, figure

import go_rules as go

INPUTS = Path(__file__).resolve().parents[1] / "target/ratios/inputs.json"
GAMES_AN_INPUT = 3
SECONDS_A_SAMPLE = 0.002

# For each call, a statement for each library. `it` is the library's game after the last move.
CALLS = {
    "new game": {"ours": "new()", "spooky": "new()", "spiel": "new()", "mill": "new()"},
    "`play`": {
        "ours": "it = new()\nfor action in actions: it.play(action)",
        "spooky": "it = new()\nfor action in actions: it.apply_action(action)",
        "spiel": "it = new()\nfor action in actions: it.apply_action(action)",
        "mill": "it = new()\nfor stone in stones: it.play(*stone)",
    },
    "`play` and `undo`": {
        "ours": "it = new()\nfor action in actions: it.play(action)\nfor _ in actions: it.undo()",
        "spooky": "it = new()\nfor action in actions: it.apply_action(action)\n"
        "for _ in actions: it.unmake_move()",
    },
    "`legal_mask`": {
        "ours": "it.legal_mask()",
        "spooky": "it.legal_action_indices()",
        "spiel": "it.legal_actions()",
    },
    "`legal_moves`": {
        "ours": "it.legal_moves()",
        "spooky": "it.legal_moves()",
        "spiel": "it.legal_actions()",
    },
    "`is_legal`, every point": {
        "ours": "for move in every_move: it.is_legal(move)",
        "spooky": "for move in every_move: it.is_legal_move(move)",
    },
    "`copy`": {"ours": "it.copy()", "spooky": "it.clone()", "spiel": "it.clone()"},
    "`Board.copy`": {"ours": "board.copy()", "spooky": "it.board()", "mill": "it.copy()"},
    "`score_as_it_stands`": {
        "ours": "it.score_as_it_stands()",
        "spooky": "it.score()",
        "mill": "it.area_score()",
    },
    "`planes`": {
        "ours": "it.planes()",
        "spooky": "it.encode_spatial_planes()",
        "spiel": "it.observation_tensor()",
    },
    "`to_numpy`": {"ours": "board.to_numpy()", "spiel": "it.observation_tensor()"},
    "`from_numpy`": {"ours": "go.Board.from_numpy(array)"},
    "print a diagram": {
        "ours": "str(board)",
        "spooky": "str(board)",
        "spiel": "str(it)",
        "mill": "ascii_boards.render_board(it)",
    },
    "parse a diagram": {
        "ours": "go.Board.from_diagram(diagram)",
        "mill": "ascii_boards.interpret_diagram(diagram, it.side)",
    },
    "list the stones": {"ours": "list(board.occupied())", "mill": "it.list_occupied_points()"},
    "`moves`": {"ours": "it.moves", "spiel": "it.history()"},
    "pickle and load": {
        "ours": "pickle.loads(pickle.dumps(it))",
        "spiel": "pickle.loads(pickle.dumps(it))",
    },
    "parse and replay SGF": {
        "ours": "go.sgf.parse(data).replay()",
        "mill": "it, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_bytes(data))\n"
        "for color, point in plays: point and it.play(*point, color)",
    },
    "write a record": {"ours": "record.to_bytes()", "mill": "record.serialise()"},
    "walk a record": {
        "ours": "for node in record.main_line(): node.move",
        "mill": "for node in record.get_main_sequence(): node.get_move()",
    },
    "`to_sgf`": {"ours": "it.to_sgf()"},
    "`to_svg`": {"ours": "it.to_svg()"},
    "`groups`": {"ours": "board.groups()"},
    "`liberty_counts`": {"ours": "board.liberty_counts()"},
    "`transformed`": {"ours": "board.transformed(go.Symmetry.ROTATE_90)"},
    "`canonical_hash`": {"ours": "board.canonical_hash()"},
    "`pass_alive`": {"ours": "board.pass_alive('black')"},
    "`self_ataris`": {"ours": "board.self_ataris('black')"},
    "`suggest_dead`": {"ours": "board.suggest_dead('black')"},
    "`board[point]`": {"ours": "board[0]", "spooky": "it.get_piece(0, 0)", "mill": "it.get(0, 0)"},
    "`to_move`": {"ours": "it.to_move", "spooky": "it.turn()", "spiel": "it.current_player()"},
}
PER_MOVE = ("`play`", "`play` and `undo`")

Names = dict[str, Any]


@dataclass
class Case:
    """One game, and the names that each library's statements use for it."""

    width: int
    height: int
    actions: list[int]

    def played(self, new: Callable[[], Any], play: str) -> Names:
        game = new()
        for action in self.actions:
            if getattr(game, play)(action) is False:
                raise ValueError(f"action {action} was refused")
        return {"new": new, "it": game, "actions": self.actions}

    def ours(self) -> Names:
        size = (self.width, self.height)
        names = self.played(partial(go.Game, size), "play")
        board, data = names["it"].board, names["it"].to_sgf().encode()
        names |= {"board": board, "array": board.to_numpy(), "diagram": str(board), "data": data}
        every_move = [go.Move.from_action(action, size) for action in range(size[0] * size[1])]
        return names | {"record": go.sgf.parse(data), "every_move": every_move}

    def spooky(self) -> Names:
        new = partial(spooky_go.Game.with_options, self.width, self.height, 7.5, 0, 10_000, True)
        names = self.played(new, "apply_action")
        every_move = list(map(names["it"].decode_action, range(self.width * self.height)))
        return names | {"board": names["it"].board(), "every_move": every_move}

    def spiel(self) -> Names:
        if not self.width == self.height <= 19:
            raise ValueError("open-spiel has only square boards up to 19×19")
        game = pyspiel.load_game("go", {"board_size": self.width, "max_game_length": 10_000})
        return self.played(game.new_initial_state, "apply_action")

    def mill(self) -> Names:
        data = self.ours()["data"]
        record = sgf.Sgf_game.from_bytes(data)
        board, plays = sgf_moves.get_setup_and_moves(record)
        stones = [(*point, color) for color, point in plays if point]
        for stone in stones:
            board.play(*stone)
        names = {"new": partial(boards.Board, self.width), "it": board, "stones": stones}
        return names | {"data": data, "record": record, "diagram": ascii_boards.render_board(board)}


def libraries(cases: list[Case]) -> Iterator[tuple[str, list[Names]]]:
    """Each library that can play all the games."""
    modules = {module.__name__.split(".")[-1]: module for module in (pickle, ascii_boards, sgf)}
    modules |= {"go": go, "sgf_moves": sgf_moves}
    yield "ours", [modules | case.ours() for case in cases]
    for peer in (Case.spooky, Case.spiel, Case.mill):
        with contextlib.suppress(ValueError):
            yield peer.__name__, [modules | peer(case) for case in cases]


def seconds(statement: str, names: Names) -> float:
    timer = Timer(statement, globals=names)
    runs = int(SECONDS_A_SAMPLE / max(timer.timeit(1), 1e-6)) + 1
    return min(timer.repeat(5 if runs > 1 else 2, runs)) / runs


def cell(call: str, cases: list[Case], sides: dict[str, list[Names]]) -> str:
    units = sum(len(case.actions) for case in cases) if call in PER_MOVE else len(cases)
    if not units:
        return ""
    times = {
        library: sum(seconds(statement, names) for names in sides[library]) / units
        for library, statement in CALLS[call].items()
        if library in sides
    }
    ours = times.pop("ours")
    return duration(ours) + (f", **{figure(min(times.values()) / ours)}×**" if times else "")


def main() -> None:
    wanted = "".join(sys.argv[1:])
    rows = {call: [call] for call in ["Call", *CALLS] if call == "Call" or wanted in call}
    for name, width, height, games in json.loads(INPUTS.read_text("utf-8")):
        cases = [Case(width, height, actions) for actions in games[:GAMES_AN_INPUT]]
        sides = dict(libraries(cases))
        for call, row in rows.items():
            row.append(name if call == "Call" else cell(call, cases, sides))
    header, *body = rows.values()
    for row in (header, ["---"] * len(header), *body):
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
