"""Reads a long column quickly, by gathering the cells that differ only in their digits.

A million heights have a handful of shapes, such as 111,1 and 111,11 cm. The rules in `cells` read
one cell of each shape, and the others are that reading with their own digits put in.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mlebook.tables.grid import BLOCK, Bytes, Cells, Floats, Indices, Mask, Offsets, decoded
from mlebook.tables.text import tidy

ZERO, ONE = b"01"
FULL_WIDTH_DIGIT = re.compile("[０-９]")
FLOAT_DIGITS, INTEGER_DIGITS = 15, 19  # as many as a float64 and a uint64 always hold exactly


class Shape(NamedTuple):
    rows: Indices
    example: str  # the cell in the first of those rows
    codes: Bytes  # a column of bytes for each cell


def is_digit(codes: Bytes) -> Mask:
    return codes - ZERO < 10  # smaller codes wrap round


def shapes_in(cells: Cells) -> Iterator[Shape]:
    """A column's shapes, in order of their first rows."""
    for first in range(0, len(cells), BLOCK):
        block = cells[first : first + BLOCK]
        lengths = block.ends - block.starts
        shapes = []
        for rows in alike(lengths.astype(np.min_scalar_type(lengths.max()))[None]):
            codes = gathered(cells.data, block.starts[rows], int(lengths[rows[0]]))
            for same in alike(outlines(codes)):
                example = decoded(codes[:, same[0]].tobytes())
                own = codes if len(same) == len(rows) else codes.take(same, axis=1)
                shapes.append(Shape(first + rows[same], example, own))
        yield from sorted(shapes, key=lambda shape: shape.rows[0])


def gathered(data: bytes, starts: Offsets, length: int) -> Bytes:
    """A column of bytes from each start. Copying each as one item is several times quicker."""
    size = max(length, 1)
    items = np.ndarray(len(data) - size + 1, f"V{size}", data, strides=1)
    return items[starts].view(np.uint8).reshape(-1, size).T[:length].copy()


def outlines(codes: Bytes) -> Bytes:
    """Every digit as a 1, but for a leading 0, since 0.125 cannot be a thousand and 1.125 can."""
    digits = is_digit(codes)
    hidden = codes != ZERO
    hidden[1:] |= digits[:-1]
    hidden[2:] |= digits[:-2]
    outline: Bytes = codes - (codes - ONE) * (digits & hidden)
    return outline


def alike(keys: Bytes) -> list[Indices]:
    """The places of equal columns, one group after another."""
    keys = keys[keys.min(axis=1) < keys.max(axis=1)]
    if not len(keys):
        return [np.arange(keys.shape[1])]
    order = np.lexsort(keys)
    keys = keys.take(order, axis=1)
    return np.split(order, 1 + np.flatnonzero((keys[:, 1:] != keys[:, :-1]).any(axis=0)))


def digits_of(shape: Shape) -> Bytes:
    """A column of ASCII digits for each cell."""
    codes = shape.codes
    if FULL_WIDTH_DIGIT.search(shape.example):
        cells = [tidy(decoded(cell.tobytes())).encode() for cell in codes.T]
        codes = np.array([list(cell) for cell in cells], np.uint8).T
    digits: Bytes = codes[is_digit(codes[:, 0])]
    return digits


def values_of(shape: Shape, literal: str) -> Floats:
    """Each cell's number, correctly rounded, given the example's as Python would write it."""
    if not is_digit(shape.codes[:, 0]).any():  # a word for 1 or 0, or full-width digits
        return np.full(len(shape.rows), float(literal))
    digits = digits_of(shape)
    if "e" in literal.lower() or len(digits) > INTEGER_DIGITS:
        return parsed(digits, literal)
    whole = np.zeros(len(shape.rows), np.uint64)
    for place in digits - ZERO:
        whole *= 10
        whole += place
    sign, decimals = -1.0 if literal[0] == "-" else 1.0, len(literal.partition(".")[2])
    if len(digits) <= FLOAT_DIGITS:
        return whole / (sign * 10**decimals)  # both are exact, so this rounds once
    # Dividing by 2 is exact, so the 5s are what is left. Python reads the rare near-tie.
    quotient, remainder = np.divmod(whole, np.uint64(5**decimals))
    fraction = remainder / float(5**decimals)
    low, high = quotient + fraction * (1 - 2**-52), quotient + fraction * (1 + 2**-52)
    values: Floats = low / (sign * 2**decimals)
    doubtful = (low != high) | (quotient >= 2**53)
    values[doubtful] = parsed(digits[:, doubtful], literal)
    return values


def parsed(digits: Bytes, literal: str) -> Floats:
    spelling = np.frombuffer(literal.encode(), np.uint8)
    literals = np.tile(spelling, (digits.shape[1], 1))
    literals[:, is_digit(spelling)] = digits.T
    return np.fromiter(map(float, literals.view(f"S{len(literal)}").ravel().tolist()), np.float64)
