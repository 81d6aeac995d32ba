"""What one cell could mean, judged without its neighbours."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from mlebook.tables.dates import date_readings
from mlebook.tables.grid import FORMULA, STORED
from mlebook.tables.text import folded, tidy
from mlebook.tables.words import FLAGS, MISSING, UNITS

LONGEST_NUMBER = 400
CURRENCY = r"Rp\.?|IDR|KRW|USD|EUR|US\$|[$₩€£¥\\]"
USUAL_SPELLINGS = {"RP": "Rp", "\\": "₩"}  # cp949 has a backslash for ₩
ACCOUNTANTS_ZERO = re.compile(rf"({CURRENCY}) *-", re.IGNORECASE)
NUMBER = re.compile(
    rf"""
    (?P<limit>[<>]=?|[≤≥])?\s*
    (?P<before>[-+(]?)\ ?
    (?P<currency>(?:{CURRENCY})?)\ ?
    (?P<inside>[-+(]?)\ ?
    (?P<digits>[.,]?[0-9](?:[0-9.,'\ ]*[0-9])?\.?)
    (?P<exponent>(?:e[-+]?[0-9]+)?)
    (?:,-)?  # Rp 5.000,-
    (?P<after>[-)]?)\ ?
    (?P<unit>(?:(?![²³¹¼-¾⁰-₟⅐-⅟])[^\W\d_]|[%‰°℃$₩€£¥㎀-㏟])(?:[^\W\d]|[/°]){{0,11}}\.?
        |(?<=\ )/\ [0-9]+  # a quiz's 78 / 100
    )?
    (?P<last>\)?)
    """,
    re.VERBOSE | re.IGNORECASE,
)
PLAIN_NUMBER = re.compile(r"-?[0-9]{1,20}(\.[0-9]{1,20})?")
SIDES = {"": 0, "<": -1, "≤": -1, ">": 1, "≥": 1}
SIGNS = {"": "", "+": "", "-": "-", "()": "-"}


def digits_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}([{thousands} '])\d{{3}}(?:\1\d{{3}})*"
    return re.compile(rf"(?:\d*|{grouped})(?:[{decimal}]\d*)?")


DIGITS = {".": digits_pattern(".", ","), ",": digits_pattern(",", ".")}
FOR_PYTHON = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


class Number(NamedTuple):
    """As Python would write it, under each decimal mark: None where it makes no sense."""

    point: str | None
    comma: str | None
    unit: str = ""
    side: int = 0
    """-1 for a limit such as <0.5, and 1 for one such as >100."""

    def under(self, mark: str) -> str | None:
        return self.point if mark == "." else self.comma

    @property
    def has_mark(self) -> bool:
        return self.point != self.comma

    @property
    def needs(self) -> str | None:
        """The decimal mark without which it makes no sense."""
        return None if bool(self.point) == bool(self.comma) else "." if self.point else ","


class Kind(IntEnum):
    """Those above TEXT are values."""

    MISSING = 0
    TEXT = 1
    NUMBER = 2
    MEASURE = 3  # a number with a unit
    FLAG = 4
    DATE = 5
    CENSORED = 6  # such as <0.5
    FORMULA = 7  # saved without its result


def written_number(cell: str) -> Number | None:
    if cell.startswith(STORED):
        return Number(cell[1:], cell[1:])
    text = tidy(cell) if len(cell) <= LONGEST_NUMBER else ""
    if ACCOUNTANTS_ZERO.fullmatch(text):
        text = text.replace("-", "0")
    if not (found := NUMBER.fullmatch(text)):
        return None
    limit, before, currency, inside, digits, exponent, after, unit, last = found.groups("")
    sign = SIGNS.get(before + inside + after + last)
    point, comma = (
        sign + digits.translate(FOR_PYTHON[mark]) + exponent
        if sign is not None and pattern.fullmatch(digits)
        else None
        for mark, pattern in DIGITS.items()
    )
    if exponent and point and comma and point != comma:  # 1.250e3 has no thousands
        point, comma = (point, None) if "." in digits else (None, comma)
    if point is None and comma is None:
        return None
    currency = currency.upper().rstrip(".")
    return Number(point, comma, USUAL_SPELLINGS.get(currency, currency) + unit, SIDES[limit[:1]])


def is_missing(cell: str) -> bool:
    word = folded(cell)
    return (word in MISSING and cell.strip() != "Na") or not word.strip("-:")  # Na is sodium


def is_unit(cell: str) -> bool:
    word = folded(cell)
    return word in UNITS or word[:1] + word[-1:] in ("()", "[]", "{}")


def is_comment(line: str, separator: str | None = None) -> bool:
    marks = ("#" if separator == "space" else "# ", "##", "```", "※")
    return line.startswith(marks) or line.rstrip() == "#"


@lru_cache(maxsize=10_000)
def kind_of(cell: str) -> Kind:
    if PLAIN_NUMBER.fullmatch(cell):  # most cells, and far quicker to tell
        return Kind.NUMBER
    if number := written_number(cell):
        return Kind.CENSORED if number.side else Kind.MEASURE if number.unit else Kind.NUMBER
    if is_missing(cell):
        return Kind.MISSING
    if folded(cell) in FLAGS:
        return Kind.FLAG
    if cell.startswith(FORMULA):
        return Kind.FORMULA
    return Kind.DATE if len(cell) <= LONGEST_NUMBER and date_readings(cell) else Kind.TEXT
