"""The one error that reaches the person at the terminal."""


class RefusedError(Exception):
    """A wrong call or file. The message is one line that names the cause."""
