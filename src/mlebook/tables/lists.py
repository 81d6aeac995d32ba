"""Lines that hold a list of values, and not a row of a table."""

import re

from mlebook.refusals.questions import Question
from mlebook.tables.cells import Kind, kind_of
from mlebook.tables.grid import Grid, encoded
from mlebook.tables.layout import HEAD_ROWS
from mlebook.tables.sheet import Sheet

GROUPS = {"space": re.compile(r"\d{1,3}( \d{3})+"), "comma": re.compile(r"\d{1,3}(,\d{3}){2,}")}


def check_groups(sheet: Sheet) -> None:
    """Asks if every line is like 55 165 or 165,170,158: a number with thousands, or several."""
    if sheet.grid.separator != "none" or sheet.options.separator:
        return
    rows = sheet.rows()[:HEAD_ROWS].tolist()
    lines = [sheet.grid.record(row).strip() for row in rows]
    sizes = {len(re.findall(r"\d+", line)) for line in lines}
    for name, pattern in GROUPS.items():
        if len(sizes) == 1 and all(map(pattern.fullmatch, lines)):
            several = {"separator": name}
            if sheet.header and {len(sheet.names[0].split())} != sizes:
                several["layout"] = "list"
            ways = {"one_number": {"separator": "none"}, "several_numbers": several}
            answers = [sheet.options.answer(*way) for way in ways.items()]
            raise Question("one_or_several", [rows[0] + 1], answers, value=lines[0])


def as_list(grid: Grid) -> Grid:
    """Each cell of a line that has values, on a line of its own."""
    records = []
    for row in range(len(grid)):
        cells = grid.cells(row)
        has_values = any(kind_of(cell) > Kind.TEXT for cell in cells)
        records += cells if has_values else [" ".join(cells)]
    return Grid(encoded("\n".join([*records, ""])), separator=grid.separator, name=grid.name)
