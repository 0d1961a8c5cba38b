"""The errors that reach the person who started the game. Each message is one line."""


class RefusedError(Exception):
    """A wrong call or file. The message names the cause."""


class FailedError(Exception):
    """The call was right, and the game could not go on."""

    def __init__(self, message: str, in_window: bool = False) -> None:
        super().__init__(message)
        self.in_window = in_window  # the player was looking at the game, not at a terminal
