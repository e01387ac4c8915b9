"""Runs the same commands with this build and with release 1, and prints their processor time.

It fails only if the answers differ.
"""

import json
import math
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

BENCH = Path(__file__).parent
START_UP = "--version"
TOLERANCE = 1e-11
# Each command is run this often, or until the runs have taken this many seconds.
MOST_ROUNDS = 40
ENOUGH_SECONDS = 12


class Work(NamedTuple):
    title: str
    setup: Sequence[str]
    line: str
    answer: str = ""


def spent() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Release:
    """One binary, with a chronicle that is set up for one piece of work."""

    def __init__(self, binary: str, folder: Path, spells: str, work: Work) -> None:
        self.binary = binary
        self.env = {**os.environ, "THAUM_CHRONICLE": str(folder / "chronicle.thaum")}
        self.least: dict[str, float] = {}
        folder.mkdir()
        (folder / "spells.toml").write_text(spells)
        for line in ["new", f"add {shlex.quote(str(folder / 'spells.toml'))}", *work.setup]:
            self.run(line).check_returncode()
        reply = json.loads(self.run(f"{work.line} --json").stdout)
        if not reply["ok"] and "too many ways" not in str(reply):
            sys.exit(f"{work.title} failed in {binary}: {reply}")
        # None if it gives up.
        self.answer = reply.get(work.answer)

    def run(self, line: str) -> subprocess.CompletedProcess[bytes]:
        start = spent()
        done = subprocess.run([self.binary, *shlex.split(line)], env=self.env, capture_output=True, check=False)
        self.least[line] = min(self.least.get(line, math.inf), spent() - start)
        return done

    def seconds(self, line: str) -> float:
        """The least processor time of `line`, less that of starting up."""
        return self.least[line] - self.least[START_UP]

    def shown(self, line: str) -> str:
        return "gives up" if self.answer is None else f"{self.seconds(line) * 1e3:,.1f} ms"


def time_in_turn(releases: Sequence[Release], lines: Sequence[str]) -> None:
    """Each takes its turn, so that a machine whose speed drifts is as fast for all."""
    start = spent()
    for _ in range(MOST_ROUNDS):
        for line, release in product([START_UP, *lines], releases):
            if release.answer is not None:
                release.run(line)
        if spent() - start > ENOUGH_SECONDS:
            break


def agree(ours: Any, theirs: Any) -> bool:
    """Whether we say all that release 1 says. A value that we leave out has no chance."""
    if isinstance(theirs, dict):
        return isinstance(ours, dict) and all(agree(ours.get(key, 0.0), value) for key, value in theirs.items())
    if isinstance(theirs, list):
        return isinstance(ours, list) and len(ours) == len(theirs) and all(map(agree, ours, theirs))
    if isinstance(theirs, float):
        return isinstance(ours, float) and abs(ours - theirs) <= TOLERANCE
    return bool(ours == theirs)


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
        lines = {work.title: work.line, "  with --json": f"{work.line} --json"}
        with tempfile.TemporaryDirectory() as folder:
            mine = Release(ours, Path(folder, "ours"), spells, work)
            theirs = Release(first, Path(folder, "first"), first_spells, work)
            time_in_turn([mine, theirs], list(lines.values()))
        for title, line in lines.items():
            both_answer = mine.answer is not None and theirs.answer is not None
            ratio = f"{theirs.seconds(line) / mine.seconds(line):,.1f}x" if both_answer else ""
            print(f"{title:36}{mine.shown(line):>12}{theirs.shown(line):>12}{ratio:>10}".rstrip(), flush=True)
        if theirs.answer is not None and not agree(mine.answer, theirs.answer):
            differing.append(work.title)
    if differing:
        sys.exit(f"The answers differ from those of release 1: {'; '.join(differing)}.")


if __name__ == "__main__":
    main()
