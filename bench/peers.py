"""The work of crates/thaum/benches/odds.rs, as a user of icepool, numpy or d20 would write it."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any

import d20
import icepool
import numpy as np
from numpy.typing import NDArray

TOLERANCE = 1e-12
LARGEST_POOL = 30
# The lowest face that earns another die (11 for none), and whether the pool has the rote quality.
STYLES = list(product((10, 9, 8, 11), (False, True)))
# More successes than this are less likely than the tolerance, in any of the pools.
MOST_SUCCESSES = 80
D20_ROLLS = 20_000
# The dice of each duellist's attack, once the other's Defense is taken off, and her Health.
ANN, BO = (7, 8), (6, 9)


def depth(again: int) -> int:
    """How many extra dice to follow from one die, to keep the largest pool within the tolerance."""
    return 0 if again > 10 else math.ceil(math.log(TOLERANCE / LARGEST_POOL, (11 - again) / 10))


def numpy_tables() -> list[NDArray[np.float64]]:
    """The chance of each number of successes, with one convolution for each pool."""
    tables = []
    for again, rote in STYLES:
        hit, more = 0.51 if rote else 0.3, (11 - again) / 10
        die = np.concatenate(([1 - hit], hit * (1 - more) * more ** np.arange(depth(again) + 1)))
        pool = np.ones(1)
        for _ in range(LARGEST_POOL):
            pool = np.convolve(pool, die)[: MOST_SUCCESSES + 1]
            tables.append(pool)
    return tables


def icepool_tables() -> list[Sequence[float]]:
    """The same tables. icepool keeps each sum of a die, so it too adds one die for each pool."""
    tables: list[Sequence[float]] = []
    for again, rote in STYLES:
        faces = [0 if face < 8 else 1 if face < again else 1 + icepool.Again for face in range(1, 11)]
        die = icepool.Die(faces, again_depth=depth(again))
        if rote:
            die = die.reroll([0], depth=1)
        for dice in range(1, LARGEST_POOL + 1):
            pool = dice @ die
            total = pool.denominator()
            tables.append([quantity / total for quantity in pool.quantities()])
    return tables


def icepool_wisdom(acts: Sequence[tuple[int, int]]) -> dict[int, float]:
    """Wisdom, from 10, after acts that are each given as the least Wisdom at risk and the dice."""
    # One success is enough, so extra dice do not matter.
    loses = {dice: dice @ (icepool.d10 >= 8) == 0 for _, dice in set(acts)}

    def commit(wisdom: int, lost: bool, *, level: int) -> int:
        return wisdom - 1 if lost and wisdom >= level else wisdom

    wisdom = icepool.Die([10])
    for level, dice in acts:
        wisdom = icepool.map(commit, wisdom, loses[dice], level=level)
    return {value: quantity / wisdom.denominator() for value, quantity in wisdom.items()}


def icepool_alternating() -> dict[int, float]:
    """Fifty acts, Understanding and Falling in turn."""
    return icepool_wisdom([(4, 3), (1, 1)] * 25)


def icepool_falling() -> dict[int, float]:
    """The ten Falling acts that thaum simulates."""
    return icepool_wisdom([(1, 1)] * 10)


def d20_successes() -> float:
    """Rolls the bare pool of a Falling act, one die with 10-again, and gives the share of rolls that succeed."""
    pool = d20.parse("1d10e10k>7")
    return sum(bool(d20.roll(pool).total) for _ in range(D20_ROLLS)) / D20_ROLLS


def icepool_duel() -> float:
    """The chance that Ann, who strikes first, fells Bo. The chain is over the Health that each has left."""
    (ann_dice, ann_health), (bo_dice, bo_health) = ANN, BO
    enough = max(ann_health, bo_health)
    die = icepool.Die([0] * 7 + [1, 1, 1 + icepool.Again], again_depth=enough)
    pools = {dice: (dice @ die).clip(0, enough) for dice in range(1, max(ann_dice, bo_dice) + 1)}

    def left_after(left: int, dice: int, strikers_left: int) -> Any:
        # The last three boxes cost one, two and three dice.
        return (left - pools[dice - max(3 - strikers_left, 0)]).clip(0, None)

    def answer(bo: int, *, ann: int) -> Any:
        return (ann, 0) if bo == 0 else left_after(ann, bo_dice, bo).map(lambda left: (left, bo))

    def turn(ann: int, bo: int) -> Any:
        return (ann, bo) if ann == 0 or bo == 0 else left_after(bo, ann_dice, ann).map(answer, ann=ann)

    ends = icepool.Die([(ann_health, bo_health)]).map(turn, star=True, repeat="inf")
    wins: int = sum(quantity for (_, bo), quantity in ends.items() if bo == 0)
    return float(wins / ends.denominator())


def d20_fights(pools: Sequence[str]) -> int:
    """Rolls these pools, each parsed beforehand by d20's own cache, and applies no rule."""
    return sum(d20.roll(pool).total for pool in pools)
