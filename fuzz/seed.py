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


def records() -> Iterator[bytes]:
    for game in cases("selfplay.jsonl")[::10]:
        side, nodes = game["size"], ""
        for number, move in enumerate(game["moves"].split()):
            point = [] if move == "pass" else [COLUMNS.find(move[0]), side - int(move[1:])]
            nodes += f";{'BW'[number % 2]}[{''.join(chr(ord('a') + at) for at in point)}]"
        yield f"(;SZ[{side}]RU[Chinese]KM[7.5]RE[{game['result']}]{nodes}TB[aa:cc]TW[])".encode()
    yield b"Hi\n(SiZe[5:3]HA[2]KM[375]AP[foxwq];AB[aa:bb]AE[aa]PL[2](;W[tt]LB[aa:x])(;B[cc]))(;)"
    yield b"(;HA[3]RU[NZ]RE[W+R];W[aa]C[a\\]\\\r\n];AW[bb]TR[aa];B[];W[];B[cc])"
    yield (
        b"(;SZ[5:4]GRV[1]RU[JP]GRRU[ko:positional]GRHA[1]AB[bc][ab][cb][ba]AW[cc][db][ca]PL[W]"
        b"GRKO[bb:W];W[bb]KO[];B[];W[]GRDS[db]GRAC[B];GRRS[W];AE[db]PL[B])"
    )
    for charset in ["Shift_JIS", "gb18030", "big5", "euc-jp", "utf-8-sig", "utf-16"]:
        yield f"(;PB[表也許]CA[{charset}]C[功\\]];B[aa]C[也];W[bb])".encode(charset)
    yield b"(;CA[gbk]PB[\xc4\xe3\xba]C[\x81]\x81\\];B[aa]N[\xe6?])"


SEEDS = {
    "game_matches_model": scripts,
    "diagram_round_trips": diagrams,
    "values_round_trip": values,
    "stored_game_round_trips": stored_games,
    "sgf_round_trips": records,
}

if __name__ == "__main__":
    for target, seeds in SEEDS.items():
        corpus = FUZZ / "corpus" / target
        corpus.mkdir(parents=True, exist_ok=True)
        for index, seed in enumerate(seeds()):
            (corpus / f"seed-{index}").write_bytes(seed)
