"""Whether a row that does not call itself a total is the sum of the others all the same."""

from fractions import Fraction
from math import lcm, prod

import numpy as np

from mlebook.tables.grid import Cells, Floats, Formula, Indices, Mask, Summed
from mlebook.tables.values import rough_numbers

ROUNDING = 1e-3
SAMPLE_ROWS, SAMPLE_COLUMNS = 100, 30
MANY_ADDENDS = 10
BEYOND_CHANCE = 100_000


def ends_in_sum(cells: Cells, filled: Mask, rows: Indices, numeric: Mask) -> bool:
    """Whether the last of `rows` is its columns' sum, with chance out of the question."""
    stated, named = filled[:, rows[-1]] & numeric, (filled[:, rows[-1]] & ~numeric).any()
    above, last = cells[rows[-2:]].texts()[:, stated]
    if not named and all(map(is_sum_formula, last)) and not any(map(is_sum_formula, above)):
        return True
    few = cells[np.append(rows[:-1][:SAMPLE_ROWS], rows[-1])]
    places = np.flatnonzero(stated)[:SAMPLE_COLUMNS].tolist()
    samples = {at: rough_numbers(few[:, at]) for at in places}
    if not any((np.abs(values[:-1]) > 0).sum() > 1 for values in samples.values()):
        return False

    def adds_up(at: int) -> bool:
        values = rough_numbers(cells[rows, at])
        # A region's figure is rounded apart from its districts'. Doubling comes as close.
        spread_out = np.nanmax(np.abs(values[:-1]), initial=0) < abs(values[-1]) / 3
        slack = ROUNDING if named and spread_out and len(rows) > MANY_ADDENDS else 1e-9
        return bool(np.isclose(values[-1], np.nansum(values[:-1]), rtol=slack, atol=0))

    labels = (at for at in np.flatnonzero(~stated) if filled[at, rows[:-1]].all())
    unnamed_foot = not named and rows[-1] > rows[0]
    if unnamed_foot and any(not numeric[at] or counts_rows(few[:-1, at]) for at in labels):
        return all(map(adds_up, samples))
    if odds_against_chance(list(samples.values())) < BEYOND_CHANCE:
        return False  # the usual way out, which spares reading a long column twice
    if not named:
        return all(map(adds_up, samples))
    # Beside its sums, a named row may have rates and averages.
    sums = [v for at, v in samples.items() if odds_against_chance([v]) > 1 and adds_up(at)]
    return odds_against_chance(sums) >= BEYOND_CHANCE * len(samples)


def is_sum_formula(cell: str) -> bool:
    return isinstance(cell, Summed) or (isinstance(cell, Formula) and cell.startswith("=SUM("))


def counts_rows(column: Cells) -> bool:
    return len(column) > 2 and np.array_equal(rough_numbers(column), 1 + np.arange(len(column)))


def odds_against_chance(columns: list[Floats]) -> float:
    """Roughly, and on the low side, the odds against data that end in their own sum.

    The last value must be the largest of n, be so many times the others' range, and land on
    one step of those it is measured in. Columns in proportion count once.
    """
    odds = {}
    for values in columns:
        total, addends = abs(values[-1]), np.abs(values[:-1][np.abs(values[:-1]) > 0])
        if not (len(addends) and total > max(addends.max(), addends.sum() / 2)):
            continue
        shares = tuple(Fraction(a / total).limit_denominator(BEYOND_CHANCE) for a in addends)
        steps = min(lcm(*(share.denominator for share in shares)), BEYOND_CHANCE)
        odds[shares] = len(addends) * steps / float(max(shares) - min(shares) + Fraction(1, steps))
    return prod(odds.values())
