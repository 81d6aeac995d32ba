"""A function of a fit's parameters, as a parameter of its own."""

import inspect
import math
from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from mlebook.refusals import Refusal
from mlebook.stats.arrays import Array
from mlebook.stats.inference.intervals import path_from
from mlebook.stats.inference.maximum import Estimate, Interval, Maximum
from mlebook.stats.inference.parameter import OVERSHOOT, Parameter
from mlebook.stats.inference.region import POINTS, greatest
from mlebook.stats.inference.special import normal_quantile

Quantity = Callable[[Mapping[str, Array | float]], Array]
"""Its values, given some of each parameter."""

PROBES = (-5, -1, 1, 5)
"""Where a function is tried, in standard errors, to learn which parameters it depends on."""


def derived(maximum: Maximum, function: Callable[..., float], name: str, level: float) -> Parameter:
    estimates = {each.name: each for each in maximum.estimates}
    at = {key: np.float64(each.value) for key, each in estimates.items()}
    names = arguments(function, list(at))
    # Unguarded, so that a mistake in the function shows its own line.
    value = function(**{key: at[key] for key in names})
    if np.ndim(value) or not (np.asarray(value).dtype.kind in "biuf" and math.isfinite(value)):
        raise Refusal("derived_undefined", name=name)

    def guarded(*point: float) -> float:
        try:
            return float(function(**dict(zip(names, map(np.float64, point), strict=True))))
        except (ArithmeticError, ValueError):
            return math.nan

    def quantity(columns: Mapping[str, Array | float]) -> Array:
        return np.vectorize(guarded, otypes=[float])(*(columns[key] for key in names))

    probes = {key: probes_of(estimates[key]) for key in names}
    # The others move too, or a product with an estimate of 0 would hide its other factor.
    bases = [at, {key: values[-2] for key, values in probes.items()}]
    used = [
        key
        for key in names
        if any(np.ptp(quantity({**base, key: np.append(probes[key], at[key])})) for base in bases)
    ]
    if not used:
        return Parameter(Estimate(name, value, 0, None, exact=lambda _: (value, value)), level)
    if len(used) == 1:
        return Transformed(estimates[used[0]], level, name, lambda v: quantity({**at, used[0]: v}))
    derive = maximum.derived or (maximum.surface and maximum.surface.derived)
    if not derive or not (found := derive(name, quantity, used)).se:
        raise Refusal("derived_not_smooth", name=name)
    smooth = all(estimates[key].se for key in used)
    found = found if smooth else replace(found, se=None)
    return Parameter(found, level) if found.drop else Contoured(found, level)


def arguments(function: Callable[..., float], names: list[str]) -> list[str]:
    taken = inspect.signature(function).parameters
    for key, each in taken.items():
        if key not in names and each.default is each.empty and each.kind != each.VAR_KEYWORD:
            raise Refusal("unknown_parameter", name=key, names=names)
    takes_all = any(each.kind == each.VAR_KEYWORD for each in taken.values())
    return [name for name in names if takes_all or name in taken]


def probes_of(estimate: Estimate) -> Array:
    values = [path_from(estimate, 1 if z > 0 else -1)(abs(z)) for z in PROBES]
    return np.array([value for value in values if estimate.bounds[0] < value < estimate.bounds[1]])


class Contoured(Parameter):
    """A function of several parameters. Its profile joins its intervals' ends at many levels."""

    @np.errstate(all="ignore")
    def profile(self, points: int = 25) -> tuple[Array, Array]:
        assert self._found.shortcut
        reach = OVERSHOOT * normal_quantile((1 + self.level) / 2)
        roots = np.linspace(0, reach, points // 2 + 1)[1:]
        lows, highs = np.transpose([self._found.shortcut(z) for z in roots])
        values = np.concatenate([lows[::-1], [self.estimate], highs])
        falls = np.concatenate([roots[::-1], [0], roots]) ** 2 / 2
        return values[np.isfinite(values)], falls[np.isfinite(values)]


class Transformed(Parameter):
    """A function of one parameter. Its interval is all that it reaches over that parameter's."""

    def __init__(
        self, source: Estimate, level: float, name: str, function: Callable[[Array], Array]
    ) -> None:
        super().__init__(source, level)
        self._source, self._function, self.name = Parameter(source, level), function, name
        near = source.value + 1e-4 * (self.se or 0) * np.array([-1, 0, 1])
        before, self.estimate, after = function(near).tolist()
        # Where the function is level, the delta method's error of 0 would mislead.
        self.se = abs(after - before) / 2e-4 if 0 < abs(after - before) < math.inf else None

    @np.errstate(all="ignore")
    def interval_at(self, level: float) -> Interval | None:
        if (ends := self._source.interval_at(level)) is None:
            return None
        centre, shares = self._source.estimate, np.linspace(0, 1, POINTS)
        far = (abs(centre) or 1) * np.append(0, np.logspace(-15, 100, 4 * POINTS))
        sides = [
            np.append(
                centre + (np.sign(end) * far if math.isinf(end) else shares[:-1] * (end - centre)),
                end,
            )
            for end in ends
        ]
        grid = np.unique(np.concatenate(sides))

        def function(v: Array) -> Array:
            """A pole on a bound has the sign of its inner side, whatever sign a zero gave it."""
            values = self._function(v)
            if (poles := np.isinf(values)).any():
                values[poles] = np.copysign(np.inf, self._function(np.nextafter(v[poles], centre)))
            return values

        return -greatest(lambda v: -function(v), grid), greatest(function, grid)

    @np.errstate(all="ignore")
    def profile(self, points: int = 25) -> tuple[Array, Array] | None:
        curve = self._source.profile(points)
        return curve and (self._function(curve[0]), curve[1])
