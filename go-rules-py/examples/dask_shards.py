"""Turns a folder of records into training shards on a Dask cluster.

    python dask_shards.py RECORDS SHARDS [--size 19] [--scheduler ADDRESS]

Without a scheduler it starts two local worker processes. On a real cluster, every worker needs
go-rules installed and both folders at the same paths.
"""

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from distributed import Client, LocalCluster, as_completed

import go_rules as go


def write_shards(files: list[Path], prefix: Path, size: int) -> tuple[int, list[go.BadRecord]]:
    """Runs on a worker. Returns the number of positions written, and the bad records."""
    data = go.training_data(files, size, batch_size=16384, threads=1, on_error=lambda _: None)
    positions = 0
    for number, samples in enumerate(data):
        # Renaming keeps a worker that dies from leaving half a shard.
        shard = prefix.with_name(f"{prefix.name}-{number:04}.npz")
        with shard.with_suffix(".part").open("wb") as part:
            np.savez_compressed(part, **vars(samples))
        shard.with_suffix(".part").replace(shard)
        positions += len(samples)
    return positions, data.errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=Path)
    parser.add_argument("shards", type=Path)
    parser.add_argument("--size", type=int, default=19)
    parser.add_argument("--files-per-task", type=int, default=256)
    parser.add_argument("--scheduler", help="the address of a running cluster")
    options = parser.parse_args()

    found = options.records.resolve().rglob("*")
    files = sorted(path for path in found if path.suffix.lower() == ".sgf" and path.is_file())
    if not files:
        parser.error(f"there are no .sgf files in {options.records}")
    shards = options.shards.resolve()
    if any(shards.glob("shard-*.npz")):
        parser.error(f"{shards} already holds shards, which would be mixed with the new ones")
    shards.mkdir(parents=True, exist_ok=True)

    with ExitStack() as stack:
        cluster = options.scheduler or stack.enter_context(
            LocalCluster(
                n_workers=2,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            )
        )
        client = stack.enter_context(Client(cluster))
        each = options.files_per_task
        tasks = [
            client.submit(
                write_shards, files[at : at + each], shards / f"shard-{at:08}", options.size
            )
            for at in range(0, len(files), each)
        ]
        total = 0
        for _, (positions, errors) in as_completed(tasks, with_results=True):
            total += positions
            for error in errors:
                print(f"skipped {error}", file=sys.stderr)
    print(f"{total} positions from {len(files)} files")


if __name__ == "__main__":
    main()
