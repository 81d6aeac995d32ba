"""What is known of a sheet before any column is chosen: its header, notes and names."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mlebook.refusals import Refusal
from mlebook.tables.cells import Kind, is_comment, is_missing, is_unit, kind_of
from mlebook.tables.column import Column
from mlebook.tables.grid import Grid, Indices
from mlebook.tables.layout import HEAD_ROWS, YEAR, Head, joined
from mlebook.tables.names import distinct_names, matches
from mlebook.tables.options import Options, rows_of
from mlebook.tables.roles import BLANK, DATA, HEADER, NOTES, SKIPPED, TITLE, UNITS
from mlebook.tables.text import folded, harmless, tidy
from mlebook.tables.words import NOTE

MOST_LISTED = 30


class Sheet:
    """A grid with its header. `places` are the columns that have `names`."""

    def __init__(self, grid: Grid, options: Options) -> None:
        self.options = replace(options, sheet=grid.name)  # so that an answer keeps to this sheet
        self.grid, self._columns = grid, dict[int, Column]()
        self.roles = np.where(grid.filled(), np.int8(DATA), np.int8(BLANK))
        if not (self.roles == DATA).any():
            raise Refusal("empty_file")
        self.after_blank = np.append(False, self.roles == BLANK)
        self.after_blank[np.array(grid.continued, np.intp) + 1] = False
        self.kept = np.isin(np.arange(len(grid)), rows_of(options.keep, len(grid)))
        skipped = rows_of(options.skip, len(grid))
        if self.kept[skipped].any():
            raise Refusal("kept_and_skipped", line=skipped[self.kept[skipped].argmax()] + 1)
        self.roles[skipped] = SKIPPED
        if not len(rows := np.flatnonzero(self.roles == DATA)):
            raise Refusal("no_rows")
        header = None if options.header in (None, 0, "0") else rows_of(options.header, len(grid))
        self.top = rows[:HEAD_ROWS]
        if header and (rows > header[-1]).any():
            rows = rows[rows > header[-1]]
        self.head = Head(grid, rows[:HEAD_ROWS], rows[:: len(rows) // HEAD_ROWS + 1])
        guess = self.head.header() if options.header is None else []
        self.header = header or [row for row in guess if not self.kept[row]]
        self.width = max([self.head.width, *grid.widths[self.header].tolist()])
        self.numeric = np.flatnonzero(self.head.numeric).tolist()
        self.mark_header()
        self.mark_notes()
        self.name_columns()

    def rows(self) -> Indices:
        return np.flatnonzero(self.roles == DATA)

    def mark(self, rows: Sequence[int] | Indices, role: int) -> None:
        rows = np.array(rows, np.intp)
        self.roles[rows[(self.roles[rows] == DATA) & ~self.kept[rows]]] = role

    def said(self, row: int) -> list[str]:
        return [text for cell in self.grid.cells(row) if (text := tidy(cell))] or [""]

    def has_values(self, row: int) -> bool:
        return any(kind_of(cell) > Kind.TEXT for cell in self.grid.cells(row))

    def is_remark(self, row: int) -> bool:
        """A sentence alone in the first of several columns."""
        text, *others = self.said(row)
        is_sentence = kind_of(text) == Kind.TEXT and (len(text.split()) > 2 or ":" in text)
        return self.width > 1 and is_sentence and not others and tidy(self.grid.cells(row)[0]) != ""

    def is_like_header(self, row: int) -> bool:
        """It begins as the header does, or has words above numbers. A gap makes that likelier."""
        said, cells = self.said(row), self.grid.cells(row, self.width)
        after_blank = self.after_blank[row]
        begins_alike = any(folded(self.said(at)[0]) == folded(said[0]) for at in self.header[-1:])
        if self.has_values(row):
            are_years = row - 1 in self.header and all(map(YEAR.fullmatch, said[1:] or said))
            return begins_alike and (after_blank or are_years)
        words = sum(kind_of(cell) == Kind.TEXT for cell in said)
        names = sum(kind_of(cells[at]) == Kind.TEXT for at in self.numeric)
        return begins_alike or (words > 1 and names >= (1 if after_blank else 2))

    def mark_header(self) -> None:
        """Titles above it; units or further names below it; and those lines again."""
        if not self.header:
            return
        self.roles[self.header] = HEADER
        self.mark(range(self.header[0]), TITLE)
        key = self.grid.cells(self.header[0])[0]
        for row in self.rows()[:3].tolist():
            cells = self.grid.cells(row, self.width)
            said = [tidy(cells[at]) for at in self.numeric if not is_missing(cells[at])]
            goes_on = self.width > 1 and cells[0] in ("", key) and len(said) > 1
            counts = self.said(row) == [f"({n + 1})" for n in range(max(len(self.said(row)), 2))]
            wordy = said and not self.has_values(row) and (goes_on or all(map(is_unit, said)))
            if not (counts or wordy):
                break
            self.mark([row], UNITS)
        for row in np.flatnonzero(np.isin(self.roles, [HEADER, UNITS])).tolist():
            # Numbers alone could recur as data.
            if self.roles[row] == UNITS or Kind.TEXT in map(kind_of, self.said(row)):
                alike = self.grid.rows_holding([line := self.grid.record(row)])
                self.mark([at for at in alike if self.grid.record(at) == line], self.roles[row])

    def mark_notes(self) -> None:
        """Comments; and below the last value, what follows a blank line or begins like a note."""
        separator, first = self.grid.separator, max(self.header, default=0)
        self.commented: list[int] = []
        """Rows of the table that begin like comments but have values, as "# 12, 168" does."""
        for row in self.grid.rows_holding(["#", "```", "※"]):
            if is_comment(self.grid.record(row), separator):
                if row > first and separator != "space" and self.has_values(row):
                    self.commented.append(row)
                else:
                    self.mark([row], NOTES)
        rows = self.rows()
        for row in rows[:0:-1][:HEAD_ROWS].tolist():
            if self.has_values(row):
                break
            set_apart = self.after_blank[row] and not is_missing(self.said(row)[0])
            if set_apart or NOTE.match(self.said(row)[0]):
                self.mark(rows[rows >= row], NOTES)
        if not self.header:  # lone words above the first value
            for row in rows[:HEAD_ROWS].tolist():
                if self.has_values(row) or any(map(is_missing, self.said(row))):
                    break
                self.mark([row], TITLE)

    def name_columns(self) -> None:
        if not len(rows := self.rows()):
            raise Refusal("no_rows")
        tiers = [self.grid.cells(row, self.width) for row in self.header[-2:]]
        headings = joined(*tiers) if len(tiers) == 2 else next(iter(tiers), [""] * self.width)
        if self.grid.separator == "space":
            headings[0] = headings[0].lstrip("#")
        widths = self.grid.widths
        self.named_width = int(widths[self.header].max(initial=0)) or self.width
        # R's write.table numbers the rows, in quotes, and gives that column no heading.
        self.one_short = bool(self.grid.separator and (widths[rows] == self.named_width + 1).all())
        self.layout = self.options.layout or (
            "row-names" if self.one_short and self.grid.numbered_by_r else None
        )
        if self.layout == "row-names":
            headings, self.named_width = ["", *headings[:-1]], self.named_width + 1
        sample = [self.grid.cells(row, self.width) for row in rows[:HEAD_ROWS]]
        used = [any(map(str.strip, cells)) for cells in zip(headings, *sample, strict=True)]
        self.places = np.flatnonzero(used).tolist()
        self.names = distinct_names([headings[at] for at in self.places], self.places)
        self.numeric = [at for at in self.numeric if used[at]]

    def name_at(self, place: int) -> str:
        return self.names[self.places.index(place)]

    def place_of(self, name: str) -> int:
        found, names, details = matches(name, self.names), self.names, {"column": harmless(name)}
        if len(found) == 1:
            return self.places[found[0]]
        if found:
            raise Refusal("ambiguous_column", **details, columns=[names[at] for at in found])
        listed = names[:MOST_LISTED] + ["…"] * (len(names) > MOST_LISTED)
        if (title := self.grid.name) is None:
            raise Refusal("unknown_column", **details, columns=listed)
        raise Refusal("unknown_column_in_sheet", **details, columns=listed, sheet=harmless(title))

    def column(self, place: int) -> Column:
        if place not in self._columns:
            self._columns[place] = Column(self.name_at(place), self.grid, place, self.options)
        return self._columns[place]
