"""The least and greatest that a function of θ is in the likelihood region, by a barrier method.

Those are the ends of its profile interval. Unlike a search along the profile, this never leaves
the region, so it also finds an end that lies on a bound, at a limit or inside the region.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.likelihood import Expansion, Likelihood, parabola
from mlebook.stats.inference.maximiser import Peak, climb
from mlebook.stats.inference.maximum import Interval
from mlebook.stats.inference.profile import Quantity, directions, slopes

RAYS, MOST_STEPS = 32, 200
WEIGHTS = 10.0 ** np.arange(1, 10)
"""Of the function against the barrier. Each climb ends about ten times as near to the edge."""
EDGE = 1e-3
"""How far the last climb may end above the cut-off in ℓ, and from its goal in spreads."""
PARABOLIC = 0.004
"""If ℓ falls within this share of a parabola's fall, the parabola serves, at far less cost."""
NEGLIGIBLE = 1e-6
"""A share of the function's spread."""
POINTS, ZOOMS = 65, 8
SLACK = 1e-3
"""A share of an interval's size that is too large to be a search's error."""


@dataclass
class Region:
    """Where ℓ is within z²/2 of its peak, and what `quantity` comes to there."""

    exact: Likelihood
    peak: Peak
    z: float
    walls: Array
    """An endless region is cut off where any of `walls @ (θ - centre)` is ±1."""
    centre: Array
    quantity: Quantity
    used: Array
    """The quantity depends on θ only through `used @ θ`."""
    estimate: float
    restarts: Sequence[Array] = ()
    """Further points to climb from."""
    edges: Sequence[Array] = ()
    """Points known to be on its edge. Where it bends, no ray may reach them."""

    @property
    def cut(self) -> float:
        """The fall in ℓ at the edge."""
        return self.z**2 / 2

    @cached_property
    def random_rays(self) -> Array:
        """Steps of z standard errors from the peak."""
        ways = np.random.default_rng(0).normal(size=(RAYS, len(self.peak.theta)))
        return self.z * directions(ways) @ self.peak.axes.T

    @cached_property
    def rays(self) -> Array:
        """Such steps up and down the quantity's slope, as it is at random points."""
        theta, axes = self.peak.theta, self.peak.axes
        anywhere = theta + len(theta) ** 0.5 * self.random_rays
        steps = self.z * directions(slopes(self.quantity, anywhere, axes)) @ axes.T
        steps = np.where(np.isfinite(steps), steps, self.random_rays)
        return np.vstack([steps, -steps])

    @cached_property
    def likelihood(self) -> Likelihood:
        theta, top, cut = self.peak.theta, self.peak.loglik, self.cut
        falls = top - self.exact.at(theta + np.vstack([self.rays, self.random_rays])[::4])
        is_parabolic = np.abs(falls / cut - 1).max() < PARABOLIC
        return parabola(theta, top, self.peak.axes) if is_parabolic else self.exact

    def heights(self, points: Array) -> Array:
        """Above the cut-off."""
        return self.likelihood.at(points) - self.peak.loglik + self.cut

    def shares(self, points: Array) -> Array:
        """Of the way from the centre to each wall."""
        return (points - self.centre) @ self.walls.T

    def to_walls(self, points: Array) -> Array:
        return 1 - self.shares(points) ** 2

    @cached_property
    def starts(self) -> Array:
        """Points inside it: from the peak outwards, and near the edge."""
        theta, cut = self.peak.theta, self.cut
        shares = np.fmin(1 - self.heights(theta + self.rays) / cut, 25).clip(0.1)
        steps = self.rays * np.sqrt(0.95 / shares)[:, None]
        points = theta + np.vstack([steps * np.linspace(0, 1, len(steps))[:, None], steps])
        points = np.vstack([points, *(theta + 0.999 * (at - theta) for at in self.edges)])
        for _ in range(3):
            inside = (self.heights(points) > 0) & (self.to_walls(points).min(axis=1) > 0)
            if inside.all():
                break
            points[~inside] = theta + 0.7 * (points[~inside] - theta)
        return points[inside]

    def lies_within(self, low: float, high: float) -> bool:
        values = self.quantity(self.starts)
        return bool(low < self.estimate < high and low <= values.min() <= values.max() <= high)

    def interval(self) -> Interval:
        (low, below), (high, above) = self.end(-1), self.end(1)
        beside = [*below, *above]  # a pole's far side opens the other end too
        return (
            -math.inf if any(value < low for value in beside) else low,
            math.inf if any(value > high for value in beside) else high,
        )

    def end(self, side: int) -> tuple[float, list[float]]:
        """If it is open, also the quantity's values around where the search stopped."""
        gaps = side * (self.quantity(self.starts) - self.estimate)
        spread = float(np.nanquantile(np.abs(gaps[gaps != 0]), 0.25))

        def function(points: Array) -> Array:
            return side * np.arcsinh((self.quantity(points) - self.estimate) / spread)

        furthest = self.starts[[np.nanargmax(gaps), np.nanargmin(gaps)]]
        if self.meets_pole(side, furthest):
            return side * math.inf, []
        theta, settled = self.highest(function, furthest[0], WEIGHTS)
        # Walls around the peak, or the least weight, would push a climb off a restart's ridge.
        for start in self.restarts if settled else ():
            best = float(function(theta[None])[0])
            other = replace(self, centre=start).highest(function, start, WEIGHTS[1:], best)
            theta, settled = other if function(other[0][None])[0] > best else (theta, settled)
        end, *beside = self.quantity(self.around(theta)).tolist()
        if not settled:
            return side * math.inf, beside
        end = end if abs(end) > NEGLIGIBLE * spread else 0
        return side * max(side * end, side * self.estimate), []

    def meets_pole(self, side: int, points: Array) -> bool:
        """On the way from the peak to any of them. That is far quicker to tell than by a climb."""

        def along(step: Array, shares: Array) -> Array:
            return side * (self.quantity(self.peak.theta + np.outer(shares, step)) - self.estimate)

        ways = (partial(along, step) for step in points - self.peak.theta)
        return any(greatest(way, np.linspace(0, 1, POINTS)) == math.inf for way in ways)

    def around(self, theta: Array) -> Array:
        return theta + 1e-7 * np.vstack([0 * theta, self.peak.axes.T, -self.peak.axes.T])

    def highest(
        self, function: Quantity, theta: Array, weights: Array, rival: float = -math.inf
    ) -> tuple[Array, bool]:
        """Where the search stopped, and whether the function had stopped rising there."""
        axes = self.peak.axes / 10
        for weight in weights:
            stop = climb(self.barrier(function, weight, theta), theta, axes, 1e-2, MOST_STEPS)
            before, theta, axes = theta, stop.theta, stop.axes
            if function(theta[None])[0] + 3 / weight < rival:  # about 1 / weight is left to gain
                return theta, False
            # At a pole, or where it stops being defined, the smallest move changes it greatly.
            if stop.steps == MOST_STEPS or not np.ptp(function(self.around(theta))) < 1e-2:
                return theta, False
            if max(1 / weight, self.heights(theta[None])[0]) <= EDGE:
                break
        # More lies beyond a wall that it presses on, or where rounding stopped it while rising.
        shares = self.shares(theta)
        back = np.linalg.pinv(self.walls) @ (shares * (np.abs(shares) > 0.9)) / 20
        rise = np.ptp(function(np.array([theta, theta - back])))
        settled = bool(rise < SLACK and weight * self.to_walls(theta).min() > 100)
        # Each further climb would go a tenth as far as the last, unless that one changed ridges.
        limit = theta + (theta - before) / 9
        is_on_edge = abs(self.heights(limit[None])[0]) < EDGE / 10
        return limit if settled and is_on_edge else theta, settled

    def barrier(self, function: Quantity, weight: float, near: Array) -> Likelihood:
        """The weighted function, plus the logs of the room that is left."""
        base = function(near[None])  # taken off, since the maximiser's tolerance grows with size

        def at(points: Array, heights: Array) -> Array:
            room = np.log(heights) + np.log(self.to_walls(points)).sum(axis=1)
            return weight * (function(points) - base) + room

        def derivatives(theta: Array, axes: Array) -> Expansion:
            ell, gradient, information = self.likelihood.expand(theta, axes)
            height = ell - self.peak.loglik + self.cut
            pull, (slope, bend) = gradient / height, self.differences(function, theta, axes)
            shares, across = self.shares(theta), self.walls @ axes
            pushes = np.vstack([across / (side + shares)[:, None] for side in (1, -1)])
            information = information / height + np.outer(pull, pull) + pushes.T @ pushes
            gradient = weight * slope + pull + pushes.sum(axis=0)
            return at(theta[None], height)[0], gradient, information + weight * bend

        return Likelihood(
            lambda points: at(points, self.heights(points)),
            self.likelihood.derivatives and derivatives,
            cliffs=self.likelihood.cliffs,
            logs=self.likelihood.logs,
        )

    def differences(self, function: Quantity, theta: Array, axes: Array) -> tuple[Array, Array]:
        """Its slope and downward curvature. Of many axes, few combinations may change it."""
        ways = np.linalg.svd(self.used @ axes, full_matrices=False)[2]
        steps = ways @ axes.T
        rises = slopes(function, theta + 0.01 * np.vstack([0 * theta, steps]), steps.T)
        bends = (rises[0] - rises[1:]) / 0.01
        return rises[0] @ ways, ways.T @ (bends + bends.T) @ ways / 2


def greatest(function: Callable[[Array], Array], grid: Array) -> float:
    """Infinite at a pole, and where the function is still rising when it stops being defined."""
    values = function(grid)
    first, size = np.nanmax(values), np.abs(values[np.isfinite(values)]).max()
    for _ in range(ZOOMS):
        best = int(np.nanargmax(values))
        around = slice(max(best - 1, 0), best + 2)
        if best in (0, len(grid) - 1) or not np.isfinite(grid[around]).all():
            return float(values[best])
        if np.isnan(values[around]).any():
            return math.inf
        grid = np.linspace(grid[best - 1], grid[best + 1], POINTS)
        values = function(grid)
    top = float(np.nanmax(values))
    # After so many zooms, only a pole is still steep.
    return math.inf if min(top - first, top - np.nanmin(values)) > SLACK * size else top
