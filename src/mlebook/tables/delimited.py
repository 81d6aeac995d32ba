"""Splits text into cells, at whichever separator it uses."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np

from mlebook.refusals import Refusal
from mlebook.tables.cells import is_unit, written_number
from mlebook.tables.grid import Bytes, Cells, Grid, Indices, Offsets, encoded, grid_of, padded
from mlebook.tables.limits import check_size

ONE_COLUMN = "\x1f"  # ASCII's unit separator, which nobody types
SAMPLE_CHARACTERS = 200_000
SAMPLE_LINES = 200
CACHED_BYTES = 2**18  # a block this long stays in the processor's cache
DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*\n', re.IGNORECASE)
QUOTED = re.compile(r'(?<![^\n,;\t| ])"(?:[^"]|"")*"')
TRAILING = re.compile(r"(?<!,),+ *$", re.MULTILINE)
BRACKETED = re.compile(r"\([^()]*\)")
MARKUP = re.compile(r'\s*(<(\?xml|!doctype|html|table)|\{\\rtf|(\[\s*)?\{\s*")', re.IGNORECASE)


def split_text(text: str) -> Grid:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix("\x1a")
    sample = text[:SAMPLE_CHARACTERS]
    if MARKUP.match(sample) or sample.count("\0") > len(sample) / 4:
        raise Refusal("not_a_table")
    if declared := DECLARATION.match(text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        lines = list(islice(filter(str.strip, QUOTED.sub("q", sample).split("\n")), SAMPLE_LINES))
        separator = separator_of(lines)
        if separator == ONE_COLUMN and trailing_commas(lines):
            text = TRAILING.sub("", text)
    return split_plainly(text, separator) or grid_of(records(text, separator), separator)


def split_plainly(text: str, separator: str) -> Grid | None:
    """Right unless quotes do more than wrap whole cells, each within its line."""
    data = encoded(text if text.endswith("\n") else text + "\n")
    codes = np.frombuffer(data, np.uint8)
    if not separator.isascii():
        check_size(lines=text.count("\n"))
        return None
    quoted = b'"' in data
    edges, widths = cut_at(codes, ord(separator), quoted)
    starts, ends = edges[:-1] + 1, edges[1:]
    if quoted:
        wrapped = (codes[starts] == ord('"')) & (codes[ends - 1] == ord('"')) & (ends - starts > 1)
        if 2 * np.count_nonzero(wrapped) < np.count_nonzero(codes == ord('"')):
            return None
        starts, ends = starts + wrapped, ends - wrapped
    cells = padded(Cells(data, starts, ends), widths)
    return Grid(cells, np.arange(1, len(widths) + 1), widths, separator)


def cut_at(codes: Bytes, separator: int, quoted: bool) -> tuple[Offsets, Indices]:
    """The place before the first cell and after every cell, and the cells in each line."""
    edges, cells, lines = [np.array([-1], np.int32)], 0, 0
    line_ends: list[Indices] = []
    in_quotes = False
    for first in range(0, len(codes), CACHED_BYTES):
        block = codes[first : first + CACHED_BYTES]
        separators = block == separator
        if quoted:
            inside = np.logical_xor.accumulate(block == ord('"')) ^ in_quotes
            separators, in_quotes = separators & ~inside, inside[-1]
        cuts = np.flatnonzero((block == ord("\n")) | separators)
        line_ends.append(cells + np.flatnonzero(block.take(cuts) == ord("\n")))
        edges.append((first + cuts).astype(np.int32))
        cells, lines = cells + len(cuts), lines + len(line_ends[-1])
        check_size(lines=lines, cells=cells)
    last_cells: Indices = np.concatenate(line_ends)
    return np.concatenate(edges), last_cells - np.append(-1, last_cells[:-1])


def records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # Strict, because an unclosed quote would otherwise swallow the rows below it.
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=True
    )
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        raise Refusal("broken_quotes", line=line) from None


def separator_of(lines: list[str]) -> str:
    counts = Counter(line.count(",") for line in lines if "," in line)
    usual = max(counts, key=lambda commas: counts[commas], default=None)
    by_comma = {at for at, line in enumerate(lines) if line.count(",") == usual}
    by_other = {mark: {at for at, line in enumerate(lines) if mark in line} for mark in "\t;|"}
    other = max(by_other, key=lambda mark: len(by_other[mark]))
    split = by_other[other]
    # A mark on only some of the lines that commas split evenly is part of their text.
    if len(split) > len(by_comma) / 2 and not split < by_comma:
        return other
    return "," if by_comma and not commas_are_in_numbers(lines) else ONE_COLUMN


def trailing_commas(lines: list[str]) -> str:
    """Those that follow every line that is otherwise one number."""
    numbers = (line.rstrip() for line in lines if "," in line and written_number(line.rstrip(", ")))
    return min((line[len(line.rstrip(",")) :] for line in numbers), default="")


def commas_are_in_numbers(lines: list[str]) -> bool:
    """Whether lines like 168,5 are single numbers, which they are unless a header splits too."""
    trailing = trailing_commas(lines)
    lines = [line.rstrip().removesuffix(trailing) for line in lines]
    heading = ""
    for at, line in enumerate(lines):
        if not written_number(line):
            heading = BRACKETED.sub("()", line)
        elif "," in line:
            rest = [later for later in lines[at:] if "," in later]
            numbers = sum(bool(written_number(later)) for later in rest)
            _, comma, after = heading.partition(", ")
            one_name = "," not in heading or bool(comma and is_unit(after))
            return one_name and numbers >= len(rest) / 2
    return False
