"""Intervals where ℓ has a plateau or a long bending ridge, against profiles taken on a grid."""

import math

import numpy as np
import pytest
from scipy import optimize, stats

from mlebook.stats import fit, maximise

CUT = stats.chi2.ppf(0.95, 1) / 2


def random_effects(y, se, mean, spread):
    variance = se**2 + spread**2
    return -np.log(variance) / 2 - (y - mean) ** 2 / variance / 2


@pytest.mark.parametrize("seed", [93, 171, 202, 276, 302, 326, 355, 425, 444, 446, 454, 560, 603])
def test_a_pooled_mean_where_the_studies_hardly_differ(seed):
    rng = np.random.default_rng(seed)
    se = rng.uniform(0.2, 2, rng.choice([5, 12, 35]))
    data = {"y": rng.normal(0, np.hypot(se, 0.3)), "se": se}
    result = maximise(random_effects, {"mean": 0, "spread": 1}, data, {"spread": (0, None)})
    spreads = np.linspace(0, 5, 3000)[:, None]
    for end in result["mean"].interval:
        best = random_effects(**data, mean=end, spread=spreads).sum(axis=1).max()
        assert result.loglik - best == pytest.approx(CUT, abs=0.01)


def test_a_slope_where_the_counts_are_only_just_overdispersed():
    rng = np.random.default_rng(37)
    x = rng.normal(size=rng.choice([10, 30, 100]))
    y = rng.poisson(np.exp(0.8 + 0.4 * x))
    result = fit(y, "negative-binomial", x={"x": x})
    assert result["size"].estimate > 100

    def best(slope, size):
        def loss(intercept):
            mean = np.exp(intercept + slope * x)
            return -stats.nbinom.logpmf(y, size, size / (size + mean)).sum()

        return -optimize.minimize_scalar(loss, bounds=(-3, 3)).fun

    for end in result["x"].interval:
        top = max(best(end, size) for size in np.geomspace(0.3, 1e5, 60))
        assert result.loglik - top == pytest.approx(CUT, abs=0.01)


@pytest.mark.parametrize("seed", [21, 37])
def test_a_decay_that_could_have_started_from_any_height(seed):
    rng = np.random.default_rng(seed)
    x = rng.uniform(0, 4, rng.choice([6, 10, 20]))
    y = rng.normal(1 + 5 * np.exp(-x), 0.3)

    def loglik(y, x, height, rate, floor, sd):
        return stats.norm.logpdf(y, floor + height * np.exp(-rate * x), sd)

    start = {"height": 3, "rate": 2, "floor": 0, "sd": 1}
    result = maximise(loglik, start, {"y": y, "x": x}, {"sd": (0, None)})
    variances = (y - 1e12 * np.exp(-np.linspace(1, 200, 100_000)[:, None] * x)).var(axis=1)
    assert result.loglik + len(y) / 2 * (np.log(2 * np.pi * variances.min()) + 1) < CUT
    assert result["height"].interval[1] == math.inf
