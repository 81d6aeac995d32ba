"""A file's cells as a rectangle of text, before anything is known about what they mean."""

from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlebook.tables.limits import check_size

Texts = NDArray[np.object_]
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]
Offsets = NDArray[np.int32]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]


class Stored(str):
    """A number that a workbook holds as a number, so that its point is beyond doubt."""


class Summed(Stored):
    """The saved result of a SUM formula."""


class Formula(str):
    """A formula that was saved without its result."""


# A workbook's cell keeps its type in a first byte that UTF-8 never uses.
TAGS: dict[type[str], bytes] = {Stored: b"\xfd", Summed: b"\xfe", Formula: b"\xff"}
TYPES = {tag: kind for kind, tag in TAGS.items()}
BLOCK = 65_536  # cells at a time, to stay within the processor's cache
CASE = 0x20  # the bit that tells a from A
MAY_BEGIN_SPACE = np.isin(np.arange(256), [*range(33), 0xC2, 0xE1, 0xE2, 0xE3])


def encoded(text: str) -> bytes:
    return TAGS.get(type(text), b"") + text.encode(errors="surrogatepass")


def decoded(cell: bytes) -> str:
    kind = TYPES.get(cell[:1])
    return kind(cell[1:].decode()) if kind else cell.decode(errors="surrogatepass")


@dataclass(frozen=True)
class Cells:
    """Places in one run of bytes, since a string for every cell costs more than reading it."""

    data: bytes
    starts: Offsets
    ends: Offsets

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: Any) -> "Cells":
        return Cells(self.data, self.starts[index], self.ends[index])

    @property
    def codes(self) -> Bytes:
        return np.frombuffer(self.data, np.uint8)

    def columns(self) -> Iterator["Cells"]:
        return (self[:, at] for at in range(self.starts.shape[1]))

    def texts(self) -> Texts:
        places = zip(self.starts.ravel().tolist(), self.ends.ravel().tolist(), strict=True)
        cells = (decoded(self.data[start:end]) for start, end in places)
        return np.fromiter(cells, object, self.starts.size).reshape(self.starts.shape)

    def filled(self) -> Mask:
        """Which cells of a rectangle hold more than spaces, as `[column, row]`."""
        rows, columns = self.starts.shape
        found, step = np.empty((columns, rows), bool), BLOCK // columns + 1
        for first in range(0, rows, step):
            block = self[first : first + step]
            filled = block.ends > block.starts
            doubtful = filled & MAY_BEGIN_SPACE.take(self.codes.take(block.starts))
            filled[doubtful] = [bool(cell.strip()) for cell in block[doubtful].texts()]
            found[:, first : first + step] = filled.T
        return found

    def places_of(self, text: str) -> Indices:
        """Where a column holds exactly this text."""
        wanted = encoded(text)
        places = np.flatnonzero(self.ends - self.starts == len(wanted))
        for offset, code in enumerate(wanted):
            places = places[self.codes[self.starts[places] + offset] == code]
        return places

    def holding(self, word: str) -> Indices:
        """The flat places of the cells that hold this word in any case, and perhaps of others."""
        spellings = [{code, code ^ CASE} if code < 0x80 else {code} for code in word.encode()]
        if not all(any(code in self.data for code in codes) for codes in spellings):
            return np.empty(0, np.intp)
        first, *rest = (code | CASE for code in word.encode())
        places = np.flatnonzero(self.codes | CASE == first)
        for offset, code in enumerate(rest, start=1):
            places = places[self.codes.take(places + offset, mode="clip") | CASE == code]
        return np.searchsorted(self.ends.ravel()[:-1], places.astype(np.int32), side="right")


@dataclass(frozen=True)
class Grid:
    cells: Cells
    lines: Indices
    widths: Indices  # of each row as it was written, before padding
    separator: str | None = None
    sheet: str | None = None


def grid_of(
    rows: Iterable[tuple[int, list[str]]], separator: str | None = None, sheet: str | None = None
) -> Grid:
    """Each row comes with its line."""
    data, edges, lines, lengths = bytearray(), array("i", [0]), array("i"), array("i")
    for line, row in rows:
        for cell in row:
            data += encoded(cell)
            edges.append(len(data))
        lines.append(line)
        lengths.append(len(row))
        check_size(cells=len(edges) - 1)
    offsets, widths = np.array(edges, np.int32), np.array(lengths, np.intp)
    # The last byte gives an empty cell at the very end somewhere to start.
    flat = Cells(bytes(data) + b"\n", offsets[:-1], offsets[1:])
    return Grid(padded(flat, widths), np.array(lines, np.intp), widths, separator, sheet)


def padded(flat: Cells, widths: Indices) -> Cells:
    """Rows of these widths, made equal with empty cells."""
    shape = len(widths), int(widths.max(initial=0))
    check_size(columns=shape[1], cells=shape[0] * shape[1])
    starts, ends = flat.starts, flat.ends
    if len(flat) < shape[0] * shape[1]:
        short = np.flatnonzero(widths < shape[1])
        gaps = np.repeat(np.cumsum(widths)[short], shape[1] - widths[short])
        edges = np.insert(ends, 0, 0)[gaps]
        starts, ends = np.insert(starts, gaps, edges), np.insert(ends, gaps, edges)
    return Cells(flat.data, starts.reshape(shape), ends.reshape(shape))
