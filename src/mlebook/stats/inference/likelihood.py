"""A log-likelihood as the maximiser sees it: a function of unbounded working parameters θ."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from mlebook.stats.arrays import Array

Expansion = tuple[Any, Array, Array]
"""ℓ, its gradient, and the information (minus its Hessian), along the columns of some axes."""
PLATEAU = 2
"""With a larger standard error in a logarithm, the peak says little of ℓ further off."""


@dataclass(slots=True)
class Likelihood:
    at: Callable[[Array], Array]
    """ℓ at each row of an array of points. It is nan or -inf where the model is undefined."""
    derivatives: Callable[[Array, Array], Expansion] | None = None
    """The expansion at one point, along given axes. Without it, finite differences serve."""
    step: float = 0.01
    """For those differences, in lengths of an axis. The maximiser makes that a standard error."""
    extrapolate: bool = False
    """Whether to cancel their leading error against differences at twice the step (Richardson)."""
    cliffs: bool = False
    """Whether ℓ may fall abruptly, as a far outlier makes it. That needs a slower line search."""
    logs: Array | None = None
    """Each row of `logs @ θ` is the logarithm of a parameter's distance from a bound."""

    def expand(self, points: Array, axes: Array, curvature: bool = True) -> Expansion:
        """At a point, or at each row of them. Without `curvature`, only diagonals may be right."""
        if self.derivatives and points.ndim == 1:
            return self.derivatives(points, axes)
        if self.derivatives:
            parts = zip(*(self.derivatives(theta, axes) for theta in points), strict=True)
            ell, gradient, information = map(np.array, parts)
            return ell, gradient, information
        if self.extrapolate:
            plain = (replace(self, step=by * self.step, extrapolate=False) for by in (1, 2))
            pairs = zip(*(each.expand(points, axes, curvature) for each in plain), strict=True)
            ell, gradient, information = (near + (near - far) / 3 for near, far in pairs)
            return ell, gradient, information
        size = axes.shape[1]
        offsets, slopes, bends = stencil(size, curvature, self.step)
        ell, changes = self.around(points, offsets.dot(axes.T))
        return ell, changes.dot(slopes), changes.dot(bends).reshape(*ell.shape, size, size)

    def near_peak(self, points: Array, axes: Array) -> tuple[Array, Array]:
        """ℓ and its gradient. Where the information is about the identity, one side is enough."""
        if self.derivatives or self.extrapolate:
            return self.expand(points, axes, curvature=False)[:2]
        size, step = axes.shape[1], self.step / 10
        ell, changes = self.around(points, stencil(size, False, step)[0][: size + 1].dot(axes.T))
        return ell, changes[..., 1:] / step + step / 2

    def around(self, points: Array, offsets: Array) -> tuple[Array, Array]:
        """ℓ at each point, and its change at each offset, of which the first is 0."""
        if points.ndim == 1:
            values = self.at(points + offsets)
            return values[0], values - values[0]
        values = self.at((points[:, None] + offsets).reshape(-1, offsets.shape[1]))
        values = values.reshape(len(points), -1)
        return values[:, 0], values - values[:, :1]

    def within(self, origin: Array, across: Array) -> "Likelihood":
        """On the plane of points `origin + across @ v`, as a function of v."""
        given = self.derivatives
        return replace(
            self,
            at=lambda points: self.at(origin + points @ across.T),
            derivatives=given and (lambda v, axes: given(origin + across @ v, across @ axes)),
            logs=None if self.logs is None else self.logs @ across,
        )

    def tempered(self, dispersion: float) -> "Likelihood":
        """Divided by a dispersion, which widens every interval as a quasi-likelihood does."""
        given = self.derivatives

        def derivatives(theta: Array, axes: Array) -> Expansion:
            assert given
            ell, gradient, information = given(theta, axes)
            return ell / dispersion, gradient / dispersion, information / dispersion

        return replace(
            self, at=lambda points: self.at(points) / dispersion, derivatives=given and derivatives
        )


def parabola(centre: Array, top: float, unit_axes: Array) -> Likelihood:
    inverse = np.linalg.inv(unit_axes)

    def at(points: Array) -> Array:
        return top - (((points - centre) @ inverse.T) ** 2).sum(axis=-1) / 2

    def derivatives(theta: Array, axes: Array) -> Expansion:
        turn = inverse @ axes
        return at(theta), inverse @ (centre - theta) @ turn, turn.T @ turn

    return Likelihood(at, derivatives)


@lru_cache(maxsize=32)
def stencil(size: int, curvature: bool, step: float) -> tuple[Array, Array, Array]:
    """The offsets of central differences, and their weights in the gradient and the information."""
    unit = np.eye(size)
    first, second = np.triu_indices(size if curvature else 0, 1)
    half = np.vstack([unit, unit[first] + unit[second]])
    slopes = np.eye(len(half), size) / 2
    bends = np.zeros((len(half), size, size))
    each, pairs = np.arange(size), size + np.arange(len(first))
    bends[each, each, each] = -1
    bends[pairs, first, second] = bends[pairs, second, first] = -0.5
    for own in (first, second):
        bends[own, first, second] = bends[own, second, first] = 0.5

    def both_sides(rows: Array, sign: int) -> Array:
        return np.vstack([np.zeros(rows.shape[1]), rows, sign * rows])

    bends = bends.reshape(len(half), -1) / step**2
    return both_sides(half * step, -1), both_sides(slopes / step, -1), both_sides(bends, 1)
