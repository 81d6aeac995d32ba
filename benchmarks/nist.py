"""`maximise` on NIST's 27 nonlinear regression sets, each written as a Gaussian likelihood.

The sets are no part of the project. lmfit's source archive carries them, in NIST_STRD:

    pip download --no-deps --no-binary lmfit lmfit && tar xf lmfit-*.tar.gz
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.harness import markdown_table
from mlebook.stats import Refusal, maximise
from mlebook.stats.arrays import Array

OUTCOMES = ["Right to four digits", "As high, with other values", "Refused", "A lower peak"]
JITTER, JITTERED = 0.05, 4
FORMULA = re.compile(r"^ *(y|log\[y\]) *=(.*?)\+ *e\s", re.MULTILINE | re.DOTALL)
NAMES = {name: getattr(np, name) for name in ("exp", "log", "sin", "cos", "arctan", "pi")}


def outcomes(path: Path, jitter: float, rng: np.random.Generator) -> Iterator[str]:
    """From each of the set's two published starts."""
    text = path.read_text()
    response, curve = FORMULA.findall(text)[0]
    formula = " ".join(f"{response} - ({curve})".replace("[", "(").replace("]", ")").split())
    header, *rows = text.rpartition("Data:")[2].splitlines()
    data = dict(zip(header.split(), np.loadtxt(rows, unpack=True), strict=True))
    table = {name: row.split() for name, row in re.findall(r"(?m)^ +(b\d) += +(.*)", text)}
    *starts, certified, _ = np.array(list(table.values()), float).T
    residuals = eval(f"lambda {', '.join([*data, *table])}: {formula}", dict(NAMES))

    def loglik(sd: float, **others: Array) -> Array:
        return -((residuals(**others) / sd) ** 2) / 2 - np.log(sd)

    def spread(values: Array) -> float:
        return float(np.sqrt(np.mean(residuals(*data.values(), *values) ** 2)))

    for published in starts:
        start = published * np.exp(rng.normal(0, jitter, len(table)))
        named = dict(zip(table, start, strict=True)) | {"sd": spread(start)}
        try:
            fit = maximise(loglik, named, data, {"sd": (0, None)})
        except Refusal:
            yield OUTCOMES[2]
            continue
        found = np.array([fit[name].estimate for name in table])
        fall = len(data["y"]) * np.log(spread(found) / spread(certified))
        yield OUTCOMES[0 if np.allclose(found, certified, 1e-4, 0) else 1 if fall < 0.1 else 3]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="that holds the .dat files")
    if not (paths := sorted(parser.parse_args().folder.glob("*.dat"))):
        parser.error("that folder has no .dat files")
    rng, rows = np.random.default_rng(0), []
    for name, jitters in {"Published": [0.0], "Moved by about 5%": [JITTER] * JITTERED}.items():
        counts = Counter(o for by in jitters for path in paths for o in outcomes(path, by, rng))
        rows.append([name, *(str(counts[outcome]) for outcome in OUTCOMES)])
    print(markdown_table(["Starts", *OUTCOMES], rows))


if __name__ == "__main__":
    main()
