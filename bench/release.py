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
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

TOLERANCE = 1e-11
# A command is run this often, or until its runs have taken this many seconds.
MOST_RUNS = 15
ENOUGH_SECONDS = 1.5


class Work(NamedTuple):
    title: str
    setup: Sequence[str]
    line: str
    # The part of the answer that both releases must agree on.
    answer: str


def advice(spells: Path) -> Work:
    setup = [
        f"add {shlex.quote(str(spells))}",
        (
            "create mage A path=obrimos order=free-council gnosis=9 skills.science=3"
            " arcana.forces=5 arcana.fate=2 arcana.matter=2 arcana.space=4 arcana.time=4"
        ),
        """set a 'rotes=["Arc Lash"]' 'praxes=["Arc Lash"]'""",
    ]
    yantras = "demesne high-speech runes concentration environment tool dedicated-tool mudra sacrament=2 persona=3"
    line = (
        "mage advise a 'Arc Lash' --potency 8 --duration week --range sensory --subjects 10 --advanced-scale"
        " --reach 4 --witnesses crowd"
    )
    return Work("Advice with ten Yantras", setup, line + flags("yantra", yantras.split()), "options")


def worst_casting() -> Work:
    line = (
        "mage cast a Big --arcanum forces --level 5 --instant --reach 6 --witnesses crowd --contain"
        " --sacrifice human=7 --odds"
    )
    return Work("--odds on the worst casting", ["create mage A path=obrimos gnosis=10 arcana.forces=5"], line, "odds")


def cabal(mages: str, days: int) -> Work:
    """The plan of "How much Mana can the cabal draw?", for a mage named by each letter."""
    setup = ["create hallow Well rating=3"]
    plan = ["next day"]
    for mage in mages:
        setup.append(f"create mage {mage} path=obrimos gnosis=2 attributes.composure=3")
        plan += [f"mage spend {mage} 1"] * 3 + [f"mage harvest {mage} --hallow well"]
    plan += [f"mage oblation {mage} --hallow well" for mage in mages]
    line = f"forecast --repeat {days}" + flags("line", plan) + flags("gained", [f"{mage}.mana" for mage in mages])
    return Work(f"A cabal of {len(mages)}, {days} days", setup, line, "gained")


def contained_castings(reach: int) -> Work:
    casting = f"mage cast a Bolt --arcanum forces --level 2 --instant --reach {reach} --contain"
    line = "forecast --repeat 8 --watch a.wounds.resistant_bashing" + flags("line", [casting])
    setup = ["create mage A path=obrimos gnosis=3 arcana.forces=3"]
    return Work(f"Eight contained, {reach - 1} Reach over", setup, line, "watch")


def long_wait() -> Work:
    setup = [f"create mortal {name} conviction=2 willpower_max=6 willpower=0" for name in "AB"]
    return Work("wait 1mo --odds, two mortals", setup, "wait 1mo --odds", "odds")


def flags(name: str, values: Sequence[str]) -> str:
    return "".join(f" --{name} {shlex.quote(value)}" for value in values)


def spent() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(binary: str, work: Work) -> tuple[float, Any]:
    """The least processor time of `work`, less that of starting up, and its answer, or None if it gave up."""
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

        for line in ["new", *work.setup]:
            run(line, check=True)
        start_up, _ = best("--version")
        seconds, output = best(f"{work.line} --json")
    answer = json.loads(output)
    if not answer["ok"] and "too many ways" not in output.decode():
        sys.exit(f"{work.title} failed in {binary}: {answer}")
    return seconds - start_up, answer.get(work.answer)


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
    ours, first, spells = sys.argv[1:]
    works = [advice(Path(spells)), worst_casting()]
    works += [cabal("ab", 30), cabal("ab", 365), cabal("abcd", 30), cabal("abcd", 365)]
    works += [contained_castings(2), contained_castings(4), long_wait()]
    differing = []
    print(f"{'Work':36}{'thaum':>12}{'Release 1':>12}{'Result':>10}")
    for work in works:
        (seconds, answer), (first_seconds, first_answer) = measure(ours, work), measure(first, work)
        mine = "gives up" if answer is None else f"{seconds * 1e3:,.1f} ms"
        theirs = "gives up" if first_answer is None else f"{first_seconds * 1e3:,.1f} ms"
        ratio = "" if answer is None or first_answer is None else f"{first_seconds / seconds:,.1f}x"
        print(f"{work.title:36}{mine:>12}{theirs:>12}{ratio:>10}".rstrip(), flush=True)
        if first_answer is not None and not agree(answer, first_answer):
            differing.append(work.title)
    if differing:
        sys.exit(f"The answers differ from those of release 1: {'; '.join(differing)}.")


if __name__ == "__main__":
    main()
