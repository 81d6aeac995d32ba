"""Each doubt about a line's role: the question, and what each of its answers reads."""

import io

import pytest
from openpyxl import Workbook

from mlebook.refusals import Refusal
from mlebook.tables import Question, read_table

MARKS = [62, 71, 55, 83]
ROWS = "Ani,62\nBudi,71\nCitra,55\nDewi,83\n"
CLASS = f"name,y\n{ROWS}"
PEOPLE = [5482, 6642, 4404, 3679]
TOWNS = "Bogor,5482\nGarut,6642\nDepok,4404\nCimahi,3679\n"


def values(data, column="y", **options):
    data = data.encode() if isinstance(data, str) else data
    return read_table(data, **options).select([column]).columns[column].tolist()


def asked(data, column="y", **options):
    """The question's reason and lines, and the values that each answer gives."""
    with pytest.raises(Question) as caught:
        values(data, column, **options)
    question = caught.value
    assert not question.lines or f"line {question.lines[0]}" in str(question)
    for answer in question.answers:
        assert all(f"--{option}" in str(question) for option in answer.added)
    read = {
        a.blanks.get("sheet", a.name): values(data, column, **a.options) for a in question.answers
    }
    return question.reason, question.lines, read


@pytest.mark.parametrize(
    ("text", "reason", "line", "kept"),
    [
        (CLASS + "Total,270", "label_only", 6, [*MARKS, 270]),
        (CLASS + "Total Energies,237", "label_only", 6, [*MARKS, 237]),
        (CLASS + "Max,83", "label_only", 6, [*MARKS, 83]),
        (CLASS + "KKM,75", "label_only", 6, [*MARKS, 75]),
        (f"name,y\n전국,0.72\n{ROWS}", "label_only", 2, [0.72, *MARKS]),
        ("place,y\nAceh,14.5\nRiau,6.7\nINDONESIA,9.4", "label_only", 4, [14.5, 6.7, 9.4]),
        (f"place,y\n{TOWNS}Jawa Barat,20207", "sum_only", 6, [*PEOPLE, 20207]),
        (f"place,y\nWorld,20207\n{TOWNS}", "sum_only", 2, [20207, *PEOPLE]),
        (f"place,y\n{TOWNS * 3}Jawa Barat,60623", "sum_only", 14, [*PEOPLE * 3, 60623]),
        (
            "place,y,rate\nA,548,1.5\nB,664,2.5\nC,441,0.5\nD,1653,1.6",
            "sum_only",
            5,
            [548, 664, 441, 1653],
        ),
        (CLASS + "Everyone,67.75", "sum_only", 6, [*MARKS, 67.75]),
        (CLASS + ",67.75", "sum_only", 6, [*MARKS, 67.75]),
        ("n,y\nA,1\nB,2\nC,3\n,6", "sum_only", 5, [1, 2, 3, 6]),
        ("x,y\n7,1\n4,2\n9,3\n,6", "sum_only", 5, [1, 2, 3, 6]),
        ("no,y\n1,4\n2,-2\n3,1\n,3", "sum_only", 5, [4, -2, 1, 3]),
        ("x,y\n12,7\n31,9\n25,4\n68,20", "sum_only", 5, [7, 9, 4, 20]),
        ("y\n168.5\n172.25\n159.75\n500.5", "sum_only", 5, [168.5, 172.25, 159.75, 500.5]),
        (CLASS + "Mean,67.75\nHighest,83\nPass mark,60", "odd_row", 8, [*MARKS, 60]),
        (CLASS + "Jumlah,271\nRata-rata,67.75\nKKM,75", "odd_row", 8, [*MARKS, 75]),
        (f"name,y\nPoints Possible,100\n{ROWS}", "label_only", 2, [100, *MARKS]),
        (f"name,y\n,2023\n{ROWS}", "odd_row", 2, [2023, *MARKS]),
        (f"name,y\n1,2\n{ROWS}", "odd_row", 2, [2, *MARKS]),
        (f"name,y\n-1,-2\n{ROWS}", "odd_row", 2, [-2, *MARKS]),
        (CLASS + "Sumber: BPS,2024", "odd_row", 6, [*MARKS, 2024]),
        ("name,y\nAni,168\nBudi,172,5\nCitra,159", "row_too_long", 3, [168, 172, 159]),
        (f"room,y\n# 12,70\n{ROWS}", "odd_row", 2, [70, *MARKS]),
        (CLASS + "Total,99\nCV,53", "label_only", 6, [*MARKS, 99, 53]),
        ("no,name,y\n,Bobot,40\n1,A,7\n2,B,9\n3,C,4", "odd_row", 2, [40, 7, 9, 4]),
        ("no,name,y\n1,A,7\n2,B,9\n3,C,4\n,Tuntas,2", "odd_row", 5, [7, 9, 4, 2]),
        ("no,name,y\n1,A,7\n2,B,9\n3,C,4\n결시생,,3", "odd_row", 5, [7, 9, 4, 3]),
        ("no,name,y\n1,2,3\n1,A,7\n2,B,9\n3,C,4", "odd_row", 2, [3, 7, 9, 4]),
        (f"place,y\n{TOWNS}Whole,20215", "sum_only", 6, [*PEOPLE, 20215]),
        ("n,y\nA,1\nB,0\n,1", "odd_row", 4, [1, 0, 1]),
        ("n,y\n1,2\nA,4\n,5\nB,7\n,9\nC,3", "odd_row", 2, [2, 4, 5, 7, 9, 3]),
        ("no y z\n1 5 7\n2 6\n3 9 8\n4 2 1", "uneven_row", 3, [5, 6, 9, 2]),
    ],
)
def test_a_row_in_doubt_is_skipped_or_kept(text, reason, line, kept):
    rest = list(kept)
    del rest[min(line - 2, len(kept) - 1)]
    assert asked(text) == (reason, [line], {"skip": rest, "keep": kept})
    roles = read_table(text.encode()).roles(["y"])
    assert [(s.first, s.last) for s in roles if s.role == "doubt"] == [(line, line)]


def test_the_rows_of_one_label_share_a_question():
    text = "n,y\nA,1\nB,5\nSubtotal,6\nC,2\nD,7\nSubtotal,10\nE,3\n"
    answers = {"skip": [1, 5, 2, 7, 3], "keep": [1, 5, 6, 2, 7, 10, 3]}
    assert asked(text) == ("label_only", [4, 7], answers)


def test_a_mean_of_only_some_rows_may_be_a_rating():
    answers = {"skip": [2, 4, 9, 8], "keep": [2, 4, 3, 9, 8]}
    assert asked("n,y\nA,2\nB,4\nAverage,3\nC,9\nD,8", keep="5-6") == ("label_only", [4], answers)


def test_a_top_student_named_max_is_not_lost_beside_a_total():
    answers = {"skip": MARKS, "keep": [*MARKS, 83]}
    assert asked(CLASS + "Max,83\nTotal,354") == ("label_only", [6], answers)


def test_a_second_header():
    answers = {"one_table": [*MARKS, 40, 50], "upper_table": MARKS, "lower_table": [40, 50]}
    assert asked(CLASS + "\nName,y\nEko,40\nFitri,50") == ("second_header", [7], answers)


def test_a_narrower_table_above_is_not_taken_for_a_title():
    answers = {"upper_table": MARKS, "lower_table": [4, 7, 9]}
    assert asked(CLASS + "\nname,y,z\nC,4,5\nD,7,1\nE,9,3") == ("second_header", [7], answers)


def test_values_on_one_line():
    answers = {"list": [168, 172, 159], "rows": [168]}
    assert asked("168\t172\t159", "A") == ("one_line", [1], answers)


def test_a_header_that_is_one_name_short():
    answers = {"row_names": [62, 70], "last_unnamed": [168, 172]}
    assert asked("x\ty\n1\t168\t62\n2\t172\t70") == ("header_too_short", [1], answers)


def workbook(hidden=(), **sheets):
    book, file = Workbook(), io.BytesIO()
    for title, marks in sheets.items():
        sheet = book.create_sheet(title)
        for cell in ["y", *marks]:
            sheet.append([cell])
        for line in hidden:
            sheet.row_dimensions[line].hidden = True
    book.save(file)
    return file.getvalue()


def test_hidden_rows():
    answers = {"skip": [62, 83], "keep": MARKS}
    assert asked(workbook([3, 4], marks=MARKS)) == ("hidden_rows", [3, 4], answers)


def test_two_sheets_with_the_column():
    sheets = {"old": MARKS, "new": PEOPLE}
    assert asked(workbook(**sheets)) == ("several_sheets", [], sheets)


def test_an_answer_keeps_the_earlier_ones():
    answers = {"skip": MARKS[1:], "keep": [*MARKS[1:], 5]}
    assert asked(CLASS + "Total,5", skip=2) == ("label_only", [6], answers)


def test_the_user_overrules_a_confirmed_total_and_the_header():
    assert values(CLASS + "Total,271", keep=6) == [*MARKS, 271]
    assert values(CLASS + "Total,271", skip=2) == MARKS[1:]
    assert values(CLASS, skip=[2, 4, 5]) == [71]
    assert values("1,2\n70,80\n60,65", "2", header=1, separator="comma") == [80, 65]
    assert values(CLASS, "B", header=0, skip=1) == MARKS


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"skip": "2-6"}, "bad_lines"),
        ({"keep": "two"}, "bad_lines"),
        ({"skip": "2-3", "keep": 3}, "kept_and_skipped"),
        ({"skip": "2-5"}, "no_rows"),
        ({"hidden": "maybe"}, "bad_option"),
        ({"sheet": "2023"}, "no_sheets"),
    ],
)
def test_options_that_cannot_be_followed(options, reason):
    with pytest.raises(Refusal) as caught:
        values(CLASS, **options)
    assert caught.value.reason == reason


def test_a_mean_that_a_blank_line_sets_apart_is_asked_about_with_what_follows():
    marks = [78, 85, 62, 90, 71, 88]
    text = "\n".join(map(str, ["y", *marks, "", 79, 10.84]))
    assert asked(text) == ("sum_only", [9, 10], {"skip": marks, "keep": [*marks, 79, 10.84]})


@pytest.mark.parametrize("header", ["", "name,y\n"])
def test_a_title_after_a_blank_line_may_begin_other_figures(header):
    read = {"one_table": [*MARKS, 3, 1], "upper_table": MARKS, "lower_table": [3, 1]}
    assert asked(f"{CLASS},\nRekap,\n{header}Tuntas,3\nBelum,1") == ("second_title", [7], read)


@pytest.mark.parametrize(
    ("text", "lines", "expected"),
    [
        (CLASS + f"\nKelas B\n{ROWS}\nKelas C\n{ROWS}", [7, 13], MARKS * 3),
        (f"name,y\nname,2023\n{ROWS}", [2], MARKS),
    ],
)
def test_one_answer_leaves_out_the_groups_titles_or_a_year_under_the_header(text, lines, expected):
    with pytest.raises(Question) as caught:
        values(text)
    assert caught.value.lines == lines
    assert values(text, **caught.value.answers[0].options) == expected


@pytest.mark.parametrize(("head", "column"), [("name,2023\n", "2023"), ("name,y\n(1),(2)\n", "y")])
def test_a_head_with_numbers_is_no_data_where_a_new_page_repeats_it(head, column):
    assert values((head + ROWS) * 2, column) == MARKS * 2


@pytest.mark.parametrize(
    ("text", "column", "one", "several"),
    [
        ("55 165\n68 170", "A", [55165, 68170], [55, 68]),
        ("y\n165 170\n172 181", "y", [165170, 172181], [165, 170, 172, 181]),
        ("y\n65,170,158\n72,181,169", "y", [65170158, 72181169], [65, 170, 158, 72, 181, 169]),
    ],
)
def test_lines_of_equal_groups_may_be_one_number_or_several(text, column, one, several):
    reason, _, read = asked(text, column)
    assert (reason, read) == ("one_or_several", {"one_number": one, "several_numbers": several})


def test_ditto_marks_do_not_swallow_rows():
    with pytest.raises(Refusal, match="line 3 has a quotation mark"):
        values('class,y\nXA,78\n",85\n",62\nXB,90')


@pytest.mark.parametrize("codes", [(98, 99), (97, 98, 99), (77, 88, 99)])
def test_a_surveys_codes_do_not_hide_each_other(codes):
    answers, options = [1, 4, 5, 3, 2, 4, 3, 2, 1, 5], {}
    text = "\n".join(map(str, ["y", *answers[:5], *codes, *answers[5:]]))
    for _ in codes:
        with pytest.raises(Question, match="missing") as caught:
            values(text, **options)
        options = caught.value.answers[0].options
    assert values(text, **options) == answers


def test_marks_of_88_are_not_codes():
    marks = [61, 64, 62, 65, 88, 63, 60, 66, 62, 64]
    assert values("\n".join(map(str, ["y", *marks]))) == marks


@pytest.mark.parametrize(
    ("name", "cells", "expected"),
    [
        ("Harga (Rp)", ["13.500", "17.250"], [13500, 17250]),
        ("금액(원)", ['"12,500"', '"8,000"'], [12500, 8000]),
        ("Salary", ['"$52,000"', '"$61,500"'], [52000, 61500]),
        ("Petrol", ["$3.459", "$3.219"], [3.459, 3.219]),
        ("Omzet (juta Rp)", ["13.500", "17.250"], [13.5, 17.25]),
        ("Score", ["78 / 100", "8.50 / 100", "100 / 100"], [78, 8.5, 100]),
    ],
)
def test_a_unit_says_how_to_read_a_number(name, cells, expected):
    rows = "".join(f"Ani,{cell}\n" for cell in cells)
    assert values(f"name,{name}\n{rows}", name) == expected


def test_scores_out_of_different_totals_are_refused():
    with pytest.raises(Refusal) as caught:
        values("name,y\nAni,120 / 80\nBudi,130 / 85")
    assert caught.value.reason == "mixed_units"
