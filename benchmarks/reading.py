"""Times reading two columns of a file, beside pandas and numpy.loadtxt."""

import argparse
import io
from collections.abc import Callable, Iterator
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


def ours(data: bytes, *unused: object) -> Any:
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
    "pandas": with_pandas,
    "numpy.loadtxt": with_numpy,
}


def row(name: str, n: int) -> list[str]:
    data = written(FILES[name], n)
    results = [timed(partial(read, data, FILES[name], n)) for read in READERS.values()]
    if not all(np.array_equal(results[0][1], values) for _, values in results[1:]):
        raise SystemExit(f"{name}, n = {n}: the readers' numbers differ")
    times = [three_digits(ms) for ms, _ in results]
    return [name, f"{n:,}", *times]


def harder_files(n: int) -> Iterator[tuple[str, bytes, Callable[[io.BytesIO], Any]]]:
    """Those that loadtxt cannot read, each with the way to ask pandas for it."""
    random = np.random.default_rng(0)
    frame = pandas.DataFrame({"x": random.integers(10**9, 2 * 10**9, n), "y": random.random(n)})
    frame = frame.round(2)
    quoted = frame.assign(x=frame.x.map("{:,}".format)).to_csv(index=False)
    yield "Quoted thousands", quoted.encode(), partial(pandas.read_csv, thousands=",")
    moments = frame.assign(x=pandas.to_datetime(frame.x, unit="s"))
    for name, spelling in {"ISO": "%Y-%m-%d %H:%M:%S", "Indonesian": "%d/%m/%Y %H.%M.%S"}.items():
        text = moments.to_csv(index=False, date_format=spelling)
        yield f"{name} timestamps", text.encode(), partial(pandas_days, spelling)
    frame.to_excel(book := io.BytesIO(), index=False, engine="openpyxl")
    for engine in ["openpyxl", "calamine"]:
        yield f"Workbook, {engine}", book.getvalue(), partial(pandas.read_excel, engine=engine)


def pandas_days(spelling: str, file: io.BytesIO) -> Any:
    table = pandas.read_csv(file, parse_dates=["x"], date_format=spelling)
    return table.assign(x=(table.x - pandas.Timestamp(0)) / pandas.Timedelta(days=1))


def harder_row(name: str, data: bytes, rival: Callable[[io.BytesIO], Any]) -> list[str]:
    our_time, values = timed(partial(ours, data))
    their_time, table = timed(lambda: rival(io.BytesIO(data)))
    if not np.array_equal(values, table.to_numpy()):
        raise SystemExit(f"{name}: the readers' numbers differ")
    return [name, f"{len(values):,}", three_digits(our_time), three_digits(their_time), "–"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 1_000_000])
    sizes = parser.parse_args().sizes
    rows = [row(name, n) for name in FILES for n in sizes]
    for one_kind in zip(*map(harder_files, sizes), strict=True):
        rows += [harder_row(*file) for file in one_kind]
    print(markdown_table(["File", "Rows", *READERS], rows))


if __name__ == "__main__":
    main()
