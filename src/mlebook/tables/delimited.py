"""Splits text into cells."""

import csv
import re

from mlebook.refusals import Refusal
from mlebook.tables.grid import FORMULA, JOINER, STORED, Grid, encoded
from mlebook.tables.options import SEPARATORS
from mlebook.tables.separators import SAMPLE_SIZE, sample_of, separator_of, trailing_commas

TRAILING = re.compile(r"(?<!,),+ *$", re.MULTILINE)
NAMES = {mark: name for name, mark in SEPARATORS.items()}
DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
MARKUP = re.compile(r'\s*(<(\?xml|!doctype|html|table)|\{\\rtf|(\[\s*)?\{\s*")', re.IGNORECASE)


def split_text(text: str, separator: str | None) -> Grid:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    text += "" if text.endswith("\n") else "\n"
    for reserved in (JOINER, STORED, FORMULA):
        text = text.replace(reserved, "\ufffd")
    sample = text[:SAMPLE_SIZE]
    if MARKUP.match(sample) or sample.count("\0") > len(sample) / 4:
        raise Refusal("not_a_table")
    if declared := DECLARATION.match(text):
        separator, text = separator or declared[1], text[declared.end() :]
    head = sample_of(sample)
    mark = SEPARATORS.get(separator, separator) if separator else separator_of(head)
    if mark == JOINER and trailing_commas(head):
        text = TRAILING.sub("", text)
    elif mark == " ":  # a comment's # belongs to its first word, which may name a column
        text = re.sub(r"(?m)^ *# *", "#", text.replace("\t", " ")).replace('#"', "#")
        text = text.replace(", ", " ") if len(head) <= 2 else text  # a list, as in 168,5, 170,5
    name, numbered = NAMES.get(mark, mark), bool(re.search(r'\n"\d+"', sample))
    if '"' not in text and mark != " " and mark.isascii():
        return Grid(encoded(text), mark, name, numbered)
    lines = [line.strip(" ") + "\n" for line in text.split("\n")[:-1]]
    # Strict, because an unclosed quote would otherwise swallow the rows below it.
    reader = csv.reader(lines, delimiter=mark, skipinitialspace=True, strict=True)
    records, continued = list[str](), list[int]()
    try:
        for record in map(JOINER.join, reader):
            if "\n" in record and have_dittos(lines[len(records) : reader.line_num], mark):
                raise csv.Error
            records.append(record.replace("\n", " "))
            while len(records) < reader.line_num:
                continued.append(len(records))
                records.append("")
    except csv.Error:
        raise Refusal("broken_quotes", line=len(records) + 1) from None
    return Grid(encoded("\n".join([*records, ""])), JOINER, name, numbered, continued)


def have_dittos(lines: list[str], mark: str) -> bool:
    """A lone " under another would join their rows, and any between, into one."""
    upper, lower = ([cell.strip() for cell in line.split(mark)] for line in (lines[0], lines[-1]))
    return len(upper) == len(lower) > 1 and ('"', '"') in zip(upper, lower, strict=True)
