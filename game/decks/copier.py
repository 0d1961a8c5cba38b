"""The game's own copies of pictures and sounds. A picture counts once, however it was saved."""

import hashlib
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from xml.parsers import expat

from msgspec.structs import replace

from game.decks.failures import Failure, FailureError
from game.decks.kinds import suffix
from game.decks.limits import MOST_SOUND_MEGABYTES
from game.decks.manifest import AS_IT_IS, Manifest, Picture
from game.decks.pictures.flaws import Flaw, FlawError
from game.decks.pictures.sniffing import HEAD_BYTES, evident_flaw
from game.decks.reasons import Reason, SkipError
from game.decks.search import Original
from game.decks.staging import Staging

if TYPE_CHECKING:
    from game.decks.pictures.likeness import Gallery

_MOST_DRAWING_BYTES = 2_000_000
_MOST_FAULTS = 3


class Copier:
    """Pillow is loaded by the first new picture."""

    def __init__(self, earlier: Manifest, staging: Staging) -> None:
        self.pictures = dict(earlier.pictures)
        self.originals: dict[str, str] = {}
        self._earlier = earlier.originals
        self._names = {card.picture: card.name for card in earlier.cards()}
        self._staging = staging
        self._faults = 0

    def picture(self, file: Original) -> str:
        """The id of the picture that the file shows. Raises `FlawError`."""
        known = self.originals.get(file.stamp) or self._earlier.get(file.stamp)
        try:
            picture = known if known and self._has_copy(known) else self._read(file)
        except OSError as error:
            self._faults += not isinstance(error, PermissionError)
            # The file was there a moment ago. One fault is a bad file; a run is a lost drive.
            if isinstance(error, FileNotFoundError) or self._faults >= _MOST_FAULTS:
                raise FailureError(Failure.INTERRUPTED) from error
            raise FlawError(Flaw.UNREADABLE) from error
        self._faults = 0
        self.originals[file.stamp] = picture
        return picture

    def drawing(self, path: Path) -> str:
        """An SVG is kept as it is."""
        content = _content(path, _MOST_DRAWING_BYTES)
        try:
            expat.ParserCreate().Parse(content or b"", True)
        except (expat.ExpatError, ValueError, LookupError):
            raise FlawError(Flaw.DAMAGED if content else Flaw.OVER_MEMORY_LIMIT) from None
        if not content or b"<svg" not in content:
            raise FlawError(Flaw.NOT_A_PICTURE)
        picture = hashlib.sha256(content).hexdigest()[:20]
        self.pictures[picture] = Picture(self._staging.add(content, ".svg"))
        return picture

    def sound(self, path: Path) -> str:
        if not (content := _content(path, MOST_SOUND_MEGABYTES * 1_000_000)):
            raise SkipError(Reason.NOT_A_SOUND, path.name)
        return self._staging.add(content, suffix(path))

    def _read(self, file: Original) -> str:
        path = Path(file.path)
        with path.open("rb") as content:
            if flaw := evident_flaw(path.name, file.size, content.read(HEAD_BYTES)):
                raise FlawError(flaw)
            content.seek(0)
            picture = hashlib.file_digest(content, "sha256").hexdigest()[:20]
        return picture if self._has_copy(picture) else self._reduce(file, picture)

    def _reduce(self, file: Original, picture: str) -> str:
        from game.decks.pictures.copies import opened, reduced_copy
        from game.decks.pictures.likeness import likeness

        gallery, copy = self._gallery, reduced_copy(Path(file.path))
        new = Picture(self._staging.add(copy, ".jpg"), opened(copy).size, likeness(copy))
        cropped = self.pictures.get(picture)
        self.pictures[picture] = new
        same_as, twins = gallery.add(picture, new.likeness)
        if not same_as or same_as == picture:
            self.pictures[picture] = replace(new, twins=twins)
            return picture
        if cropped:
            self.pictures[picture] = cropped  # a saved game may still show it
        else:
            del self.pictures[picture]
        # The pair keeps its id, and takes the sharper copy, or the one that was retouched.
        old = self.pictures[same_as]
        if max(new.size) > max(old.size) or self._names.get(same_as) == file.label:
            self.pictures[same_as] = replace(new, twins=old.twins)
        return same_as

    def _has_copy(self, picture: str) -> bool:
        """A copy from format 1, which has no likeness, was cropped and is made again."""
        known = self.pictures.get(picture)
        return bool(known and known.likeness and self._staging.holds(known.file))

    @cached_property
    def _gallery(self) -> "Gallery":
        from game.decks.pictures.likeness import Gallery

        pictures, staging = self.pictures, self._staging
        gallery = Gallery(lambda name: staging.locate(pictures[name].file).read_bytes())
        for name in filter(self._has_copy, pictures):
            gallery.restore(name, pictures[name].likeness)
        return gallery


def make_framed_copies(manifest: Manifest, staging: Staging) -> None:
    for card in manifest.cards():
        if card.picture and card.framing != AS_IT_IS and not staging.holds(manifest.shown(card)):
            from game.decks.pictures.copies import edited

            if staging.holds(whole := manifest.pictures[card.picture].file):
                copy, framing = staging.locate(whole).read_bytes(), card.framing
                staging.keep(
                    manifest.shown(card), edited(copy, framing.quarter_turns, framing.crop)
                )


def _content(path: Path, most: int) -> bytes | None:
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise FlawError(Flaw.UNREADABLE) from error
    return content if len(content) <= most else None
