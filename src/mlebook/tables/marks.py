"""Whether 1.250 is a decimal or a thousand."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from mlebook.tables.cells import Number, written_number
from mlebook.tables.column import Column
from mlebook.tables.grid import Cells
from mlebook.tables.shapes import Shape, shapes_in, values_of
from mlebook.tables.text import tidy

Numbers = list[tuple[Shape, Number]]

# Nobody writes these with three decimals.
WHOLE_CURRENCIES = {"rp", "idr", "₩", "\\", "원", "krw"}


class Surroundings(NamedTuple):
    """What else in the file can settle it."""

    sample: Cells  # the first rows of the numeric columns
    separator: str | None


def numbers_in(cells: Cells) -> Numbers:
    shapes = shapes_in(cells)
    return [(shape, number) for shape in shapes if (number := written_number(shape.example))]


def proven_marks(numbers: Iterable[tuple[Shape, Number]]) -> dict[str, int]:
    """Each decimal mark without which some number makes no sense, and that number's row."""
    first: dict[str, int] = {}
    for shape, number in numbers:
        if number.point is None or number.comma is None:
            first.setdefault("," if number.point is None else ".", shape.rows[0])
    return first


def decimal_mark(column: Column, numbers: Numbers, unit: str, file: Surroundings) -> str:
    marks = proven_marks(numbers)
    if len(marks) > 1:
        raise column.refusal("mixed_decimals", max(marks.values()), min(marks.values()))
    doubtful = [(shape, number) for shape, number in numbers if number.point != number.comma]
    if marks or not doubtful:
        return next(iter(marks), ".")
    shape, number = doubtful[0]
    thousands = "," if "." in (number.point or "") else "."
    if unit.lower() in WHOLE_CURRENCIES:
        return thousands
    marks = proven_marks(pair for other in file.sample.columns() for pair in numbers_in(other))
    # People type 50000 and 25.000 into one form, whatever its other answers have.
    beside_large = any(n.point == n.comma and abs(float(n.point or 0)) >= 1000 for _, n in numbers)
    if len(marks) == 1 and (thousands in marks or not beside_large):
        return next(iter(marks))
    points_only = all("," not in tidy(shape.example) for shape, _ in doubtful)
    if file.separator == "," and points_only and not (beside_large or round_sums(doubtful)):
        return "."
    raise column.refusal("ambiguous_decimal", shape.rows[0])


def round_sums(doubtful: Numbers) -> bool:
    """Such as 25.000 and 12.500, which would make odd decimals."""
    wholes = [values_of(shape, number.comma or "") for shape, number in doubtful]
    endings = np.concatenate(wholes) % 1000
    return bool((endings == 0).any() and (endings % 500 == 0).all())
