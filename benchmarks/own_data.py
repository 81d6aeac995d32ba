"""Times a file's whole way to a result: by the command, by a rival script, and in the page."""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Page

from benchmarks.harness import markdown_table, new_browser, slow_host, timed
from mlebook.paths import HOME
from mlebook.stats.logistic import sigmoid

PAGE = "book/en/12-your-data.html"
MOST_ROWS_IN_PAGE = 500_000
"""These make a file just under the page's limit of 30 MB."""
SHOWN_OR_ENDED = "shown => document.querySelector(`.own_data:not([data-state=running]), ${shown}`)"
X = ["a", "b", "c"]


class Job(NamedTuple):
    model: str
    y: str
    x: list[str]
    script: str
    """What an analyst would type after reading the file. It sets `first`, our first estimate."""


REGRESSION = "import statsmodels.api as sm; r = sm.{}(y, sm.add_constant(x)).fit({}); "
REGRESSION += "r.conf_int(); first = r.params.iloc[0]"
JOBS = [
    Job(
        "weibull",
        "life",
        [],
        "from scipy import stats; first = stats.weibull_min.fit(y, floc=0)[0]",
    ),
    Job(
        "mixture",
        "wait",
        [],
        "from sklearn.mixture import GaussianMixture as G; "
        "g = G(2, tol=1e-8).fit(y.to_frame()); first = g.weights_[g.means_.argmin()]",
    ),
    Job("linear", "y", X, REGRESSION.format("OLS", "")),
    Job("lad", "y", X, REGRESSION.format("QuantReg", "")),
    Job("logistic", "yes", X, REGRESSION.format("Logit", "disp=False")),
]


def write_file(path: Path, n: int) -> None:
    rng = np.random.default_rng(0)
    x = rng.normal(size=(len(X), n))
    z = 0.5 + np.array([0.8, -0.5, 0.3]) @ x
    columns = dict(zip(X, x, strict=True)) | {
        "y": z + rng.laplace(size=n),
        "yes": rng.binomial(1, sigmoid(z)),
        "life": 0.01 + 30 * rng.weibull(1.7, n),
        "wait": rng.normal(np.where(rng.random(n) < 0.36, 55, 80), 6),
    }
    table = np.column_stack(list(columns.values()))
    np.savetxt(path, table, "%.5g", ",", header=",".join(columns), comments="")


def run_python(*arguments: str) -> tuple[float, str]:
    """Seconds from start to exit, and what was printed."""
    command = [sys.executable, "-W", "ignore", *arguments]
    milliseconds, printed = timed(lambda: subprocess.check_output(command, text=True), seconds=3)
    return milliseconds / 1000, printed


def in_terminal(path: Path, job: Job) -> list[str]:
    options = ["--model", job.model, "--y", job.y, *(f"--x={name}" for name in job.x)]
    ours, report = run_python("-m", "mlebook", "fit", str(path), *options, "--json")
    read = f"import pandas; d = pandas.read_csv({str(path)!r}, usecols={[job.y, *job.x]})"
    theirs, first = run_python(
        "-c", f"{read}; y, x = d[{job.y!r}], d[{job.x}]; {job.script}; print(first)"
    )
    if not np.isclose(json.loads(report)["parameters"][0]["estimate"], float(first), rtol=1e-2):
        raise SystemExit(f"{job.model}, {path.name}: the script found {first}, and we {report}")
    return [f"{ours:.2f}", f"{theirs:.2f}", f"{theirs / ours:.1f}"]


def in_page(page: Page, path: Path, job: Job) -> list[str]:
    """Seconds to open the file, and from pressing Fit to the table and to the last plot."""
    form = page.locator(".own_data")
    start = time.perf_counter()
    form.locator("input[type=file]").set_input_files(path)
    page.wait_for_function(
        "name => document.querySelector('.own_data[data-state=done] .setup')"
        "?.textContent.includes(name)",
        arg=path.name,
    )
    seconds = [time.perf_counter() - start]
    form.locator("select[name=y]").select_option(job.y)
    for name in job.x:
        form.locator(f"input[name=x][value={name}]").check()
    form.locator("select[name=model]").select_option(job.model)
    start = time.perf_counter()
    form.locator("[data-action=fit]").dispatch_event("click")
    for shown in [".parameters", ".results :nth-child(3 of figure) img"]:
        page.wait_for_function(SHOWN_OR_ENDED, arg=shown)
        if not form.locator(shown).count():
            raise SystemExit(f"{path.name} has no {shown}:\n{form.inner_text()}")
        seconds.append(time.perf_counter() - start)
    return [f"{each:.2f}" for each in seconds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=HOME / "_build/html", help="the built site")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 500_000, 1_000_000])
    options = parser.parse_args()
    if not (options.site / PAGE).is_file():
        parser.error(f"{options.site} has no {PAGE}; run `make build` first")
    rows = []
    with (
        TemporaryDirectory() as folder,
        slow_host(options.site) as host,
        new_browser(Path(folder, "profile")) as page,
    ):
        page.set_default_timeout(300_000)
        page.goto(host.url + PAGE)
        # A first fit brings Python and matplotlib, which benchmarks.live_cells times.
        write_file(first := Path(folder, "first.csv"), 50)
        in_page(page, first, JOBS[0])
        for n in options.sizes:
            for job in JOBS:
                write_file(path := Path(folder, f"{job.model}-{n}.csv"), n)
                shown = in_page(page, path, job) if n <= MOST_ROWS_IN_PAGE else ["–"] * 3
                rows.append([job.model, f"{n:,}", *in_terminal(path, job), *shown])
    header = ["Model", "Rows", "Command (s)", "Script", "Script ÷ command"]
    print(markdown_table([*header, "Page: file open", "Table", "Plots"], rows))


if __name__ == "__main__":
    main()
