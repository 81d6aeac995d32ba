"""`maximise`: the fit of any log-likelihood that a user writes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from mlebook.refusals import Refusal
from mlebook.stats.inference.arguments import Bounds, checked_data, checked_links, frozen
from mlebook.stats.inference.bounds import Link, on_bound
from mlebook.stats.inference.diagnosis import diagnosis, is_loss
from mlebook.stats.inference.parameter import check_level
from mlebook.stats.inference.result import Fit
from mlebook.stats.inference.sample import MOST_ROWS, Sample
from mlebook.stats.inference.search import search
from mlebook.stats.inference.surface import Surface
from mlebook.stats.inference.terms import Terms

NOISE = 1e-3
"""In ℓ. Less, as from a randomised integral, is left to the search."""


@np.errstate(all="ignore")
def maximise(
    loglik: Callable[..., Any],
    start: Mapping[str, float],
    data: Mapping[str, Any] | None = None,
    bounds: Mapping[str, Bounds] | None = None,
    *,
    level: float = 0.95,
) -> Fit:
    """`loglik` takes data and parameters by name, and gives a value for each observation."""
    check_level(level)
    links = checked_links(start, bounds or {})
    given = checked_data(loglik, list(links), {} if data is None else data)
    terms, model = started(loglik, given, links), getattr(loglik, "__name__", "custom")
    found, likelihood, peak = search(terms)
    if terms.rowwise and not found.is_rowwise_near(peak.theta, peak.axes):
        found, likelihood, peak = search(replace(terms, rowwise=False))
    if on_bound(found.links) and is_loss(terms, peak):
        raise Refusal("looks_like_a_loss")
    if not peak.converged:
        raise diagnosis(found, peak, model)
    maximum = Surface(likelihood, peak, found.links, any_shape=True).maximum(peak.loglik)
    columns = [v for v in terms.data.values() if isinstance(v, np.ndarray) and v.ndim]
    n = terms.rows if terms.rows > 1 else max(map(len, columns), default=1)
    y = next((v for v in columns if v.ndim == 1 and v.dtype.kind == "f" and len(v) >= n), None)
    sample = Sample(np.zeros(n) if y is None else y[-n:], "y", {}, None)
    again = partial(maximise, loglik, dict(start), given, dict(bounds or {}), level=level)
    return Fit(model, sample, maximum, level, again, terms.data)


def started(loglik: Callable[..., Any], given: dict[str, Any], links: dict[str, Link]) -> Terms:
    """Calls the function at the start, where any error in it is the user's to see."""
    start = {name: np.float64(link.origin) for name, link in links.items()}
    # Whole numbers overflow silently, so they stay whole only for a function that needs them so.
    whole = [k for k, v in given.items() if isinstance(v, np.ndarray) and v.dtype.kind in "iub"]
    data = given | {name: frozen(given[name], float) for name in whole}
    if (result := unless_mistyped(loglik, data | start)) is None:
        data, result = given, loglik(**given, **start)
        for name in whole:
            trial = data | {name: frozen(given[name], float)}
            if (better := unless_mistyped(loglik, trial | start)) is not None:
                data, result = trial, better
    values = np.asarray(() if isinstance(result, tuple) else result)
    if values.dtype.kind not in "fiu" or not values.size:
        raise Refusal("returns_no_numbers")
    if values.squeeze().ndim > 1:
        raise Refusal("returns_a_table", rows=len(values), columns=values.size // len(values))
    if values.size > MOST_ROWS:
        raise Refusal("too_many_rows", rows=values.size, most=MOST_ROWS)
    if not np.isfinite(values).all():
        row = int(np.isfinite(values).argmin())
        raise Refusal("bad_start", row=row, value=float(values.flat[row]))
    terms = Terms(loglik, data, links, values.size, rowwise=True)
    if terms.seems_rowwise(values.ravel()):
        return terms
    if not np.isclose(np.sum(loglik(**data, **start)), values.sum(), rtol=1e-12, atol=NOISE):
        raise Refusal("not_repeatable")
    check_shapes(loglik, data | start, values.sum())
    return replace(terms, rowwise=False)


def check_shapes(loglik: Callable[..., Any], arguments: dict[str, Any], total: float) -> None:
    """A column of shape (n, 1) pairs with every row of a flat one, and a sum hides the table."""
    shapes = {name: getattr(values, "shape", ()) for name, values in arguments.items()}
    for name, shape in shapes.items():
        if shape[1:] == (1,) and shape[:1] in shapes.values():
            try:
                flat = np.sum(loglik(**arguments | {name: arguments[name].ravel()}))
            except (IndexError, TypeError, ValueError):  # it is used as a matrix
                continue
            if not np.isclose(flat, total):
                raise Refusal("column_not_flat", column=name)


def unless_mistyped(loglik: Callable[..., Any], arguments: dict[str, Any]) -> Any:
    try:
        return loglik(**arguments)
    except (IndexError, TypeError):
        return None
