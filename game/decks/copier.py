"""Making the game's own copies of pictures and sounds."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from xml.parsers import expat

from msgspec.structs import replace

from game.decks.failures import Failure, FailureError
from game.decks.kinds import suffix
from game.decks.limits import MOST_PICTURE_MEGABYTES
from game.decks.manifest import Manifest, StoredCard
from game.decks.search import Original
from game.decks.skipping import Reason, SkipError
from game.decks.staging import Staging

if TYPE_CHECKING:
    from game.decks.pictures.likeness import Gallery

_MOST_DRAWING_BYTES = 2_000_000
_MOST_FAULTS = 3  # one unreadable file is a bad file, and a run of them is a lost drive


class Copier:
    """Copies files into a staging folder. A picture is copied once, however often it was saved.

    The pictures of the `earlier` deck are not read again. Pillow is loaded by the first new one.
    """

    def __init__(self, earlier: Manifest, staging: Staging) -> None:
        self.originals: dict[str, str] = {}  # each file's picture, by the file's stamp
        self._earlier_originals = earlier.originals
        # A copy with no size is from format 1. It was cropped, and so is made again.
        self._pictures = {card.picture: card for card in earlier.cards() if any(card.size)}
        self._staging = staging
        self._faults = 0

    def picture(self, file: Original) -> StoredCard:
        """Return a card that shows the file's picture. Raises `SkipError`."""
        known = self.originals.get(file.stamp) or self._earlier_originals.get(file.stamp, "")
        try:
            picture = known if self._has_copy(known) else self._read(file)
        except OSError as error:
            self._faults += not isinstance(error, PermissionError)
            if isinstance(error, FileNotFoundError) or self._faults >= _MOST_FAULTS:
                raise FailureError(Failure.INTERRUPTED) from error
            raise SkipError(Reason.UNREADABLE) from error
        self._faults = 0
        self.originals[file.stamp] = picture
        return self.with_best_copy(StoredCard(picture, name=file.label))

    def with_best_copy(self, card: StoredCard) -> StoredCard:
        """Return the card with the sharpest copy of its picture that has been met so far."""
        best = self._pictures.get(card.picture)
        return replace(card, file=best.file, size=best.size) if best else card

    def drawing(self, path: Path, name: str) -> StoredCard:
        """Return a card that shows an SVG, copied as it is. Raises `SkipError` or `OSError`."""
        with path.open("rb") as file:
            content = file.read(_MOST_DRAWING_BYTES + 1)
        if len(content) > _MOST_DRAWING_BYTES:
            raise SkipError(Reason.OVER_MEMORY_LIMIT)
        try:
            expat.ParserCreate().Parse(content, True)
        except (expat.ExpatError, ValueError, LookupError):
            raise SkipError(Reason.DAMAGED) from None
        if b"<svg" not in content:
            raise SkipError(Reason.NOT_A_PICTURE)
        picture = hashlib.sha256(content).hexdigest()[:20]
        return StoredCard(picture, self._staging.add(content, ".svg"), name=name)

    def sound(self, path: Path) -> str:
        return copy_sound(path, self._staging)

    def _read(self, file: Original) -> str:
        from game.decks.pictures.reduced import opened, reduced_copy

        picture = ""
        # `reduced_copy` refuses a larger one unread.
        if file.size <= MOST_PICTURE_MEGABYTES * 1_000_000:
            with Path(file.path).open("rb") as content:
                picture = hashlib.file_digest(content, "sha256").hexdigest()[:20]
        if self._has_copy(picture):
            return picture
        copy = reduced_copy(Path(file.path))
        size = opened(copy).size
        picture = self._gallery.find_or_add(picture, copy)
        old = self._pictures.get(picture) if self._has_copy(picture) else None
        # Of two savings, the sharper is kept, or the one that has replaced the other's file.
        if not old or max(size) > max(old.size) or old.name == file.label:
            self._pictures[picture] = StoredCard(picture, self._staging.add(copy, ".jpg"), size)
        return picture

    def _has_copy(self, picture: str) -> bool:
        return picture in self._pictures and self._staging.holds(self._pictures[picture].file)

    @cached_property
    def _gallery(self) -> "Gallery":
        from game.decks.pictures.likeness import Gallery

        pictures, staging = self._pictures, self._staging
        gallery = Gallery(lambda picture: staging.locate(pictures[picture].file).read_bytes())
        for picture in pictures:
            with suppress(OSError):  # a lost or spoilt copy must not cost a new picture too
                gallery.add(picture)
        return gallery


def copy_sound(path: Path, staging: Staging) -> str:
    """Copy a sound that `check_sound` has passed, and return its new name. Raises `SkipError`."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise SkipError(Reason.UNREADABLE) from error
    return staging.add(content, suffix(path))


def make_framed_copies(cards: Iterable[StoredCard], staging: Staging) -> None:
    """Make the turned or cropped file of each card that needs one and lacks it."""
    for card in cards:
        if card.shown != card.file and not staging.holds(card.shown) and staging.holds(card.file):
            from game.decks.pictures.reduced import edited

            copy, framing = staging.locate(card.file).read_bytes(), card.framing
            staging.keep(card.shown, edited(copy, framing.quarter_turns, framing.crop))
