"""Weighs each summary's label against its arithmetic: both leave it out, and one is a doubt."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import prod

import numpy as np

from mlebook.tables.arithmetic import BEYOND_CHANCE, agrees, odds_against_chance
from mlebook.tables.grid import Indices, Mask
from mlebook.tables.labels import PLAIN, Label, labelled
from mlebook.tables.roles import SKIPPED
from mlebook.tables.sheet import Sheet
from mlebook.tables.signatures import EDGE

LAST = 3  # rows at the foot that may be summaries without a known label
MOST_CHECKED = 12  # columns whose arithmetic can confirm a label
TRIAL = 20  # uses of a label that tell a subtotal from a category


class Summaries:
    """`sure` are summaries, and `doubts` has each doubt's reason and rows."""

    def __init__(self, sheet: Sheet, is_data: Mask, chosen: list[int], mark: str | None) -> None:
        self.grid, rows, totals = sheet.grid, np.flatnonzero(is_data), sheet.grid.totals
        self.rows, self.chosen, self.numeric = rows, chosen, sheet.numeric[:MOST_CHECKED]
        self.after_blank = sheet.after_blank
        self.readings = cache(lambda place: sheet.column(place).readings(is_data, mark))
        # A formula is both label and arithmetic, unless most rows have one, as running totals do.
        self.sure = set(totals if 2 * len(totals) < len(rows) else ())
        labels = labelled(sheet.grid, rows[~sheet.kept[rows]])
        named = sorted(row for uses in labels.values() for row in uses)
        self.data = rows[~np.isin(rows, [*named, *self.sure])]
        self.doubts = [] if len(self.data) else [("label_only", named)]
        if not len(self.data):
            return
        self.breaks = np.unique([0, *np.searchsorted(self.data, named), len(self.data)])
        self.set_grand_total_aside(labels, np.flatnonzero(sheet.roles == SKIPPED))
        # For each label: the sizes of the groups that confirm it, by row.
        sizes = {label: self.confirmed(label, uses) for label, uses in labels.items() if uses}
        self.witnesses = defaultdict[tuple[int, int], set[Label]](set)
        for label, by_row in sizes.items():
            for row, found in by_row.items():
                for size in found:
                    self.witnesses[self.place(row), size].add(label)
        for label, by_row in sizes.items():
            self.judge(label, labels[label], by_row)
        self.doubts += [("sum_only", rows) for rows in self.unlabelled()]

    def place(self, row: int) -> int:
        """How many rows of data are above it."""
        return int(np.searchsorted(self.data, row))

    def set_grand_total_aside(self, labels: dict[Label, list[int]], skipped: Indices) -> None:
        """It may count rows that the user skips, and labelled ones, such as the firm Total."""
        everything = [self.rows, np.append(self.rows, skipped)]
        for label, uses in labels.items():
            if label.statistic == "sum" and (row := uses[-1]) > self.data[-1]:
                groups = (rows[rows < row] for rows in everything)
                if any(len(g) > 1 and self.is_statistic(row, "sum", g) for g in groups):
                    self.sure.add(row)
                    uses[:] = uses[:-1] if self.rows[-1] == row else uses

    def confirmed(self, label: Label, uses: list[int]) -> dict[int, set[int]]:
        """Each row is tried on the block above, the block below, and all the data."""
        data, sizes = self.data, dict[int, set[int]]()
        for tried, row in enumerate(uses):
            if tried == TRIAL and 2 * len(sizes) < TRIAL:
                break
            at = self.place(row)
            nth = int(np.searchsorted(self.breaks, at))
            start, end = self.breaks[max(nth - 1, 0)], self.breaks[nth : nth + 2][-1]
            groups = [data[start:at], data[at:end]] if label.statistic in PLAIN else []
            if len(uses) == 1 or at in (0, len(data)):
                groups += [data, data[:at]]
            distinct = {(g[0], len(g)): g for g in groups if len(g)}.values()
            if found := {len(g) for g in distinct if self.is_statistic(row, label.statistic, g)}:
                sizes[row] = found
        return sizes

    def judge(self, label: Label, uses: list[int], sizes: dict[int, set[int]]) -> None:
        """A label's rows stand or fall together, so that a category cannot lose some by chance."""
        data, last, is_lone = self.data, uses[-1], len(uses) == 1
        is_plain = label.exact and label.statistic in PLAIN
        below = self.rows[self.rows > last]
        ends_table = is_lone and self.place(last) in sizes.get(last, ()) and len(below) < EDGE
        if ends_table and (is_plain or last > data[-1]):
            self.doubts.insert(0, ("odd_row", below.tolist()))
        # Max may be a name and tie for the top mark, and Average may be a rating. So all but a
        # sum and an overall mean need another statistic of the same rows beside them.
        most = max(map(max, sizes.values()), default=0)
        convinces = {"sum": most > 1, "mean": is_lone and most == len(data)}.get(label.statistic)
        if len(sizes) == len(uses) and (convinces or all(map(self.has_witness, sizes.items()))):
            return self.sure.update(uses)
        # A total that does not add up may still have statistics with unknown names below it.
        foot = data[-LAST:][0] if is_plain and label.statistic == "sum" else data[-1]
        is_category = len(uses) > max(2, len(self.rows) / 3)  # too common to follow groups of rows
        if 2 * len(sizes) >= len(uses) or ((uses[0] < data[0] or last > foot) and not is_category):
            self.doubts.append(("label_only", uses))

    def has_witness(self, confirmed: tuple[int, set[int]]) -> bool:
        row, sizes = confirmed
        return any(len(self.witnesses[self.place(row), size]) > 1 for size in sizes)

    def is_statistic(self, row: int, statistic: str, group: Indices) -> bool:
        """In every chosen column that has a figure, or else in half of all that have one."""
        for places, share in (self.chosen, 1), (self.numeric, 0.5):
            columns = map(self.readings, places)
            stated = [c for c in columns if not all(np.isnan(v[row]) for v in c)]
            fits = sum(any(agrees(statistic, v[row], v[group]) for v in c) for c in stated)
            if fits and fits >= share * len(stated):
                return True
        return False

    def unlabelled(self) -> Iterator[list[int]]:
        """The first row and the last few, if each is a sum or a mean that is hardly chance."""
        data = self.data
        ends = [(0, data[1:]), *((-n, data[:-n]) for n in range(1, LAST + 1))]
        for row, others in ((int(data[at]), others) for at, others in ends if len(others) > 2):
            odds = self.odds(row, others, self.chosen)
            if 1 < odds < BEYOND_CHANCE:
                odds = self.odds(row, others, self.numeric)
            name, *names = (self.grid.cells(at)[0].strip() for at in (row, *others[-EDGE:]))
            figures = (values for place in self.chosen for values in self.readings(place))
            is_apart = self.after_blank[row] and all(v[row] not in v[others] for v in figures)
            stands_out = row > others[0] and (is_apart or (not name and all(names)))
            if odds >= BEYOND_CHANCE or (
                stands_out and any(self.is_statistic(row, each, others) for each in PLAIN)
            ):
                # What follows a mean may well be its standard deviation.
                yield data[data >= row].tolist() if row > others[0] else [row]

    def odds(self, row: int, others: Indices, places: list[int]) -> float:
        columns = map(self.readings, places)
        each = (max(odds_against_chance(v[row], v, others) for v in c) for c in columns)
        return prod(set(each))  # a copy of a column is no further evidence
