"""Times the peers, checks their answers against thaum's, and prints the ratios.

It fails only if answers differ, since times depend on the machine.
"""

import json
import math
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import zip_longest
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import peers

T = TypeVar("T")

# How many standard errors a share of trials may lie from its exact chance.
ERRORS_ALLOWED = 5


class Row(NamedTuple):
    work: str
    ours: str
    theirs: str
    result: str
    target: str = ""
    met: bool | None = None


def timed(work: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    answer = work()
    return time.perf_counter() - start, answer


def warm(work: Callable[[], T], runs: int) -> tuple[float, T]:
    """The best of several runs in this process."""
    return min((timed(work) for _ in range(runs)), key=lambda run: run[0])


def cold(work: Callable[[], T], runs: int) -> tuple[float, T]:
    """The best of several runs, each in a fresh process. Starting it and importing are not timed."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        return min((fresh.submit(timed, work).result() for _ in range(runs)), key=lambda run: run[0])


def require(agree: bool, what: str) -> None:
    if not agree:
        sys.exit(f"The answers differ: {what}.")


def same_chances(ours: Iterable[float], theirs: Iterable[float]) -> bool:
    return all(abs(a - b) <= peers.TOLERANCE for a, b in zip_longest(ours, theirs, fillvalue=0.0))


def is_near(share: float, chance: float, trials: int) -> bool:
    return abs(share - chance) <= ERRORS_ALLOWED * math.sqrt(chance * (1 - chance) / trials) + 1 / trials


def by_wisdom(chances: Mapping[Any, float]) -> list[float]:
    numbered = {int(wisdom): chance for wisdom, chance in chances.items()}
    return [numbered.get(wisdom, 0.0) for wisdom in range(11)]


def ms(seconds: float) -> str:
    return f"{seconds * 1e3:,.{3 if seconds < 1e-3 else 1}f} ms"


def mb(size: int) -> str:
    return f"{size / 1e6:.1f} MB"


def times(ratio: float) -> str:
    return f"{ratio:,.{2 if ratio < 10 else 0}f}x"


def faster(work: str, ours: float, theirs: float, target: float) -> Row:
    return Row(work, ms(ours), ms(theirs), times(theirs / ours), f"{target:,}x", theirs / ours >= target)


def tables(ours: Mapping[str, Any]) -> Iterator[Row]:
    rivals: list[tuple[str, int, tuple[float, Sequence[Iterable[float]]]]] = [
        ("numpy", 8, warm(peers.numpy_tables, 1000)),
        ("icepool", 2000, cold(peers.icepool_tables, 3)),
    ]
    for name, target, (seconds, theirs) in rivals:
        for mine in (ours["exactly"], ours["reported"]):
            require(len(mine) == len(theirs) and all(map(same_chances, mine, theirs)), f"the tables of {name}")
        yield faster(f"Success tables / {name}", ours["seconds"], seconds, target)
        whole = ours["report_seconds"]
        yield Row("  as whole reports", ms(whole), ms(seconds), times(seconds / whole))


def forecast(ours: Mapping[str, Any]) -> Iterator[Row]:
    seconds, theirs = cold(peers.icepool_alternating, 5)
    require(same_chances(by_wisdom(ours["wisdom"]), by_wisdom(theirs)), "Wisdom after 50 acts")
    yield faster("Wisdom after 50 acts / icepool", ours["seconds"], seconds, 1)


def simulation(ours: Mapping[str, Any]) -> Iterator[Row]:
    (one, two), exact = ours["by_threads"], by_wisdom(peers.icepool_falling())
    seconds, share = warm(peers.d20_successes, 5)
    require(one["wisdom"] == two["wisdom"], "one thread and two")
    pairs = zip(by_wisdom(one["wisdom"]), exact, strict=True)
    require(all(is_near(found, chance, ours["trials"]) for found, chance in pairs), "simulated Wisdom")
    # Each roll that succeeds leaves her one of her ten dots.
    kept = sum(wisdom * chance for wisdom, chance in enumerate(exact)) / 10
    require(is_near(share, kept, peers.D20_ROLLS), "the rolls of d20")

    d20, single, double = peers.D20_ROLLS / seconds, ours["rolls"] / one["seconds"], ours["rolls"] / two["seconds"]
    for work, rate, other, target in [
        ("Hubris rolls / d20", single, d20, 25),
        ("  two cores / one", double, single, 1.7),
    ]:
        yield Row(work, f"{rate:,.0f}/s", f"{other:,.0f}/s", times(rate / other), f"{target}x", rate / other >= target)
    yield memory(ours["peaks"])


def memory(peaks: Sequence[Mapping[str, int]]) -> Row:
    few, many = peaks
    work, growth = f"  memory, {many['trials']:,} trials / {few['trials']:,}", many["bytes"] / few["bytes"]
    return Row(work, mb(many["bytes"]), mb(few["bytes"]), times(growth), "flat", growth < 1.1)


def duel(ours: Mapping[str, Any]) -> Iterator[Row]:
    seconds, theirs = cold(peers.icepool_duel, 3)
    require(ours["exact"] and same_chances([ours["wins"]], [theirs]), "the duel")
    yield faster("An exact duel / icepool", ours["seconds"], seconds, 5)


def fights(ours: Mapping[str, Any]) -> Iterator[Row]:
    seconds, _ = warm(lambda: peers.d20_fights(ours["pools"]), 5)
    rate, d20 = ours["trials"] / ours["seconds"], ours["sampled"] / seconds
    yield Row(
        "Fights of four a side / d20", f"{rate:,.0f}/s", f"{d20:,.0f}/s", times(rate / d20), "10,000/s", rate >= 1e4
    )
    yield memory(ours["peaks"])


def main() -> None:
    ours = json.loads(Path(sys.argv[1]).read_text())
    rows = [Row("Work / compared with", "thaum", "Other", "Result", "Target")]
    for part in (tables, forecast, simulation, duel, fights):
        rows.extend(part(ours[part.__name__]))
    for work, mine, theirs, result, target, met in rows:
        verdict = "" if met is None else "met" if met else "MISSED"
        print(f"{work:36}{mine:>14}{theirs:>14}{result:>10}{target:>10}  {verdict}".rstrip())
    print("All answers agree.")


if __name__ == "__main__":
    main()
