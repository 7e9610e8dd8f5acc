"""The example scripts, and every Python block of the README and the manual."""

import re
import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT, write_records

import go_rules as go


def run(example, *arguments):
    command = [sys.executable, ROOT / "go-rules-py" / "examples" / example, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=300)


def test_self_play():
    lines = run("self_play.py", "--size", "5", "--games", "300").stdout.splitlines()
    endings = {ending: int(count) for ending, count in (line.split(": ") for line in lines)}
    assert sum(endings.values()) >= 300 and {"black", "white"} <= set(endings)


def test_dask_shards_hold_every_sample(tmp_path):
    records, shards = tmp_path / "records", tmp_path / "shards"
    write_records(records)
    (records / "broken.sgf").write_text("(;SZ[9];B[")
    done = run("dask_shards.py", records, shards, "--size", "9", "--files-per-task", "7")
    assert "broken.sgf" in done.stderr
    (expected,) = go.training_data(records, 9, batch_size=10**6)
    parts = [dict(np.load(shard)) for shard in sorted(shards.iterdir())]
    assert len(parts) > 2
    assert expected == go.Samples(**{n: np.concatenate([p[n] for p in parts]) for n in parts[0]})


def blocks():
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
        text = page.read_text("utf-8")
        for block in re.finditer(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            line = text.count("\n", 0, block.start(1))
            yield pytest.param(page, "\n" * line + block[1], id=f"{page.name}:{line}")


@pytest.mark.parametrize(("page", "source"), list(blocks()))
def test_documentation(page, source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(compile(source, page, "exec"), {"__name__": "__main__"})
