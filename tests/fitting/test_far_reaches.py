"""Likelihoods that level off towards a bound, or that rounding ruins far from their peak."""

import math

import numpy as np
import pytest
from scipy import optimize, special, stats

from mlebook.stats import Refusal, maximise

CUT = stats.chi2.ppf(0.95, 1) / 2
POSITIVE, SHARE = (0, None), (0, 1)


def highest(function, start, bounds=None):
    options = {"xatol": 1e-7, "fatol": 1e-9, "maxfev": 5000}
    found = optimize.minimize(
        lambda p: -function(*p).sum(), start, method="Nelder-Mead", bounds=bounds, options=options
    )
    return -found.fun


def beta_binomial(y, trials, a, b):
    return special.betaln(y + a, trials - y + b) - special.betaln(a, b)


@pytest.mark.parametrize("seed", range(4))
def test_a_beta_binomial_from_a_flat_start(seed):
    rng = np.random.default_rng(seed)
    trials = rng.integers(5, 15, 150)
    y = rng.binomial(trials, rng.beta(4, 10, 150))
    bounds = {"a": POSITIVE, "b": POSITIVE}
    result = maximise(beta_binomial, {"a": 1, "b": 1}, {"y": y, "trials": trials}, bounds)
    best = highest(lambda a, b: beta_binomial(y, trials, a, b), [4, 10])
    assert result.loglik == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize("seed", range(6))
def test_a_truncation_that_rounds_to_an_infinite_likelihood(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=24)
    y = np.maximum(rng.poisson(np.exp(1 + 0.3 * x)), 1) * (rng.random(24) < 0.6)

    def hurdle(p, a, b):
        mean = np.exp(a + b * x)
        counted = np.log(p) + y * np.log(mean) - mean - np.log(1 - np.exp(-mean))
        return np.where(y == 0, np.log(1 - p), counted)

    result = maximise(hurdle, {"p": 0.5, "a": 0, "b": 0}, bounds={"p": SHARE})
    assert result.loglik == pytest.approx(highest(hurdle, [0.6, 1, 0.3]), abs=1e-6)


@pytest.mark.parametrize("seed", range(3))
def test_a_limit_that_rounding_hides_is_not_called_endless(seed):
    def loglik(y, mean, alpha):
        return stats.nbinom.logpmf(y, 1 / alpha, 1 / (1 + alpha * mean))

    data = {"y": np.random.default_rng(seed).binomial(10, 0.3, 60)}
    with pytest.raises(Refusal) as caught:
        maximise(loglik, {"mean": 2, "alpha": 0.5}, data, {"mean": POSITIVE, "alpha": POSITIVE})
    assert caught.value.reason == "rises_to_a_limit"
    assert caught.value.details["names"] == ["alpha → 0"]


@pytest.mark.parametrize("seed", range(1, 9))
def test_an_end_at_which_another_parameter_reaches_its_bound(seed):
    age = np.arange(40, 95)
    deaths = np.random.default_rng(seed).poisson(120 * (5e-4 + 3e-5 * np.exp(0.1 * age)))

    def makeham(floor, level, rate):
        mean = 120 * (floor + level * np.exp(rate * age))
        return deaths * np.log(mean) - mean - special.gammaln(deaths + 1)

    start = {"floor": 1e-3, "level": 1e-4, "rate": 0.08}
    result = maximise(makeham, start, bounds={"floor": POSITIVE, "level": POSITIVE})
    for end in result["rate"].interval:
        best = highest(
            lambda floor, log_level, rate=end: makeham(floor**2, np.exp(log_level), rate),
            [0.02, -10],
        )
        assert result.loglik - best == pytest.approx(CUT, abs=1e-3)


def test_a_spread_that_a_truncated_sample_cannot_bound():
    y = stats.truncnorm.rvs(-0.5, np.inf, 170, 8, size=24, random_state=np.random.default_rng(0))

    def loglik(mean, sd):
        return stats.norm.logpdf(y, mean, sd) - special.log_ndtr((mean - 166) / sd)

    result = maximise(loglik, {"mean": 175, "sd": 5}, bounds={"sd": POSITIVE})
    limit = stats.expon.logpdf(y, 166, y.mean() - 166).sum()
    assert result.loglik - limit < CUT
    assert result["sd"].interval[1] == math.inf


@pytest.mark.parametrize("function", [lambda p: -1 / np.log(p), lambda p: -1 / (p - 1)])
def test_a_pole_on_a_bound_opens_only_its_own_end(function):
    near_one = maximise(lambda p: -(((p - 0.9) / 0.1) ** 2) / 2, {"p": 0.5}, bounds={"p": SHARE})
    low = 0.9 - 0.1 * math.sqrt(2 * CUT)
    assert near_one.derive(function).interval == pytest.approx((function(low), math.inf), rel=1e-4)


def local_level(y, drift, noise):
    """The Kalman filter's terms, for a random walk that is seen through noise."""
    level, variance, terms = y[0], noise + drift, []
    for value in y[1:]:
        total = variance + noise
        terms.append(-np.log(total) / 2 - (value - level) ** 2 / total / 2)
        level, variance = (
            level + variance / total * (value - level),
            variance * noise / total + drift,
        )
    return np.array(terms)


@pytest.mark.parametrize(("seed", "level"), [(1, 0.99), (176, 0.95)])
def test_an_end_on_another_ridge_than_an_estimate_on_its_bound(seed, level):
    rng = np.random.default_rng(seed)
    y = np.cumsum(rng.normal(0, 0.15, 15)) + rng.normal(size=15)
    start, bounds = {"drift": 1, "noise": 1}, {"drift": POSITIVE, "noise": POSITIVE}
    result = maximise(local_level, start, {"y": y}, bounds, level=level)
    drift, noise = np.meshgrid(np.geomspace(1e-6, 30, 300), np.linspace(0, 5, 1001))
    falls = result.loglik - local_level(y, drift, noise).sum(axis=0)
    inside = noise[falls < stats.chi2.ppf(level, 1) / 2]
    assert result["drift"].estimate == 0
    assert result["noise"].interval == pytest.approx((inside.min(), inside.max()), abs=0.01)


def test_a_derived_chance_reaches_as_high_as_the_floor_that_it_never_falls_under():
    rng = np.random.default_rng(1)
    ability = rng.normal(size=100)
    y = rng.binomial(1, 0.12 + 0.88 * special.expit(1.5 * ability))

    def chance(slope, middle, floor, at=-1):
        return floor + (1 - floor) * special.expit(slope * (at - middle))

    def loglik(slope, middle, floor):
        return stats.bernoulli.logpmf(y, chance(slope, middle, floor, ability))

    start, bounds = {"slope": 1, "middle": 0, "floor": 0.2}, {"slope": POSITIVE, "floor": SHARE}
    result = maximise(loglik, start, bounds=bounds, level=0.99)
    assert result["floor"].interval[1] < result.derive(chance).interval[1] < 1


def test_a_mixtures_interval_does_not_span_its_mirror_image():
    rng = np.random.default_rng(0)
    y = rng.poisson(6, 60) * (rng.random(60) < 0.5)

    def loglik(share, low, high):
        return np.log(share * stats.poisson.pmf(y, low) + (1 - share) * stats.poisson.pmf(y, high))

    start = {"share": 0.5, "low": 1, "high": 4}
    result = maximise(loglik, start, bounds={"share": SHARE, "low": POSITIVE, "high": POSITIVE})
    assert result["low"].interval[1] < 1 < 4 < result["high"].interval[0]
