"""Turns a column's cells into numbers, all read in one way, with NaN for a missing value."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from mlebook.refusals import Refusal
from mlebook.tables.cells import Kind, Number, is_missing, kind_of, written_number
from mlebook.tables.dates import date_readings
from mlebook.tables.grid import Cells, Floats, Formula, Indices
from mlebook.tables.shapes import Shape, digits_of, shapes_in, values_of
from mlebook.tables.text import folded, harmless, tidy
from mlebook.tables.words import FLAGS

Numbers = list[tuple[Shape, Number]]

SAFE_TO_ADD = 1e300
# Nobody writes these with three decimals.
WHOLE_CURRENCIES = {"rp", "idr", "₩", "\\", "원", "krw"}


@dataclass(frozen=True)
class Column:
    name: str
    cells: Cells
    lines: Indices

    def refusal(self, reason: str, at: int, other: int | None = None) -> Refusal:
        details = {"line": int(self.lines[at]), "value": harmless(self.cells[at].texts().item())}
        if other is not None:
            details["other"] = harmless(self.cells[other].texts().item())
        return Refusal(reason, column=self.name, **details)


def read_column(
    column: Column, decimal: str | None, ask_file: Callable[[str], str | None]
) -> Floats:
    """`ask_file` gives the mark that the rest of the file implies for a doubtful cell, if any."""
    numbers: Numbers = []
    for shape in shapes_in(column.cells):
        cell = shape.example
        if number := number_or_flag(cell):
            numbers.append((shape, number))
        elif not numbers and kind_of(cell) == Kind.DATE:
            return read_dates(column, shape.rows[0])
        elif not is_missing(cell):
            reason = "formula_without_result" if isinstance(cell, Formula) else "not_a_number"
            raise column.refusal(reason, shape.rows[0])
    unit = common_unit(column, numbers)
    mark = decimal or decimal_mark(column, numbers, unit, ask_file)
    values = np.full(len(column.cells), np.nan)
    for shape, number in numbers:
        if (literal := number.under(mark)) is None:
            raise column.refusal("wrong_decimal", shape.rows[0])
        values[shape.rows] = values_of(shape, literal)
    if np.isinf(values).any():
        raise column.refusal("not_a_number", int(np.isinf(values).argmax()))
    return values


def number_or_flag(cell: str) -> Number | None:
    flag = FLAGS.get(folded(cell))
    return Number(flag, flag) if flag else written_number(cell)


def numbers_in(cells: Cells) -> Numbers:
    shapes = shapes_in(cells)
    return [(shape, number) for shape in shapes if (number := written_number(shape.example))]


def common_unit(column: Column, numbers: Numbers) -> str:
    if not any(number.unit for _, number in numbers):
        return ""
    first: dict[str, int] = {}
    for shape, number in numbers:
        rows = shape.rows
        if not number.unit:  # a zero needs none
            rows = rows[values_of(shape, number.point or number.comma or "") != 0]
        if len(rows):
            first[number.unit] = min(rows[0], first.get(number.unit, rows[0]))
    if len(first) > 1:
        other, at, *_ = sorted(first.values())
        raise column.refusal("mixed_units", at, other)
    return next(iter(first))


def proven_marks(numbers: Iterable[tuple[Shape, Number]]) -> dict[str, int]:
    """Each decimal mark without which some number makes no sense, and that number's row."""
    first: dict[str, int] = {}
    for shape, number in numbers:
        if number.point is None or number.comma is None:
            first.setdefault("," if number.point is None else ".", shape.rows[0])
    return first


def decimal_mark(
    column: Column, numbers: Numbers, unit: str, ask_file: Callable[[str], str | None]
) -> str:
    marks = proven_marks(numbers)
    if len(marks) > 1:
        raise column.refusal("mixed_decimals", max(marks.values()), min(marks.values()))
    doubtful = [(shape, number) for shape, number in numbers if number.point != number.comma]
    if marks or not doubtful:
        return next(iter(marks), ".")
    shape, number = doubtful[0]
    if unit.lower() in WHOLE_CURRENCIES:
        return "," if "." in (number.point or "") else "."
    if mark := ask_file("".join(shape.example for shape, _ in doubtful)):
        return mark
    raise column.refusal("ambiguous_decimal", shape.rows[0])


def implied_mark(sample: Cells, separator: str | None, doubtful: str) -> str | None:
    """Whether 1.250 is a decimal or a thousand, going by the first rows of the numeric columns."""
    marks = proven_marks(pair for column in sample.columns() for pair in numbers_in(column))
    if len(marks) == 1:
        return next(iter(marks))
    return "." if separator == "," and "," not in tidy(doubtful) else None


def read_dates(column: Column, first: int) -> Floats:
    """The whole column must make sense with its parts in one order, and with one result."""
    size = len(column.cells)
    days = {key: np.full(size, np.nan) for key in date_readings(column.cells[first].texts().item())}
    misfits = dict.fromkeys(days, size)  # the first row that rules each order out
    for shape in shapes_in(column.cells):
        if shape.rows[0] > max(misfits.values()):
            break
        readings = date_readings(shape.example, digits_of(shape))
        if readings or not is_missing(shape.example):
            for order, values in days.items():
                values[shape.rows] = readings.get(order, np.nan)
                unread = shape.rows[np.isnan(values[shape.rows])]
                misfits[order] = unread.min(initial=misfits[order])
    if (last := max(misfits.values())) < size:
        raise column.refusal("not_a_date", last, first)
    values, *others = (days[order] for order in days if misfits[order] == size)
    if len(doubtful := np.flatnonzero(np.any([abs(other - values) > 0 for other in others], 0))):
        reason = "ambiguous_time" if "minutes" in days else "ambiguous_date"
        raise column.refusal(reason, doubtful[0])
    return values


def rough_numbers(cells: Cells) -> Floats:
    """For checking sums only: never refuses, and has NaN for whatever is not a number."""
    numbers = numbers_in(cells)
    # Where either mark would do, 1.250 adds up with 980 only if it is the larger number.
    marks = list(proven_marks(numbers))[:1] or [".", ","]
    values = np.full(len(cells), np.nan)
    for shape, number in numbers:
        if literals := [literal for mark in marks if (literal := number.under(mark))]:
            values[shape.rows] = values_of(shape, max(literals, key=lambda text: abs(float(text))))
    return np.where(np.abs(values) < SAFE_TO_ADD, values, np.nan)
