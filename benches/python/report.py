"""Runs every benchmark, prints the tables, and writes them into the docs."""

import platform
import subprocess
import sys
from pathlib import Path

from cpuinfo import get_cpu_info

import go_rules as go

HERE = Path(__file__).resolve().parent
BENCHES = HERE.parent
PAGES = [BENCHES.parent / "docs" / "speed.md", BENCHES.parent / "README.md"]
PYTHON_HEADER = (
    "| Work | go-rules | Peer | Its time | Ratio | Target |\n|---|---|---|---|---|---|\n"
)
# How the rows that the README repeats begin.
HEADLINES = {
    "rust": ("`Board`: replay", "`Game`: replay", "`Game`: legal", "Area", "Playouts on 9"),
    "python": (
        "`play(action)`, 19",
        "`Batch(1024).step`, a game, 19",
        "Read and replay one",
        "`sugg",
    ),
}


def output(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=BENCHES, check=True, stdout=subprocess.PIPE)
    return done.stdout.decode()


def rust_table(name: str, *arguments: str) -> str:
    output("cargo", "bench", "--", *arguments)
    return (BENCHES / "target" / "ratios" / f"{name}.md").read_text("utf-8")


def headline(sections: dict[str, str]) -> str:
    table = "| From | Work | Ratio | Peer |\n|---|---|---|---|\n"
    for language, starts in HEADLINES.items():
        for row in sections[language].splitlines():
            work, *cells = row.strip("| ").split(" | ")
            if work.startswith(starts):
                peer = cells[1] if language == "python" else cells[-2].split(", ", 1)[1]
                table += f"| {language.title()} | {work} | {row.split('**')[1]} | {peer} |\n"
    return table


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
    print(*sections.values(), sep="\n")
    sections["headline"] = headline(sections)
    for path in PAGES:
        page = path.read_text("utf-8")
        for name, text in sections.items():
            before, start, rest = page.partition(f"<!-- {name} -->\n")
            if start:
                page = f"{before}{start}\n{text}\n{rest[rest.index('<!-- end -->') :]}"
        path.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
