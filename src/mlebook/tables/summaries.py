"""Finds the rows that sum or average other rows, and would count the data twice."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import lcm, prod

import numpy as np

from mlebook.tables.cells import Kind, kind_of
from mlebook.tables.grid import Cells, Floats, Formula, Indices, Mask, Summed
from mlebook.tables.text import folded
from mlebook.tables.values import rough_numbers
from mlebook.tables.words import COUNTRIES, MEANS, QUALIFIERS, STATISTICS, SUMS, TOTALS

LABELS = SUMS | MEANS
# Every label holds one of these. Korean ones may be spaced out, so a last syllable stands for each.
STEMS = ("total", "sum", "jumlah", "average", "avg", "mean", "rata", "계", "균", "합", "체")
ROUNDING = 1e-3
SAMPLE_ROWS = 100
LONGEST_FOOT = 15
MANY_ADDENDS = 10
BEYOND_CHANCE = 100_000


def summary_rows(cells: Cells, filled: Mask, rows: Indices, numeric: Mask) -> Mask:
    """Which of `rows` are summaries."""
    summary = np.zeros(len(rows), dtype=bool)
    labels: dict[int, str] = {}
    for at, column, label in labels_in(cells, rows):
        labels.setdefault(at, label)
        summary[at] |= bare(label) in (LABELS if numeric[column] else TOTALS)
    summary[foot_rows(cells, rows, labels)] = True
    if not summary[list(labels)].all():
        summary[confirmed(cells[rows][:, numeric], labels, summary)] = True
    data = np.flatnonzero(~summary)
    for order in (data, data[::-1]) if len(data) > 2 else ():
        if is_the_country(cells, rows[order]) or ends_in_sum(cells, filled, rows[order], numeric):
            summary[order[-1]] = True
            break
    return summary


def bare(label: str) -> str:
    """Without its colon, or its unit in brackets."""
    return folded(label).partition("(")[0].strip(":*.=")


@lru_cache(maxsize=10_000)
def is_label(cell: str) -> bool:
    words = cell.split()
    return any(bare(part) in LABELS for part in (cell, *words[:1], *words[-1:]))


def labels_in(cells: Cells, rows: Indices) -> list[tuple[int, int, str]]:
    """Each cell that begins or ends with a summary's word: its place in `rows`, column and text."""
    flat = np.unique(np.concatenate([cells.holding(stem) for stem in STEMS]))
    row, column = np.unravel_index(flat, cells.ends.shape)
    found = zip(np.searchsorted(rows, row), row, column, cells[row, column].texts(), strict=True)
    return [
        (int(at), int(column), text)
        for at, row, column, text in found
        if is_label(text) and at < len(rows) and rows[at] == row
    ]


def is_statistic(cell: str) -> bool:
    """Such as Max, Nilai tertinggi or Class average."""
    rest = [word for word in cell.split() if bare(word) not in QUALIFIERS]
    return any(bare(name) in LABELS | STATISTICS for name in (cell, "".join(rest)))


def foot_rows(cells: Cells, among: Indices, labels: dict[int, str]) -> list[int]:
    """The last rows, if they are statistics' names and figures, and one is a total or a mean."""

    def is_known(at: int) -> bool:
        words = [cell for cell in cells[among[at]].texts() if kind_of(cell) == Kind.TEXT]
        return bool(words) and all(map(is_statistic, words))

    end = len(among)
    first = max((at for at in labels if at >= end - LONGEST_FOOT and is_known(at)), default=0)
    # Below it, up to half may have names that we do not know, such as Pass mark.
    if not first or 2 * sum(map(is_known, range(first + 1, end))) < end - first - 1:
        return []
    while first > 1 and is_known(first - 1):
        first -= 1
    if first not in labels and first + 1 in labels:
        first += 1  # one such word above the total is likelier data: Max, or SD for primary school
    categories = {bare(label) for at, label in labels.items() if at < first}
    if any(at >= first and bare(label) not in categories for at, label in labels.items()):
        return list(range(first, end))
    return []


def confirmed(cells: Cells, labels: dict[int, str], known: Mask) -> list[int]:
    """The labelled rows whose figures do sum or average the rows above, below or all around."""
    rows = np.array(sorted(labels))
    is_mean = np.array([any(word in folded(labels[at]) for word in MEANS) for at in sorted(labels)])
    figures, matches, support = np.zeros((3, len(rows)))
    for column in cells.columns():
        values = rough_numbers(column)
        stated = values[rows]
        values[rows] = values[known] = np.nan
        sums, counts = spans(np.nan_to_num(values), rows), spans(~np.isnan(values), rows)
        expected = np.where(is_mean, sums / np.maximum(counts, 1), sums)
        addends = (counts * np.isclose(stated, expected, rtol=ROUNDING, atol=0)).max(axis=0)
        figures += ~np.isnan(stated)
        matches += addends > 0
        support += np.where(addends > 1, addends + [digits(value) for value in stated], 0)
    adds_up = (matches > 0) & (matches >= figures / 2)
    # "Total Energies" needs more than 10 + 20 = 30 to count against it.
    sure = adds_up & (support >= [3 if bare(labels[at]) in LABELS else 4 for at in rows.tolist()])
    uses = Counter(labels.values())
    sums_up = Counter(labels[at] for at in rows[adds_up if sure.any() else sure].tolist())
    return [at for at, label in labels.items() if sums_up[label] > uses[label] / 2]


def spans(values: Floats | Mask, rows: Indices) -> Floats:
    """For each of `rows`, the sum back to the previous one, on to the next, and over all."""
    running = np.cumsum(values, dtype=np.float64)
    between = np.diff([0, *running[rows], running[-1]])
    return np.array([between[:-1], between[1:], np.full(len(rows), running[-1])])


def digits(value: float) -> int:
    return len(f"{abs(value):.9e}".partition("e")[0].replace(".", "").rstrip("0"))


def is_the_country(cells: Cells, rows: Indices) -> bool:
    """Whether the last row is a whole country's, once only, in a column of its regions."""
    for at, cell in enumerate(cells[rows[-1]].texts()):
        if regions := COUNTRIES.get(folded(cell)):
            others = [folded(other) for other in cells[rows[-SAMPLE_ROWS:-1], at].texts()]
            if folded(cell) not in others and any(name.startswith(regions) for name in others):
                return True
    return False


def ends_in_sum(cells: Cells, filled: Mask, rows: Indices, numeric: Mask) -> bool:
    """Whether the last row is its columns' sum, with chance out of the question."""
    stated, named = filled[:, rows[-1]] & numeric, (filled[:, rows[-1]] & ~numeric).any()
    above, last = cells[rows[-2:]].texts()[:, stated]
    if not named and all(map(is_sum_formula, last)) and not any(map(is_sum_formula, above)):
        return True
    few = cells[np.append(rows[:-1][:SAMPLE_ROWS], rows[-1])]
    samples = {at: rough_numbers(few[:, at]) for at in np.flatnonzero(stated).tolist()}
    if not any((np.abs(values[:-1]) > 0).sum() > 1 for values in samples.values()):
        return False

    def adds_up(at: int) -> bool:
        values = rough_numbers(cells[rows, at])
        # A region's figure is rounded apart from its districts'. Doubling comes as close.
        spread_out = np.nanmax(np.abs(values[:-1]), initial=0) < abs(values[-1]) / 3
        slack = ROUNDING if named and spread_out and len(rows) > MANY_ADDENDS else 1e-9
        return bool(np.isclose(values[-1], np.nansum(values[:-1]), rtol=slack, atol=0))

    if not named and any(
        filled[at, rows[:-1]].all() and (not numeric[at] or counts_rows(few[:-1, at]))
        for at in np.flatnonzero(~stated)
    ):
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
