"""The error that users are meant to read."""

from pydantic import ValidationError


class InputError(ValueError):
    """Something that the user supplied cannot be used. The message names the cause and the remedy."""


def explain(error: ValidationError) -> str:
    """Pydantic's first complaints on one line, each with its place, such as `keys.2.time`."""
    lines = []
    for problem in error.errors()[:3]:
        place = ".".join(map(str, problem["loc"]))
        message = problem["msg"].removeprefix("Value error, ")
        lines.append(f"{place}: {message}" if place else message)
    return "; ".join(lines)
