"""Why `maximise` has no answer: each sentence, and where it is explained."""

REASONS: dict[str, tuple[str, str | None]] = {
    "bad_parameters": (
        "start must give each parameter, from 1 to {most} of them, a name and a rough value, as "
        "in start=dict(mean=0, sd=1).",
        None,
    ),
    "unnamed_bounds": (
        "bounds must give each pair its parameter's name, as in bounds=dict(sd=(0, None)).",
        None,
    ),
    "bound_without_start": (
        "bounds names {names}, but start does not. Check the spelling.",
        None,
    ),
    "not_one_number": (
        "The start of “{name}” must be one number, and its bounds a pair such as (0, None).",
        None,
    ),
    "start_outside": (
        "“{name}” starts at {value}, but must start strictly between its bounds, {low} and "
        "{high}. The estimate may still end on a bound.",
        "07-numerical-fitting",
    ),
    "unnamed_data": (
        "data must give each column a name, as in data=dict(y=values).",
        None,
    ),
    "given_twice": (
        "Both start and data name {names}. A name is either a parameter or data.",
        None,
    ),
    "not_taken": (
        "The function does not take {names}. Its arguments are {taken}.",
        None,
    ),
    "not_given": (
        "The function also needs {names}. Give a parameter in start, and anything else in data.",
        None,
    ),
    "missing_value": (
        "“{column}” has a missing value at {place}. Leave that row out of every column.",
        None,
    ),
    "returns_no_numbers": (
        "The function must return real numbers: the log-likelihood of each observation. Check its"
        " return line.",
        None,
    ),
    "returns_a_table": (
        "The function returns a table of {rows} by {columns} values, but must return one for each"
        " observation. Flatten any column of shape (n, 1), or sum each row.",
        None,
    ),
    "column_not_flat": (
        "“{column}” has the shape (n, 1), so numpy pairs each of its rows with every row of the "
        "other columns. Flatten it with np.ravel. If you mean that, reshape it in the function.",
        None,
    ),
    "not_repeatable": (
        "The function gave two different values at the same start. If it draws random numbers, "
        "draw them once, outside it.",
        None,
    ),
    "bad_start": (
        "At the start, the log-likelihood is {value} at {place}. Choose a start at which every "
        "observation is possible, and look for a logarithm of zero or of a negative number.",
        "07-numerical-fitting",
    ),
    "not_identified": (
        "The likelihood is flat along {names}: other values fit just as well. Most likely the "
        "model is not identified, so fix or remove a parameter. A start far from the data can "
        "also cause this.",
        "07-numerical-fitting",
    ),
    "rises_to_a_limit": (
        "The likelihood keeps rising towards a limit as {names}, so most likely no MLE exists. "
        "The data may be separated, or a simpler model may fit as well. If neither, try another "
        "start.",
        "08-losses#separation",
    ),
    "rises_for_ever": (
        "The likelihood rises without limit as {names}, so most likely no MLE exists. The model "
        "may fit some values exactly, or its density may lack a term such as −log(sd).",
        "10-mixtures",
    ),
    "looks_like_a_loss": (
        "The function has a lowest point but no peak, so most likely it is a loss or a "
        "negative log-likelihood. Change its sign.",
        "08-losses",
    ),
    "not_smooth": (
        "The search stopped at a kink or a cliff along {names}, where curvature gives no standard"
        " error. Likely causes are abs, a range that depends on a parameter, or a missing bound.",
        "05-exponential-uniform",
    ),
    "no_peak_found": (
        "The search found no peak that it could confirm. Try a start nearer to the data, or give "
        "bounds, for {names}.",
        "07-numerical-fitting",
    ),
}
