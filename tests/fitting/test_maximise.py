"""`maximise` against closed forms and SciPy's brute-force profiles, and what it refuses."""

import math
import traceback

import numpy as np
import pandas as pd
import pytest
from scipy import optimize, stats

from mlebook.stats import Refusal, lgamma, maximise

RNG = np.random.default_rng(1)
Y, X = RNG.normal(3, 1, 50), RNG.normal(size=50)
SD, START, CUT = {"sd": (0, None)}, {"mean": 1, "sd": 2}, stats.chi2.ppf(0.95, 1) / 2


def normal(y, mean, sd):
    return -(((y - mean) / sd) ** 2) / 2 - np.log(sd)


def logistic(y, x, a, b):
    return y * (a + b * x) - np.logaddexp(0, a + b * x)


def gev(y, location, scale, shape):
    log_t = np.log1p(shape * (y - location) / scale)
    return -np.log(scale) - (1 + 1 / shape) * log_t - np.exp(-log_t / shape)


def guarded_gev(y, location, scale, shape):
    if np.any(shape * (y - location) / scale <= -1):
        return np.full_like(y * location, -1e10)
    return gev(y, location, scale, shape)


def summed(y, a, b, sd):
    return normal(y, a + b, sd)


def multiplied(y, a, b, sd):
    return normal(y, a * b, sd)


AB, GROUP = {"a": 1, "b": 0.5, "sd": 2}, np.arange(50) < 10
REFUSED = [
    ("bad_parameters", None, normal, [1, 2], {"y": Y}, None),
    ("bound_without_start", ["s"], normal, START, {"y": Y}, {"s": (0, None)}),
    ("unnamed_bounds", None, normal, START, {"y": Y}, [(None, None), (0, None)]),
    ("not_one_number", None, normal, START, {"y": Y}, {"sd": 0}),
    ("start_outside", None, normal, {"mean": 1, "sd": 0}, {"y": Y}, SD),
    ("unnamed_data", None, normal, START, Y, SD),
    ("given_twice", ["sd"], normal, START, {"y": Y, "sd": 1}, SD),
    ("not_taken", ["x"], normal, START, {"x": Y}, SD),
    ("not_given", ["sd"], normal, {"mean": 1}, {"y": Y}, None),
    ("missing_value", None, normal, START, {"y": [1, None, 2]}, SD),
    ("missing_value", None, normal, START, {"y": np.ma.masked_less(Y, 2)}, SD),
    ("returns_no_numbers", None, lambda a: None, {"a": 1}, None, None),
    ("returns_a_table", None, logistic, {"a": 0, "b": 0}, {"y": GROUP, "x": X[:, None]}, None),
    ("returns_no_numbers", None, lambda a: (-(a**2), a), {"a": 1}, None, None),
    (
        "column_not_flat",
        None,
        lambda y, x, a, b: logistic(y, x, a, b).sum(),
        {"a": 0, "b": 0},
        {"y": GROUP, "x": X[:, None]},
        None,
    ),
    ("not_repeatable", None, lambda a: -((a - RNG.normal(size=9)) ** 2), {"a": 1}, None, None),
    ("bad_start", None, normal, {"mean": 1, "sd": -1}, {"y": Y}, None),
    ("not_identified", ["a", "b"], summed, AB, {"y": Y}, SD),
    ("not_identified", ["a", "b"], multiplied, AB, {"y": Y}, SD),
    ("not_identified", ["b"], lambda y, a, b, sd: normal(y, a, sd), AB, {"y": Y}, SD),
    ("rises_to_a_limit", ["b → ∞"], logistic, {"a": 0, "b": 0}, {"y": X > 0, "x": X}, None),
    (
        "rises_to_a_limit",
        ["b → ∞"],
        logistic,
        {"a": 0, "b": 0},
        {"y": GROUP | (X > 0), "x": GROUP},
        None,
    ),
    ("rises_for_ever", ["sd → 0"], normal, START, {"y": np.full(50, Y[0])}, SD),
    ("looks_like_a_loss", None, lambda y, a: (y - a) ** 2, {"a": 1}, {"y": Y}, None),
    ("looks_like_a_loss", None, lambda y, mean, sd: -normal(y, mean, sd), START, {"y": Y}, SD),
    (
        "not_smooth",
        ["a"],
        lambda y, a, sd: -abs(y - a) / sd - np.log(sd),
        {"a": 1, "sd": 2},
        {"y": Y[1:]},
        SD,
    ),
    ("not_smooth", ["a"], lambda y, a: np.log((y <= a) / a), {"a": 9}, {"y": Y}, None),
]


@pytest.mark.parametrize("case", REFUSED, ids=[case[0] for case in REFUSED])
def test_a_refusal_names_its_cause(case):
    reason, names, *arguments = case
    with pytest.raises(Refusal) as caught:
        maximise(*arguments)
    assert caught.value.reason == reason, str(caught.value)
    assert names is None or caught.value.details["names"] == names


def test_a_matrix_of_one_column_is_not_taken_for_a_slip():
    def loglik(y, x, mean, sd):
        return normal(y, x @ np.array([mean]), sd).sum()

    result = maximise(loglik, START, {"y": Y, "x": X[:, None]}, SD)
    assert result["mean"].estimate == pytest.approx(X @ Y / (X @ X), rel=1e-4)


def test_a_root_that_turns_complex_leaves_the_model_undefined():
    start = {"mean": 0, "variance": 100}
    result = maximise(
        lambda y, mean, variance: normal(y, mean, float(variance) ** 0.5), start, {"y": Y}
    )
    assert result["variance"].estimate == pytest.approx(Y.var(), rel=1e-4)


def test_an_error_shows_the_line_of_the_function():
    def changes_its_data(y, mean):
        y -= mean

    with pytest.raises(ValueError, match="read-only") as caught:
        maximise(changes_its_data, {"mean": 1}, {"y": Y})
    assert traceback.extract_tb(caught.tb)[-1].line == "y -= mean"


LONG = np.cumsum(RNG.normal(size=9000)) / 50 + RNG.normal(size=9000)
LAGGED = LONG[1:] @ LONG[:-1] / (LONG[:-1] @ LONG[:-1])


@pytest.mark.parametrize(
    ("function", "expected", "n"),
    [
        (lambda y, a: normal(y[1:], a * y[:-1], 1), LAGGED, 8999),
        (lambda y, a: normal(y, np.mean(y), a), LONG.std(), 9000),
        (lambda y, a: -((y / a) ** 2) / 2 - math.log(a), np.mean(LONG**2) ** 0.5, 9000),
        (lambda y, a: normal(y, a, 1) if a > -50 else -np.inf, LONG.mean(), 9000),
        (lambda y, a: normal(y, a, 1).sum(), LONG.mean(), 9000),
    ],
)
def test_functions_that_do_not_work_row_by_row(function, expected, n):
    fit = maximise(function, {"a": 5}, {"y": LONG})
    assert (fit["a"].estimate, fit.n) == (pytest.approx(expected, abs=1e-6), n)


def test_data_are_copied_and_may_be_codes_words_or_a_matrix():
    y, codes = Y.copy(), GROUP.astype(int)
    frame = pd.DataFrame({"y": y, "g": np.where(GROUP, "in", "out"), "unused": np.nan})
    design = np.column_stack([1 - codes, codes])
    for function, data in [
        (lambda y, g, a, b: normal(y, np.array([a, b])[g], 1), {"y": y, "g": codes}),
        (lambda y, g, a, b: normal(y, np.where(g == "in", b, a), 1), frame),
        (lambda y, g, a, b: normal(y, g @ [a, b], 1), {"y": y, "g": design}),
    ]:
        y[:] = Y
        fit = maximise(function, {"a": 0, "b": 0}, data)
        y[:] = 0
        assert fit["b"].interval == pytest.approx(
            stats.norm.interval(0.95, Y[:10].mean(), 0.1**0.5)
        )


def test_an_estimate_on_a_bound():
    fit = maximise(lambda y, a: normal(y, a, 1), {"a": 1}, {"y": [-1, 0.5]}, {"a": (0, None)})
    assert (fit["a"].estimate, fit["a"].se) == (0, None) and fit.notes
    assert fit["a"].interval == pytest.approx((0, (CUT + 0.25**2) ** 0.5 - 0.25))


def highest(loglik, start):
    def loss(free):
        with np.errstate(all="ignore"):
            return np.nan_to_num(-loglik(*free).sum(), nan=1e12, posinf=1e12)

    return -optimize.minimize(loss, start, method="Nelder-Mead", tol=1e-6).fun


@pytest.mark.parametrize(("n", "function"), [(15, gev), (25, guarded_gev), (200, gev)])
def test_gev_intervals_end_where_a_brute_force_profile_does(n, function):
    y = stats.genextreme.rvs(-0.2, 10, 2, n, random_state=n)
    start = {"location": 10, "scale": 3, "shape": 0.1}
    fit = maximise(function, start, {"y": y}, {"scale": (0, None)})

    def lift(shape):
        return ((-np.log(0.99)) ** -shape - 1) / shape

    flood = fit.derive(lambda location, scale, shape: location + scale * lift(shape))
    heights = [highest(lambda a, s, k=k: gev(y, a, s, k), [9, 9]) for k in fit["shape"].interval]
    heights += [
        highest(lambda a, k, q=q: gev(y, a, (q - a) / lift(k), k), [9, 0.1]) for q in flood.interval
    ]
    assert fit.loglik - np.array(heights) == pytest.approx(CUT, abs=2e-3)


def test_an_end_that_the_data_never_rule_out_is_open():
    def negative_binomial(y, mean, size):
        odds = mean / size
        return lgamma(y + size) - lgamma(size) + y * np.log(odds) - (y + size) * np.log1p(odds)

    y, bounds = [0, 1, 1, 2, 2, 3, 3, 4, 5, 7], {"mean": (0, None), "size": (0, None)}
    fit = maximise(negative_binomial, {"mean": 1, "size": 1}, {"y": y}, bounds)
    low, high = fit["size"].interval
    fall = fit.loglik - negative_binomial(np.array(y), np.mean(y), low).sum()
    assert (fall, high) == (pytest.approx(CUT, abs=1e-3), math.inf)


def test_a_climb_that_sticks_at_a_cliff_gives_no_narrow_interval():
    def walled(a, b, c):
        return np.where(b + c < 1, -(a**2 + (b - 3 * a) ** 2 + c**2) / 2, -np.inf)

    fit = maximise(walled, {"a": 0.1, "b": 0.1, "c": 0.1})
    end = optimize.brentq(lambda a: a * a / 2 + (3 * a - 1) ** 2 / 4 - CUT, 0.4, 3)
    assert fit["a"].interval[1] > end - 1e-4


@pytest.mark.parametrize("few", [12, 300, 15_000])
def test_a_long_samples_intervals_are_profiles_even_for_a_small_group(few):
    y = np.random.default_rng(few).normal(5, 2, 30_000)
    group = np.arange(len(y)) < few

    def loglik(y, group, a, b, s, t):
        sd = np.where(group, s, t)
        return -(((y - np.where(group, a, b)) / sd) ** 2) / 2 - np.log(sd)

    start, bounds = {"a": 4, "b": 4, "s": 1, "t": 1}, {"s": (0, None), "t": (0, None)}
    found = maximise(loglik, start, {"y": y, "group": group}, bounds)["a"]
    reach = y[group].std() * np.sqrt(np.expm1(1.959964**2 / few))
    expected = y[group].mean() + np.array([-reach, reach])
    assert found.interval == pytest.approx(expected, abs=2e-3 * reach)


def test_a_search_that_stalls_near_a_bound_and_then_leaves_it_reports_the_peak():
    # Treloar's (1974) enzyme treated with puromycin.
    x = np.tile([0.02, 0.06, 0.11, 0.22, 0.56, 1.1], 2)
    y = np.array([76, 97, 123, 159, 191, 207, 47, 107, 139, 152, 201, 200])
    start = dict.fromkeys(["top", "half", "sd"], 1)
    result = maximise(
        lambda y, x, top, half, sd: normal(y, top * x / (half + x), sd),
        start,
        {"y": y, "x": x},
        dict.fromkeys(start, (0, None)),
    )
    expected, _ = optimize.curve_fit(lambda x, top, half: top * x / (half + x), x, y, [200, 0.1])
    assert [result["top"].estimate, result["half"].estimate] == pytest.approx(expected, rel=1e-4)
    assert result.notes == []


def coin(y, p):
    return y * np.log(p) + (1 - y) * np.log(1 - p)


@pytest.mark.parametrize("side", [0, 1])
def test_a_bound_at_which_the_formula_is_undefined(side):
    p = maximise(coin, {"p": 0.5}, {"y": np.full(10, side)}, {"p": (0, 1)})["p"]
    assert p.estimate == side
    assert abs(p.interval[1 - side] - side) == pytest.approx(-math.expm1(-CUT / 10))


@pytest.mark.parametrize("power", [1, 2])
def test_a_spread_on_its_bound_as_a_variance_or_as_an_sd(power):
    y = (Y - Y.mean()) / Y.std() * 0.9
    result = maximise(
        lambda y, t, mean: normal(y, mean, np.sqrt(1 + t**power)),
        {"t": 1, "mean": 1},
        {"y": y},
        {"t": (0, None)},
    )
    end = optimize.brentq(
        lambda v: (normal(y, 0, 1) - normal(y, 0, (1 + v) ** 0.5)).sum() - CUT, 0, 9
    )
    assert result["t"].interval == pytest.approx((0, end ** (1 / power)), rel=1e-4)
    low, high = result.derive(lambda t, mean: t * (1 + mean**2)).interval
    assert (low, math.isfinite(high)) == (0, True)


def test_a_loss_is_not_maximised_in_a_corner_of_its_bounds():
    with pytest.raises(Refusal, match="Change its sign"):
        maximise(lambda y, p: -coin(y, p), {"p": 0.5}, {"y": X > 0.3}, {"p": (0.001, 0.999)})


def test_an_index_does_not_leave_other_whole_numbers_to_overflow():
    data = {"y": np.ones(4), "group": [0, 0, 1, 1], "x": [100_000] * 4}
    result = maximise(
        lambda y, group, x, a, b: normal(y, np.array([a, b])[group] + x**4 * 1e-20, 1),
        {"a": 1, "b": 1},
        data,
    )
    assert result["a"].estimate == pytest.approx(0, abs=1e-6)
