"""Lesson 6's profile interval, in a few steps where bisection takes 50, and two exact ones."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

from mlebook.stats.inference.maximum import Estimate, Interval
from mlebook.stats.inference.special import chi2_quantile, normal_quantile, t_quantile

TOLERANCE = 1e-8
MOST_STEPS = 200
OPEN = 1e8
"""An end beyond this many standard errors is open: further out, rounding would invent one."""


class AtMost(float):
    """A drop from a climb that may have stopped short. It can rule a value in, but never out."""


def t_interval(value: float, se: float, df: int, level: float) -> Interval:
    reach = t_quantile((1 + level) / 2, df) * se
    return value - reach, value + reach


def sd_interval(sd: float, n: int, df: int, level: float) -> Interval:
    """From the maximum likelihood estimate of Gaussian noise, which divides by n."""
    low, high = (sd * math.sqrt(n / chi2_quantile((1 + c) / 2, df)) for c in (level, -level))
    return low, high


def profile_interval(estimate: Estimate, level: float = 0.95) -> Interval:
    """An end that the likelihood never rules out is the parameter's own bound."""
    z = normal_quantile((1 + level) / 2)
    quick = estimate.shortcut(z) if estimate.shortcut else (math.nan, math.nan)

    def end(side: int) -> float:
        bound = estimate.bounds[side > 0]
        if side * (found := quick[side > 0]) >= side * estimate.value:
            return found
        if not estimate.region_end or estimate.value == bound:
            return interval_end(estimate, side, z)
        return sorted([estimate.value, estimate.region_end(side, z), bound])[1]

    return end(-1), end(1)


def path_from(estimate: Estimate, side: int) -> Callable[[float], float]:
    """The value so many standard errors to one side, bending so as never to pass the bound."""
    value, bound = estimate.value, estimate.bounds[side > 0]
    step = estimate.step or estimate.se or abs(value) or 1.0
    # It moves by ratios of its distance from the bound ahead, or else from the bound behind.
    anchor, sign = (bound, -1) if math.isfinite(bound) else (estimate.bounds[side < 0], 1)
    room = value - anchor
    if not 0 < abs(room) < math.inf:
        return lambda distance: value + side * step * distance

    def value_at(distance: float) -> float:
        power = sign * step * distance / abs(room)
        return float(
            value + room * np.expm1(power) if power > -1 else anchor + room * np.exp(power)
        )

    return value_at


def interval_end(estimate: Estimate, side: int, z: float) -> float:
    """A secant search on the root of twice the drop, which is nearly a straight line."""
    bound = estimate.bounds[side > 0]
    if estimate.value == bound or estimate.drop is None:
        return bound
    value_at, drop_at = path_from(estimate, side), estimate.drop
    doubtful = set()
    reach = OPEN * estimate.se if estimate.se and not estimate.step else math.inf

    @cache
    def gap_at(distance: float) -> float:
        value = value_at(distance)
        drop = math.inf if value == bound else drop_at(value)
        if isinstance(drop, AtMost):
            doubtful.add(distance)
        return math.inf if math.isnan(drop) else math.sqrt(2 * max(drop, 0)) - z

    def end(distance: float, evidence: float) -> float:
        return bound if evidence in doubtful else value_at(distance)

    inside, outside = 0.0, math.inf
    last, last_gap, distance = 0.0, -z, z
    for step in range(MOST_STEPS):
        gap = gap_at(distance)
        if abs(gap) < TOLERANCE:
            return end(distance, distance)
        if gap < 0 and abs(value_at(distance) - estimate.value) > reach:
            return bound
        inside, outside = (distance, outside) if gap < 0 else (inside, distance)
        if outside - inside < (0.02 if outside in doubtful else TOLERANCE) * inside:
            return end(outside, outside)
        slope = (gap - last_gap) / (distance - last)
        guess = distance - gap / slope if slope > 0 else math.nan
        # A secant's error is about the product of its two gaps, so the last need not be checked.
        if abs(gap) < 1e-5 and abs(gap * last_gap) < TOLERANCE and inside < guess < outside:
            return end(guess, distance)
        last, last_gap = distance, gap
        if math.isinf(outside):
            distance = guess if inside < guess < 4 * inside else 4 * inside
        else:
            # Every fourth step bisects, so that a kink in the curve cannot stall the search.
            trusted = inside < guess < outside and (step < 8 or step % 4)
            distance = guess if trusted else (inside + outside) / 2
    return bound if math.isinf(outside) else end(outside, outside)
