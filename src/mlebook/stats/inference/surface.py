"""A likelihood around its peak, in the model's own parameters: their errors and intervals."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from operator import itemgetter
from typing import Any

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import BoundaryLink, FoldedLink, Link, on_bound
from mlebook.stats.inference.intervals import OPEN
from mlebook.stats.inference.likelihood import PLATEAU, Likelihood
from mlebook.stats.inference.maximiser import Peak, squares
from mlebook.stats.inference.maximum import Estimate, Function, Interval, Maximum
from mlebook.stats.inference.profile import Quantity, directions, interval_ends, profile, slopes
from mlebook.stats.inference.region import Region

LOG_REACH = 18
"""How far the log of a parameter is followed. Beyond, rounding spoils the likes of (1 + a/k)^k."""
FAR, FAR_LOG = 10, 3
"""An end that is further away, in standard errors or in a logarithm, is checked by the profile."""


@dataclass
class Surface:
    likelihood: Likelihood
    peak: Peak
    links: Mapping[str, Link]
    mixing: Array | None = None
    """Each link takes its row of `mixing @ θ`, as a regression's coefficients do; or else of θ."""

    @cached_property
    def rows(self) -> Array:
        return np.eye(len(self.links)) if self.mixing is None else self.mixing

    @property
    def logarithmic(self) -> list[bool]:
        return [link.is_logarithmic for link in self.links.values()]

    @cached_property
    def cautious_peak(self) -> Peak:
        """With no axis much longer than 1 in a logarithm. A profile would leap onto a plateau."""
        _, sizes, turn = np.linalg.svd(self.rows[self.logarithmic] @ self.peak.axes)
        excess = np.pad(sizes, (0, len(turn) - len(sizes))).clip(1)
        return self.peak._replace(axes=self.peak.axes @ turn.T / excess)

    @cached_property
    def profiles(self) -> list[Callable[[float], float]]:
        return [profile(self.likelihood, self.cautious_peak, row) for row in self.rows]

    def parameters(self, points: Array) -> dict[str, Array]:
        working = zip(self.links.items(), self.rows.dot(points.T), strict=True)
        return {name: link.value(theta) for (name, link), theta in working}

    @cached_property
    def values(self) -> dict[str, float]:
        """The estimates. One on a bound is exactly there."""
        found = zip(self.links.items(), self.parameters(self.peak.theta).values(), strict=True)
        return {
            name: link.origin if isinstance(link, BoundaryLink) else float(value)
            for (name, link), value in found
        }

    @property
    def correlation(self) -> Array:
        root = directions(self.rows @ self.peak.axes)
        return root @ root.T

    def maximum(self, loglik: float, dispersion: float = 1.0, **more: Any) -> Maximum:
        """`loglik` has every constant, which the peak's own height may lack."""
        notes = ["estimate_on_boundary"] * on_bound(self.links)
        notes += ["overdispersed"] * (dispersion > 1)
        return Maximum(self.estimates(), loglik, self, dispersion=dispersion, notes=notes, **more)

    def estimates(self) -> list[Estimate]:
        leans = self.rows.dot(self.peak.axes)
        errors, ends = np.hypot.reduce(leans, axis=1).tolist(), dict[float, Array]()

        def estimate(at: int, name: str, link: Link) -> Estimate:
            row, bounds = self.rows[at], (link.low, link.high)

            def drop(value: float) -> float:
                return self.profiles[at](link.working(value))

            def shortcut(z: float) -> Interval:
                if z not in ends:
                    ends[z] = self.ends(lambda _: np.concatenate([-leans, leans]), z, linear=True)
                low, high = link.value(ends[z][at :: len(leans)].dot(row)).tolist()
                return low, high

            found = Estimate(name, self.values[name], None, drop, bounds)
            found.region_end = partial(self.region_end, at, name)
            if isinstance(link, BoundaryLink):
                found.step = abs(float(link.value(np.minimum(errors[at], 1))) - link.origin)
            else:
                found.se, found.shortcut = errors[at] * link.slope(found.value), shortcut
            return found

        return [estimate(at, *item) for at, item in enumerate(self.links.items())]

    def region_end(self, at: int, name: str, side: int, z: float) -> float:
        """Sought in the logarithm, if any, which tells an end near a bound from an open one."""
        link, row, centre = self.links[name], self.rows[at], self.rows[at] @ self.peak.theta
        if isinstance(link, FoldedLink):
            return self.region(self.quantity(itemgetter(name)), [name], z, self.values[name]).end(
                side
            )[0]
        end = self.region(lambda points: points @ row, [name], z, centre).end(side)[0]
        near = FAR_LOG if link.is_logarithmic else FAR * np.hypot.reduce(row @ self.peak.axes)
        # Far out, rounding may stop a climb along an endless ridge.
        is_far = abs(end - centre) > near
        if math.isinf(end) or (is_far and self.profiles[at](end) < 0.99 * z * z / 2):
            return link.high if side > 0 else link.low
        return float(link.value(np.array(end)))

    def derived(self, name: str, function: Function, used: Sequence[str]) -> Estimate:
        """Of the `used` parameters. The error is the delta method's."""

        def slopes_at(points: Array) -> Array:
            return np.array([[-1], [1]]) * slopes(quantity, points, self.peak.axes)

        def shortcut(z: float) -> Interval:
            (low, high), region = (
                quantity(self.ends(slopes_at, z)),
                self.region(quantity, used, z, value),
            )
            return (low, high) if region.lies_within(low, high) else region.interval()

        quantity = self.quantity(function)
        value = float(function({name: np.array(value) for name, value in self.values.items()}))
        se = float(np.hypot.reduce(slopes_at(self.peak.theta[None])[0], initial=0))
        return Estimate(name, value, se, None, shortcut=shortcut)

    def quantity(self, function: Function) -> Quantity:
        return lambda points: function(self.parameters(points))

    def region(self, quantity: Quantity, used: Sequence[str], z: float, value: float) -> Region:
        errors = np.hypot.reduce(self.rows @ self.peak.axes, axis=1)
        walls = self.rows / np.where(self.logarithmic, LOG_REACH, OPEN * errors)[:, None]
        rows = self.rows[[name in used for name in self.links]]
        return Region(self.likelihood, self.cautious_peak, z, walls, quantity, rows, value)

    def ends(self, slopes_at: Callable[[Array], Array], z: float, linear: bool = False) -> Array:
        # It may pay to leave a bound or a plateau, though no slope shows it.
        if (
            on_bound(self.links)
            or squares(self.rows[self.logarithmic] @ self.peak.axes) > PLATEAU**2
        ):
            return slopes_at(self.peak.theta[None]) * math.nan
        return interval_ends(self.likelihood, self.peak, slopes_at, z, linear)
