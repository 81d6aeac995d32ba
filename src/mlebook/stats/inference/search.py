"""Finds the peak of a likelihood that is known only by its values, and checks that it is one."""

from dataclasses import replace

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import BoundaryLink, Link
from mlebook.stats.inference.likelihood import PLATEAU, Likelihood
from mlebook.stats.inference.long_samples import BLOCK
from mlebook.stats.inference.maximiser import Peak, climb
from mlebook.stats.inference.terms import Terms

TOLERANCE = 1e-5
PER_ROW, LOOSEST = 1e-7, 1e-2
"""The longer a sample, the more nearly quadratic ℓ is, and the closer a last step lands."""
STRIDE = 11
"""Shorter than the built-in models' stride, since by differences a second pass costs far more."""
MOST_STEPS, RETRY_STEPS, FINISHING_STEPS = 1000, 100, 40
EASY = 12
"""A climb of more steps may have wandered to a lower peak, so the other route is tried too."""
LEAST_FALL = 0.02
"""One standard error away, ℓ must fall by this much. A parabola falls by 0.5."""
TIE = 1e-6
"""If ℓ on a bound is this near to its highest, the estimate is on the bound."""
QUADRATIC, SKEWED = 0.01, 0.1
"""How far from 0.5 the falls are in a long sample, and at most in an ordinary one."""
SAME_CURVATURE = 0.02
OTHER_STEPS = (1e-3, 0.1, 1e-4)
"""For finite differences: shorter ones suit a sharply curved ridge, and longer ones a noisy ℓ."""


def search(terms: Terms, restarts: int = 2) -> tuple[Terms, Likelihood, Peak]:
    """From the links' origins. An estimate on a bound comes back with a `BoundaryLink`."""
    likelihood, peak = from_subsamples(terms)
    if not peak.converged and (moved := on_bounds(terms, peak)):
        bounded, theta = moved
        found = confirmed(bounded.likelihood, theta, first_axes(bounded))
        if links := released(bounded, found[1]):
            again = search(replace(terms, links=links), restarts - 1) if restarts else None
            if again and again[2].converged:
                return again
        elif found[1].converged and found[1].loglik > peak.loglik - TIE:
            return bounded, *found
    return terms, likelihood, peak


def first_axes(terms: Terms) -> Array:
    links = terms.links.values()
    return np.diag([0.1 * (abs(link.origin) or 1) if link.is_free else 0.1 for link in links])


def from_subsamples(terms: Terms) -> tuple[Likelihood, Peak]:
    theta, axes = np.zeros(len(terms.links)), first_axes(terms)
    if not terms.rowwise or terms.rows < BLOCK:
        return by_either_route(terms, theta, axes)
    _, rough = from_subsamples(terms.part(slice(None, None, STRIDE)))
    if rough.converged:  # its curvature will do for the first step
        shorter = rough.axes / STRIDE**0.5
        _, gradient = terms.likelihood.near_peak(rough.theta, shorter)
        if np.abs(gradient).max() < 10 * STRIDE**0.5:
            theta, axes = rough.theta + shorter @ gradient, shorter
        elif np.isfinite(gradient).all():
            theta, axes = rough.theta, shorter
    found = confirmed(terms.likelihood, theta, axes, terms.rows)
    # Without a peak in the subsample too, there is most likely none, and a long search is slow.
    if rough.converged and not found[1].converged:
        return by_either_route(terms, 0 * theta, first_axes(terms))
    return found


def by_either_route(terms: Terms, theta: Array, axes: Array) -> tuple[Likelihood, Peak]:
    direct = confirmed(terms.likelihood, theta, axes)
    if (direct[1].converged and direct[1].steps <= EASY) or terms.rows <= len(theta):
        return direct
    near = climb(
        replace(terms.likelihood, derivatives=terms.outer_product), theta, axes, tolerance=0.01
    )
    routes = [direct, confirmed(terms.likelihood, near.theta, near.axes)]
    # A search that stopped higher up shows that the other found only a lower peak.
    return max(routes, key=lambda route: route[1].loglik + 1e-3 * route[1].converged)


def confirmed(
    likelihood: Likelihood, theta: Array, axes: Array, long_rows: int = 0
) -> tuple[Likelihood, Peak]:
    """A peak counts if ℓ falls on every side, and its curvature is the same at a longer step.

    `long_rows` is the length of a long sample, which starts from a subsample's peak.
    """
    tolerance = min(PER_ROW * long_rows, LOOSEST) or TOLERANCE
    steps = FINISHING_STEPS if long_rows else MOST_STEPS
    first = climb(likelihood, theta, axes, tolerance, steps)
    falls = falls_around(likelihood, first)
    if first.converged and falls[best := falls.argmin()] < -LEAST_FALL:  # a lower peak
        first = climb(likelihood, around(first)[best], first.axes, tolerance, steps)
        falls = falls_around(likelihood, first)
    misses = falls - 0.5
    ahead, behind, skew = misses[: len(theta)], misses[len(theta) :], np.abs(misses).max()
    # The falls on two sides add up to the curvature at a step of a whole standard error.
    if first.converged and skew < SKEWED and np.abs(ahead + behind).max() < SAME_CURVATURE:
        # Their skew biased the slope that the climb measured, by the square of its step.
        theta = first.theta + first.axes.dot(ahead - behind) * (likelihood.step**2 / 2)
        # In a short sample, chance can hide a skew from so few directions.
        return likelihood, first._replace(theta=theta, quadratic=long_rows > 0 and skew < QUADRATIC)
    if are_enough(falls, likelihood, first):
        if peak := steady(likelihood, first):
            return likelihood, peak
        for step in OTHER_STEPS:
            finer = replace(likelihood, step=step, extrapolate=True)
            again = climb(finer, first.theta, first.axes, TOLERANCE, min(steps, RETRY_STEPS))
            peak = steady(finer, again)
            if peak and are_enough(falls_around(finer, peak), finer, peak):
                return finer, peak._replace(steps=first.steps + peak.steps)
    return likelihood, first._replace(converged=False)


def around(peak: Peak) -> Array:
    return peak.theta + np.concatenate([peak.axes.T, -peak.axes.T])


def falls_around(likelihood: Likelihood, peak: Peak) -> Array:
    return peak.loglik - likelihood.at(around(peak))


def are_enough(falls: Array, likelihood: Likelihood, peak: Peak) -> bool:
    """A peak that is just inside a bound is hardly higher than the plateau that leads there."""
    logs = np.zeros((1, len(peak.theta))) if likelihood.logs is None else likelihood.logs
    least = np.where(np.abs(logs @ peak.axes).max(axis=0) > PLATEAU, TIE / 2, LEAST_FALL)
    return not (falls < np.tile(least, 2)).any()


def steady(likelihood: Likelihood, peak: Peak) -> Peak | None:
    if not peak.converged:
        return None
    _, gradient, information = likelihood.expand(peak.theta, 3 * peak.axes, curvature=False)
    # The slope that is left at the longer step shows the error of the shorter.
    bias = gradient / 3 / (80 if likelihood.extrapolate else 8)
    if np.abs(information.diagonal() / 9 - 1).max() < SAME_CURVATURE and np.abs(bias).max() < 1e-3:
        return peak._replace(theta=peak.theta - peak.axes @ bias)
    return None


def on_bounds(terms: Terms, stop: Peak) -> tuple[Terms, Array] | None:
    """Puts on its bound each parameter that the search was taking there, if ℓ is no lower."""
    theta, links = stop.theta.copy(), dict(terms.links)
    for at, (name, link) in enumerate(terms.links.items()):
        bound = link.low if theta[at] < 0 else link.high
        if np.isfinite(bound):
            trial, moved = links | {name: BoundaryLink(bound, link.low, link.high)}, theta.copy()
            moved[at] = 0
            if stop.loglik - TIE < replace(terms, links=trial).total(moved[None])[0] < np.inf:
                if is_level(replace(terms, links=trial), moved, at):
                    trial[name] = BoundaryLink(bound, link.low, link.high, power=1)
                theta, links = moved, trial
    return None if links == terms.links else (replace(terms, links=links), theta)


def is_level(terms: Terms, theta: Array, at: int) -> bool:
    """Whether ℓ falls from the bound as θ⁴, so 256 times as far at each step, and not 16."""
    points = theta + np.outer(4.0 ** np.arange(-20, 20), np.eye(len(theta))[at])
    falls = terms.total(theta[None]) - terms.total(points)
    first = int((falls[:-1] > 1e-7).argmax())
    return bool(falls[first + 1] > 64 * falls[first] > 0)


def released(terms: Terms, peak: Peak) -> dict[str, Link] | None:
    """Ordinary links that start at the peak, if the climb took any parameter off its bound."""
    errors = np.hypot.reduce(peak.axes, axis=1, initial=0)
    folded = [isinstance(link, BoundaryLink) for link in terms.links.values()]
    if not (np.abs(peak.theta) > 1e-3 * np.abs(errors))[folded].any():
        return None
    links = zip(terms.links.items(), peak.theta, strict=True)
    return {name: restarted(link, theta) for (name, link), theta in links}


def restarted(link: Link, theta: Array) -> Link:
    inside = np.nextafter(link.low, link.high), np.nextafter(link.high, link.low)
    return Link(float(np.clip(link.value(theta), *inside)), link.low, link.high)
