"""A column of dates or times, as days."""

import numpy as np

from mlebook.tables.cells import is_missing
from mlebook.tables.column import Column
from mlebook.tables.dates import calendar_days, date_readings
from mlebook.tables.grid import Floats
from mlebook.tables.shapes import digits_of, shapes_in

FEWEST_TO_TELL = 4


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


def dates_in_numbers(values: Floats) -> Floats | None:
    """Days, if the column is all like 20240125, 202401 or 2024.01, which as numbers would leap."""
    for scale, has_day in [(1, True), (1, False), (100, False)]:
        first, last = (19000000, 21000000) if has_day else (190000 / scale, 210000 / scale)
        if np.fmin.reduce(values) > first and np.fmax.reduce(values) < last:
            break
    else:
        return None
    present = ~np.isnan(values)
    distinct, places = np.unique(scale * values[present], return_inverse=True)
    stamps = distinct.round().astype(np.int64)
    if len(stamps) < FEWEST_TO_TELL or (abs(distinct - stamps) > 1e-9).any():
        return None
    stamps = stamps if has_day else 100 * stamps + 1
    found = calendar_days(stamps // 10_000, stamps // 100 % 100, stamps % 100)
    if np.isnan(found).any():
        return None
    days = values.copy()
    days[present] = found[places]
    return days
