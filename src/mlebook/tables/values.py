"""Turns a column's cells into numbers, all read in one way, with NaN for a missing value."""

from typing import NamedTuple

import numpy as np

from mlebook.tables.cells import Kind, Number, is_missing, kind_of, written_number
from mlebook.tables.column import Column
from mlebook.tables.date_columns import dates_in_numbers, read_dates
from mlebook.tables.grid import Cells, Floats, Formula
from mlebook.tables.marks import Numbers, Surroundings, decimal_mark, numbers_in, proven_marks
from mlebook.tables.shapes import shapes_in, values_of
from mlebook.tables.text import folded
from mlebook.tables.words import FLAGS, PAIRED, PAIRS

SAFE_TO_ADD = 1e300


class Values(NamedTuple):
    numbers: Floats
    in_days: bool = False


def read_column(column: Column, decimal: str | None, file: Surroundings) -> Values:
    if (answers := read_pair(column.cells)) is not None:
        return Values(answers)
    numbers: Numbers = []
    for shape in shapes_in(column.cells):
        cell = shape.example
        if number := number_or_flag(cell):
            numbers.append((shape, number))
        elif not numbers and kind_of(cell) == Kind.DATE:
            return Values(read_dates(column, shape.rows[0]), in_days=True)
        elif not is_missing(cell):
            reason = "formula_without_result" if isinstance(cell, Formula) else "not_a_number"
            raise column.refusal(reason, shape.rows[0])
    unit = common_unit(column, numbers)
    mark = decimal or decimal_mark(column, numbers, unit, file)
    values = np.full(len(column.cells), np.nan)
    for shape, number in numbers:
        if (literal := number.under(mark)) is None:
            raise column.refusal("wrong_decimal", shape.rows[0])
        values[shape.rows] = values_of(shape, literal)
    if np.isinf(values).any():
        raise column.refusal("not_a_number", int(np.isinf(values).argmax()))
    days = None if unit else dates_in_numbers(values)
    return Values(values) if days is None else Values(days, in_days=True)


def read_pair(cells: Cells) -> Floats | None:
    """1 and 0 for words that mean yes and no only as a pair, such as Y/T or Ya/Tidak ada."""
    first = cells[0].texts().item()
    if not (folded(first) in PAIRED or is_missing(first)):
        return None
    answers = []
    for shape in shapes_in(cells):
        if (word := folded(shape.example)) in PAIRED:
            answers.append((word, shape.rows))
        elif not is_missing(shape.example):
            return None
    said = {word for word, _ in answers}
    yes = next((yes for yes, no in PAIRS if said == {yes, no}), None)
    if yes is None:
        return None
    values = np.full(len(cells), np.nan)
    for word, rows in answers:
        values[rows] = word == yes
    return values


def number_or_flag(cell: str) -> Number | None:
    flag = FLAGS.get(folded(cell))
    return Number(flag, flag) if flag else written_number(cell)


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
