"""What the header calls each column, and whether the rows fit it."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from mlebook.refusals import Refusal
from mlebook.tables.cells import Kind, is_unit, kind_of
from mlebook.tables.grid import Grid, Indices, Mask, Texts


def headings_of(
    grid: Grid, filled: Mask, rows: Indices, headers: list[int], numeric: Mask
) -> list[str]:
    if not headers:
        return [""] * len(filled)
    header, texts = max(headers, key=grid.widths.__getitem__), grid.cells[headers].texts()
    width, first = grid.widths[header], grid.cells[rows[0], 0]
    one_short = width > 1 and (grid.widths[rows] == width + 1).all()
    if grid.separator and one_short and filled[width, rows].all():
        # R's write.table numbers the rows, in quotes, and gives that column no heading.
        if first.codes[first.starts - 1] == ord('"') and first.texts().item().isdigit():
            return ["", *texts[0, :-1]]
        if grid.separator != "," and numeric[width]:
            raise Refusal("header_too_short", line=int(grid.lines[header]))
    if grid.separator == ",":
        check_overflow(grid, filled, rows, header, numeric)
    return joined(*texts) if len(headers) == 2 else texts[0].tolist()


def joined(upper: Texts, lower: Texts) -> list[str]:
    """The lower name, with the merged cell above it if that is needed to tell two apart."""
    tops, names = ([cell.strip() for cell in row] for row in (upper, lower))
    names = ["" if top and is_unit(name) else name for top, name in zip(tops, names, strict=True)]
    groups: Iterator[str] = accumulate(tops, lambda group, top: top or group)
    uses = Counter(names)
    return [
        f"{group} {name}".strip() if name and uses[name] > 1 else name or top
        for group, top, name in zip(groups, tops, names, strict=True)
    ]


def check_overflow(grid: Grid, filled: Mask, rows: Indices, header: int, numeric: Mask) -> None:
    """An unquoted comma, as in 168,5 or Kim, Minji, pushes the rest of its row out of place."""
    width = grid.widths[header]
    too_long = rows[grid.widths[rows] > width]
    if not len(too_long):
        return
    # Where the last column is unnamed or often empty, a pushed row overflows by an empty cell.
    last = filled[width - 1]
    often_empty = not (last[header] and last[rows[grid.widths[rows] == width]].all())
    for row in too_long[filled[width:, too_long].any(axis=0) | (often_empty & last[too_long])]:
        extra = {kind_of(cell) for cell in grid.cells[row, width:].texts() if cell.strip()}
        # Words beyond a last column of numbers are only a remark.
        if not (extra == {Kind.TEXT} and numeric[width - 1]):
            raise Refusal("row_too_long", line=int(grid.lines[row]))
