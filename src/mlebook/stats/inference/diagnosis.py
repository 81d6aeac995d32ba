"""The likely cause when a search ends at no peak, from each parameter's profile on both sides."""

from dataclasses import replace

import numpy as np

from mlebook.refusals import Refusal
from mlebook.stats.arrays import Array
from mlebook.stats.inference.likelihood import Likelihood
from mlebook.stats.inference.maximiser import Peak, climb
from mlebook.stats.inference.search import first_axes
from mlebook.stats.inference.terms import Terms

STEPS = 25
LEVEL = 1e-3
"""A change in ℓ that no data could tell from none."""
FAINT, FLAT = 1e-4, 5
"""The weight of a penalty on a squared logarithm, and a standard error that only it could give."""
RUN = 3
"""A logarithm that has moved so far from its start is on its way to a limit."""
FAR_WITH_BOUND, FAR_WITHOUT = 200, 1e9
"""In first axes: either way about nine orders of magnitude from the start."""


def diagnosis(terms: Terms, stop: Peak, model: str) -> Refusal:
    axes, names, theta = first_axes(terms), np.array(list(terms.links)), stop.theta
    lengths, sides = axes.diagonal(), np.where(theta < 0, -1, 1)
    reach = sides * np.maximum(np.abs(theta), lengths)
    behind, ahead = (rises(terms, stop, theta + by * reach) for by in (-1, 1))
    links = terms.links.values()
    limits = [FAR_WITHOUT if link.is_free else FAR_WITH_BOUND for link in links]
    far, fell = np.abs(theta) > lengths * limits, ~(behind > -LEVEL)
    levelled = fell & (np.abs(ahead) < LEVEL)
    causes = {
        "rises_to_a_limit": levelled,
        "rises_for_ever": fell & far,
        "not_identified": (np.abs(behind) < LEVEL) & (far | (np.abs(ahead) < LEVEL)),
        "not_smooth": kinked(terms.likelihood, theta, axes),
    }
    if (fell & far & ~levelled).any():
        del causes["rises_to_a_limit"]
    if not causes["not_identified"].any() and (fading := fading_logs(terms)).any():
        causes, sides = {"rises_to_a_limit": fading != 0}, fading
    reason = next((reason for reason, found in causes.items() if found.any()), "no_peak_found")
    involved = causes.get(reason, np.ones(len(names), bool))
    ran = involved & reason.startswith("rises")
    ends = [link.high if side > 0 else link.low for link, side in zip(links, sides, strict=True)]
    moves = [f"{name} → {end:g}".replace("inf", "∞") for name, end in zip(names, ends, strict=True)]
    if reason not in ("not_identified", "rises_to_a_limit") and is_loss(terms, stop):
        reason = "looks_like_a_loss"
    return Refusal(reason, names=np.where(ran, moves, names)[involved].tolist(), model=model)


def fading_logs(terms: Terms) -> Array:
    """The side on which ℓ levels off in each logarithm, or 0.

    Further out, rounding may make ℓ seem to rise for ever, so a faint penalty holds the climb back.
    """
    plain, start = terms.likelihood, np.zeros(len(terms.links))
    if (logs := plain.logs) is None:
        return start

    def penalised(points: Array) -> Array:
        return plain.at(points) - FAINT * ((points @ logs.T) ** 2).sum(axis=1)

    peak = climb(replace(plain, at=penalised), start, first_axes(terms), 0.01, 4 * STEPS)
    is_flat = np.hypot.reduce(peak.axes, axis=1, initial=0) > FLAT
    has_run = logs.any(axis=0) & (np.abs(peak.theta) > RUN)
    return np.sign(peak.theta) * (is_flat & has_run & peak.converged)


def rises(terms: Terms, stop: Peak, held: Array) -> Array:
    """How much higher than at the stop ℓ can be, with each parameter in turn held elsewhere."""
    axes, heights = first_axes(terms), []
    for at, value in enumerate(held):
        starts = np.outer([0, 1, 2], stop.theta)
        starts[:, at] = value
        values = np.fmax(terms.total(starts), -np.inf)
        best, start, across = values.max(), starts[values.argmax()], np.delete(axes, at, 1)
        if across.size and not abs(best - stop.loglik) < LEVEL:
            plane = terms.likelihood.within(start, across)
            best = climb(plane, 0 * held[1:], np.eye(len(held) - 1), 0.01, STEPS).loglik
        heights.append(best)
    return np.array(heights) - stop.loglik


def kinked(likelihood: Likelihood, theta: Array, axes: Array) -> Array:
    """A smooth ℓ has one curvature at any short step. At a kink it grows as the step shrinks."""
    steps = (likelihood.at(theta + step * np.vstack([axes, -axes])) for step in (1e-4, 1e-3))
    centre = likelihood.at(theta[None])[0]
    near, far = (np.abs(values.reshape(2, -1).sum(0) - 2 * centre) for values in steps)
    return ~np.isfinite(near) | (near > far / 50 + 1e-12 * abs(centre))


def is_loss(terms: Terms, stop: Peak) -> bool:
    """Whether minus the function has a peak, far nearer to the start in height than the stop is."""
    start = 0 * stop.theta
    negated = Likelihood(lambda points: -terms.total(points))
    lowest = climb(negated, start, first_axes(terms), 0.01, 2 * STEPS)
    first = terms.total(start[None])[0]
    return lowest.converged and not stop.loglik - first < first + lowest.loglik
