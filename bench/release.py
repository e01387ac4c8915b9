"""Runs the same commands with this build and with release 1, and prints their processor time.

It fails only if the answers differ.
"""

import json
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

BENCH = Path(__file__).parent
TOLERANCE = 1e-11
# A command is run this often, or until its runs have taken this many seconds.
MOST_RUNS = 15
ENOUGH_SECONDS = 1.5


class Work(NamedTuple):
    title: str
    setup: Sequence[str]
    line: str
    answer: str = ""


class Measured(NamedTuple):
    """The least processor time of a command, less that of starting up, and its answer, or None if it gave up."""

    for_people: float
    as_json: float
    answer: Any


def spent() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(binary: str, spells: str, work: Work) -> Measured:
    with tempfile.TemporaryDirectory() as folder:
        env = {**os.environ, "THAUM_CHRONICLE": str(Path(folder, "chronicle.thaum"))}

        def run(line: str, *, check: bool) -> bytes:
            return subprocess.run([binary, *shlex.split(line)], env=env, capture_output=True, check=check).stdout

        def best(line: str) -> tuple[float, bytes]:
            times: list[float] = []
            output = b""
            while len(times) < MOST_RUNS and sum(times) < ENOUGH_SECONDS:
                start = spent()
                output = run(line, check=False)
                times.append(spent() - start)
            return min(times), output

        library = Path(folder, "spells.toml")
        library.write_text(spells)
        for line in ["new", f"add {shlex.quote(str(library))}", *work.setup]:
            run(line, check=True)
        start_up, _ = best("--version")
        for_people, _ = best(work.line)
        as_json, output = best(f"{work.line} --json")
    answer = json.loads(output)
    if not answer["ok"] and "too many ways" not in output.decode():
        sys.exit(f"{work.title} failed in {binary}: {answer}")
    return Measured(for_people - start_up, as_json - start_up, answer.get(work.answer))


def agree(ours: Any, theirs: Any) -> bool:
    """Whether we say all that release 1 says. A value that we leave out has no chance."""
    if isinstance(theirs, dict):
        return isinstance(ours, dict) and all(agree(ours.get(key, 0.0), value) for key, value in theirs.items())
    if isinstance(theirs, list):
        return isinstance(ours, list) and len(ours) == len(theirs) and all(map(agree, ours, theirs))
    if isinstance(theirs, float):
        return isinstance(ours, float) and abs(ours - theirs) <= TOLERANCE
    return bool(ours == theirs)


def milliseconds(seconds: float, measured: Measured) -> str:
    return "gives up" if measured.answer is None else f"{seconds * 1e3:,.1f} ms"


def main() -> None:
    ours, first = sys.argv[1:]
    works = [Work(**work) for work in tomllib.loads((BENCH / "works.toml").read_text())["work"]]
    spells = (BENCH / "spells.toml").read_text()
    first_spells = "\n".join(line for line in spells.splitlines() if not line.startswith("effect"))
    differing = []
    print(f"{'Work':36}{'thaum':>12}{'Release 1':>12}{'Result':>10}")
    for work in works:
        if not work.answer:
            continue
        mine, theirs = measure(ours, spells, work), measure(first, first_spells, work)
        for title, seconds, first_seconds in [
            (work.title, mine.for_people, theirs.for_people),
            ("  with --json", mine.as_json, theirs.as_json),
        ]:
            ratio = "" if mine.answer is None or theirs.answer is None else f"{first_seconds / seconds:,.1f}x"
            row = f"{title:36}{milliseconds(seconds, mine):>12}{milliseconds(first_seconds, theirs):>12}{ratio:>10}"
            print(row.rstrip(), flush=True)
        if theirs.answer is not None and not agree(mine.answer, theirs.answer):
            differing.append(work.title)
    if differing:
        sys.exit(f"The answers differ from those of release 1: {'; '.join(differing)}.")


if __name__ == "__main__":
    main()
