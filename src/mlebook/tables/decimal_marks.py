"""Whether 1.250 is a decimal or a thousand."""

import re

import numpy as np

from mlebook.tables.cells import written_number
from mlebook.tables.column import Column
from mlebook.tables.grid import STORED, Mask
from mlebook.tables.sheet import Sheet
from mlebook.tables.text import folded, harmless

SAMPLE_ROWS = 1000
WHOLE_CURRENCIES = {"rp", "idr", "₩", "원", "krw"}  # nobody gives these three decimals
THOUSANDS = {".": {"rp", "idr", "rupiah"}, ",": {"$", "us$", "£", *WHOLE_CURRENCIES}}
"""The currencies, in a cell or after a column's name, with which each mark means thousands."""


def decimal_mark(column: Column, rows: Mask, sheet: Sheet, data: Mask) -> str:
    """By the column's own values, its currency, the other columns or the separator, in turn."""
    if len(marks := column.proven_marks(rows)) > 1:
        raise column.refusal("mixed_decimals", max(marks.values()), min(marks.values()))
    check_conversion(column, rows)
    doubtful = rows & column.each(lambda shape: shape.number.has_mark)
    if marks or not doubtful.any():
        return next(iter(marks), ".")
    value = harmless(column.cell(doubtful.argmax()))
    numbers = [shape.number for shape in column.among(rows) if shape.number.has_mark]
    written, other = (".", ",") if "." in (numbers[0].point or "") else (",", ".")
    units = {shape.number.unit.lower() for shape in column.among(rows)}
    in_name = {*re.findall(r"\((.*)\)$", folded(column.name))}
    if units & WHOLE_CURRENCIES or (units | in_name) & THOUSANDS[written]:
        return other
    as_thousands = column.values(other)
    # People type 980 and 25.000 into one form, whatever its other answers have.
    beside_large = (abs(as_thousands[rows & ~doubtful]) >= 100).any()
    sample = (sheet.grid.cells(row, sheet.width) for row in np.flatnonzero(data)[:SAMPLE_ROWS])
    others = map(written_number, {cells[at] for cells in sample for at in sheet.numeric})
    elsewhere = {number.needs for number in others if number and number.needs}
    if elsewhere == {other} or (elsewhere == {written} and not beside_large):
        return elsewhere.pop()
    if sheet.grid.separator == "comma":
        endings = as_thousands[doubtful] % 1000
        round_sums = (endings == 0).any() and (endings % 500 == 0).all()
        if beside_large if written == "," else not (beside_large or round_sums):
            return "."
    answers = [
        column.options.answer(name, {"decimal": mark}, value=value)
        for name, mark in {"decimal": written, "thousands": other}.items()
    ]
    raise column.question("ambiguous_decimal", doubtful & (doubtful.cumsum() == 1), answers)


def check_conversion(column: Column, rows: Mask) -> None:
    """A spreadsheet that left 1.250.000 as text will have stored 12.500 as twelve and a half."""
    millions = [s for s in column.among(rows) if re.fullmatch(r"-?1+([.,]111){2,}", s.pattern)]
    if millions:
        sizes, stored = abs(column.values(".")), column.each(lambda s: s.pattern.startswith(STORED))
        if (small := rows & stored & (sizes > 0) & (sizes < 1000)).any():
            raise column.refusal("half_converted", small.argmax(), millions[0].rows[0])
