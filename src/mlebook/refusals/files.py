"""What the reader of files says: refusals, questions, answers and roles. No lesson has these."""

REASONS: dict[str, tuple[str, str | None]] = {
    "no_such_file": ("There is no file “{path}”.", None),
    "folder": ("“{path}” is a folder. Choose a file inside it.", None),
    "unreadable_file": (
        "“{path}” cannot be opened. "
        "Check that you may read it, and that no other program holds it.",
        None,
    ),
    "empty_file": ("The file is empty.", None),
    "no_rows": ("The file has a header but no rows of data.", None),
    "pdf_file": (
        "This is a PDF. Copy its table into a spreadsheet, and save that as .xlsx or CSV.",
        None,
    ),
    "not_a_table": (
        "This file cannot be read as a table. Save the data as .xlsx or as CSV in UTF-8.",
        None,
    ),
    "not_a_workbook": (
        "This is a damaged workbook, or another kind of file, such as .ods or .zip. "
        "Save the data as .xlsx or CSV.",
        None,
    ),
    "file_too_large": ("The file is larger than the limit of {most} MB.", None),
    "workbook_too_large": (
        "Unzipped, the workbook is larger than the limit of {most} MB. Save the sheet as CSV.",
        None,
    ),
    "too_many_lines": ("The file has more lines than the limit of {most}.", None),
    "too_many_columns": ("The file has more columns than the limit of {most}.", None),
    "too_many_cells": (
        "The file has more cells than the limit of {most}. Keep only the columns that you need.",
        None,
    ),
    "broken_quotes": (
        "The row at {place} has a quotation mark that is out of place or never closed, or a cell "
        "too long to read.",
        None,
    ),
    "unknown_column": ("There is no column “{column}”. The columns are {columns}.", None),
    "ambiguous_column": ("“{column}” could be any of {columns}. Spell it exactly.", None),
    "empty_column": ("The column “{column}” has no values.", None),
    "formula_without_result": (
        "“{column}” has the formula “{value}” at {place}, but not its result. "
        "Open the workbook in a spreadsheet and save it again.",
        None,
    ),
    "mixed_units": (
        "“{column}” is “{value}” at {place}, but “{other}” further up. "
        "Write the whole column as numbers in one unit.",
        None,
    ),
    "mixed_decimals": (
        "“{column}” is “{value}” at {place}, but “{other}” further up. "
        "Use one decimal mark down the column, a point or a comma.",
        None,
    ),
    "half_converted": (
        "“{column}” has the number {value} at {place}, and also the text “{other}”. The "
        "spreadsheet seems to have taken a thousands mark for a decimal mark. Retype the column, "
        "or choose the decimal mark if its numbers are right.",
        None,
    ),
    "wrong_decimal": (
        "“{column}” is “{value}” at {place}, which is not a number with the decimal mark that you "
        "chose.",
        None,
    ),
    "bad_decimal": ("The decimal mark must be a point or a comma.", None),
    "not_a_date": (
        "“{column}” is “{value}” at {place}, which is not a date or time written like “{other}”.",
        None,
    ),
    "locked_workbook": (
        "This workbook has a password or is damaged, or it is another kind of Office file. Save "
        "it as .xlsx or CSV, with no password.",
        None,
    ),
    "strict_workbook": (
        "This is a Strict Open XML workbook, which is not read. Save it as an ordinary Excel "
        "workbook, or as CSV.",
        None,
    ),
    "line_too_long": ("A line or a cell is longer than the limit of {most} MB.", None),
    "wrong_encoding": (
        "The file cannot be read in the encoding “{encoding}”. Usual ones are utf-8, utf-16, "
        "cp949 and cp1252.",
        None,
    ),
    "bad_option": ("The option “{option}” cannot be “{value}”. It takes {choices}.", None),
    "bad_lines": ("“{value}” is not among the lines 1 to {last}. Write lines as in 6-7,12.", None),
    "kept_and_skipped": ("The row at {place} cannot be both kept and skipped.", None),
    "unknown_sheet": ("There is no sheet “{sheet}”. The sheets are {sheets}.", None),
    "no_sheets": ("There is no sheet “{sheet}”, since this is a text file.", None),
    "unknown_column_in_sheet": (
        "The sheet “{sheet}” has no column “{column}”. Its columns are {columns}.",
        None,
    ),
    "column_of_words": (
        "“{column}” holds words, such as “{value}” at {place}. Words can be an x column, or, if "
        "there are just two, the outcome of a Bernoulli or logistic model.",
        None,
    ),
    "censored": (
        "“{column}” is “{value}” at {place}, which is a limit and not a measurement. Only y can "
        "have limits, and leaving them out would bias the estimate. If this is a group's name, "
        "make the column a category.",
        None,
    ),
    "too_large": (
        "“{column}” is “{value}” at {place}, which is too large for the computer's arithmetic.",
        None,
    ),
    "limits_and_events": (
        "“{column}” has limits such as >100, and “{other}” marks censored rows too. Use just one "
        "of the two.",
        None,
    ),
    "identifier": (
        "“{column}” has {count} different values in {rows} rows, so it seems to name the rows and "
        "not to group them. Leave it out of x.",
        None,
    ),
    "choose_count_model": (
        "With an exposure or a number of trials, distributions are not compared. Choose a model.",
        None,
    ),
    "takes_no_rounding": ("Only a comparison of distributions takes a rounding step.", None),
    # Questions. Each sentence has only the doubt; its answers follow it.
    "several_sheets": ("More than one sheet has {columns}: {sheets}. Which is meant?", None),
    "hidden_rows": (
        "Some rows are hidden or filtered out: {count} of them, from {place}. Do they count?",
        None,
    ),
    "label_only": (
        "The row at {place} (“{value}”) is labelled like a summary, but its arithmetic does not "
        "settle it. Is it data?",
        None,
    ),
    "sum_only": (
        "The row at {place} (“{value}”) equals the sum or the mean of the other rows, but is not "
        "labelled so. Is it data?",
        None,
    ),
    "odd_row": (
        "The row at {place} (“{value}”) stands apart from the others, as a heading, a note or a "
        "summary would. Rows in doubt: {count}. Are they data?",
        None,
    ),
    "second_header": (
        "The row at {place} (“{value}”) looks like another header. Which rows are the data?",
        None,
    ),
    "second_title": (
        "The row at {place} (“{value}”) looks like the title of another group or table. Which "
        "rows are the data?",
        None,
    ),
    "one_or_several": ("Is “{value}” at {place} one number, or several?", None),
    "one_line": (
        "All the values are on one line, at {place}. Are they one list, or one row of a table?",
        None,
    ),
    "uneven_row": (
        "The row at {place} (“{value}”) has more or fewer words than there are columns, so spaces"
        " cannot tell which is which. It is safer to save the file as CSV.",
        None,
    ),
    "row_too_long": (
        "The row at {place} has more cells than the header. If a value holds a comma, put quotes "
        "around it, or save the file as .xlsx.",
        None,
    ),
    "header_too_short": (
        "The header at {place} has one cell fewer than the rows. Which column has no name?",
        None,
    ),
    "not_a_number": (
        "“{column}” is “{value}” at {place}, which is not a number. Correct the cell, unless it "
        "means that nothing was measured.",
        None,
    ),
    "missing_code": (
        "“{column}” is “{value}” at {place}, far from its other values. Is that a code for a "
        "missing value?",
        None,
    ),
    "none_or_missing": (
        "“{column}” is “{value}” at {place}, among whole numbers. Does that mean 0, or a missing "
        "value?",
        None,
    ),
    "level_or_missing": (
        "“{column}” is “{value}” at {place}. Is that one of its categories, or a missing value?",
        None,
    ),
    "which_counts": ("The values of “{column}” are {values}. Which counts as 1?", None),
    "ambiguous_decimal": (
        "“{column}” is “{value}” at {place}. Does the mark separate decimals or thousands?",
        None,
    ),
    "ambiguous_date": (
        "“{column}” is “{value}” at {place}, which could be more than one date or time. How is it"
        " written?",
        None,
    ),
    "ambiguous_time": (
        "“{column}” is “{value}” at {place}. Does it begin with hours or with minutes?",
        None,
    ),
    "month_or_term": (
        "“{column}” is “{value}” at {place}, which could be a month, or else a semester, a "
        "quarter or a season. Write any of the latter as its first day, as in 2024-07-01.",
        None,
    ),
    "date_or_number": (
        "“{column}” is “{value}” at {place}, and all its values could be dates or times. Are they?",
        None,
    ),
    "midnight": (
        "The times in “{column}” rise, and then fall back to “{value}” at {place}. Is that the "
        "next day?",
        None,
    ),
    # The answers' labels.
    "answer_sheet": ("Sheet “{sheet}”", None),
    "answer_skip": ("Leave out", None),
    "answer_keep": ("Keep as data", None),
    "answer_one_number": ("One number", None),
    "answer_several_numbers": ("Several numbers", None),
    "answer_one_table": ("Those above and below", None),
    "answer_upper_table": ("Only those above", None),
    "answer_lower_table": ("Only those below", None),
    "answer_list": ("One list", None),
    "answer_rows": ("One row", None),
    "answer_row_names": ("The first", None),
    "answer_last_unnamed": ("The last", None),
    "answer_missing": ("“{value}” means missing", None),
    "answer_real": ("“{value}” is a real value", None),
    "answer_zero": ("“{value}” means 0", None),
    "answer_one": ("“{one}” = 1", None),
    "answer_decimal": ("Decimals", None),
    "answer_thousands": ("Thousands", None),
    "answer_number": ("Plain numbers", None),
    "answer_date": ("Dates or times", None),
    "answer_month": ("Months", None),
    "answer_ymd": ("Year, month, day", None),
    "answer_dmy": ("Day, month, year", None),
    "answer_mdy": ("Month, day, year", None),
    "answer_hours": ("Hours first", None),
    "answer_minutes": ("Minutes first", None),
    "answer_overnight": ("The next day", None),
    "answer_clock": ("Only the time of day counts", None),
    # The roles that a line can have.
    "role_data": ("data", None),
    "role_header": ("header", None),
    "role_blank": ("blank", None),
    "role_title": ("above the table", None),
    "role_units": ("units or subheadings", None),
    "role_note": ("note", None),
    "role_missing": ("missing value", None),
    "role_summary": ("summary of other rows", None),
    "role_hidden": ("hidden in the sheet", None),
    "role_skipped": ("left out by you", None),
    "role_doubt": ("in doubt", None),
}
