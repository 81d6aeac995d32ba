"""One column's cells, and the numbers that they spell."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from mlebook.refusals import Refusal
from mlebook.refusals.questions import Answer, Question
from mlebook.tables.digits import as_floats, digits_in
from mlebook.tables.grid import Floats, Grid, Mask
from mlebook.tables.options import Options
from mlebook.tables.shapes import Shape, shapes_of
from mlebook.tables.text import FULL_WIDTH, folded, harmless, tidy


def outline(cell: str) -> str:
    """The same for cells that differ only in case, spacing and which digits they have."""
    return folded(re.sub("[0-9]", "1", tidy(cell)))


class Column:
    def __init__(self, name: str, grid: Grid, place: int, options: Options) -> None:
        self.name, self._grid, self._place, self.options = name, grid, place, options
        self._values: dict[str, Floats] = {}
        self.shapes, self._ids = shapes_of(grid, place), np.empty(len(grid), np.intp)
        for number, shape in enumerate(self.shapes):
            self._ids[shape.rows] = number
        self.kinds = self.each(lambda shape: shape.kind, np.int8)

    def cell(self, row: Any) -> str:
        return self._grid.cells(row, self._place + 1)[self._place]

    def each(self, of: Callable[[Shape], Any], dtype: type = bool) -> NDArray[Any]:
        """For every row, what is found of its shape."""
        return np.array(list(map(of, self.shapes)), dtype)[self._ids]

    def among(self, rows: Mask) -> list[Shape]:
        return [shape for shape in self.shapes if rows[shape.rows[0]] or rows[shape.rows].any()]

    @cached_property
    def labels(self) -> NDArray[np.object_]:
        """Each cell as a category's name. Case counts, since AA, Aa and aa are three genotypes."""
        cells = np.empty(len(self._grid), object)
        for rows, matrix in self._grid.column(self._place):
            lines = np.vstack([matrix, np.full(len(rows), ord("\n"), np.uint8)]).tobytes("F")
            cells[rows] = lines.decode().split("\n")[:-1]
        plain = {cell: normalize("NFC", cell.translate(FULL_WIDTH)) for cell in set(cells)}
        names = {cell: harmless(text, len(text) + 1) for cell, text in plain.items()}
        return np.array([names[cell] for cell in cells], object)

    def saying(self, words: Iterable[str]) -> Mask:
        """The rows that hold one of these words."""
        found = np.zeros(len(self._grid), bool)
        for word in words:
            own = digits_in(tidy(word).encode(errors="replace"))
            for shape in self._by_outline[outline(word), len(own)]:
                found[shape.rows] |= (shape.digits == own).all(axis=1)
        return found

    @cached_property
    def _by_outline(self) -> dict[tuple[str, int], list[Shape]]:
        shapes = defaultdict(list)
        for shape in self.shapes:
            shapes[outline(shape.pattern), shape.digits.shape[1]].append(shape)
        return shapes

    def proven_marks(self, rows: Mask) -> dict[str, int]:
        """Each decimal mark without which one of those cells makes no sense, and its first row."""
        firsts = ((int(s.rows[rows[s.rows].argmax()]), s.number.needs) for s in self.among(rows))
        return {mark: row for row, mark in sorted(firsts, reverse=True) if mark}

    def values(self, mark: str) -> Floats:
        """Under this decimal mark, with NaN for whatever is not a number."""
        if mark not in self._values:
            values = self._values[mark] = np.full(len(self._grid), np.nan)
            for shape in self.shapes:
                if literal := shape.number.under(mark):
                    own = shape.digits[:, : sum(map(str.isdigit, literal))]  # not a unit's
                    values[shape.rows] = as_floats(literal, own)
        return self._values[mark]

    def in_unit_of(self, row: int | np.intp) -> Mask:
        """The rows that have the same one, to the digits of a unit such as / 100."""
        like, found = self.shapes[self._ids[row]], np.zeros(len(self._grid), bool)
        size, digits = sum(map(str.isdigit, like.number.unit)), like.digits[like.rows == row]
        for shape in (shape for shape in self.shapes if shape.number.unit == like.number.unit):
            same = shape.digits[:, ::-1][:, :size] == digits[:, ::-1][:, :size]
            found[shape.rows] = same.all(axis=1)
        return found

    def readings(self, rows: Mask, mark: str | None) -> list[Floats]:
        """Under each mark that is still possible. For checking sums, so it never refuses."""
        either = any(shape.number.has_mark for shape in self.shapes)
        marks = [mark] if mark else list(self.proven_marks(rows)) or ".,"[: 1 + either]
        return [np.where(abs(values) < 1e150, values, np.nan) for values in map(self.values, marks)]

    def said(self, option: str) -> list[str]:
        return self.options.about(self.name, option)

    @property
    def form(self) -> str | None:
        return next(reversed(self.said("read_as")), None)

    def refusal(self, reason: str, row: Any, other: Any = None) -> Refusal:
        details = {} if other is None else {"other": harmless(self.cell(other))}
        value = harmless(self.cell(row))
        return Refusal(reason, column=self.name, value=value, line=int(row) + 1, **details)

    def question(self, reason: str, rows: Mask, answers: list[Answer]) -> Question:
        lines = (1 + np.flatnonzero(rows)).tolist()
        value = harmless(self.cell(lines[0] - 1))
        return Question(reason, lines, answers, column=self.name, value=value)

    def answer(self, name: str, option: str, value: str, everywhere: bool = False) -> Answer:
        entry = value if everywhere else f"{self.name}={value}"
        return self.options.answer(name, {option: entry}, value=harmless(value))

    def forms(self, *forms: str) -> list[Answer]:
        return [self.answer(form, "read_as", form) for form in forms]
