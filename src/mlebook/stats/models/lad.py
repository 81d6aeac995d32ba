"""Least absolute deviations: linear regression with Laplace noise."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.likelihood import parabola
from mlebook.stats.inference.maximum import POSITIVE, Estimate, Function, Maximum
from mlebook.stats.inference.sample import Sample
from mlebook.stats.models.design import design_of, weighted
from mlebook.stats.models.laplace import scale_drop
from mlebook.stats.models.response import Response, surface
from mlebook.stats.models.simplex import NOBODY, Corner, from_corner, lowest_corner, lumped, solved

TILT = 1e-7  # of one observation's pull: far above rounding, and far below any real slope
PROFILE_REACH = 6  # in standard errors; an interval ends at about 2


def lad(sample: Sample) -> Maximum:
    design = design_of(sample, reserved=["scale"])
    fit, n, gram = Response(sample, design), sample.n, design.gram
    # Counting an observation k times is the same as multiplying its x and y by k.
    rows, inverse = weighted(sample, design.rows), np.linalg.inv(gram)
    corner, unique = settled(fit, rows, weighted(sample, fit.y))
    fit.advance(corner.w)
    through = corner.through[corner.through != NOBODY]
    fit.residuals[through] = fit.precise_residuals(through)
    fit.b += design.transform @ solved(design.rows, fit.residuals, corner.through, 0 * corner.w)
    fit.residuals[through] = 0
    residuals, noise = weighted(sample, fit.residuals), sample.total(np.abs(fit.residuals)) / n
    if exact := fit.exact_fit("scale", noise):
        return exact
    scale, values, reach = noise * fit.unit, fit.in_user_units(fit.b), PROFILE_REACH * noise

    last_corners: dict[tuple[bytes, int], Corner] = {}

    @cache
    def nearby() -> tuple[Array, Array]:
        """Within reach, no fitted value moves by more than reach times the root of its leverage."""
        leverages = np.einsum("ij,ij->j", inverse @ design.rows, design.rows)
        return lumped(rows, residuals, fit.residuals**2 <= reach**2 * leverages, residuals > 0)

    def drop(at: int, other: float) -> float:
        return fall(design.transform[at], (other - values[at]) / fit.unit * design.units[at])

    def fall(normal: Array, change: float) -> float:
        """In ℓ, when `normal @ w` is moved by `change`."""
        start = inverse @ normal * (change / (normal @ inverse @ normal))
        across = np.linalg.qr(normal[:, None], "complete")[0][:, 1:]
        for x, y in (nearby(), (rows, residuals)):
            key, plane = (normal.tobytes(), len(y)), (across.T @ x, y - start @ x)
            last_corners[key] = from_corner(*plane, last_corners.get(key))
            shift = start + across @ last_corners[key].w
            if shift @ gram @ shift < reach**2:
                break
        return n * np.log(np.abs(y - shift @ x).sum() / n / noise)

    # ℓ has a kink at its peak, so errors come from the Fisher information, XᵀX / scale².
    root, last = fit.root(noise), n**-0.5
    named = enumerate(zip(design.names, values, np.hypot.reduce(root, 1), strict=True))
    found = [Estimate(*each, partial(drop, at)) for at, each in named]
    found.append(Estimate("scale", scale, scale * last, partial(scale_drop, scale, n), POSITIVE))
    quadratic = surface(found, root, last, parabola(np.zeros(len(found)), 0, np.eye(len(found))))

    def derived(name: str, function: Function, used: Sequence[str]) -> Estimate:
        """The simplex can hold a linear function fixed. Any other gets the Wald interval."""
        wald, unit = quadratic.derived(name, function, used), np.eye(len(found))
        points = np.vstack([unit, np.sin(np.outer([1, 2, 3], np.arange(1, len(found) + 1)))])
        changes = function(quadratic.parameters(points)) - wald.value
        slopes = changes[: len(values)]
        if not np.abs(changes - points[:, :-1] @ slopes).max() <= 1e-8 * np.abs(slopes).max():
            return replace(wald, method="wald")
        normal = np.linalg.solve(np.linalg.cholesky(inverse).T, slopes / noise)
        return replace(wald, drop=lambda other: fall(normal, other - wald.value), shortcut=None)

    loglik, notes = -n * (np.log(scale) + math.log(2) + 1), [] if unique else ["lad_not_unique"]
    return Maximum(found, loglik, quadratic, derived, predict=fit.predict, notes=notes)


def settled(fit: Response, rows: Array, y: Array) -> tuple[Corner, bool]:
    """A lowest corner that does not depend on the order of the rows, and whether it is alone."""
    corner, size, n = lowest_corner(rows, y), len(rows), fit.sample.n
    if not corner.level:
        return corner, True
    # A faint observation far below, or far above, rolls the fit to either end of a flat bottom.
    faint = TILT * np.sqrt(fit.design.gram.diagonal() / n) * np.exp(np.arange(size) / size)
    tilted = np.column_stack([rows, faint * max(1, n / 10_000)])
    one, other = (lowest_corner(tilted, np.append(y, far), corner.w) for far in (-1e6, 1e6))
    apart = np.abs((one.w - other.w) @ fit.design.rows).max()
    return one, bool(apart <= 1e-11 * np.abs(fit.y[[*one.through, *other.through]]).max())
