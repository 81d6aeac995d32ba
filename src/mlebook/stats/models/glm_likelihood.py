"""The one likelihood of every regression on a linear predictor, and the way to its peak."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mlebook.stats.arrays import Array
from mlebook.stats.inference.likelihood import Expansion, Likelihood
from mlebook.stats.inference.long_samples import STRIDE, SUBSAMPLE, slices
from mlebook.stats.inference.maximiser import Peak, climb
from mlebook.stats.inference.sample import Sample
from mlebook.stats.inference.special import power_of_two
from mlebook.stats.models.design import EPSILON
from mlebook.stats.models.glm_families import Family, RowTerms

TOLERANCE, LOOSE_TOLERANCE = 1e-10, 3e-3
MANY_ROWS, SMALL_ERROR = 200_000, 0.05
"""Past both, ℓ is so nearly quadratic that the loose tolerance saves a pass and changes little."""
QUICK_STEPS, CAREFUL_STEPS = 25, 1500


@dataclass(frozen=True)
class Regression:
    """θ is w, for z = w @ rows + log(exposure), and then the log of any further parameter."""

    family: Family
    sample: Sample
    rows: Array
    hard: bool = False
    """Whether ℓ may be so far from quadratic that a standard error says nothing of an interval."""

    def part(self, which: slice) -> "Regression":
        rows = self.rows[:, which].copy() if which.step else self.rows[:, which]
        return Regression(self.family, self.sample.part(which), rows)

    @cached_property
    def blocks(self) -> list["Regression"]:
        return [self.part(rows) for rows in slices(len(self.sample.y))]

    @cached_property
    def row_terms(self) -> RowTerms:
        return self.family(self.sample)

    def terms(self, w: Array, further: Array) -> tuple[Array, ...]:
        """The family's terms, weighted, at one w or several, and at each row of `further`."""
        weight, exposure = self.sample.weight, self.sample.exposure
        z = w @ self.rows if exposure is None else w @ self.rows + np.log(exposure)
        terms = self.row_terms(z, *np.exp(further.T[..., None]))
        return terms if weight is None else tuple(term * weight for term in terms)

    def at(self, points: Array) -> Array:
        parts = np.hsplit(points, [len(self.rows)])
        return np.add.reduce([block.terms(*parts)[0].sum(1) for block in self.blocks])

    def derivatives(self, theta: Array, axes: Array) -> Expansion:
        size = len(self.rows)
        w, further = theta[:size], theta[size:]
        # Turned to the axes before it is squared, an ill-conditioned design keeps twice the digits.
        turn = axes[:size].T
        if self.hard:
            axes = np.vstack([np.eye(len(turn)), axes[size:]])
        ell, gradient, information = 0.0, np.zeros(len(axes)), np.zeros((len(axes), len(axes)))
        for block in self.blocks:
            value, slope, bend, *more = block.terms(w, further)
            rows = turn @ block.rows if self.hard else block.rows
            ell += value.sum()
            gradient[: len(rows)] += rows @ slope
            information[: len(rows), : len(rows)] += rows * bend @ rows.T
            if more:
                gradient[-1] += more[0].sum()
                information[-1] += np.append(rows @ more[2], more[1].sum())
        information[:, -1] = information[-1]
        return ell, gradient @ axes, axes.T @ information @ axes

    @property
    def likelihood(self) -> Likelihood:
        return Likelihood(self.at, self.derivatives, cliffs=self.hard)

    def quick_peak(self, start: Array) -> Peak | None:
        """A result proves that there is no separation, under which the curvature keeps fading.

        Rounding could hide that only along an axis that is far longer than the others.
        """
        size, rough, tolerance = len(self.rows), None, TOLERANCE
        axes = np.eye(len(start)) / self.sample.n**0.5
        if len(self.sample.y) > 2000 * size:
            rough = self.part(SUBSAMPLE).quick_peak(start)
        if rough:
            start, axes = rough.theta, rough.axes / STRIDE**0.5
            if len(self.sample.y) > MANY_ROWS and np.linalg.norm(axes, 2) < SMALL_ERROR:
                tolerance = LOOSE_TOLERANCE
        peak = climb(self.likelihood, start, axes, tolerance, QUICK_STEPS)
        if not peak.converged:
            return None
        bends = np.linalg.svd(peak.axes[:size], compute_uv=False) ** -2
        return peak if bends[0] > 1e-7 * bends[-1] + 1e-10 * self.sample.n else None

    def careful_peak(self, theta: Array) -> tuple[Peak, list[int]]:
        """Where a peak is known to exist. Also gives the rows along which ℓ is too flat to tell."""
        size, last = len(self.rows), np.inf
        for _ in range(CAREFUL_STEPS):
            slopes, bends = self.terms(theta[:size], theta[size:])[1:3]
            # A badly fitted row has almost no curvature, and would ask for an endless step.
            recipes, flat = eliminated(self.rows, np.sqrt(np.maximum(bends, 1e-14 * abs(slopes))))
            axes = np.eye(len(theta))
            axes[:size, :size] = recipes.T
            step = climb(self.likelihood, theta, np.delete(axes, flat, 1), most_steps=1)
            # The gain in ℓ is no test: it is tiny while a far outlier holds the climb back.
            z, moved = np.array([theta, step.theta - theta])[:, :size] @ self.rows
            theta, change = step.theta, np.max(np.abs(moved) / (1 + np.abs(z)))
            if not (change > 1e-10 and (change < last or change > 1e-5)):
                return climb(self.likelihood, theta, step.axes, most_steps=QUICK_STEPS), flat
            last = change
        return step, flat

    def cautious_axes(self, theta: Array) -> Array:
        """For a profile: about a standard error long, but never so long as to swamp a row's z."""
        size, axes = len(self.rows), np.eye(len(theta)) / self.sample.n**0.5
        least = 1 / (1 + np.abs(theta[:size] @ self.rows)) / self.sample.n**0.5
        weights = np.hypot(np.sqrt(self.terms(theta[:size], theta[size:])[2]), least)
        axes[:size, :size] = np.linalg.inv(np.linalg.qr((self.rows * weights).T, "r"))
        return axes


def eliminated(rows: Array, weights: Array) -> tuple[Array, list[int]]:
    """Gaussian elimination: each row in turn is cleared from the others at its heaviest value.

    A direction that only faint observations determine is then exactly 0 at the heavy ones, whose
    rounding errors would drown it. Gives the combinations of rows, and those with no weight left.
    """
    basis, recipes, flat = rows.copy(), np.eye(len(rows)), []
    for index, row in enumerate(basis):
        pivot = np.argmax(np.abs(row) * weights)
        size = row[pivot] * weights[pivot]
        if abs(size) < 1e-300 or weights[pivot] < 1e-152:
            flat.append(index)
            continue
        later = basis[index + 1 :]
        multiples = later[:, [pivot]] / row[pivot]
        removed = multiples * row
        later -= removed
        later[np.abs(later) < 4 * EPSILON * np.abs(removed)] = 0
        recipes[index + 1 :] -= multiples * recipes[index]
        recipes[index] /= power_of_two(np.hypot.reduce(row * weights, initial=0))
    return recipes, flat
