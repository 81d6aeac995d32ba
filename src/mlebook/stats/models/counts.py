"""Models for yes-or-no outcomes and for counts, with no predictors."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from mlebook.refusals import Refusal
from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import BoundaryLink, Link
from mlebook.stats.inference.likelihood import Likelihood
from mlebook.stats.inference.maximiser import Peak
from mlebook.stats.inference.maximum import Maximum
from mlebook.stats.inference.sample import Sample
from mlebook.stats.inference.special import gamma_quantile
from mlebook.stats.inference.surface import Surface
from mlebook.stats.models import glm, glm_families
from mlebook.stats.models.dispersion import dispersion_of, pearson_sums
from mlebook.stats.models.glm_families import half_deviance, saturated

LARGEST_TABLE = 1_000_000


def bernoulli(sample: Sample) -> Maximum:
    glm.successes_of(sample, "not_zero_or_one")
    y, trials = sample.y, sample.trials
    ones, n = sample.total(y), sample.n if trials is None else sample.total(trials)
    p, dispersion, loglik = ones / n, 1.0, 0.0

    def drop(theta: Array) -> Array:
        return half_deviance(ones, n * theta) + half_deviance(n - ones, n * (1 - theta))

    if 0 < p < 1:
        loglik = ones * math.log(p) + (n - ones) * math.log1p(-p)
    if 0 < p < 1 and trials is not None:
        loglik = sample.total(glm_families.binomial(sample)(np.log(ones / (n - ones)))[0])
        dispersion = dispersion_of(sample, pearson_sums(sample, p), 1)
    found = one_parameter("p", Link(p, 0, 1), math.sqrt(p * (1 - p) / n), drop, loglik, dispersion)
    if trials is not None:
        return found
    return with_probabilities(found, lambda k: np.log(p * (k == 1) + (1 - p) * (k == 0)), p, p)


def poisson(sample: Sample) -> Maximum:
    sample = tallied(sample, "poisson")
    y, exposure = sample.y, np.ones(len(sample.y)) if sample.exposure is None else sample.exposure
    events, watched = sample.total(y), sample.total(exposure)
    rate = events / watched
    if not math.isfinite(events + watched + rate):
        raise Refusal("out_of_range")
    loglik = sample.total(poisson_logpmf(y, rate * exposure))
    found = rate_of(events, watched, loglik, dispersion_of(sample, pearson_sums(sample, rate), 1))
    if sample.exposure is not None:
        return found
    return with_probabilities(found, lambda k: poisson_logpmf(k, rate), rate, rate)


def rate_of(events: float, watched: float, loglik: float, dispersion: float = 1.0) -> Maximum:
    """Events for each unit of time watched, whether they were counted or waited for."""
    link, se = Link(events / watched, 0), math.sqrt(events) / watched
    return one_parameter(
        "rate", link, se, lambda r: half_deviance(events, r * watched), loglik, dispersion
    )


def negative_binomial(sample: Sample) -> Maximum:
    found = glm.negative_binomial(tallied(sample, "negative-binomial"))
    found.predict = None
    mean, size = (np.array([estimate.value]) for estimate in found.estimates)

    def logpmf(k: Array) -> Array:
        return glm_families.negative_binomial(replace(sample, y=k))(np.log(mean), size)[0]

    if sample.exposure is not None:
        return found
    return with_probabilities(found, logpmf, mean[0], (mean + mean**2 / size)[0])


def poisson_logpmf(k: Array, mean: Array | float) -> Array:
    """Each count's log-probability, in a form that is accurate for large ones."""
    return saturated(k) - half_deviance(k, mean)


def tallied(sample: Sample, model: str) -> Sample:
    """Checks that y holds counts, and makes a frequency table of them if they are small."""
    y = glm.counts_of(sample, model)
    if sample.exposure is not None or y.max() > LARGEST_TABLE:
        return sample
    weight = np.bincount(y.astype(np.intp), sample.weight).astype(float)
    return replace(sample, y=np.flatnonzero(weight).astype(float), weight=weight[weight > 0])


def one_parameter(
    name: str,
    link: Link,
    se: float,
    drop: Callable[[Array], Array],
    loglik: float,
    dispersion: float,
) -> Maximum:
    """Its estimate is the link's origin. `drop` is the fall in ℓ elsewhere."""
    if se == 0:
        link = BoundaryLink(link.origin, link.low, link.high)
        axis = (2 * drop(link.value(np.array(1e-4))) / 1e-8) ** -0.5
    else:
        axis = se * dispersion**0.5 / link.slope(link.origin)
    likelihood = Likelihood(lambda points: -drop(link.value(points[:, 0])) / dispersion)
    surface = Surface(likelihood, Peak(np.zeros(1), 0, np.array([[axis]])), {name: link})
    found = surface.maximum(loglik, dispersion)
    found.estimates[0].use_profile(lambda other: float(drop(np.array(other))) / dispersion)
    return found


def with_probabilities(
    found: Maximum, logpmf: Callable[[Array], Array], mean: float, variance: float
) -> Maximum:
    @np.errstate(all="ignore")
    def density(x: Array) -> Array:
        possible = (x >= 0) & (x == np.floor(x))
        return possible * np.exp(logpmf(np.where(possible, x, 0.0).ravel())).reshape(np.shape(x))

    return replace(found, density=density, quantile=partial(count_quantile, logpmf, mean, variance))


@np.errstate(all="ignore")
def count_quantile(
    logpmf: Callable[[Array], Array], mean: float, variance: float, p: Array
) -> Array:
    scale = variance / mean if mean else 1
    reach = 10 * math.sqrt(variance) + 30 * scale
    if reach > LARGEST_TABLE:  # by now a gamma distribution is as good
        return np.round(scale * gamma_quantile(p, mean / scale))
    counts = np.arange(max(0, math.floor(mean - reach)), mean + reach, dtype=float)
    return np.asarray(counts[np.searchsorted(np.cumsum(np.exp(logpmf(counts)))[:-1], p)])
