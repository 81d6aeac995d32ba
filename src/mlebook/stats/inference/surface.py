"""A likelihood around its peak, in the model's own parameters: their errors and intervals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import BoundaryLink, Link, on_bound
from mlebook.stats.inference.ends import Ends
from mlebook.stats.inference.likelihood import Likelihood
from mlebook.stats.inference.maximiser import Peak
from mlebook.stats.inference.maximum import Estimate, Function, Interval, Maximum
from mlebook.stats.inference.profile import directions, profile, slopes


@dataclass
class Surface:
    likelihood: Likelihood
    peak: Peak
    links: Mapping[str, Link]
    mixing: Array | None = None
    """Each link takes its row of `mixing @ θ`, as a regression's coefficients do; or else of θ."""
    any_shape: bool = False
    """Whether ℓ is a user's, and so may have several ridges. Seeking them takes longer."""

    @cached_property
    def rows(self) -> Array:
        return np.eye(len(self.links)) if self.mixing is None else self.mixing

    @cached_property
    def errors(self) -> Array:
        return np.hypot.reduce(self.rows.dot(self.peak.axes), axis=1)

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
        ends = cache(lambda z: Ends(self, z))

        def estimate(at: int, name: str, link: Link) -> Estimate:
            def drop(value: float) -> float:
                return self.profiles[at](link.working(value))

            def shortcut(z: float) -> Interval:
                low, high = link.value(ends(z).quick(at)).tolist()
                return low, high

            found = Estimate(name, self.values[name], None, drop, (link.low, link.high))
            found.region_end = lambda side, z: ends(z).searched(at, side)
            if isinstance(link, BoundaryLink):
                found.step = abs(float(link.value(np.minimum(self.errors[at], 1))) - link.origin)
            else:
                found.se, found.shortcut = self.errors[at] * link.slope(found.value), shortcut
            return found

        return [estimate(at, *item) for at, item in enumerate(self.links.items())]

    def derived(self, name: str, function: Function, used: Sequence[str]) -> Estimate:
        """Of the `used` parameters. The error is the delta method's."""

        def quantity(points: Array) -> Array:
            return function(self.parameters(points))

        def shortcut(z: float) -> Interval:
            return Ends(self, z).derived(quantity, rows, value)

        rows = self.rows[[key in used for key in self.links]]
        value = float(function({name: np.array(value) for name, value in self.values.items()}))
        se = float(np.hypot.reduce(slopes(quantity, self.peak.theta, self.peak.axes), initial=0))
        return Estimate(name, value, se, None, shortcut=shortcut)
