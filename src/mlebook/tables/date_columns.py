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
    if "month or term" in days and may_be_terms(values[~np.isnan(values)]):
        raise column.refusal("ambiguous_date", first)
    return values


def may_be_terms(days: Floats) -> bool:
    """Whether what was read as months could be semesters, quarters, or seasons like 2008-09."""
    months = days.astype(np.int64).astype("M8[D]").astype("M8[M]").astype(np.int64)
    year, month = 1970 + months // 12, 1 + months % 12
    return bool(np.ptp(year) and (month.max() <= 4 or (month == (year + 1) % 100).all()))


def dates_in_numbers(values: Floats) -> Floats | None:
    """Days, if the column is all like 20240125, 202401 or 2024.01, which as numbers would leap."""
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    for scale, has_day in [(1, True), (1, False), (100, False)]:
        first, last = (19000000, 21000000) if has_day else (190000 / scale, 210000 / scale)
        if first < low and high < last:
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
    # Within one month or year nothing leaps, and the numbers may as well be weeks or identifiers.
    period = stamps // (100 if has_day else 10_000)
    if period[0] == period[-1] or (not has_day and may_be_terms(found)):
        return None
    days = values.copy()
    days[present] = found[places]
    return days
