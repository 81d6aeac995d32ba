"""The ends of a surface's intervals at one level: solved together, or else sought in its region."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.bounds import BoundaryLink, FoldedLink, on_bound
from mlebook.stats.inference.intervals import OPEN
from mlebook.stats.inference.likelihood import PLATEAU
from mlebook.stats.inference.maximiser import climb, squares
from mlebook.stats.inference.maximum import Interval
from mlebook.stats.inference.profile import Quantity, interval_ends, slopes
from mlebook.stats.inference.region import Region

if TYPE_CHECKING:
    from mlebook.stats.inference.surface import Surface

LOG_REACH = 18
"""How far the log of a parameter is followed. Beyond, rounding spoils the likes of (1 + a/k)^k."""
NEAR_BOUND = 8
"""How far a logarithm is moved to bring its parameter next to a bound or a limit."""
VALLEY = 1
"""How far under the cut-off a straight way may dip, where the region itself only bends."""
FAR, FAR_LOG = 10, 3
"""An end that is further away, in standard errors or in a logarithm, is checked by the profile."""


@dataclass
class Ends:
    surface: "Surface"
    z: float

    def solved(self, slopes_at: Callable[[Array], Array], linear: bool = False) -> Array:
        """All nan by a bound or a plateau, which it may pay to leave though no slope shows it."""
        surface = self.surface
        if on_bound(surface.links) or squares(surface.errors[surface.logarithmic]) > PLATEAU**2:
            return slopes_at(surface.peak.theta[None]) * math.nan
        return interval_ends(surface.likelihood, surface.peak, slopes_at, self.z, linear)

    @cached_property
    def points(self) -> Array:
        """Of the parameters' lower ends, and then of their upper ends."""
        leans = self.surface.rows.dot(self.surface.peak.axes)
        return self.solved(lambda _: np.concatenate([-leans, leans]), linear=True)

    @cached_property
    def restarts(self) -> list[Array]:
        """Points where another ridge may run: next to a bound or a limit, and far from it."""
        surface, size = self.surface, len(self.surface.links)
        if not surface.any_shape or size == 1 or math.isfinite(squares(self.points)):
            return []
        links, found = enumerate(surface.links.values()), []
        inward = {at: 1 for at, link in links if isinstance(link, BoundaryLink)}
        lengths = np.diag(np.hypot.reduce(surface.cautious_peak.axes, axis=1))
        for at, side in product(np.flatnonzero(surface.logarithmic).tolist(), (-1, 1)):
            origin = surface.peak.theta + side * NEAR_BOUND * np.eye(size)[at]
            plane = surface.likelihood.within(origin, across := np.delete(lengths, at, 1))
            best = climb(plane, np.zeros(size - 1), np.eye(size - 1), 0.01, 25)
            point, fall = origin + across @ best.theta, surface.peak.loglik - best.loglik
            if -1e-3 < fall < self.z**2 / 2 and self.is_joined(point):  # any higher is a spike
                found.append(point)
                inward[at] = -side
        for at, side in inward.items():
            starts = self.own_region(at).starts
            found.append(starts[(side * starts[:, at]).argmax()])
        return found

    def is_joined(self, point: Array) -> bool:
        """Whether no deep valley parts it from the peak, as one does a mixture's mirror image."""
        surface, ends = self.surface, np.array([self.surface.peak.theta, point])
        shares, values = np.linspace([1, 0], [0, 1], 12), surface.parameters(ends)
        in_values = [link.working(shares @ values[name]) for name, link in surface.links.items()]
        lowest = (
            surface.likelihood.at(way).min() for way in (shares @ ends, np.transpose(in_values))
        )
        return any(surface.peak.loglik - ell < self.z**2 / 2 + VALLEY for ell in lowest)

    def quick(self, at: int) -> Array:
        """A parameter's two, before its link. One that is left to `searched` is nan."""
        ends = self.points[at :: len(self.surface.links)].dot(self.surface.rows[at])
        return ends * math.nan if self.restarts else ends

    def searched(self, at: int, side: int) -> float:
        link = [*self.surface.links.values()][at]
        region = replace(self.own_region(at), restarts=self.restarts)
        end = region.end(side)[0]
        if isinstance(link, FoldedLink):
            return end
        # Far out, rounding may stop a climb along an endless ridge.
        near = FAR_LOG if link.is_logarithmic else FAR * self.surface.errors[at]
        is_far = abs(end - region.estimate) > near
        if math.isinf(end) or (is_far and self.surface.profiles[at](end) < 0.99 * region.cut):
            return link.high if side > 0 else link.low
        return float(link.value(np.array(end)))

    def derived(self, quantity: Quantity, used: Array, value: float) -> Interval:
        axes, region = self.surface.peak.axes, self.region(quantity, used, value)
        if self.surface.any_shape:
            region = replace(region, restarts=self.restarts, edges=list(self.points))
        if region.restarts:
            return region.interval()
        sides = np.array([[-1], [1]])
        low, high = quantity(self.solved(lambda at: sides * slopes(quantity, at, axes)))
        return (low, high) if region.lies_within(low, high) else region.interval()

    def own_region(self, at: int) -> Region:
        """Of a parameter's logarithm, if any, which tells an end near a bound from an open one."""
        surface = self.surface
        (name, link), row = [*surface.links.items()][at], surface.rows[at]
        if isinstance(link, FoldedLink):
            return self.region(lambda p: link.value(p @ row), row[None], surface.values[name])
        return self.region(lambda p: p @ row, row[None], float(row @ surface.peak.theta))

    def region(self, quantity: Quantity, used: Array, value: float) -> Region:
        surface, peak = self.surface, self.surface.cautious_peak
        reaches = np.where(surface.logarithmic, LOG_REACH, OPEN * surface.errors)
        walls = surface.rows / reaches[:, None]
        return Region(surface.likelihood, peak, self.z, walls, peak.theta, quantity, used, value)
