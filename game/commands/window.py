"""`concentration` and `concentration play`: the game in its window."""

import logging
import signal
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.app.app import App
from game.app.log import start_log
from game.commands.decks import with_deck
from game.engine.display import NoDisplayError
from game.engine.view import Size
from game.errors import FailedError
from game.language import _
from game.rules.setup import Setup


class Game(NamedTuple):
    """What `play` asks for."""

    setup: Setup
    sized: bool  # the number of cards was given, and must not give way to a small deck
    deck: str | None
    number: int | None


def run(data: Path, size: Size | None, asked: Mapping[str, Any], game: Game | None) -> int:
    log = start_log(data)
    setup = game and (
        with_deck(game.setup, game.deck, game.sized, data) if game.deck else game.setup
    )
    try:
        app = App(data, size, asked)
    except NoDisplayError as error:
        raise FailedError(str(error)) from error
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: app.loop.stop())
    with suppress(OSError):
        (data / "decks").mkdir(parents=True, exist_ok=True)
    try:
        try:
            if game and setup:
                app.go.play(setup, game.number)
            else:
                app.go.menu()
            app.run()
        finally:
            app.close()
    except Exception as error:
        logging.exception("Unexpected error")
        message = _("Something went wrong. Your game is saved. The details are in {log}")
        raise FailedError(message.format(log=log), in_window=True) from error
    return 0
