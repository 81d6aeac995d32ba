"""Evaluates a function of data and parameters at many points, as quickly as its form allows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import Link
from mlebook.stats.inference.likelihood import Likelihood
from mlebook.stats.inference.long_samples import BLOCK, slices

MOST_VALUES = 4 * BLOCK
"""In one call of the function, over all its points and rows."""
TRIAL_ROWS = 1000


@dataclass
class Terms:
    """`function(**data, **parameters)` gives a log-likelihood for each observation, or in all."""

    function: Callable[..., Any]
    data: Mapping[str, Any]
    links: Mapping[str, Link]
    rows: int
    """The length of the data's columns."""
    rowwise: bool = False
    """Whether it takes any part of the rows, and columns of parameters, as numpy's ufuncs do."""

    def part(self, rows: slice) -> "Terms":
        def cut(column: Any) -> Any:
            is_column = isinstance(column, np.ndarray) and column.shape[:1] == (self.rows,)
            return np.ascontiguousarray(column[rows]) if is_column else column

        data = {name: cut(column) for name, column in self.data.items()}
        count = len(range(self.rows)[rows])
        return Terms(self.function, data, self.links, count, self.rowwise)

    @cached_property
    def blocks(self) -> Sequence["Terms"]:
        if not self.rowwise or self.rows <= BLOCK:
            return [self]
        return [self.part(rows) for rows in slices(self.rows)]

    def columns(self, points: Array) -> dict[str, Array]:
        """Each parameter's value at each point, as a column that broadcasts against the data."""
        links, working = enumerate(self.links.items()), points.T[:, :, None].copy()
        return {name: link.value(working[at]) for at, (name, link) in links}

    def singly(self, columns: Mapping[str, Array], at: int) -> Array:
        """The terms at one point. Where `math.log` or the like fails, the model is undefined."""
        try:
            numbers = {name: values[at, 0] for name, values in columns.items()}
            terms = np.ravel(self.function(**self.data, **numbers))
        except (ArithmeticError, ValueError):
            return np.full(self.rows, np.nan)
        if terms.dtype.kind == "c":  # Python's root of a negative number
            return np.full(self.rows, np.nan)
        # A guard may return one -inf in place of all the terms.
        return terms if terms.size == self.rows else np.full(self.rows, terms.sum() / self.rows)

    def together(self, columns: Mapping[str, Array], count: int) -> Array:
        """A row of terms for each point, from one call if the function allows it."""
        if self.rowwise and count > 1:
            try:
                terms = self.function(**self.data, **columns)
                if terms.shape == (count, self.rows) and not is_constant(terms):
                    return terms
            except Exception:
                pass
        return np.array([self.singly(columns, at) for at in range(count)])

    def total(self, points: Array) -> Array:
        if len(points) > (most := MOST_VALUES // self.blocks[0].rows or 1):
            return np.concatenate([self.total(points[few]) for few in slices(len(points), most)])
        return self.sums(self.columns(points), len(points))

    def sums(self, columns: Mapping[str, Array], count: int) -> Array:
        first, *others = self.blocks
        sums = np.add.reduce(first.together(columns, count), 1, float)
        for block in others:
            sums += np.add.reduce(block.together(columns, count), 1, float)
        return sums

    def seems_rowwise(self, at_start: Array) -> bool:
        """A quick trial on the first rows. A start of zeros can fool it."""
        first = self.part(slice(TRIAL_ROWS)) if self.rows > TRIAL_ROWS else self
        columns = self.columns(np.array([[0.0], [0.01]]).repeat(len(self.links), 1))
        try:
            terms = self.function(**first.data, **columns)
            return terms.shape == (2, first.rows) and are_close(terms[0], at_start[:TRIAL_ROWS])
        except Exception:
            return False

    def is_rowwise_near(self, theta: Array, axes: Array) -> bool:
        """The sure test: on all rows, at unequal offsets from θ."""
        offsets = np.sin(np.arange(1.0, 1 + 2 * len(theta))).reshape(2, -1) / 10
        columns = self.columns(theta + offsets.dot(axes.T))
        return are_close(self.sums(columns, 2)[0], self.singly(columns, 0).sum())

    def outer_product(self, theta: Array, axes: Array) -> tuple[float, Array, Array]:
        """The scores' outer product in place of the information (BHHH). It is never negative."""
        offsets = 1e-3 * axes.T
        points = theta + np.vstack([np.zeros(len(theta)), offsets, -offsets])
        batches = (points[few] for few in slices(len(points), MOST_VALUES // self.rows or 1))
        terms = np.vstack([self.together(self.columns(each), len(each)) for each in batches])
        scores = (terms[1 : len(offsets) + 1] - terms[len(offsets) + 1 :]) / 2e-3
        return terms[0].sum(), scores.sum(1), scores @ scores.T

    @cached_property
    def likelihood(self) -> Likelihood:
        logs = [link.is_logarithmic for link in self.links.values()]
        return Likelihood(self.total, logs=np.eye(len(logs))[logs] if any(logs) else None)


def are_close(ours: Array, theirs: Array) -> bool:
    return bool(np.count_nonzero(abs(ours - theirs) < 1e-9 + 1e-12 * abs(theirs)) == theirs.size)


def is_constant(terms: Array) -> bool:
    """A guard such as `if np.any(sd < 0)` gives all the points one point's penalty."""
    return not (abs(terms[0, 0] - terms[-1, 0]) > 0 or (abs(terms[0] - terms[-1]) > 0).any())
