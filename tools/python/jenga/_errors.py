"""What the module raises."""


class Error(Exception):
    """The base of the errors below."""


class InputError(Error, ValueError):
    """An argument or a text that means nothing. Its place is given where it has one."""

    line: int | None = None
    column: int | None = None
    byte: int | None = None


class LimitError(Error, ValueError):
    """A job past one of the limits, which has the name `limit` and allows `most`."""

    limit: str = ""
    most: int = 0


class IllegalMove(Error, ValueError):
    """A move that the rules forbid."""


class CheckFailure(Error, RuntimeError):
    """Two computations that must agree did not."""


class ReadingWarning(UserWarning):
    """Something in a mesh was left out or is odd, such as a line that is no face."""
