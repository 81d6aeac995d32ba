"""Finds the header and the data among a file's titles, units and notes."""

import re
from dataclasses import dataclass

import numpy as np

from mlebook.refusals import Refusal
from mlebook.tables.cells import Kind, is_missing, is_unit, kind_of
from mlebook.tables.grid import Cells, Grid, Indices, Mask, Texts
from mlebook.tables.text import tidy
from mlebook.tables.words import NOTE

SAMPLE_ROWS = 60
MOST_DETAILS = 30
YEAR_FIRST = re.compile(r"\s*(19|20)\d\d")
YEARS = {str(year) for year in range(1900, 2101)}


@dataclass(frozen=True)
class Layout:
    headers: list[int]
    """The header's rows: none, one or two."""
    start: int
    end: int


def kinds_of(cells: Texts) -> Indices:
    return np.array([kind_of(cell) for cell in cells.ravel()], dtype=np.intp).reshape(cells.shape)


def usual_kinds(kinds: Indices) -> Indices:
    """Each column's commonest kind of value, or TEXT where words outnumber values."""
    counts = np.array([(kinds == kind).sum(axis=0) for kind in Kind])
    values = counts[Kind.NUMBER :]
    numeric = values.sum(axis=0) >= np.maximum(counts[Kind.TEXT], 1)
    return np.where(numeric, Kind.NUMBER + values.argmax(axis=0), Kind.TEXT)


def find_layout(grid: Grid, blank: Mask) -> Layout:
    rows = np.flatnonzero(~blank)
    if not len(rows):
        raise Refusal("empty_file")
    top = rows[:SAMPLE_ROWS]
    headers, start = find_header(grid.cells[top].texts(), top)
    return Layout(
        top[headers].tolist(),
        int(top[headers[-1]]) + 1 if headers else int(top[start]),
        find_end(grid.cells, rows[start:], blank),
    )


def find_header(cells: Texts, rows: Indices) -> tuple[list[int], int]:
    """The header's places among these filled rows, and that of the next row."""
    kinds = kinds_of(cells)
    usual = usual_kinds(kinds[(kinds > Kind.TEXT).any(axis=1)][-SAMPLE_ROWS // 2 :])
    # "No" and "100m" are names, except in a column of their own kind.
    values = (kinds == Kind.NUMBER) | ((kinds == usual) & (usual != Kind.TEXT))
    names = (kinds != Kind.MISSING) & ~values
    numeric = usual != Kind.TEXT

    def over_names(at: int) -> bool:
        """Years or months can head a second row of names, which then begins with the same one."""
        return (
            names[at, 0]
            and cells[at, 0] == cells[at + 1, 0]
            and not (values[:at].any() or values[at + 1].any())
            and names[at + 1][values[at]].all()
            and all(YEAR_FIRST.match(cell) for cell in cells[at][values[at]])
        )

    for at in range(len(cells) - 1):
        if over_names(at) or heads_years(*cells[at : at + 2]) or (not at and from_pandas(cells)):
            names[at], values[at] = kinds[at] != Kind.MISSING, False
    if not values.any():
        header = int(names.sum(axis=1).argmax())
        return [header], header + 1
    first = below_details(cells, rows, names, values, numeric)
    data = first + int(values[first:].any(axis=1).argmax())

    def merit(at: int) -> tuple[int, bool, int, int]:
        """The most numeric columns named; then not units; then fullest; then nearest the data."""
        said = cells[at][names[at]]
        worded = not all(map(is_unit, said[1:] if len(said) > 2 else said))
        heads = len(set(cells[at][names[at] & numeric]))
        return heads, worded or rows[at] - rows[at - 1] > 1, len(set(said)), at

    def are_tiers(upper: int, lower: int) -> bool:
        """Whether the lower row names the columns that a merged cell spans."""
        if upper < first or lower >= data or rows[lower] - rows[upper] > 1:
            return False
        clash = names[upper] & names[lower] & ~numeric & (cells[upper] != cells[lower])
        said = [cell for cell in cells[lower][names[lower] & numeric] if not is_unit(cell)]
        return names[upper].sum() >= 2 and len(said) >= 2 and not clash.any()

    above = [at for at in range(first, data) if (names[at] & numeric).any()]
    if above:
        header = max(above, key=merit)
        used = (kinds[data:] != Kind.MISSING).any(axis=0)
        if len(set(cells[header][names[header] & used])) < used.sum():
            for upper in (header, header - 1):
                if are_tiers(upper, upper + 1):
                    return [upper, upper + 1], upper + 2
        if names[header].sum() >= 2 or not (names[data] & numeric).any():
            return [header], header + 1
    if (names[data] & numeric).any():
        return [data], data + 1
    # With no header, a first row of missing values is still data.
    gaps = (any(map(tidy, cells[at][numeric])) for at in range(first, data))
    return [], next((at for at, gap in enumerate(gaps, first) if gap), data)


def from_pandas(cells: Texts) -> bool:
    """It numbers unnamed columns from 0, after a gap for its index."""
    return list(cells[0]) == ["", *map(str, range(cells.shape[1] - 1))] and all(cells[1:, 0])


def heads_years(row: Texts, below: Texts) -> bool:
    years = [at for at, cell in enumerate(row) if tidy(cell) in YEARS]
    steps = np.abs(np.diff([int(tidy(row[at])) for at in years]))
    return (
        len(years) >= 2
        and bool(((steps > 0) & (steps <= 10)).all())
        and not any(tidy(below[at]) in YEARS for at in years)
        and sum(kind_of(cell) == Kind.NUMBER for cell in row) == len(years)
    )


def below_details(cells: Texts, rows: Indices, names: Mask, values: Mask, numeric: Mask) -> int:
    """The first row after an export's details, such as "Exported, 2024-01-31"."""
    filled = (names | values).sum(axis=1)
    has_values = values.sum(axis=1) > 0
    for at in range(1, min(len(cells), MOST_DETAILS)):
        set_apart = rows[at] - rows[at - 1] > 1
        if filled[:at].max() <= 2:
            set_apart |= filled[at] > filled[:at].max()
        elif not (names[:at] & numeric).any(axis=1).all():
            break  # wider details must at least not look like the data
        if (
            set_apart
            and not has_values[at]
            and filled[: at + 1].max() > 1
            and filled[at] > np.median(filled[at:]) / 2
            and has_values[:at].any()
            and has_values[at:].any()
            and (has_values[:at] & ~names[:at, 0]).sum() <= 1  # details have labels
            and not (cells[:at] == cells[at]).all(axis=1).any()
        ):
            return at
    return 0


def find_end(cells: Cells, rows: Indices, blank: Mask) -> int:
    """One past the last row of data, which `rows` holds along with any notes below it."""
    end = len(rows)
    for at in range(len(rows) - 1, max(len(rows) - SAMPLE_ROWS, 0), -1):
        row = [text for cell in cells[rows[at]].texts() if (text := tidy(cell))] or [""]
        if NOTE.match(row[0]):
            end = at
        elif any(kind_of(cell) > Kind.TEXT for cell in row):
            break
        elif row[0].startswith(("*", "# ")) or (
            blank[rows[at] - 1] and is_sentence(row[0]) and not any(map(is_missing, row))
        ):
            end = at
    return int(rows[end - 1]) + 1 if end else 0


def is_sentence(cell: str) -> bool:
    return len(cell.split()) >= 3 or ":" in cell
