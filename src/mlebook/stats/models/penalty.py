"""Keeps a profile from creeping towards a spike, a cusp or a bound."""

import math
from dataclasses import replace

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.likelihood import Expansion, Likelihood
from mlebook.stats.inference.maximum import Estimate, Interval, Maximum

STIFFNESS = 10


def penalised(plain: Likelihood, rows: Array, limits: Array) -> Likelihood:
    """Less a quadratic penalty, wherever `rows @ θ` is above its limits. A wall stalls a climb."""

    def at(points: Array) -> Array:
        return plain.at(points) - STIFFNESS * (np.maximum(points @ rows.T - limits, 0) ** 2).sum(1)

    def derivatives(theta: Array, axes: Array) -> Expansion:
        assert plain.derivatives
        ell, gradient, information = plain.derivatives(theta, axes)
        excess = rows @ theta - limits
        excess, slopes = excess[excess > 0], rows[excess > 0] @ axes
        pull = 2 * STIFFNESS * slopes.T
        ell -= STIFFNESS * excess @ excess
        return ell, gradient - pull @ excess, information + pull @ slopes

    return replace(plain, at=at, derivatives=plain.derivatives and derivatives)


def floored(found: Maximum, at: int, floor: float) -> Maximum:
    """With a floor under one working parameter. If its own interval gets there, that is open."""
    plain = found.surface
    assert plain
    rows = -np.eye(len(plain.links))[[at]]
    least = [*plain.links.values()][at].value(np.array(floor))
    surface = replace(plain, likelihood=penalised(plain.likelihood, rows, np.array([-floor])))
    estimates = surface.estimates()
    drop, shortcut = estimates[at].drop, estimates[at].shortcut
    assert drop and shortcut

    def ends(z: float) -> Interval:
        low, high = shortcut(z)
        return low if low > least else math.nan, high

    estimates[at].use_profile(lambda other: drop(max(other, float(least))))
    estimates[at].shortcut = ends
    return replace(found, estimates=estimates, surface=surface)


def reach_bound(estimate: Estimate, end: int, drop: float) -> None:
    """At one bound the model is a simpler one, whose drop is known."""
    given = estimate.shortcut

    def shortcut(z: float) -> Interval:
        ends = list(given(z) if given else (math.nan, math.nan))
        ends[end] = estimate.bounds[end] if drop < z * z / 2 else ends[end]
        return ends[0], ends[1]

    estimate.shortcut = shortcut
