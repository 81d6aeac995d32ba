"""Checks what a user gives to `maximise`."""

import inspect
import math
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from mlebook.refusals import Refusal
from mlebook.stats.inference.bounds import Link
from mlebook.stats.inference.sample import check_indexes

Bounds = tuple[float | None, float | None]
MOST_PARAMETERS = 50
"""Each step evaluates the function about this number's square of times."""


def checked_links(start: Mapping[str, float], bounds: Mapping[str, Bounds]) -> dict[str, Link]:
    if not hasattr(start, "items") or not 0 < len(start) <= MOST_PARAMETERS:
        raise Refusal("bad_parameters", most=MOST_PARAMETERS)
    if not hasattr(bounds, "items"):
        raise Refusal("unnamed_bounds")
    if unknown := [name for name in bounds if name not in start]:
        raise Refusal("bound_without_start", names=unknown)
    links = {}
    for name, value in start.items():
        try:
            low, high = bounds.get(name, (None, None))
            low, high = -math.inf if low is None else low, math.inf if high is None else high
            link = links[name] = Link(float(value), float(low), float(high))
        except (AttributeError, TypeError, ValueError):
            raise Refusal("not_one_number", name=name) from None
        if not link.low < link.origin < link.high:
            raise Refusal("start_outside", name=name, value=link.origin, low=low, high=high)
    return links


def checked_data(function: Callable[..., Any], names: list[str], data: Any) -> dict[str, Any]:
    """Copies, in the order of the function's arguments. A data frame may have others too."""
    if not hasattr(data, "items") or getattr(data, "ndim", 2) != 2:
        raise Refusal("unnamed_data")
    arguments = inspect.signature(function).parameters
    named = {k: a for k, a in arguments.items() if a.kind not in (a.VAR_KEYWORD, a.VAR_POSITIONAL)}
    takes_any = any(a.kind == a.VAR_KEYWORD for a in arguments.values())
    given = [key for key in data if takes_any or key in named or isinstance(data, Mapping)]
    passed = given + names
    for reason, wrong in {
        "given_twice": [name for name in names if name in given],
        "not_taken": [name for name in passed if not takes_any and name not in named],
        "not_given": [k for k, a in named.items() if k not in passed and a.default is a.empty],
    }.items():
        if wrong:
            raise Refusal(reason, names=wrong, taken=list(named))
    check_indexes([(name, data[name]) for name in given])
    return {key: copied(data[key], key) for key in dict.fromkeys([*named, *given]) if key in given}


def copied(values: Any, name: str) -> Any:
    """Read-only, so that a function that would change its data stops at that line."""
    try:
        array = np.array(values)
        if not array.ndim:
            return values
        if array.dtype.kind == "O" and not all(isinstance(v, str) for v in array.flat):
            array = array.astype(float)
    except (TypeError, ValueError):
        raise Refusal("not_a_list", column=name) from None
    if not array.size:
        raise Refusal("no_data")
    missing = array != array
    if hasattr(values, "filled"):
        missing |= np.ma.getmaskarray(values)
    if np.count_nonzero(missing):
        raise Refusal("missing_value", column=name, row=int(np.argwhere(missing)[0, 0]))
    return frozen(array, float if array.dtype.kind == "f" else array.dtype)


def frozen(array: Any, dtype: Any) -> Any:
    array = np.asarray(array, dtype)
    array.flags.writeable = False
    return array
