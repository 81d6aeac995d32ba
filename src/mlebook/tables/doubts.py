"""Settles each line's role for the chosen columns, and asks where it cannot."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mlebook.refusals.questions import Question
from mlebook.tables.cells import Kind, kind_of
from mlebook.tables.grid import Indices, Mask
from mlebook.tables.layout import HEAD_ROWS
from mlebook.tables.options import spelt_lines
from mlebook.tables.roles import DATA, DOUBT, HEADER, HIDDEN, MISSING, NOTES, SUMMARY, TITLE
from mlebook.tables.sheet import Sheet
from mlebook.tables.signatures import odd_rows
from mlebook.tables.summaries import LAST, Summaries
from mlebook.tables.text import folded, harmless
from mlebook.tables.words import NOTE

MOST_WORDY = 1000  # lines of words that are looked at; any others are refused as not numbers


class Roles:
    """The roles for some chosen columns, and a question for each doubt, the most basic first."""

    def __init__(self, sheet: Sheet, places: Sequence[int], decimal: str | None = None) -> None:
        self.sheet, self.grid, self.options, self.places = sheet, sheet.grid, sheet.options, places
        self.decimal = decimal or sheet.options.decimal
        self.roles, self.questions = sheet.roles.copy(), list[Question]()
        self.chosen = [at for at in sheet.numeric if at in places]
        self.check_titles()
        self.check_widths()
        self.check_words()
        self.check_numbers()
        self.check_hidden()

    def open(self, rows: Sequence[int] | Indices) -> list[int]:
        """Those that are data so far, and not by the user's word."""
        rows = np.array(rows, np.intp)
        return rows[(self.roles[rows] == DATA) & ~self.sheet.kept[rows]].tolist()

    def ask(
        self, reason: str, rows: list[int], answers: dict[str, dict[str, str]] | None = None
    ) -> None:
        if not rows:
            return
        lines = [row + 1 for row in rows]
        self.roles[rows], spelt = DOUBT, spelt_lines(lines)
        answers = answers or {"skip": {"skip": spelt}, "keep": {"keep": spelt}}
        made = [self.options.answer(name, added) for name, added in answers.items()]
        value = harmless(", ".join(self.sheet.said(rows[0])))
        self.questions.append(Question(reason, lines, made, value=value, count=len(lines)))

    def check_titles(self) -> None:
        """Values under a chosen name, above the header, are another table and not its details."""
        sheet, titles = self.sheet, np.flatnonzero(self.roles == TITLE).tolist()
        if self.options.header is not None:
            return
        chosen = {folded(sheet.name_at(at)) for at in self.places}
        for row, below in pairwise(titles):
            is_header = chosen & set(map(folded, sheet.said(row))) and not sheet.has_values(row)
            if is_header and sheet.has_values(below):
                answers = {
                    "upper_table": {"skip": f"{sheet.header[0] + 1}-{len(self.grid)}"},
                    "lower_table": {"header": spelt_lines([at + 1 for at in sheet.header])},
                }
                return self.ask("second_header", sheet.header[:1], answers)

    def check_widths(self) -> None:
        """An unquoted separator, as in 168,5 or Kim, Minji, pushes its row's cells out of place."""
        sheet, widths, width = self.sheet, self.grid.widths, self.sheet.named_width
        rows, separator = np.flatnonzero(self.roles == DATA), self.grid.separator
        if sheet.layout is None and len(rows) == 1 and separator:
            numbers = sum(kind_of(cell) > Kind.TEXT for cell in self.grid.cells(rows[0]))
            if numbers > (width if sheet.header else 1):
                answers = {"list": {"layout": "list"}, "rows": {"layout": "rows"}}
                return self.ask("one_line", rows.tolist(), answers)
        if sheet.one_short and width > 1 and separator != "comma" and width in sheet.numeric:
            if sheet.layout is None:
                answers = {"row_names": {"layout": "row-names"}, "last_unnamed": {"layout": "rows"}}
                self.ask("header_too_short", sheet.header[-1:], answers)
        elif separator == "space":
            uneven = self.open(rows[widths[rows] != (width if sheet.header else widths[rows[0]])])
            self.ask("uneven_row", list(filter(sheet.has_values, uneven)))
        elif separator == "comma" and sheet.header:
            self.ask("row_too_long", list(self.overflowing(rows, width)))

    def overflowing(self, rows: Indices, width: int) -> Iterator[int]:
        long = self.open(rows[self.grid.widths[rows] > width])
        # Where the last column is unnamed or often empty, a pushed row overflows by an empty cell.
        others = [*self.sheet.header, *rows[self.grid.widths[rows] == width][:HEAD_ROWS]]
        often_empty = long and not all(self.grid.cells(row, width)[-1].strip() for row in others)
        for row in long:
            last, *beyond = self.grid.cells(row)[width - 1 :]
            extra = {kind_of(cell) for cell in beyond if cell.strip()}
            is_remark = extra == {Kind.TEXT} and width - 1 in self.sheet.numeric
            if (extra and not is_remark) or (often_empty and last.strip() and not extra):
                yield row

    def check_words(self) -> None:
        """A line of words may be a remark, or the header of another table."""
        sheet = self.sheet
        wordy = np.zeros(len(self.grid), bool)
        for column in map(sheet.column, self.chosen):
            wordy |= column.kinds == Kind.TEXT
        after_break = (sheet.after_blank | np.append(False, self.roles == HEADER))[:-1]
        suspects = {r for m in (wordy, after_break) for r in self.open(m.nonzero()[0])[:MOST_WORDY]}
        self.check_headings(sorted(suspects))
        for row in self.open(sorted(suspects)):
            if sheet.is_remark(row):
                self.roles[row] = NOTES
            elif sheet.is_like_header(row):
                answers = {"one_table": {"skip": f"{row + 1}"}}
                if (self.roles[:row] == DATA).any():
                    answers["upper_table"] = {"skip": f"{row + 1}-{len(self.grid)}"}
                if (self.roles[row + 1 :] == DATA).any():
                    answers["lower_table"] = {"header": f"{row + 1}"}
                if sheet.has_values(row):
                    answers["keep"] = {"keep": f"{row + 1}"}
                self.ask("second_header", [row], answers)

    def check_headings(self, suspects: list[int]) -> None:
        """Words alone after a blank line may head a group, or figures of another kind."""
        sheet, data = self.sheet, np.flatnonzero(self.roles == DATA)
        lone = [row for row in suspects if list(map(kind_of, sheet.said(row))) == [Kind.TEXT]]
        rows = [row for row in lone if sheet.after_blank[row] and data[0] < row < data[-1]]
        if rows and sheet.width > 1:
            answers = {
                "one_table": {"skip": spelt_lines([row + 1 for row in rows])},
                "upper_table": {"skip": f"{rows[0] + 1}-{len(self.grid)}"},
                "lower_table": {"skip": f"{data[0] + 1}-{rows[0] + 1}"},
            }
            self.ask("second_title", rows, answers)

    def check_numbers(self) -> None:
        """Rows with numbers that may not be data: summaries, and those unlike all the others."""
        sheet, chosen, is_data = self.sheet, self.chosen, self.roles == DATA
        stated = np.zeros(len(self.grid), bool)
        for column in map(sheet.column, chosen):
            stated |= column.kinds > Kind.TEXT
        summaries = Summaries(sheet, is_data, chosen, self.decimal)
        self.roles[self.open(sorted(summaries.sure))] = SUMMARY
        notes = [r for r in np.flatnonzero(is_data)[-LAST:] if NOTE.match(sheet.said(r)[0])]
        for reason, rows in [*summaries.doubts, ("odd_row", sorted({*sheet.commented, *notes}))]:
            self.ask(reason, [row for row in self.open(rows) if stated[row]])
        rest = np.flatnonzero(stated & (self.roles == DATA) & ~sheet.kept)
        odd = odd_rows(self.grid, rest, sheet.places, chosen)
        for is_head in True, False:
            self.ask("odd_row", [row for row in odd if (row < rest[len(rest) // 2]) == is_head])

    def check_hidden(self) -> None:
        hidden = self.open([row for row in self.grid.hidden if row < len(self.grid)])
        if self.options.hidden == "skip":
            self.roles[hidden] = HIDDEN
        elif not self.options.hidden:
            self.ask("hidden_rows", hidden, {say: {"hidden": say} for say in ("skip", "keep")})

    def with_gaps(self, gaps: Mask) -> NDArray[np.int8]:
        roles = np.where(gaps & (self.roles == DATA), MISSING, self.roles)
        for row in self.grid.continued:
            roles[row] = roles[row - 1]
        return roles
