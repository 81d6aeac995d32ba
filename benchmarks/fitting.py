"""Times each fit beside SciPy, statsmodels and scikit-learn. benchmarks/fit_cases has the cases."""

import argparse
import pkgutil
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np

from benchmarks import fit_cases
from benchmarks.fit_cases import Case
from benchmarks.harness import markdown_table, three_digits, timed
from mlebook.stats import fit

SECONDS, TURNS = 0.9, 3
SAMPLES = 30
"""Of a small size, since the steps that a fit takes depend on the sample."""


def all_cases() -> Iterator[Case]:
    for module in pkgutil.iter_modules(fit_cases.__path__):
        yield from import_module(f"{fit_cases.__name__}.{module.name}").CASES


def times_of(case: Case, n: int, seed: int, seconds: float) -> list[float]:
    """Ours, ours with intervals, and each rival's. Empty if a rival found other estimates."""
    data = case.data(np.random.default_rng(seed), n)
    rivals = [partial(rival, **data) for rival in case.rivals.values()]
    works: list[Callable[[], Any]]
    works = [partial(fit, **data), lambda: fit(**data).to_dict(), *rivals]
    # All take turns, and each keeps its best, so that a busy moment counts against nobody.
    turns = [[timed(work, seconds / TURNS) for work in works] for _ in range(TURNS)]
    fitted, _, *theirs = (result for _, result in turns[0])
    ours = [parameter.estimate for parameter in fitted.parameters]
    tolerances = case.agreement, case.agreement / 10
    if not all(np.allclose(found, ours[: len(found)], *tolerances) for found in theirs):
        return []
    return [min(turn[at][0] for turn in turns) for at in range(len(works))]


def row(case: Case, n: int, first_seed: int) -> list[str]:
    seeds = range(first_seed, first_seed + (SAMPLES if n <= 10_000 else 1))
    each = (times_of(case, n, seed, SECONDS / len(seeds)) for seed in seeds)
    times = np.array([found for found in each if found])
    if len(times) < len(seeds) / 2:
        raise SystemExit(f"{case.name}, n = {n}: a rival's estimates mostly differ from ours")
    ours, with_intervals, *theirs = times.mean(axis=0)
    best = int(np.argmin(theirs))
    return [
        case.name if case.iterative else f"{case.name} (closed form)",
        f"{n:,}",
        str(len(times)),
        *map(three_digits, (ours, with_intervals, theirs[best])),
        list(case.rivals)[best],
        f"{theirs[best] / ours:.1f}",
        f"{np.min(times[:, 2 + best] / times[:, 0]):.1f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="only the cases whose names hold this")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 1_000_000])
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    cases = [case for case in all_cases() if options.only in case.name]
    rows = [row(case, n, options.seed) for case in cases for n in options.sizes]
    header = ["Fit", "n", "Samples", "Ours (ms)", "With intervals", "Fastest rival", "Which"]
    header += ["Rival ÷ ours", "Lowest"]
    print(markdown_table(header, rows))


if __name__ == "__main__":
    main()
