"""Runs every benchmark, prints the tables, and writes them into docs/speed.md."""

import platform
import re
import subprocess
import sys
from pathlib import Path

from cpuinfo import get_cpu_info

import go_rules as go

HERE = Path(__file__).resolve().parent
BENCHES = HERE.parent
PAGE = BENCHES.parent / "docs" / "speed.md"
PYTHON_HEADER = (
    "| Work | go-rules | Peer | Its time | Ratio | Target |\n|---|---|---|---|---|---|\n"
)


def output(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=BENCHES, check=True, stdout=subprocess.PIPE)
    return done.stdout.decode()


def rust_table(name: str, *arguments: str) -> str:
    output("cargo", "bench", "--", *arguments)
    return (BENCHES / "target" / "ratios" / f"{name}.md").read_text("utf-8")


def main() -> None:
    rust = " ".join(output("rustc", "--version").split()[:2])
    scripts = [HERE / "ratios.py", HERE / "dead_stones.py"]
    sections = {
        "machine": f"Measured on {get_cpu_info()['brand_raw']}, whose best backend is "
        f"{go.Backend.active()}, with {rust} and Python {platform.python_version()}.\n",
        "rust": rust_table("targets"),
        "python": PYTHON_HEADER + "".join(output(sys.executable, script) for script in scripts),
        "survey": rust_table("survey", "survey"),
        "python survey": output(sys.executable, HERE / "survey.py"),
    }
    page = PAGE.read_text("utf-8")
    for name, text in sections.items():
        print(text)
        marked = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
        page = marked.sub(f"\n{text}\n", page)
    PAGE.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
