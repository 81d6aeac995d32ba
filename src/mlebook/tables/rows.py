"""Rows among the data that are not data.

`filled[column, row]` says which cells hold more than spaces.
"""

import numpy as np

from mlebook.tables.cells import Kind, is_missing, is_unit, kind_of
from mlebook.tables.grid import Grid, Indices, Mask, Texts
from mlebook.tables.layout import SAMPLE_ROWS, YEARS, is_sentence
from mlebook.tables.text import folded, tidy
from mlebook.tables.words import FULL_MARKS, MISSING_CODE

MOST_SUBHEADS = 3


def interruptions(
    grid: Grid, filled: Mask, rows: Indices, header: int | None, numeric: Mask
) -> Mask:
    """More about the columns, the header again, or a remark alone on its line in a wider table."""
    cells = grid.cells
    found = np.zeros(len(cells), dtype=bool)
    if header is not None:
        key, headings = filled[:, header].argmax(), cells[header].texts()
        top = cells[rows[: MOST_SUBHEADS + 1]].texts()
        for at, row in enumerate(top[:MOST_SUBHEADS]):
            if not is_subhead(row, top[at + 1 :], headings, numeric, follows_one=at > 0):
                break
            found[rows[at]] = True
        for at in cells[:, key].places_of(headings[key]):
            found[at] |= list(map(folded, cells[at].texts())) == list(map(folded, headings))
    alone = rows[~np.logical_or.reduce(filled[1:])[rows]]
    if len(alone) < len(rows) / 2:
        for at, cell in zip(alone, cells[alone, 0].texts(), strict=True):
            found[at] |= is_sentence(cell) and kind_of(cell) == Kind.TEXT
    return found[rows]


def is_subhead(row: Texts, below: Texts, headings: Texts, numeric: Mask, follows_one: bool) -> bool:
    """Units, further names, a year, full marks, or the (1), (2), (3) of an official table."""
    if folded(row[0]) in FULL_MARKS:
        return True
    said = [cell for cell in row[numeric] if not is_missing(cell)]
    if all(kind_of(cell) == Kind.TEXT for cell in said):
        names_again = len(set(said)) > 1 or follows_one or tidy(row[0]) == tidy(headings[0]) != ""
        return bool(said) and (all(map(is_unit, said)) or names_again)
    texts = [tidy(cell) for cell in row if tidy(cell)]
    if not len(below):
        return False
    words_below = np.array([kind_of(cell) == Kind.TEXT for cell in below[0]])
    if set(texts) <= YEARS:
        return not tidy(row[0]) and words_below[0] and not YEARS & set(map(tidy, below[0]))
    # Excel takes a typed (1) for −1.
    counts = [text.strip("(-)") for text in texts] == [str(n + 1) for n in range(len(texts))]
    bracketed = all(text.startswith("(") for text in texts)
    over_words = any(map(tidy, row[words_below & ~numeric]))
    return counts and len(texts) > 1 and (bracketed or over_words)


def missing_codes(grid: Grid) -> list[float]:
    """The numbers that the titles or notes declare to stand for a missing value."""
    ends = (grid.cells[:SAMPLE_ROWS, :2], grid.cells[-SAMPLE_ROWS:, :2])
    cells = (cell for end in ends for cell in end.texts().ravel())
    return [float(found[1]) for cell in cells for found in MISSING_CODE.finditer(tidy(cell))]
