"""Every deck there is. Each is read once, when it is first wanted."""

from functools import cached_property
from pathlib import Path

from game.assets import folders_in
from game.decks.albums import Album, Albums
from game.decks.built_in import built_in_deck, built_in_ids
from game.decks.deck import Deck, Pair, Side


class Catalogue:
    def __init__(self, data_folder: Path) -> None:
        self.albums = Albums(data_folder)
        self.revision = 0  # rises whenever a deck is added, changed or removed
        self._built_in = folders_in("decks")

    def find(self, deck_id: str) -> Deck | None:
        return built_in_deck(deck_id) if deck_id in self._built_in else self._own.get(deck_id)

    def ids(self) -> list[str]:
        """The built-in decks, then the players' own by name."""
        return [*built_in_ids(), *self._own]

    def remove(self, deck_id: str) -> None:
        self.albums.remove(deck_id)
        self.reload()

    def reload(self) -> None:
        self.__dict__.pop("_own", None)
        self.revision += 1

    @cached_property
    def _own(self) -> dict[str, Deck]:
        return {album.id: self._deck_of(album) for album in self.albums.all()}

    def _deck_of(self, album: Album) -> Deck:
        sides = {name: Side(self.albums.picture(album.id, name)) for name in album.pictures}
        pairs = {name: Pair(side, side) for name, side in sides.items()}
        return Deck(album.id, {"": album.name}, pairs, own=True)
