"""The errors that reach the person who started the game. Each message is one line."""


class RefusedError(Exception):
    """A wrong call or file. The message names the cause."""


class FailedError(Exception):
    """The call was right, and the game could not go on."""


class CrashedError(FailedError):
    """The player was looking at the game, not at a terminal, when it failed."""
