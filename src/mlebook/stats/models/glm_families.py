"""What each regression makes of z, the linear predictor of a row."""

from collections.abc import Callable

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.sample import Sample
from mlebook.stats.inference.special import STIRLING_FROM, exp_excess, lgamma, stirling_series

RowTerms = Callable[..., tuple[Array, ...]]
"""Each row's ℓ, its slope in z and its downward curvature, given z and any further parameter.
The slope and curvature in that parameter's log follow, and then their cross term with z."""
Family = Callable[[Sample], RowTerms]
LARGE_COUNT = 1000
"""From here on, y z and log y! would cancel to fewer than 12 digits."""
STEP = 2e-4
"""In the log of a size. It keeps both the rounding and the bias of differences near 1e-8."""
LOG_FACTORIALS = lgamma(np.arange(LARGE_COUNT) + 1)


def saturated(k: Array) -> Array:
    """The Poisson log-probability of k at a mean of k. For a large k, its terms would cancel."""
    small = k * np.log(np.where(k > 0, k, 1)) - k - lgamma(k + 1)
    return np.where(k < STIRLING_FROM, small, -np.log(2 * np.pi * k) / 2 - stirling_series(k))


def binomial(sample: Sample) -> RowTerms:
    y, trials = sample.y, sample.trials
    signs = 2 * y - 1

    def one_trial(z: Array) -> tuple[Array, Array, Array]:
        return logistic(signs * z, signs)

    if trials is None:
        return one_trial
    log_ways = lgamma(trials + 1) - lgamma(y + 1) - lgamma(trials - y + 1)

    def terms(z: Array) -> tuple[Array, Array, Array]:
        pairs = zip(logistic(z, 1), logistic(-z, -1), strict=True)
        value, slope, bend = (y * success + (trials - y) * failure for success, failure in pairs)
        return log_ways + value, slope, bend

    return terms


def logistic(margin: Array, sign: Array | int) -> tuple[Array, Array, Array]:
    """One outcome's terms from its own log-odds, since y - p rounds to 0 when p is near 1."""
    margin = np.minimum(margin, 709)
    odds = np.exp(margin)
    miss = 1 / (1 + odds)
    return margin + np.log(miss), sign * miss, miss * (miss * odds)


def poisson(sample: Sample) -> RowTerms:
    y = sample.y
    small = y.max() < LARGE_COUNT
    constant = -LOG_FACTORIALS.take(y.astype(np.intp)) if small else saturated(y)

    def terms(z: Array) -> tuple[Array, Array, Array]:
        mean = np.exp(z)
        return constant + (y * z - mean if small else -half_deviance(y, mean)), y - mean, mean

    return terms


def half_deviance(k: Array | float, mean: Array | float) -> Array:
    """How much lower a count's Poisson log-probability is at this mean than at its own."""
    gap = log_of(np.divide(mean, k), np.divide(mean - k, k))
    return np.where(k > 0, k * exp_excess(gap), mean)


def log_of(ratio: Array, less_one: Array) -> Array:
    """The log of a ratio, from whichever of two forms of it has kept more digits."""
    return np.where(ratio < 0.5, np.log(ratio), np.log1p(less_one))


def negative_binomial(sample: Sample) -> RowTerms:
    """As the best ℓ of each count less half its deviance, so that nothing large cancels."""
    y, positive = sample.y, np.maximum(sample.y, 1)
    k, places = np.unique(np.append(0, y), return_inverse=True)  # at 0, k + size is the size
    of_counts = saturated(k)

    def terms(z: Array, size: Array) -> tuple[Array, ...]:
        # The best ℓ is differenced, since its derivatives would need two more special functions.
        sizes = np.multiply.outer(np.exp([-STEP, 0, STEP]), size)
        of_sums = saturated(k + sizes)
        less, best, more = of_counts + of_sums[..., :1] - of_sums - np.log1p(k / sizes)
        by_count = np.array([best, (more - less) / (2 * STEP), (2 * best - less - more) / STEP**2])
        best, rise, fall = by_count.take(places[1:], axis=-1)
        mean = np.exp(z)
        share, ratio = size / (size + mean), (size + y) / (size + mean)
        slope = share * (y - mean)
        of_count = np.where(y > 0, y * log_of(mean / positive * ratio, -slope / positive), 0)
        of_size = size * log_of(ratio, slope / size)
        gap, cross = of_size - slope, slope * (share - 1)
        in_size = rise + gap, fall - gap - slope * slope / (size + y), cross
        return best + of_count + of_size, slope, mean * share * ratio, *in_size

    return terms


def weibull(sample: Sample) -> RowTerms:
    """z is the log of the scale, as in an accelerated failure time model."""
    # A time censored at 0 has no hazard, and adds nothing.
    log_y, below = np.log(sample.y).clip(-1e100), sample.below
    seen = 1 if sample.event is None else sample.event
    exact = seen if below is None else seen * ~below

    def terms(z: Array, shape: Array) -> tuple[Array, ...]:
        log_hazard = shape * (log_y - z)
        hazard = bend = np.exp(log_hazard)
        value = seen * (np.log(shape) - log_y + log_hazard) - hazard
        slope = hazard - seen
        if below is not None:
            hazard = hazard.clip(1e-300, 700)
            rise, log_cdf = hazard / np.expm1(hazard), np.log(-np.expm1(-hazard))
            value, slope = np.where(below, log_cdf, value), np.where(below, -rise, slope)
            bend = np.where(below, rise * (rise - 1 + hazard), bend)
        fall, cross = slope * log_hazard, bend * log_hazard + slope
        in_shape = exact - fall, cross * log_hazard, -shape * cross
        return value, shape * slope, shape * shape * bend, *in_shape

    return terms


FAMILIES: dict[str, Family] = {
    "logistic": binomial,
    "poisson": poisson,
    "negative-binomial": negative_binomial,
    "weibull": weibull,
}
