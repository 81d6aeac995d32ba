"""Logistic, Poisson, negative-binomial and Weibull regression."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mlebook.refusals import Refusal
from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import Link
from mlebook.stats.inference.maximiser import Peak
from mlebook.stats.inference.maximum import Maximum
from mlebook.stats.inference.sample import Sample
from mlebook.stats.inference.special import lgamma
from mlebook.stats.inference.surface import Surface
from mlebook.stats.models import censoring
from mlebook.stats.models.design import Design, design_of
from mlebook.stats.models.dispersion import dispersion_of, pearson_sums
from mlebook.stats.models.glm_families import FAMILIES
from mlebook.stats.models.glm_likelihood import Regression
from mlebook.stats.models.penalty import reach_bound
from mlebook.stats.models.separation import separating_columns

LOGARITHM = Link(1, 0)


class Solution(NamedTuple):
    regression: Regression
    design: Design
    peak: Peak


def logistic(sample: Sample) -> Maximum:
    y, trials = sample.y, successes_of(sample, "logistic_outcome")
    sides = (y == trials).astype(np.int8) - (y == 0)
    if sample.intercept and abs(sides.sum()) == len(y):
        raise Refusal("outcome_never_varies", column=sample.y_name, value=int(y[0]))
    design = design_of(sample)
    found = peak_of("logistic", sample, design, sides, np.zeros(len(design.rows)))
    return maximum(found, lambda z: 1 / (1 + np.exp(-z.clip(-700))), sample.trials is not None)


def successes_of(sample: Sample, reason: str) -> Array | int:
    """Checks y, and gives the number of trials. `reason` is for when each row is one trial."""
    y, trials = sample.y, 1 if sample.trials is None else sample.trials
    allowed = (y >= 0) & (y <= trials) & (y == np.floor(y))
    sample.require(allowed, reason if sample.trials is None else "not_successes")
    return trials


def counts_of(sample: Sample, model: str) -> Array:
    y = sample.y
    sample.require((y >= 0) & (y == np.floor(y)), "not_a_whole_count", model=model)
    return y


def poisson(sample: Sample) -> Maximum:
    return maximum(poisson_peak(sample, "poisson", []), np.exp, may_widen=True)


def poisson_peak(sample: Sample, model: str, further: list[str]) -> Solution:
    y = counts_of(sample, model)
    if sample.intercept and y.max() == 0:
        reason = "outcome_never_varies" if sample.x else "all_zero"
        raise Refusal(reason, column=sample.y_name, value=0, model=model)
    design = design_of(sample, further)
    start = np.zeros(len(design.rows))
    if sample.intercept:
        start[0] = np.log(y.mean() / (1 if sample.exposure is None else sample.exposure.mean()))
    return peak_of("poisson", sample, design, -(y == 0).astype(np.int8), start)


def negative_binomial(sample: Sample) -> Maximum:
    """From the Poisson fit, which is its limit as the size grows."""
    _, design, peak = poisson_peak(sample, "negative-binomial", ["size"])
    y, means = sample.y, np.exp(peak.theta @ design.rows)
    means *= 1 if sample.exposure is None else sample.exposure
    # Twice the slope of ℓ in 1 / size, at that limit.
    excess = sample.total((y - means) ** 2 - y)
    if excess <= 1e-9 * sample.total(y):
        raise Refusal("not_overdispersed", column=sample.y_name)
    start = np.append(peak.theta, np.log(sample.total(means**2) / excess))
    solution = peak_of("negative-binomial", sample, design, None, start)
    found = maximum(solution, np.exp, further="size")
    for estimate in found.estimates:  # its ridges are plain, and quicker followed than searched
        estimate.region_end = None
    reach_bound(found.estimates[-1], 1, found.loglik - peak.loglik)
    return found


def weibull(sample: Sample) -> Maximum:
    y, side = censoring.times_of(sample, "weibull"), censoring.sides(sample)
    side = np.zeros(len(y), np.int8) if side is None else side
    if side.all():
        raise Refusal("no_events")
    design, logs = design_of(sample, ["shape"]), np.log(y if y.all() else np.where(y, y, y.max()))
    few = slice(None, None, len(y) // 10_000 | 1)
    w = np.linalg.lstsq(design.rows.T[few], logs[few])[0]
    logs -= w @ design.rows
    start = np.append(w, -np.log(max(logs.max(), -logs.min()) / 5 + 1e-3))
    found = peak_of("weibull", sample, design, side, start)
    to_mean = lgamma(1 + math.exp(-found.peak.theta[-1]))
    return maximum(found, lambda z: np.exp(z + to_mean), further="shape")


def peak_of(
    model: str, sample: Sample, design: Design, sides: Array | None, start: Array
) -> Solution:
    """`sides` are as `separation` defines them, unless it has been ruled out already."""
    regression = Regression(FAMILIES[model], sample, design.rows)
    if peak := regression.quick_peak(start):
        return Solution(regression, design, peak)
    if sides is not None and (columns := separating_columns(sample, sides)):
        raise Refusal(f"{model}_separation", column=sample.y_name, columns=columns)
    size, before, design = len(design.rows), design, unrounded(design, sample)
    w = np.linalg.solve(design.transform, before.transform @ start[:size])
    regression = replace(regression, rows=design.rows, hard=True)
    peak, flat = regression.careful_peak(np.append(w, start[size:]))
    if model == "weibull" and not peak.converged:
        raise Refusal("weibull_exact_fit", column=sample.y_name)
    if flat:
        columns = [design.names[index] for index in flat]
        raise Refusal("nearly_separated", column=sample.y_name, columns=columns)
    if not peak.converged:
        raise Refusal("not_converged", model=model)
    return Solution(regression, design, peak)


def unrounded(design: Design, sample: Sample) -> Design:
    """Centres each column on its value nearest 0. An outlier's mean would round the rest away."""
    first = int(sample.intercept)
    rows = np.array([design.rows[0]] * first + list(sample.x.values())) / design.units[:, None]
    centres = np.array([0.0] * first + [first * x[np.argmin(np.abs(x))] for x in rows[first:]])
    return replace(design, rows=rows - centres[:, None], centres=centres, mixing=np.eye(len(rows)))


def maximum(
    solution: Solution,
    mean: Callable[[Array], Array],
    may_widen: bool = False,
    further: str | None = None,
) -> Maximum:
    regression, design, peak = solution
    sample, size = regression.sample, len(design.rows)
    w, mixing = peak.theta[:size], np.eye(len(peak.theta))
    mixing[:size, :size] = design.transform / design.units[:, None]
    links = dict.fromkeys(design.names, Link()) if sample.x else {"mean": LOGARITHM}
    sums = (pearson_sums(block.sample, mean(w @ block.rows)) for block in regression.blocks)
    dispersion = dispersion_of(sample, np.sum(list(sums), axis=0), size) if may_widen else 1.0
    surface = Surface(
        regression.likelihood.tempered(dispersion),
        peak._replace(loglik=peak.loglik / dispersion, axes=peak.axes * dispersion**0.5),
        links | ({further: LOGARITHM} if further else {}),
        mixing,
    )
    found = surface.maximum(peak.loglik, dispersion, predict=lambda x: mean(design.combine(w, x)))
    if regression.hard:
        axes = regression.cautious_axes(peak.theta) * dispersion**0.5
        guided = replace(surface, peak=surface.peak._replace(axes=axes)).estimates()
        for estimate, guide in zip(found.estimates, guided, strict=True):
            estimate.use_profile(guide.drop)
            estimate.step = guide.se
    return found
