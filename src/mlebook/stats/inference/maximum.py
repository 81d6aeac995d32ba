"""What a model's fitter returns: the peak of the likelihood, and its shape around the peak."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from mlebook.stats.arrays import Array

if TYPE_CHECKING:
    from mlebook.stats.inference.surface import Surface

Interval = tuple[float, float]
Function = Callable[[dict[str, Array]], Array]
"""It takes an array for each parameter."""

ANY = (-math.inf, math.inf)
POSITIVE = (0.0, math.inf)
PROBABILITY = (0.0, 1.0)


@dataclass(slots=True)
class Estimate:
    name: str
    value: float
    se: float | None
    """None where the curvature says nothing, as on a boundary."""
    drop: Callable[[float], float] | None
    """How far the profile log-likelihood lies below its peak at another value, if defined."""
    bounds: Interval = ANY
    exact: Callable[[float], Interval] | None = None
    """The exact interval at a level, where there is one. Otherwise `drop` gives the interval."""
    step: float | None = None
    """Roughly how uncertain the value is, to start that search where `se` is no guide."""
    shortcut: Callable[[float], Interval] | None = None
    """The ends at which ℓ has fallen by z²/2. One that it leaves to a search is nan."""
    region_end: Callable[[int, float], float] | None = None
    """That search, on one side. Like `shortcut` it needs ℓ to be smooth, or else `drop` serves."""
    method: Literal["wald"] | None = None
    """Set where `drop` is only the parabola of the Fisher information."""

    def use_profile(self, drop: Callable[[float], float] | None = None) -> None:
        """For its interval: a profile that has a formula, or its own where ℓ is irregular."""
        self.drop, self.shortcut, self.region_end = drop or self.drop, None, None


@dataclass(slots=True)
class Maximum:
    estimates: Sequence[Estimate]
    loglik: float
    """With every constant. Infinite for a regression that fits exactly."""
    surface: "Surface | None" = None
    """For what involves several parameters."""
    derived: Callable[[str, Function, Sequence[str]], Estimate] | None = None
    """In place of `Surface.derived`, for a likelihood with kinks."""
    dispersion: float = 1.0
    """What ℓ was divided by for the errors and intervals, if the counts vary too much."""
    density: Callable[[Array], Array] | None = None
    """A distribution's fitted density, or its probabilities if it is discrete."""
    cdf: Callable[[Array], Array] | None = None
    """A continuous distribution's, at any real values."""
    quantile: Callable[[Array], Array] | None = None
    predict: Callable[[Sequence[Array]], Array] | None = None
    """A regression's fitted mean, or median, from its columns of x."""
    notes: Sequence[str] = ()
    """Names from `REASONS`, for what the reader should know of a result that still stands."""
    constraints: int = 0
    """On the estimates, as that a mixture's weights add up to 1."""

    @property
    def free_parameters(self) -> int:
        return len(self.estimates) - self.constraints
