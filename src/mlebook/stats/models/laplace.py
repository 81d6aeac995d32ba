"""The Laplace model, whose location is the median."""

import math
from functools import partial

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import Link
from mlebook.stats.inference.maximum import Maximum
from mlebook.stats.inference.sample import Sample
from mlebook.stats.inference.special import exp_excess, log_ratio, power_of_two
from mlebook.stats.models.censoring import checked
from mlebook.stats.models.family import Family, closed_form, maximum, positive
from mlebook.stats.models.location_scale import middle_values


def logcdf(z: Array) -> Array:
    return np.where(z < 0, z - math.log(2), np.log1p(-np.exp(-z) / 2))


LAPLACE = Family(
    lambda z: -np.abs(z) - math.log(2),
    logcdf,
    lambda z: logcdf(-z),
    lambda p: np.sign(0.5 - p) * np.log(2 * np.minimum(p, 1 - p)),
)


def scale_drop(scale: float, n: int, other: float) -> float:
    return n * float(exp_excess(-log_ratio(other, scale)))


def laplace(sample: Sample) -> Maximum:
    y, n = checked(sample, "laplace").y, sample.n
    (lower, upper), unit = middle_values(sample, y), power_of_two(max(-y.min(), y.max()))
    median = lower + (upper / 2 - lower / 2)
    gaps = y / unit
    gaps -= median / unit
    least = sample.total(np.abs(gaps)) / n
    scale = least * unit
    distance = np.vectorize(lambda m: sample.total(np.abs(gaps - least * m)) / least, [float])

    def at(location: Array, log_scale: Array) -> Array:
        return n * (1 - log_scale) - distance(location) * np.exp(-log_scale)

    # The peak is a corner, so the location's standard error is from the expected information.
    links = {"location": Link(median), "scale": positive(scale)}
    loglik = -n * (math.log(scale) + math.log(2) + 1)
    found = closed_form(at, [n**-0.5, n**-0.5], cliffs=True)
    result = maximum(found, links, np.diag([scale, 1]), loglik, LAPLACE.curves(median, scale))
    # A search is slow among the corners, and both profiles have a formula.
    centre, spread = result.estimates
    centre.use_profile(lambda other: n * np.log(distance((other - median) / scale) / n))
    spread.use_profile(partial(scale_drop, scale, n))
    result.notes = ["flat_median"] if lower < upper else []
    return result
