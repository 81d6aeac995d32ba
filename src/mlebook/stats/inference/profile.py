"""The one profiler: the highest that ℓ can be while a parameter is held at some value."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.intervals import AtMost
from mlebook.stats.inference.likelihood import Likelihood
from mlebook.stats.inference.maximiser import Peak, climb

Quantity = Callable[[Array], Array]
"""Its value at each row of an array of points."""

HEIGHT_TOLERANCE = 1e-4
"""A climb that stops this many standard errors short has its height right to the square of it."""
MOST_STAGES, MOST_STEPS, MOST_ROUNDS = 40, 60, 12
MOST_DOUBTS = 4
"""Climbs that may stop short on the way to one value. Each is slow, and more seldom help."""
HOPELESS = 100
"""A fall in ℓ far beyond the end of any interval."""
LAST_STEP = 0.06
"""A parameter's end is then right to about its cube. Differences make another round costly."""
STRAIGHT = 0.04
"""How far the fall at an end may differ from a parabola's, as a share of it."""
WALL = 0.01
"""At a kink, an axis shrinks by more than this factor."""


def slopes(quantity: Quantity, points: Array, axes: Array) -> Array:
    return Likelihood(quantity, step=1e-3).expand(points, axes, curvature=False)[1]


def profile(likelihood: Likelihood, peak: Peak, row: Array) -> Callable[[float], float]:
    """The fall in ℓ at any value of `row @ θ`, along the ridge that leads from the peak."""
    known: dict[float, tuple[Array, float]] = {}

    def highest(start: Array, value: float) -> tuple[Array, float]:
        slope = row @ peak.axes
        # The covariance says how the other parameters will follow, which makes a close start.
        length = np.hypot.reduce(slope)
        along = peak.axes @ (slope / length) / length
        across = peak.axes @ np.linalg.qr(slope[:, None], "complete")[0][:, 1:]

        def held(points: Array) -> Array:
            return points + np.multiply.outer(value - points @ row, along)

        origin = held(start)
        if likelihood.cliffs:  # following may lead over one, where moving one parameter would not
            starts = held(np.vstack([start, start + np.diag((value - row @ start) / row)]))
            origin = starts[np.fmax(likelihood.at(starts), -np.inf).argmax()]
        if not across.size or not np.isfinite(origin).all():
            return origin, peak.loglik - likelihood.at(origin[None])[0]
        plane, size = likelihood.within(origin, across), across.shape[1]
        best = climb(plane, np.zeros(size), np.eye(size), HEIGHT_TOLERANCE, MOST_STEPS)
        theta = held(origin + across @ best.theta)
        # Far along a plateau, rounding lets the held value slip, so ℓ is measured afresh.
        fall = peak.loglik - likelihood.at(theta[None])[0]
        searched = likelihood.cliffs and size == 1  # the line search has seen all that there is
        return theta, fall if best.converged or searched or has_levelled(best) else AtMost(fall)

    def drop(value: float) -> float:
        centre = float(row @ peak.theta)
        known.setdefault(centre, (peak.theta, 0.0))
        inner = (seen for seen in known if min(centre, value) <= seen <= max(centre, value))
        last, goal = max(inner, key=lambda seen: abs(seen - centre), default=centre), value
        # A long stride may land where the model is undefined, or on a lower ridge.
        doubts = 0
        for _ in range(MOST_STAGES):
            if last == value or known[last][1] > HOPELESS:
                return known[last][1]
            theta, fall = highest(known[last][0], goal)
            doubts += isinstance(fall, AtMost) and math.isfinite(fall)
            if doubts > MOST_DOUBTS:
                return AtMost(math.inf)
            if fall < known[last][1] + HOPELESS / 10:
                known[goal] = theta, fall
                last, goal = goal, min(value, 3 * goal - 2 * last, key=lambda v: abs(v - goal))
            else:
                goal = last + (goal - last) / 4
        return AtMost(math.inf) if isinstance(known[last][1], AtMost) else math.inf

    return drop


def has_levelled(stop: Peak) -> bool:
    """Whether a climb ended on a flat top, as when a parameter nears a bound, and not at a wall."""
    lengths = np.hypot.reduce(stop.axes, axis=0, initial=0)
    return bool(stop.steps < MOST_STEPS and WALL < lengths.min() <= lengths.max() < math.inf)


def interval_ends(
    likelihood: Likelihood, peak: Peak, slopes_at: Callable[[Array], Array], z: float, linear: bool
) -> Array:
    """The points that end many intervals, solved together as Venzon and Moolgavkar proposed.

    `slopes_at` gives, for a point for each end, the slope of what is to be greatest there.
    Each round moves to the end that a quadratic ℓ would have. One that does not settle is nan.
    """
    toward = directions(slopes_at(peak.theta[None]))
    ends, cut = peak.theta + z * toward.dot(peak.axes.T), peak.loglik - z * z / 2
    if peak.quadratic and linear:  # each ridge is straight, and only its length is in doubt
        shares = (peak.loglik - likelihood.at(ends)) / (z * z / 2)
        if np.abs(shares - 1).max() < STRAIGHT:
            return peak.theta + (ends - peak.theta) / np.sqrt(shares)[:, None]
    unsettled = np.arange(len(ends))
    # The tolerances suit a level of 95%, and shrink with a narrower interval.
    settled = min(z / 1.9, 1) * (LAST_STEP if linear and not likelihood.derivatives else 0.01)
    for turn in range(MOST_ROUNDS):
        points = ends.take(unsettled, 0)
        ahead = (toward if linear else directions(slopes_at(ends))).take(unsettled, 0)
        # Newton's step for: ℓ is at the cut-off, and its gradient has nothing across `ahead`.
        if turn:
            ell, gradient, information = likelihood.expand(points, peak.axes)
            best, ridge, bend = ridges(gradient, information, ahead)
        else:  # in a large sample the peak's own curvature is close enough, and one round is
            ell, gradient = likelihood.near_peak(points, peak.axes)
            best, ridge, bend = gradient - np.vecdot(gradient, ahead)[:, None] * ahead, ahead, 1
        height, slope = 2 * (ell - cut) + np.vecdot(gradient, best), np.vecdot(gradient, ridge)
        move = height / (np.sqrt(np.maximum(slope * slope + bend * height, 0)) - slope)
        move[slope >= 0] = np.nan
        step = best + move[:, None] * ridge
        length = np.sqrt(np.vecdot(step, step))
        ends[unsettled] = points + np.minimum(1, z / length)[:, None] * step.dot(peak.axes.T)
        if not len(unsettled := unsettled[length > settled]):
            return ends
    ends[unsettled] = np.nan
    return ends


def directions(vectors: Array) -> Array:
    return vectors / np.hypot.reduce(vectors, axis=1, keepdims=True)


def ridges(gradient: Array, information: Array, ahead: Array) -> tuple[Array, Array, Any]:
    """The step across `ahead` to each ridge (nan if there is none), its way and its curvature."""
    information[~np.isfinite(information)] = 0
    along = ahead[:, :, None] * ahead[:, None]
    across = np.eye(ahead.shape[1]) - along
    bends, ways = np.linalg.eigh(across @ information @ across + along)
    bends[bends <= 0.01] = np.nan
    inverse = ways / bends[:, None] @ ways.mT @ across
    pull = np.vecdot(information, ahead[:, None])
    ridge = ahead - np.vecdot(inverse, pull[:, None])
    return np.vecdot(inverse, gradient[:, None]), ridge, np.vecdot(ridge, pull)
