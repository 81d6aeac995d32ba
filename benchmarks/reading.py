"""Times reading two columns of a CSV, beside pandas.read_csv and numpy.loadtxt."""

import argparse
import io
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from benchmarks.harness import markdown_table, three_digits, timed
from mlebook.tables import read_table

# Imported by name because pandas carries no annotations for mypy to check.
pandas = import_module("pandas")


class Form(NamedTuple):
    number: str
    separator: str = ","
    decimal: str = "."
    thousands: str | None = None
    report: bool = False  # with a title, a column of names, a few gaps and a totals row


FILES = {
    "Two decimals": Form(".2f"),
    "Full precision": Form(".17g"),
    "Decimal commas": Form(".2f", ";", ","),
    "Indonesian report": Form(",.2f", ";", ",", ".", report=True),
}


def written(form: Form, n: int) -> bytes:
    values = np.random.default_rng(0).normal(170, 10, (n, 2)) * (100 if form.thousands else 1)
    marks = str.maketrans({".": form.decimal, ",": form.thousands})
    rows = [[f"{value:{form.number}}".translate(marks) for value in row] for row in values.tolist()]
    if form.report:
        total = [f"{value:{form.number}}".translate(marks) for value in values.sum(axis=0)]
        rows = [[f"Warung {at}", x, y if at % 50 else ""] for at, (x, y) in enumerate(rows, 1)]
        rows = [["Laporan penjualan"], ["nama", "x", "y"], *rows, ["Jumlah", *total]]
    else:
        rows = [["x", "y"], *rows]
    return "".join(form.separator.join(row) + "\n" for row in rows).encode()


def ours(data: bytes, form: Form, n: int) -> Any:
    """Alone in being told nothing about the file."""
    return np.column_stack(list(read_table(data).select(["x", "y"]).columns.values()))


def with_pandas(data: bytes, form: Form, n: int) -> Any:
    """It has deprecated float_precision="round_trip"; `row` checks that it rounds as we do."""
    table = pandas.read_csv(
        io.BytesIO(data),
        sep=form.separator,
        decimal=form.decimal,
        thousands=form.thousands,
        skiprows=int(form.report),
        nrows=n,
        usecols=["x", "y"],
    )
    return table.dropna().to_numpy()


def with_numpy(data: bytes, form: Form, n: int) -> Any:
    if form.report:
        data = data.replace(b".", b"").replace(b";\n", b";nan\n")
    values = np.loadtxt(
        io.BytesIO(data.replace(form.decimal.encode(), b".")),
        delimiter=form.separator,
        skiprows=1 + form.report,
        max_rows=n,
        usecols=(-2, -1),
    )
    return values[~np.isnan(values[:, 1])] if form.report else values


READERS: dict[str, Callable[[bytes, Form, int], Any]] = {
    "Ours (ms)": ours,
    "pandas.read_csv": with_pandas,
    "numpy.loadtxt": with_numpy,
}


def row(name: str, n: int) -> list[str]:
    data = written(FILES[name], n)
    results = [timed(partial(read, data, FILES[name], n)) for read in READERS.values()]
    if not all(np.array_equal(results[0][1], values) for _, values in results[1:]):
        raise SystemExit(f"{name}, n = {n}: the readers' numbers differ")
    times = [three_digits(ms) for ms, _ in results]
    return [name, f"{n:,}", *times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 1_000_000])
    sizes = parser.parse_args().sizes
    print(markdown_table(["File", "Rows", *READERS], [row(f, n) for f in FILES for n in sizes]))


if __name__ == "__main__":
    main()
