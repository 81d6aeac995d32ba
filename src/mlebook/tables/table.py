"""A file's table: its columns' names, its rows of data, and the numbers in chosen columns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mlebook.refusals import Refusal
from mlebook.tables.cells import Kind
from mlebook.tables.column import Column
from mlebook.tables.grid import Floats, Grid, Indices
from mlebook.tables.headings import headings_of
from mlebook.tables.layout import find_layout, kinds_of, usual_kinds
from mlebook.tables.marks import Surroundings
from mlebook.tables.names import distinct_names, matches
from mlebook.tables.rows import interruptions, missing_codes
from mlebook.tables.summaries import summary_rows
from mlebook.tables.text import harmless
from mlebook.tables.values import read_column

KIND_SAMPLE = 50
DECIMAL_SAMPLE = 1000
MOST_LISTED = 30


@dataclass(frozen=True)
class Selection:
    """Complete rows only. `lines` are theirs in the file, and `skipped` are those left out."""

    columns: dict[str, Floats]
    lines: Indices
    skipped: list[int]
    in_days: list[str]
    """The columns that hold dates or times."""


class Table:
    """`names` are the columns, `numeric` those that look like numbers, and `rows` counts the data.

    `sheet` is the name of the sheet that was read, if the file is a workbook.
    """

    def __init__(self, grid: Grid) -> None:
        if not grid.widths.any():
            raise Refusal("empty_file")
        filled = grid.cells.filled()
        blank = ~np.logical_or.reduce(filled)
        layout = find_layout(grid, blank)
        header = layout.headers[0] if layout.headers else None
        body = slice(layout.start, layout.end)
        rows = layout.start + np.flatnonzero(~blank[body])
        if not len(rows):
            raise Refusal("no_rows")
        spread = rows[:: max(len(rows) // KIND_SAMPLE, 1)]
        numeric = usual_kinds(kinds_of(grid.cells[spread].texts())) != Kind.TEXT
        rows = rows[~interruptions(grid, filled, rows, header, numeric)]
        rows = rows[~summary_rows(grid.cells, filled, rows, numeric)]
        if not len(rows):
            raise Refusal("no_rows")
        headings = headings_of(grid, filled, rows, layout.headers, numeric)

        self._grid, self._header, self._body, self._rows = grid, header, body, rows
        self._columns = [
            at for at, column in enumerate(filled) if headings[at].strip() or column[rows].any()
        ]
        self._is_numeric = numeric
        self.names = distinct_names([headings[at] for at in self._columns], self._columns)
        self.numeric = [n for n, at in zip(self.names, self._columns, strict=True) if numeric[at]]
        self.rows = len(rows)
        self.sheet = grid.sheet

    def preview(self, n: int) -> list[list[str]]:
        cells = self._grid.cells[self._rows[:n]][:, self._columns].texts()
        return [[cell.strip() for cell in row] for row in cells]

    def select(self, names: Sequence[str], decimal: str | None = None) -> Selection:
        """The named columns as numbers. `decimal` is "," or ".", or None to go by the file."""
        if decimal not in (None, ",", "."):
            raise Refusal("bad_decimal")
        grid, rows = self._grid, self._rows
        sample = grid.cells[rows[:DECIMAL_SAMPLE]][:, self._is_numeric]
        file, codes = Surroundings(sample, grid.separator), missing_codes(grid)
        lines = grid.lines[rows]
        columns: dict[str, Floats] = {}
        in_days: list[str] = []
        complete = np.ones(len(rows), dtype=bool)
        for at in map(self._find, names):
            name = self.names[at]
            if name in columns:
                raise Refusal("repeated_column", column=name)
            column = Column(name, grid.cells[:, self._columns[at]][rows], lines)
            columns[name], is_in_days = read_column(column, decimal, file)
            if is_in_days:
                in_days.append(name)
            elif codes:
                columns[name][np.isin(columns[name], codes)] = np.nan
            missing = np.isnan(columns[name])
            if missing.all():
                raise Refusal("empty_column", column=name)
            complete &= ~missing
        skipped = np.zeros(len(grid.lines), dtype=bool)
        skipped[self._body] = True
        skipped[rows[complete]] = False
        return Selection(
            {name: values[complete] for name, values in columns.items()},
            lines[complete],
            grid.lines[skipped].tolist(),
            in_days,
        )

    def _find(self, asked: str) -> int:
        found = matches(asked, self.names)
        if len(found) == 1:
            return found[0]
        name = harmless(asked)
        if found:
            raise Refusal("ambiguous_column", column=name, columns=[self.names[i] for i in found])
        # A word in the first row of data can pass for a header under a title.
        if self._header:
            above, header = self._grid.cells[self._header - 1 : self._header + 1].texts()
            as_full = sum(bool(c.strip()) for c in above) == sum(bool(c.strip()) for c in header)
            if as_full and (found := matches(asked, above.tolist())):
                value, line = harmless(header[found[0]]), int(self._grid.lines[self._header])
                raise Refusal("not_a_number", column=name, value=value, line=line)
        listed = self.names[:MOST_LISTED] + ["…"] * (len(self.names) > MOST_LISTED)
        if self.sheet:
            sheet = harmless(self.sheet)
            raise Refusal("unknown_column_in_sheet", column=name, columns=listed, sheet=sheet)
        raise Refusal("unknown_column", column=name, columns=listed)
