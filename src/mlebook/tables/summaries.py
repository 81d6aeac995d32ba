"""Finds the rows that sum or average other rows, and would count the data twice."""

from collections import Counter
from functools import lru_cache

import numpy as np

from mlebook.tables.cells import Kind, kind_of
from mlebook.tables.grid import Cells, Floats, Indices, Mask
from mlebook.tables.sums import ROUNDING, SAMPLE_ROWS, ends_in_sum
from mlebook.tables.text import folded
from mlebook.tables.values import rough_numbers
from mlebook.tables.words import COUNTRIES, MEANS, QUALIFIERS, STATISTICS, SUMS, TOTALS

LABELS = SUMS | MEANS
# Every label holds one of these. Korean ones may be spaced out, so a last syllable stands for each.
STEMS = ("total", "sum", "jumlah", "average", "avg", "mean", "rata", "계", "균", "합", "체")
LONGEST_FOOT = 15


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
        ordered = rows[order]
        if is_the_country(cells, ordered) or ends_in_sum(cells, filled, ordered, numeric):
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
    end = len(among)
    if max(labels, default=0) < max(end - LONGEST_FOOT, 1):
        return []
    last_rows = cells[among[-SAMPLE_ROWS:]].texts()

    def is_known(at: int) -> bool:
        """A statistic is named once, and ahead of its figures, unlike a smoker's N or a rating."""
        row = last_rows[at - end]
        kinds = [kind_of(cell) for cell in row]
        named = [column for column, kind in enumerate(kinds) if kind == Kind.TEXT]
        return (
            bool(named)
            and all(is_statistic(row[column]) for column in named)
            and list(last_rows[:, named[0]]).count(row[named[0]]) == 1
            and (max(kinds[named[0] :]) > Kind.TEXT or max(kinds) == Kind.TEXT)
        )

    first = max((at for at in labels if at >= end - LONGEST_FOOT and is_known(at)), default=0)
    # Below it, up to half may have names that we do not know, such as Pass mark.
    if not first or 2 * sum(map(is_known, range(first + 1, end))) < end - first - 1:
        return []
    if is_mean(labels[first]) and not is_amid(cells[among[: first + 1]]):
        return []
    while first > max(1, end - SAMPLE_ROWS) and is_known(first - 1):
        first -= 1
    if first not in labels and first + 1 in labels:
        first += 1  # one such word above the total is likelier data: Max, or SD for primary school
    categories = {bare(label) for at, label in labels.items() if at < first}
    if any(at >= first and bare(label) not in categories for at, label in labels.items()):
        return list(range(first, end))
    return []


def is_mean(label: str) -> bool:
    return any(word in folded(label) for word in MEANS)


def is_amid(cells: Cells) -> bool:
    """Whether the last row could be any kind of average of those above, if it has figures."""
    stated = [column for column in cells.columns() if not np.isnan(rough_numbers(column[-1:])[0])]
    # A mean like 64.875 has been read as thousands, unless its column says otherwise.
    return not stated or any(
        (values[:-1] <= figure).any() and (values[:-1] >= figure).any()
        for values in map(rough_numbers, stated)
        for figure in (values[-1], values[-1] / 1000)
    )


def confirmed(cells: Cells, labels: dict[int, str], known: Mask) -> list[int]:
    """The labelled rows whose figures do sum or average the rows above, below or all around."""
    rows = np.array(sorted(labels))
    means = np.array([is_mean(labels[at]) for at in sorted(labels)])
    figures, matches, support = np.zeros((3, len(rows)))
    for column in cells.columns():
        values = rough_numbers(column)
        stated = values[rows]
        values[rows] = values[known] = np.nan
        sums, counts = spans(np.nan_to_num(values), rows), spans(~np.isnan(values), rows)
        expected = np.where(means, sums / np.maximum(counts, 1), sums)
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
    row = cells[rows[-1]].texts()
    named = [at for at, cell in enumerate(row) if kind_of(cell) == Kind.TEXT]
    if len(named) != 1 or (country := folded(row[named[0]])) not in COUNTRIES:
        return False
    others = [folded(other) for other in cells[rows[-SAMPLE_ROWS:-1], named[0]].texts()]
    return country not in others and any(name.startswith(COUNTRIES[country]) for name in others)
