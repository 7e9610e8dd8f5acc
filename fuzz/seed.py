"""Fills fuzz/corpus with first inputs, made from the self-play games and the test cases."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

FUZZ = Path(__file__).parent
DATA = FUZZ.parent / "go-rules" / "tests" / "data"
COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"


def cases(name: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (DATA / name).read_text("utf-8").splitlines()]


def scripts() -> Iterator[bytes]:
    """Each game in the format of game_matches_model, and its moves again on a tiny board."""
    for number, game in enumerate(cases("selfplay.jsonl")):
        side = game["size"]
        calls = b""
        for move in game["moves"].split():
            row, column = (
                (side, 0) if move == "pass" else (int(move[1:]) - 1, COLUMNS.find(move[0]))
            )
            calls += b"\0" + (row * side + column).to_bytes(2, "little")
        yield bytes([side - 1, side - 1, 0, 0, number]) + calls
        yield bytes([number % 4, number % 3, number, number, number]) + calls[:240]


def diagrams() -> Iterator[bytes]:
    for case in cases("rules.jsonl") + cases("scores.jsonl"):
        yield "\n".join(case["rows"]).encode()
    yield b"   A B C\r\n 2 X + . 2\r\n 1 . O . 1\r\n   A B C"


def values() -> Iterator[bytes]:
    for game in cases("selfplay.jsonl"):
        yield from (game["result"].encode(), game["moves"].split()[0].encode())
    yield from b"pass black 9x13 -7.50 W+Resign Void New-Zealand situational area n-1".split()


def stored_games() -> Iterator[bytes]:
    yield (DATA / "game-v1.postcard").read_bytes()
    pinned = json.loads((DATA / "game-v1.json").read_text("utf-8"))
    yield json.dumps(pinned).encode()
    for game in cases("selfplay.jsonl")[::5]:
        moves = enumerate(game["moves"].split())
        events: list[object] = [{"move": ["BW"[number % 2], move]} for number, move in moves]
        events.append({"marks": {"dead": game["dead"], "accepted": {"black": True, "white": True}}})
        start = {"rows": ["." * game["size"]] * game["size"], "ko": None}
        stored = pinned | {"handicap": 0, "start": start, "to_move": "B", "events": events}
        yield json.dumps(stored, separators=(",", ":")).encode()


SEEDS = {
    "game_matches_model": scripts,
    "diagram_round_trips": diagrams,
    "values_round_trip": values,
    "stored_game_round_trips": stored_games,
}

if __name__ == "__main__":
    for target, seeds in SEEDS.items():
        corpus = FUZZ / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for index, seed in enumerate(seeds()):
            (corpus / f"seed-{index}").write_bytes(seed)
