"""Maps an unbounded working parameter onto a parameter's range, so that no step can leave it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlebook.stats.arrays import Array


@dataclass
class Link:
    """Like a logarithm with one bound and a logit with two. Working value 0 is the `origin`."""

    origin: float = 0.0
    low: float = -math.inf
    high: float = math.inf

    @property
    def is_free(self) -> bool:
        return -self.low == self.high == math.inf

    @property
    def is_logarithmic(self) -> bool:
        return not (self.is_free or isinstance(self, FoldedLink))

    def value(self, theta: Array) -> Array:
        if self.high == math.inf and self.low == 0:
            return self.origin * np.exp(theta)
        if self.is_free:
            return self.origin + theta
        # Measured from the origin, so that a distant bound costs no digits.
        below, above = self.origin - self.low, self.high - self.origin
        power = np.minimum(theta, 700)
        moved = np.expm1(power) / (1 / below + np.exp(power) / above)
        return np.minimum(np.maximum(self.origin + moved, self.low), self.high)

    def working(self, value: Any) -> Any:
        below, above = self.origin - self.low, self.high - self.origin
        if self.is_free:
            return value - self.origin
        if self.low == 0 and above == math.inf:
            return np.log(value / self.origin)
        return np.log1p((value - self.origin) / below) - np.log1p((self.origin - value) / above)

    def slope(self, value: float) -> float:
        """Of the value, in the working parameter."""
        gaps = [abs(value - end) for end in (self.low, self.high) if math.isfinite(end)]
        return math.prod(gaps) / (self.high - self.low if len(gaps) == 2 else 1)


@dataclass
class FoldedLink(Link):
    """Folds at a bound, which is its `origin`. A search can then reach it like any point."""

    power: int = 2
    """1 where ℓ is level at the bound, as it is for an sd that enters only by its square."""

    def value(self, theta: Array) -> Array:
        span = self.high - self.low
        inward = np.abs(theta if span == math.inf else np.sin(theta)) ** self.power
        # Never quite the bound, where a term like 0 × log 0 would be undefined.
        inward = np.maximum(inward * self.unit, abs(self.origin) * 2e-16 + 1e-300)
        return self.origin + (inward if self.origin == self.low else -inward)

    def working(self, value: Any) -> Any:
        root = np.abs((value - self.origin) / self.unit) ** (1 / self.power)
        return root if self.high - self.low == math.inf else np.arcsin(root)

    @property
    def unit(self) -> float:
        return 1 if self.high - self.low == math.inf else self.high - self.low

    def slope(self, value: float) -> float:
        """For a power of 2."""
        return 2 * math.sqrt(super().slope(value) * self.unit)


class BoundaryLink(FoldedLink):
    """Of an estimate that lies on the bound."""


def on_bound(links: Mapping[str, Link]) -> bool:
    return any(isinstance(link, BoundaryLink) for link in links.values())
