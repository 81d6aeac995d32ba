"""Finds values such as 8888 and -99, which often stand for a missing one."""

import numpy as np

from mlebook.tables.grid import Floats, Mask

REPEATED = [int(digit * length) for digit in "789" for length in range(3, 10)]
SURVEY = [77, 88, 97, 98]  # such as "don't know". They are common marks, too
POSITIVE = [9, 99, 99.9, 99.99, 999.9, 999.99, 9999.9, 997, 998, 9997, 9998, *REPEATED]
# What instruments write for no reading: the ends of an integer's range, and SCPI's overload.
INSTRUMENTS = [-127, -128, 32767, -32767, -32768, 65535, 2**31 - 1, -(2**31), 9.9e37, 9.91e37, 1e20]
NUMBER_CODES = [-1, *SURVEY, *INSTRUMENTS, *POSITIVE, *(-code for code in POSITIVE)]
# A database's last day, and the days that a spreadsheet shows for 0.
DATE_CODES = np.array(["9999-12-31", "1900-01-01", "1899-12-30"], "M8[D]").astype(float).tolist()
FEW_VALUES = 8  # among so few, any one may well lie far from the rest


def likely_code(values: Floats, suspects: Mask) -> Mask | None:
    """The rows of the first suspect value that lies far from the rest."""
    codes, uses = np.unique(values[suspects], return_counts=True)
    # Once is enough for a long code, and for a short one unless the column is short too.
    least = 10 if (~np.isnan(values)).sum() > FEW_VALUES else 1000
    for code in codes[(uses > 1) | (codes >= least) | (codes < -9)].tolist():
        # Codes as large as this one do not count among the rest, or 9999 would hide 8888.
        rest = values[~np.isnan(values) & ~(suspects & (abs(values) >= abs(code)))]
        if len(rest) and is_far(code, rest.min(), rest.max()):
            return suspects & np.equal(values, code)
    return None


def is_far(code: float, low: float, high: float) -> bool:
    """Further from the rest than they range, or below 0 when none of them is."""
    if low == high:  # 0 and 9 may be two levels, but a dry month has only 0 and 8888
        return abs(code) >= 99 and abs(code - low) > abs(code) / 2
    if code in SURVEY:
        return low >= 0 and high < code / 4
    if code == -1:  # also a real step below 0, on a scale such as -1 to 2
        return low > 0 or (low == 0 and high > 2)
    return max(code - high, low - code) >= high - low or code < 0 <= low
