"""A file's table: its columns' names, its lines' roles, and the numbers in chosen columns."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlebook.refusals import Refusal
from mlebook.refusals.questions import Question
from mlebook.tables.cells import Kind
from mlebook.tables.doubts import Roles
from mlebook.tables.grid import FORMULA, STORED, Grid, Indices, Mask
from mlebook.tables.lists import as_list, check_groups
from mlebook.tables.names import matches
from mlebook.tables.options import Options, listed, spelt_lines
from mlebook.tables.roles import BLANK, DATA, DOUBT, HEADER, NOTES, TITLE, Span, spans_of
from mlebook.tables.sheet import Sheet
from mlebook.tables.text import harmless
from mlebook.tables.values import ColumnReader

ABOUT_CELLS = ("not_a_number", "missing_code", "none_or_missing", "level_or_missing")


@dataclass(frozen=True)
class Selection:
    """Complete rows only. `lines` are theirs in the file."""

    columns: dict[str, NDArray[Any]]
    """Floats, or strings for a column of words."""
    lines: Indices
    skipped: list[int]
    """The lines among the data that were left out."""
    in_days: list[str]
    """The columns that hold dates or times."""
    sheet: str | None
    roles: list[Span]
    reading: dict[str, Any]
    """Every guess, under the name of its option. `columns` has those about each column."""
    below: Mask | None = None
    """Where the `limits` column has a cell such as <0.5, if it has any."""
    event: Mask | None = None
    """False where it has one such as >100, if it has any."""


class Table:
    """`names` are the columns, and `numeric` those that look like numbers.

    `sheets` names all of a workbook's, and `sheet` the one that these describe.
    """

    def __init__(self, grids: list[Grid], options: Options, encoding: str | None = None) -> None:
        self.sheets = [grid.name for grid in grids if grid.name is not None]
        self.encoding, self._options = encoding, options
        wanted = [grid for grid in grids if grid.visible]
        if options.sheet is not None:
            if not (found := matches(str(options.sheet), self.sheets)):
                reason = "unknown_sheet" if self.sheets else "no_sheets"
                sheets = list(map(harmless, self.sheets))
                raise Refusal(reason, sheet=harmless(str(options.sheet)), sheets=sheets)
            wanted = [grids[found[0]]]
        self._sheets, refusals = list[Sheet](), []
        for grid in map(as_list, wanted) if options.layout == "list" else wanted:
            try:
                self._sheets.append(Sheet(grid, options))
            except Refusal as refusal:
                refusals.append(refusal)
        if not self._sheets:
            raise next(iter(refusals), Refusal("empty_file"))
        self._sheet = sheet = max(self._sheets, key=lambda s: len(s.rows()) * len(s.numeric))
        self.sheet, self.separator = sheet.grid.name, sheet.grid.separator
        self.names, self.places = sheet.names, sheet.places
        self.numeric = list(map(sheet.name_at, sheet.numeric))

    @cached_property
    def _rows(self) -> Indices:
        roles = Roles(self._sheet, self._sheet.numeric[:1]).roles
        return np.flatnonzero(np.isin(roles, [DATA, DOUBT]) & (self._sheet.roles == DATA))

    @property
    def rows(self) -> int:
        return len(self._rows)

    @property
    def options(self) -> dict[str, Any]:
        """Those that were given, with which `read_table` would read the file in this way again."""
        return self._options.given()

    def preview(self, n: int) -> list[list[str]]:
        return [[row[at] for at in self.places] for row in self.cells(self._rows[:n] + 1)]

    def cells(self, lines: Iterable[int]) -> list[list[str]]:
        """All the cells of those lines, as text. `places` says where each of `names` is."""
        rows = (self._sheet.grid.cells(line - 1, self._sheet.width) for line in lines)
        return [[cell.lstrip(STORED + FORMULA).strip() for cell in row] for row in rows]

    def roles(self, names: Sequence[str] = (), **uses: Any) -> list[Span]:
        """Every line's role, given what `select` takes. It never asks: a line may be in doubt."""
        sheet = self._sheet
        places = [sheet.places[at] for name in names for at in matches(name, sheet.names)[:1]]
        roles = Roles(sheet, places or sheet.numeric[:1])
        gaps = np.zeros(len(sheet.grid), bool)
        for at in places:
            try:
                gaps |= np.isnan(ColumnReader(roles, at, **uses).read())
            except Refusal as refusal:
                gaps |= sheet.column(at).kinds == Kind.MISSING
                if refusal.reason in ABOUT_CELLS:
                    roles.roles[np.array(getattr(refusal, "lines", [])) - 1] = DOUBT
        return spans_of(roles.with_gaps(gaps))

    def select(
        self,
        names: Sequence[str],
        decimal: str | None = None,
        *,
        words: Sequence[str] = (),
        category: Sequence[str] = (),
        limits: str | None = None,
    ) -> Selection:
        """The named columns as numbers. `decimal` is "," or ".", or None to go by the file.

        Those in `words` may instead hold words alone, and those in `category` any mix of words and
        numbers. The column `limits` may have cells such as <0.5 and >100.
        """
        if decimal not in (None, ",", "."):
            raise Refusal("bad_decimal")
        check_groups(self._sheet)
        sheet = self._find(listed(names))
        places = list(map(sheet.place_of, listed(names)))
        if repeated := [at for at in places if places.count(at) > 1]:
            raise Refusal("repeated_column", column=sheet.name_at(repeated[0]))
        roles = Roles(sheet, places, decimal)
        if roles.questions:
            raise roles.questions[0]
        uses = {"words": words, "category": category, "limits": limits}
        readers = [ColumnReader(roles, at, **uses) for at in places]
        columns: dict[str, NDArray[Any]] = {reader.column.name: reader.read() for reader in readers}
        for name, values in columns.items():
            if np.isnan(values).all():
                raise Refusal("empty_column", column=name)
        gaps = np.any([np.zeros(len(sheet.grid), bool), *map(np.isnan, columns.values())], 0)
        final, starts = roles.with_gaps(gaps), np.ones(len(sheet.grid), bool)
        starts[list(sheet.grid.continued)] = False
        used = (final == DATA) & starts
        body = np.flatnonzero(~np.isin(final, [HEADER, BLANK, TITLE, NOTES]))
        among = np.arange(sheet.header[-1] + 1 if sheet.header else body[0], body[-1] + 1)
        guesses = {reader.column.name: reader.guesses for reader in readers}
        for name, guessed in guesses.items():
            if (twin := f"{name} (2)") in sheet.names and twin not in columns:
                guessed["namesake"] = twin
        title = sheet.grid.name
        reading = {"sheet": title, "encoding": self.encoding, "separator": sheet.grid.separator}
        header = spelt_lines([row + 1 for row in sheet.header]) or "0"
        columns |= {r.column.name: r.column.labels for r in readers if r.is_words}
        below = above = np.zeros(0, bool)
        for column in (reader.column for reader in readers if "limits" in reader.uses):
            sides = column.each(lambda shape: shape.number.side, np.int8)[used]
            below, above = sides < 0, sides > 0
        return Selection(
            {name: values[used] for name, values in columns.items()},
            1 + np.flatnonzero(used),
            (1 + among[(starts & ~used)[among]]).tolist(),
            [name for name in columns if "read_as" in guesses[name]],
            title,
            spans_of(final),
            {**reading, "header": header, "layout": sheet.layout, "columns": guesses},
            below if below.any() else None,
            ~above if above.any() else None,
        )

    def _find(self, names: Sequence[str]) -> Sheet:
        """The sheet that has those names: in its header, or else on another of its first lines."""
        found = [s for s in self._sheets if all(matches(name, s.names) for name in names)]
        if not found and self._options.header is None:
            found = [other for sheet in self._sheets if (other := headed_by(names, sheet))]
        if len(found) > 1:
            titles = {title: harmless(title) for title in (s.grid.name or "" for s in found)}
            answers = [self._options.answer("sheet", {"sheet": t}, sheet=titles[t]) for t in titles]
            columns, sheets = list(map(harmless, names)), list(titles.values())
            raise Question("several_sheets", [], answers, columns=columns, sheets=sheets)
        return next(iter(found), self._sheet)


def headed_by(names: Sequence[str], sheet: Sheet) -> Sheet | None:
    for row in sheet.top.tolist():
        # A title may hold a name too, but is shorter than the header below it.
        is_title = any(
            row < at and len(sheet.said(row)) < len(sheet.said(at)) for at in sheet.header
        )
        could_be = not is_title and (row == sheet.top[0] or not sheet.has_values(row))
        if could_be and all(matches(name, sheet.said(row)) for name in names):
            with suppress(Refusal):
                return Sheet(sheet.grid, replace(sheet.options, header=row + 1))
    return None
