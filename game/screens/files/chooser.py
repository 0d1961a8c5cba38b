"""The file chooser."""

import sys
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

from game.engine.background import BackgroundTask
from game.language import _, ngettext
from game.screens.context import Context
from game.screens.files.listing import MOST_LISTED, Entry, FileKind, FolderTrouble, Listing, listing
from game.screens.files.places import Location, places
from game.screens.files.tiles import FileTiles
from game.screens.page import Page
from game.text.cleaning import legible
from game.ui.buttons import Button, IconButton, MainButton
from game.ui.containers import Column, Message, Row, Scroll, Tiles
from game.ui.scales import CARD, SMALL
from game.ui.widgets import CENTRE, QUIET, START, Text, Widget

_LOOK_AGAIN_MS = 1000
_TILE_WIDTH = 175


class Wanted(Enum):
    """What the player is asked to choose."""

    PICTURES = auto()  # a folder, or any number of pictures
    PICTURE = auto()
    SHEET = auto()  # or a shared deck
    SOUND = auto()
    BACKUP = auto()
    FOLDER = auto()  # to save in


_SHOWN = {
    Wanted.PICTURES: {FileKind.PICTURE},
    Wanted.PICTURE: {FileKind.PICTURE},
    Wanted.SHEET: {FileKind.SHEET, FileKind.ZIP},
    Wanted.SOUND: {FileKind.SOUND},
    Wanted.BACKUP: {FileKind.ZIP},
    Wanted.FOLDER: set(),
}


class FileChooser(Page):
    """A page for browsing places and folders. It closes, and then calls `chosen` with the paths.

    Only PICTURES can give more than one path.
    """

    beside_list = "use"

    def __init__(
        self,
        context: Context,
        wanted: Wanted,
        title: str,
        chosen: Callable[[Sequence[Path]], object],
        start: Path | None = None,
    ) -> None:
        super().__init__(context)
        self._wanted, self._title, self._chosen = wanted, title, chosen
        self._kinds = {FileKind.FOLDER, *_SHOWN[wanted]}
        self._tiles = FileTiles(next(iter(self._kinds & {FileKind.PICTURE, FileKind.SHEET}), None))
        self._places: list[Location] = []
        self._marked: dict[Path, None] = {}
        self._look_for_places()
        self._enter(start)

    @property
    def loading(self) -> bool:
        shown = self._listing if self._folder else self._places
        return not shown or self._tiles.cache.busy

    def content(self) -> Widget:
        self._tiles.cache.drop_requests()
        if self._folder is None:
            hint = _("A drive or a memory card shows here once it is plugged in.")
            places = Tiles(self._places, self._place, tile_width=_TILE_WIDTH, align=START)
            page = self.titled(self._heading, Scroll(places), Text(hint, SMALL, QUIET, CENTRE))
            self.spoken += f". {hint}"
            return page
        cancel = IconButton("close", _("Cancel"), super().back, "cancel")
        return self.titled(self._heading, self._entries(), self._foot(self._folder), corner=cancel)

    @property
    def _heading(self) -> str:
        if self._folder is None:
            return self._title
        names = {place.path: place.name for place in self._places}
        return names.get(self._folder) or legible(self._folder.name)

    def _place(self, place: Location) -> Widget:
        path, name, icon = place
        peeks = self._may_peek() and not place.holds_everything
        return self._tiles.folder(path, name, icon, partial(self._enter, path), peeks)

    def _entries(self) -> Widget:
        if not (found := self._listing):
            return Message("clock", _("Looking…"))
        if not found.entries:
            return Message("folder", self._why_empty(found))
        tiles = Scroll(Tiles(found.entries, self._entry, tile_width=_TILE_WIDTH, align=START))
        if not found.cut_short:
            return tiles
        text = _("Only {count} of the files here are shown.").format(count=MOST_LISTED)
        return Column(tiles, Text(text, SMALL, QUIET, CENTRE))

    def _entry(self, entry: Entry) -> Widget:
        path, name = entry.path, entry.name
        if entry.kind is FileKind.FOLDER:
            enter = partial(self._enter, path)
            return self._tiles.folder(path, name, "folder", enter, self._may_peek())
        pick = partial(self._pick, entry)
        return self._tiles.file(path, name, entry.kind, pick, path in self._marked)

    def _may_peek(self) -> bool:
        """Whether the folders on show may be read for their tiles, before they are opened.

        macOS asks for permission at the first read of Desktop, Documents, Downloads or a drive.
        So there it is only done inside a place that the player has opened.
        """
        if sys.platform == "darwin":
            places = (place.path for place in self._places if not place.holds_everything)
            return self._folder is not None and any(map(self._folder.is_relative_to, places))
        return True

    def _why_empty(self, found: Listing) -> str:
        if found.trouble is FolderTrouble.GONE:
            return _("This folder is no longer there.")
        if found.trouble:
            return _("This folder cannot be read.")
        if self._wanted is Wanted.FOLDER:
            return _("There are no other folders in this one.")
        if self._wanted is Wanted.SHEET:
            return _("There are no spreadsheets or decks here.")
        if self._wanted is Wanted.SOUND:
            return _("There are no WAV, OGG, MP3 or FLAC files here.")
        if self._wanted is Wanted.BACKUP:
            return _("There are no backups here.")
        return _("There are no pictures here.")

    def _foot(self, folder: Path) -> Widget | None:
        if count := len(self._marked):
            label = ngettext("Use {count} picture", "Use {count} pictures", count)
            use = partial(self._finish, list(self._marked))
            clear = Button(_("Clear selection"), self._marked.clear)
            return Row(clear, MainButton(label.format(count=count), use, key="use"), max_width=CARD)
        if self._wanted not in (Wanted.PICTURES, Wanted.FOLDER):
            return None
        found, saving = self._listing, self._wanted is Wanted.FOLDER
        usable = found and not found.trouble and (saving or found.entries)
        label = _("Save here") if saving else _("Use this folder")
        action = partial(self._finish, [folder]) if usable else None
        return MainButton(label, action, key="use", max_width=2 * _TILE_WIDTH)

    def back(self) -> None:
        """Go up a folder, or from the list of places, close."""
        if (left := self._folder) is None:
            super().back()
            return
        at_top = left == left.parent or any(place.path == left for place in self._places)
        self._enter(None if at_top else left.parent, left)
        self.refresh()

    def update(self, ms: int) -> None:
        changed = [self._take_places(), self._take_listing(), self._tiles.cache.advance()]
        if any(changed):
            self.refresh()
        super().update(ms)

    def _enter(self, folder: Path | None, came_from: Path | None = None) -> None:
        self._folder, self._came_from = folder, came_from
        self._listing: Listing | None = None
        self._reading: BackgroundTask[Listing] | None = None
        self._read_at = 0.0
        self.scroller.rewind()
        self.controls.let_go()
        if folder is None and self._places:
            self.controls.focus = "folder", self._places[0].path
        self.context.voice.say(self._heading, interrupt=True)

    def _look_for_places(self) -> None:
        self._looking, self._looked_at = BackgroundTask(places), self.tweens.now

    def _take_places(self) -> bool:
        if not self._looking.done:
            return False
        before, self._places = self._places, self._looking.result or []
        if not before and self._places and self._folder is None:
            self.controls.focus = "folder", self._places[0].path
        if self.tweens.now > self._looked_at + _LOOK_AGAIN_MS:
            self._look_for_places()
        return self._places != before

    def _take_listing(self) -> bool:
        if self._folder and self._reading is None and self.tweens.now >= self._read_at:
            self._reading = BackgroundTask(
                partial(listing, self._folder, self._kinds, self._listing)
            )
        if not (self._reading and self._reading.done):
            return False
        before, self._listing = self._listing, self._reading.result
        self._reading, self._read_at = None, self.tweens.now + _LOOK_AGAIN_MS
        if self._listing and before is None:
            self._arrive(self._listing)
        return self._listing is not before

    def _arrive(self, found: Listing) -> None:
        """Focus the folder that has just been left, or else the first entry."""
        if not found.entries:
            self.context.voice.say(self._why_empty(found))
            return
        locations, left = [entry.location for entry in found.entries], str(self._came_from)
        index = locations.index(left) if left in locations else 0
        entry = found.entries[index]
        self.controls.focus = "folder" if entry.kind is FileKind.FOLDER else "file", entry.path
        self.scroller.start_at(index)

    def _pick(self, entry: Entry) -> None:
        if self._wanted is not Wanted.PICTURES:
            self._finish([entry.path])
        elif entry.path in self._marked:
            del self._marked[entry.path]
        else:
            self._marked[entry.path] = None

    def _finish(self, paths: Sequence[Path]) -> None:
        super().back()
        self._chosen(paths)
