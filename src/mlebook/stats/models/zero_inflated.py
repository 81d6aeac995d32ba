"""The zero-inflated Poisson model: a share `zero` of the rows could only have been 0."""

import math
from functools import partial

import numpy as np

from mlebook.refusals import Refusal
from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import BoundaryLink, FoldedLink, Link
from mlebook.stats.inference.likelihood import Likelihood
from mlebook.stats.inference.maximiser import Peak, climb
from mlebook.stats.inference.maximum import Maximum
from mlebook.stats.inference.sample import Sample
from mlebook.stats.inference.surface import Surface
from mlebook.stats.models.counts import count_quantile, poisson_logpmf, tallied, with_probabilities
from mlebook.stats.models.penalty import reach_bound

MODEL = "zero-inflated-poisson"


def logpmf(y: Array, rate: Array | float, zero: Array | float) -> Array:
    counted = np.log1p(-zero) + poisson_logpmf(y, rate)
    return np.where(y == 0, np.logaddexp(np.log(zero), counted), counted)


def truncated_rate(mean: float) -> float:
    """The Poisson rate whose positive counts have this mean, by Newton's method from above."""
    rate = min(mean, 2 * (mean - 1))
    for _ in range(10):
        rate -= (rate + mean * np.expm1(-rate)) / (1 - mean * np.exp(-rate))
    return rate


def zero_inflated_poisson(sample: Sample) -> Maximum:
    sample = tallied(sample, MODEL)
    y, n = sample.y, sample.n
    if not y.any():
        raise Refusal("all_zero", column=sample.y_name, model=MODEL)
    # Up to a constant, ℓ is as if every positive count were at their mean.
    positive, mean = sample.total(y > 0), sample.total(y) / n
    rows, weights = np.array([0, mean * n / positive]), np.array([n - positive, positive])

    def best_zero(rate: float) -> float:
        return max(1 + positive / n / np.expm1(-rate), 0)

    def height(rate: float) -> float:
        return float(logpmf(rows, rate, best_zero(rate)) @ weights)

    def at(points: Array) -> Array:
        rate, zero = (link.value(points[:, [j]]) for j, link in enumerate(links.values()))
        return logpmf(rows, rate, zero) @ weights

    rate = truncated_rate(rows[1]) if best_zero(mean) else mean
    zero, top = best_zero(rate), height(rate)
    links = {"rate": Link(rate, 0), "zero": (FoldedLink if zero else BoundaryLink)(0, 0, 1)}
    theta = np.array([0, links["zero"].working(zero)])
    if zero:
        # The positive counts set the rate, and their share of the rows is independent of it.
        gap = rate / np.expm1(rate)
        of_rate, of_share = (n * mean * (1 - gap)) ** -0.5, (1 / positive - 1 / n) ** 0.5
        lean = (1 - zero) / links["zero"].slope(zero)
        axes = np.array([[of_rate, 0], [lean * gap * of_rate, lean * of_share]])
    else:
        axes = climb(Likelihood(at), theta, np.eye(2) / math.sqrt(n), most_steps=1).axes
    surface = Surface(Likelihood(at), Peak(theta, top, axes), links)
    found = surface.maximum(sample.total(logpmf(y, rate, zero)))
    # Near its bound, ℓ is too far from quadratic in `zero` for the shortcut.
    found.estimates[0].use_profile(lambda other: top - height(other))
    found.estimates[1].use_profile()
    reach_bound(found.estimates[1], 0, top - poisson_logpmf(rows, mean) @ weights)
    found = with_probabilities(found, partial(logpmf, rate=rate, zero=zero), rate, rate)
    counted = partial(count_quantile, lambda k: poisson_logpmf(k, rate), rate, rate)
    found.quantile = lambda p: (p > zero) * counted(((p - zero) / (1 - zero)).clip(1e-300))
    return found
