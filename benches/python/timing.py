"""Times the sides of a comparison in turn, and prints a row of a Markdown table."""

import gc
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import perf_counter
from typing import Any

# Each side runs at least twice, and until it has had this long or this many runs.
SECONDS_A_SIDE = 0.15
MOST_RUNS = 40


@dataclass
class Side:
    """One library's way to do a row's work.

    `run` does `units` of the work (moves, positions, files) and is timed. `digest` then reduces
    what it returned to something that every side must agree on.
    """

    units: int
    run: Callable[[], object]
    digest: Callable[[Any], object] = lambda answer: answer


@dataclass
class Row:
    """Our side, its peers by name, and the ratio to reach."""

    ours: Side
    peers: Mapping[str, Side]
    target: float | None = None


def best_times(work: str, sides: Mapping[str, Side]) -> dict[str, float]:
    """Seconds a unit in each side's best run. Taking turns spreads a busy spell over all sides."""
    runs: dict[str, list[float]] = {name: [] for name in sides}
    digests = {}
    gc.collect()
    gc.disable()
    for turn in range(MOST_RUNS):
        for name, side in sides.items():
            if turn < 2 or sum(runs[name]) < SECONDS_A_SIDE:
                start = perf_counter()
                answer = side.run()
                runs[name].append(perf_counter() - start)
                if turn == 0:
                    digests[name] = side.digest(answer)
                del answer
    gc.enable()
    for name, digest in digests.items():
        if digest != digests["go-rules"]:
            raise SystemExit(f"{work}: {name} and go-rules did different work")
    return {name: min(runs[name]) / side.units for name, side in sides.items()}


def duration(seconds: float) -> str:
    for unit, scale in (("ns", 1e9), ("µs", 1e6), ("ms", 1e3)):
        if seconds * scale < 1000:
            return f"{figure(seconds * scale)} {unit}"
    return f"{figure(seconds)} s"


def figure(value: float) -> str:
    return f"{value:.{2 if value < 2 else 1 if value < 20 else 0}f}"


def table_row(work: str, row: Row) -> str:
    """Sets our time against the fastest peer's."""
    times = best_times(work, {"go-rules": row.ours, **row.peers})
    ours, peer = times.pop("go-rules"), min(times, key=times.__getitem__)
    ratio, target = f"**{figure(times[peer] / ours)}×**", f"{row.target:g}×" if row.target else ""
    return f"| {work} | {duration(ours)} | {peer} | {duration(times[peer])} | {ratio} | {target} |"
