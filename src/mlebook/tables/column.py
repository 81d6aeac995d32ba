"""One column's cells, with what a refusal needs in order to point at one of them."""

from dataclasses import dataclass

from mlebook.refusals import Refusal
from mlebook.tables.grid import Cells, Indices
from mlebook.tables.text import harmless


@dataclass(frozen=True)
class Column:
    name: str
    cells: Cells
    lines: Indices

    def refusal(self, reason: str, at: int, other: int | None = None) -> Refusal:
        details = {"line": int(self.lines[at]), "value": harmless(self.cells[at].texts().item())}
        if other is not None:
            details["other"] = harmless(self.cells[other].texts().item())
        return Refusal(reason, column=self.name, **details)
