"""Why a file cannot be read: each reason's sentence. No lesson explains these."""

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
    "old_workbook": (
        "This is an old .xls workbook, or one with a password. "
        "Save it as .xlsx or CSV, with no password.",
        None,
    ),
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
    "row_too_long": (
        "The row at {place} has more cells than the header. "
        "Put quotes around any value that holds a comma, or save the file as .xlsx.",
        None,
    ),
    "header_too_short": (
        "The header at {place} has one cell fewer than the rows, so either the first column or the "
        "last has no name. Add the missing one.",
        None,
    ),
    "unknown_column": ("There is no column “{column}”. The columns are {columns}.", None),
    "unknown_column_in_sheet": (
        "The sheet “{sheet}” has no column “{column}”. "
        "Its columns are {columns}. To use another sheet, save it as a file of its own.",
        None,
    ),
    "ambiguous_column": ("“{column}” could be any of {columns}. Spell it exactly.", None),
    "empty_column": ("The column “{column}” has no values.", None),
    "not_a_number": (
        "“{column}” is “{value}” at {place}, which is not a number. "
        "Correct the cell, or empty it to skip the row.",
        None,
    ),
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
    "ambiguous_decimal": (
        "“{column}” is “{value}” at {place}, where the mark could separate decimals or thousands. "
        "Choose a point or a comma under “Decimal mark” in the page, or with “--decimal .” or "
        "“--decimal ,” on the command line.",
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
    "ambiguous_date": (
        "“{column}” is “{value}” at {place}, which could be more than one date or time. "
        "Write dates as in 2024-01-31, and times as in 14:30:00.",
        None,
    ),
    "ambiguous_time": (
        "“{column}” is “{value}” at {place}, which could be hours and minutes, or minutes and "
        "seconds. "
        "Write all three, as in 0:12:30.",
        None,
    ),
}
