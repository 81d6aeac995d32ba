"""Reads the data rows of one column, all in one way, and asks where two ways would do."""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np

from mlebook.tables.cells import Kind, Number, written_number
from mlebook.tables.date_columns import dates_in_numbers, read_dates
from mlebook.tables.decimal_marks import decimal_mark
from mlebook.tables.doubts import Roles
from mlebook.tables.grid import JOINER, Floats, Mask
from mlebook.tables.missing_codes import DATE_CODES, NUMBER_CODES, likely_code
from mlebook.tables.options import listed
from mlebook.tables.roles import DATA, NOTES, TITLE
from mlebook.tables.text import folded, tidy
from mlebook.tables.words import FLAGS, MISSING_CODE, NONE, PAIRS

CODES = [Kind.MISSING, Kind.NUMBER]
QUANTITIES = [Kind.NUMBER, Kind.MEASURE, Kind.DATE, Kind.FORMULA]


class ColumnReader:
    """`rows` shrinks to those that have a value, and `guesses` gathers how they were read.

    `uses` has what the column may hold besides numbers, by the names of `select`'s arguments. If it
    `is_words`, `read` says only which rows have a value, and the column's `labels` say what it is.
    """

    def __init__(self, roles: Roles, place: int, **uses: Sequence[str] | str | None) -> None:
        self.roles, self.column, place_of = roles, roles.sheet.column(place), roles.sheet.place_of
        self.uses = {use for use, names in uses.items() if place in map(place_of, listed(names))}
        self.rows, self.guesses, self.is_words = roles.roles == DATA, dict[str, Any](), False

    def read(self) -> Floats:
        column = self.column
        for word in column.said("missing"):
            self.leave_out(word, column.saying([word]))
        if "category" in self.uses and not np.isin(column.kinds[self.rows], CODES).all():
            return self.words()
        if (flags := self.flags()) is not None:
            return flags
        if "words" in self.uses:
            kinds = column.kinds[self.rows & ~column.saying(column.said("zero"))]
            if Kind.TEXT in kinds and not np.isin(kinds, QUANTITIES).any():
                return self.words()
        zeros = self.rows & column.saying(column.said("zero"))
        nones = self.rows & column.saying(NONE) & ~zeros
        self.rows = self.rows & (column.kinds != Kind.MISSING) & ~zeros
        kinds = np.where(self.rows, column.kinds, Kind.MISSING)
        if (kinds == Kind.FORMULA).any():
            raise column.refusal("formula_without_result", (kinds == Kind.FORMULA).argmax())
        if (limits := kinds == Kind.CENSORED).any() and "limits" not in self.uses:
            raise column.refusal("censored", limits.argmax())
        if kinds[(kinds > Kind.TEXT).argmax()] == Kind.DATE:
            values, self.guesses["read_as"] = read_dates(column, self.rows)
            self.check_codes(values, DATE_CODES)
            return values
        self.check_words(self.rows & (kinds != Kind.NUMBER) & (kinds != Kind.MEASURE) & ~limits)
        values = self.without_codes(self.numbers())
        values[zeros] = 0
        if nones.any() and not ((values < 0) | (values % 1 > 0)).any():
            self.ask_about_none("none_or_missing", nones, "zero")
        plain = column.form == "number" or "unit" in self.guesses
        if not plain and (days := dates_in_numbers(column, values)) is not None:
            values, self.guesses["read_as"] = days, "date"
        return values

    def words(self) -> Floats:
        column = self.column
        gaps = self.rows & (column.kinds == Kind.MISSING) & ~column.saying(column.said("real"))
        if (nones := gaps & column.saying(NONE)).any():
            self.ask_about_none("level_or_missing", nones, "real")
        for word in sorted(set(column.labels[gaps]) - {""}):
            self.leave_out(word, column.labels == word)
        self.is_words = True
        return np.where(self.rows & ~gaps, 0, np.nan)

    def ask_about_none(self, reason: str, nones: Mask, meaning: str) -> None:
        word = tidy(self.column.cell(nones.argmax()))
        answers = [self.column.answer(option, option, word) for option in (meaning, "missing")]
        raise self.column.question(reason, nones & self.column.saying([word]), answers)

    def leave_out(self, word: str, rows: Mask) -> None:
        if (self.rows & rows).any() and word not in self.guesses.setdefault("missing", []):
            self.guesses["missing"].append(word)
        self.rows = self.rows & ~rows

    def check_words(self, words: Mask) -> None:
        column, first = self.column, words.argmax()
        values = self.rows & (column.kinds > Kind.TEXT)
        if words.sum() > max(1, values.sum()) and "words" not in self.uses:
            raise column.refusal("column_of_words", first)
        if words.any():
            word = tidy(column.cell(first))
            same = words & column.saying([word])
            answers = [self.column.answer("missing", "missing", word)] if "=" not in word else []
            raise column.question("not_a_number", same, answers)

    def flags(self) -> Floats | None:
        """1 and 0, if the column has only yes and no, or just the two words of a pair like Y/T."""
        column = self.column
        shapes = {folded(shape.pattern): shape for shape in reversed(column.among(self.rows))}
        known = {word for word, shape in shapes.items() if shape.kind != Kind.MISSING}
        meaning = FLAGS | {"0": "0", "1": "1"}
        for yes, no in PAIRS:
            if known <= {yes, no} <= shapes.keys():
                meaning, known = {yes: "1", no: "0"}, {yes, no}
        if not known - {"0", "1"} or not known <= meaning.keys():
            return None
        if (column.values(".")[self.rows] > 1).any():  # 2 has the shape of 1
            return None
        ones = sorted(word for word in shapes if meaning.get(word) == "1")
        self.guesses["ones"] = [tidy(shapes[word].pattern) for word in ones]
        values = column.each(lambda shape: meaning.get(folded(shape.pattern), "nan"), float)
        return np.where(self.rows, values, np.nan)

    def numbers(self) -> Floats:
        column, roles = self.column, self.roles
        numbers = [shape.number for shape in column.among(self.rows)]
        mark = roles.decimal or decimal_mark(column, self.rows, roles.sheet, roles.roles == DATA)
        values = np.where(self.rows, column.values(mark), np.nan)
        if (unread := self.rows & ~np.isfinite(values)).any():
            reason = "too_large" if np.isinf(values[unread.argmax()]) else "wrong_decimal"
            raise column.refusal(reason, unread.argmax())
        if any(number.unit for number in numbers):
            bare = column.each(lambda shape: not shape.number.unit)
            same = column.in_unit_of(first := (self.rows & ~bare).argmax())
            if (other := self.rows & ~same & ~(bare & (values == 0))).any():  # a zero needs none
                first, second = sorted([other.argmax(), first])
                raise column.refusal("mixed_units", second, first)
            self.guesses["unit"] = cast(Number, written_number(column.cell(first))).unit
        if any(number.has_mark for number in numbers):
            self.guesses["decimal"] = mark
        return values

    def without_codes(self, values: Floats) -> Floats:
        """Drops the numbers that the user or a note calls missing, however they are written."""
        mark = self.guesses.get("decimal", ".")
        limits = self.column.kinds == Kind.CENSORED
        real = [number_in(code, mark) for code in self.column.said("real")]
        notes = np.flatnonzero(np.isin(self.roles.roles, [TITLE, NOTES]))
        texts = (tidy(self.roles.grid.record(row).replace(JOINER, " ")) for row in notes)
        found = (match[1] for text in texts for match in MISSING_CODE.finditer(text))
        noted = [code for code in found if number_in(code, mark) not in real]
        for code in [*self.column.said("missing"), *noted]:
            self.leave_out(code, (values == number_in(code, mark)) & ~limits)
        values[~self.rows] = np.nan
        self.check_codes(
            np.where(limits, np.nan, values), [code for code in NUMBER_CODES if code not in real]
        )
        return values

    def check_codes(self, values: Floats, codes: list[float]) -> None:
        # With a long list, isin sorts the column, which takes ten times as long as comparing.
        low, high = np.fmin.reduce(values), np.fmax.reduce(values)
        found = np.isin(values, [code for code in codes if low <= code <= high])
        suspects = found & ~self.column.saying(self.column.said("real"))
        if (rows := likely_code(values, suspects)) is not None:
            text = tidy(self.column.cell(rows.argmax()))
            everywhere = abs(values[rows][0]) >= 100  # 99 may well be real in another column
            answers = [self.column.answer(o, o, text, everywhere) for o in ("missing", "real")]
            raise self.column.question("missing_code", rows, answers)


def number_in(code: str, mark: str) -> float:
    number = written_number(code)
    return float((number and (number.under(mark) or number.point or number.comma)) or "nan")
