"""The one maximiser: lesson 7's Newton's method, damped as Levenberg and Marquardt proposed.

It measures ℓ along axes that it keeps one standard error long and uncorrelated. So it behaves
alike in any units, and a length or a tolerance here is in standard errors.
"""

import math
from typing import NamedTuple

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.likelihood import Likelihood

MOST_RESCALINGS = 40
GROWTH = 30.0
"""An axis along which ℓ looks flat grows by at most this factor at a time."""
STEADY = 0.2
"""Near a peak the curvature changes by less than this in a step. On a plateau it keeps fading."""
MOST_IDLE = 8
"""Steps in a row that gain next to nothing."""
LENGTHS = np.array([1 / 4096, 1 / 256, 1 / 16, 0.25, 0.5, 1, 2, 4, 16, 64])[:, None]
SHORT_LENGTHS = 16.0 ** -np.arange(4, 16)[:, None]
MOST_LOG = 4.0
"""In one step. A longer leap may land on a plateau, or where rounding has ruined ℓ."""
GRIDS = 6
DAMPINGS = np.linspace(1, 0, 14)[:, None]


class Peak(NamedTuple):
    theta: Array
    loglik: float
    axes: Array
    """The covariance of θ is `axes @ axes.T`."""
    converged: bool = True
    """If not, this is only where the search stopped."""
    steps: int = 0
    quadratic: bool = False
    """Whether ℓ was seen to be a parabola out to a standard error, as in a long sample."""


def climb(
    likelihood: Likelihood,
    theta: Array,
    axes: Array,
    tolerance: float = 1e-8,
    most_steps: int = 1000,
) -> Peak:
    """From a start, and a rough guess at the axes, as columns. Call it with warnings off."""
    ell, gradient, information, axes = measured(likelihood, theta, axes)
    metric, idle, count, logs = np.zeros(len(theta)), 0, 0, likelihood.logs
    while count < most_steps and idle < MOST_IDLE and math.isfinite(squares(information)):
        count += 1
        curvatures, turn = np.linalg.eigh(information)
        turn /= np.sqrt(np.maximum(np.abs(curvatures), GROWTH**-2))
        axes, step = axes.dot(turn), gradient.dot(turn)
        trial, promised, last = theta + axes.dot(step), float(step.dot(step)) / 2, ell
        least, most = float(curvatures[0]), float(curvatures[-1])
        # The change in curvature over the last step says how far the next will miss by.
        change = max(1 - least, most - 1)
        if change < STEADY and (2 * promised) ** 0.5 * (change + promised) < tolerance:
            return Peak(trial, ell + promised, axes, steps=count)
        is_near = logs is None or squares(logs.dot(trial - theta)) < MOST_LOG**2
        found = least > 0 and is_near and likelihood.expand(trial, axes)
        rounding = 1e-13 * abs(ell)
        if found and abs(found[0] - ell - promised) <= promised / 2 + rounding and usable(found[2]):
            theta, (ell, gradient, information) = trial, found
        elif likelihood.cliffs:
            theta = line_search(likelihood, theta, axes @ step)
            ell, gradient, information, axes = measured(likelihood, theta, axes)
        else:
            ways, sizes, _ = np.linalg.svd(axes, full_matrices=False)
            metric = np.maximum(metric, np.hypot.reduce(ways / sizes, axis=1, initial=0))
            damped = candidates(step, curvatures, metric[:, None] * axes)
            for steps in (damped, SHORT_LENGTHS * step):  # the latter, if a cliff lies very near
                trials = theta + shortened(steps.dot(axes.T), logs)
                values = likelihood.at(trials)
                values[~np.isfinite(values)] = -np.inf  # such as log(1 - p) where p rounds to 1
                if values[best := values.argmax()] >= ell - rounding:
                    theta = trials[best]
                    break
            ell, gradient, information, axes = measured(likelihood, theta, axes)
        idle = 0 if ell - last > min(tolerance**2 * 1e3, tolerance) + rounding else idle + 1
    return Peak(theta, ell, axes, converged=False, steps=count)


def shortened(steps: Array, logs: Array | None) -> Array:
    if logs is None:
        return steps
    return steps * (MOST_LOG / np.abs(steps.dot(logs.T)).max(1, initial=MOST_LOG, keepdims=True))


def line_search(likelihood: Likelihood, theta: Array, step: Array) -> Array:
    """The highest point along a step, on ever finer grids, however near or abrupt a fall is."""
    lengths = np.append(16.0 ** np.arange(3, -100, -1), 0)
    for _ in range(GRIDS):
        trials = theta + lengths[:, None] * step
        best = np.fmax(likelihood.at(trials), -np.inf).argmax()
        around = lengths[max(best - 1, 0) : best + 2]
        lengths = np.linspace(around[0], around[-1], 17)
    return trials[best]


def candidates(newton: Array, curvatures: Array, scaled_axes: Array) -> Array:
    """Newton's step at many lengths, and damped by many amounts, for the best to be taken."""
    steps = [LENGTHS * newton]
    if np.isfinite(scaled_axes).all():
        _, sizes, turn = np.linalg.svd(scaled_axes)
        weights = (sizes / sizes[-1]) ** 2
        dampings = 10 * (0.01 / weights[0]) ** DAMPINGS
        damped = (turn.dot(newton) / (1 + dampings * weights)).dot(turn)
        steps += [damped, 4 * damped]
    if curvatures[0] < 0:  # a saddle may have no slope to follow
        steps.append(newton + np.outer([-1, -0.1, 0.1, 1], np.eye(len(newton))[0]))
    return np.concatenate(steps)


def usable(information: Array) -> bool:
    """Whether the axes were short enough for differences along them to mean anything."""
    return squares(information) < GROWTH**4


def squares(values: Array) -> float:
    """Their sum. On a small array it is a far quicker test of size than a maximum is."""
    return float(np.vdot(values, values))


def measured(
    likelihood: Likelihood, theta: Array, axes: Array
) -> tuple[float, Array, Array, Array]:
    """The expansion at θ, and its axes: the given ones, shortened if they reach too far."""
    for _ in range(MOST_RESCALINGS):
        ell, gradient, information = likelihood.expand(theta, axes)
        if usable(information) or not np.isfinite(ell):
            break
        bends = np.nan_to_num(np.abs(information.diagonal()), nan=np.inf)
        axes = axes / np.sqrt(bends).clip(1 if bends.max() > GROWTH else GROWTH, GROWTH)
    return ell, gradient, information, axes
