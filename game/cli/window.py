"""`concentration` and `concentration play`: the game in its window, at home or as a kiosk."""

import logging
import signal
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.app.app import App, Home, Host
from game.app.log import start_log
from game.backup.swapping import finish_killed_restore
from game.cli.output import warn
from game.engine.display import NoDisplayError
from game.engine.view import Size
from game.errors import CrashedError, FailedError, RefusedError
from game.language import _
from game.modes import DEFAULT_MODE
from game.rules.setup import Setup
from game.storage.storage import Storage

_SIGNALLED = 128  # plus the signal's number, as a shell reports it


class Request(NamedTuple):
    """What `play` asks for."""

    changes: Mapping[str, Any]  # to the default set-up
    deck: str | None
    number: int | None
    mode: str = DEFAULT_MODE

    def setup(self, default: Setup, data: Path) -> Setup:
        setup = replace(default, **self.changes)
        if not self.deck:
            return setup
        from game.cli.named_decks import with_deck

        return with_deck(setup, self.deck, "cards" in self.changes, data)


class Launch(NamedTuple):
    """What the command line asks of the window."""

    data: Path
    size: Size | None
    settings: Mapping[str, Any]
    game: Request | None
    renderer: str = "auto"


def run(launch: Launch) -> int:
    """Run the game at home until it is closed."""
    log = start_log(launch.data)
    finish_killed_restore(launch.data)
    setup = launch.game and launch.game.setup(Setup(), launch.data)
    with suppress(OSError):
        (launch.data / "decks").mkdir(parents=True, exist_ok=True)
    _play(launch, Home, setup, log)
    return 0


def run_kiosk(launch: Launch, path: Path | None) -> int:
    """Run a kiosk. Only the staff's exit returns 0, so a service manager can restart it."""
    from game.cli.exhibit_loading import load_exhibit
    from game.kiosk.host import KioskHost

    log = start_log(launch.data)
    load = partial(load_exhibit, path, launch.data)
    with _logging_why_not():
        finish_killed_restore(launch.data)
        exhibit = load()
        setup = launch.game and launch.game.setup(exhibit.setup, launch.data)
        if setup and not exhibit.has(setup):
            raise RefusedError("that deck, number of cards or level is not on offer in this kiosk")
        if launch.game and launch.game.mode not in exhibit.file.modes:
            raise RefusedError(f"{launch.game.mode} is not among this kiosk's modes")
        stopped_by = _play(launch, partial(KioskHost, exhibit, load=load), setup, log)
    return _SIGNALLED + stopped_by if stopped_by else 0


@contextmanager
def _logging_why_not() -> Iterator[None]:
    """Log why a kiosk cannot start, because nobody watches its standard error."""
    try:
        yield
    except CrashedError:
        raise  # it is in the log already
    except Exception as error:
        expected = isinstance(error, RefusedError | FailedError)
        logging.error("The kiosk cannot start: %s", error, exc_info=not expected)
        raise


def _play(
    launch: Launch, host: Callable[[Storage], Host], setup: Setup | None, log: Path
) -> int | None:
    app = None
    try:
        app = App(launch.data, launch.size, launch.settings, host, launch.renderer)
        return _until_stopped(app, launch, setup)
    except NoDisplayError as error:
        raise FailedError(str(error)) from error
    except Exception as error:
        logging.exception("Unexpected error")
        message = _("Something went wrong. Your game is saved. The details are in {log}")
        if app and app.storage.has_unsaved:
            message = _("Something went wrong. Your game is not saved. The details are in {log}")
        raise CrashedError(message.format(log=log)) from error


def _ending_signals() -> list[signal.Signals]:
    if sys.platform == "win32":
        return [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
    ending = [signal.SIGINT, signal.SIGTERM, signal.SIGQUIT]
    under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
    return ending if under_nohup else [*ending, signal.SIGHUP]


@contextmanager
def _on_ending_signals(handle: Callable[[int, object], None]) -> Iterator[None]:
    """Afterwards they end the program at once, or a box about an error could not be stopped."""
    numbers = _ending_signals()
    for number in numbers:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def _until_stopped(app: App, launch: Launch, setup: Setup | None) -> int | None:
    """Run the app, and return the signal that stopped it, if one did."""
    stopped_by = None

    def stop(number: int, frame: object) -> None:
        nonlocal stopped_by
        stopped_by = number
        app.loop.stop()

    with _on_ending_signals(stop), closing(app):
        if launch.game and setup:
            app.run(partial(app.go.play, setup, launch.game.number, launch.game.mode))
        else:
            app.run(app.host.welcome)
    if stopped_by and app.storage.has_unsaved:  # there was nobody to ask
        warn(f"concentration: the latest changes could not be saved in {launch.data}")
    return stopped_by
