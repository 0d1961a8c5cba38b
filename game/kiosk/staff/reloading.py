"""Reading the kiosk file and its decks again, while the screen goes on answering."""

import logging
from collections.abc import Callable
from datetime import datetime

from game.decks.failures import Failure
from game.errors import RefusedError
from game.kiosk.exhibit import Exhibit
from game.scenes.shared.files.errands import Errand


class Reloading:
    def __init__(self, load: Callable[[], Exhibit]) -> None:
        self._load = load
        self._errand: Errand[Exhibit | str] | None = None
        self.refusal = ""  # why the last reload was refused
        self.done_at: datetime | None = None  # if it was not

    @property
    def busy(self) -> bool:
        return self._errand is not None

    @property
    def ready(self) -> bool:
        return self._errand is not None and self._errand.done

    def start(self) -> None:
        self._errand = self._errand or Errand(self._attempt)

    def take(self) -> Exhibit | None:
        """Once it is `ready`: the new exhibit, unless it was refused."""
        assert self._errand
        result, self._errand = self._errand.result, None
        self.refusal = result if isinstance(result, str) else ""
        self.done_at = None if self.refusal else datetime.now()
        return result if isinstance(result, Exhibit) else None

    def _attempt(self) -> Exhibit | str:
        try:
            return self._load()
        except RefusedError as error:
            logging.warning("The reload was refused: %s", error)
            return str(error)
        except Exception:
            logging.exception("The reload failed")
            return Failure.UNEXPECTED.sentence()
