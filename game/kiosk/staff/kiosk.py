"""All that the panel knows of the kiosk, and may do to it."""

from collections.abc import Sequence
from typing import Protocol

from game.kiosk.closing import Closing
from game.kiosk.exhibit import Exhibit
from game.kiosk.staff.reloading import Reloading
from game.storage.storage import Storage


class Kiosk(Protocol):
    exhibit: Exhibit  # as its file has it
    storage: Storage
    closing: Closing
    reloading: Reloading

    def set_volume(self, volume: int) -> None: ...
    def offer(self, decks: Sequence[str]) -> None: ...
