"""The file chooser."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from pathlib import Path

from game.language import _, ngettext
from game.scenes.shared.context import Context
from game.scenes.shared.files import tiles
from game.scenes.shared.files.errands import Errand
from game.scenes.shared.files.listing import (
    MOST_LISTED,
    Entry,
    FolderTrouble,
    Listing,
    Sort,
    listing,
)
from game.scenes.shared.files.places import Location, places
from game.scenes.shared.header import header_corner
from game.scenes.shared.page import Page
from game.text.cleaning import legible
from game.ui.buttons import Kind, button, icon_button
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, LARGE, PAD, SMALL, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_LOOK_AGAIN_MS = 1000
_TILE_WIDTH = 180


class Wanted(Enum):
    PICTURES = auto()  # a folder, or any number of pictures
    PICTURE = auto()
    SHEET = auto()
    FOLDER = auto()  # to save in


_SHOWN = {Wanted.PICTURES: Sort.PICTURE, Wanted.PICTURE: Sort.PICTURE, Wanted.SHEET: Sort.SHEET}


class FileChooser(Page):
    """`chosen` is called once this page has closed. Only PICTURES can give more than one path."""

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
        self._sorts = {Sort.FOLDER, _SHOWN.get(wanted, Sort.FOLDER)}
        self._tiles = tiles.Tiles(_SHOWN.get(wanted))
        self._places: list[Location] = []
        self._marked: dict[Path, None] = {}
        self._look_for_places()
        self._enter(start)

    @property
    def loading(self) -> bool:
        shown = self._listing if self._folder else self._places
        return not shown or self._tiles.errands.busy

    def build(self, sheet: Sheet) -> None:
        self._tiles.errands.forget_wishes()
        body = self.header(sheet, self._heading)
        if self._folder:
            corner = header_corner(body)
            icon_button(sheet, corner, "close", _("Cancel"), super().back, "cancel")
        if self._marked or (self._folder and self._wanted in (Wanted.PICTURES, Wanted.FOLDER)):
            foot, body = body.bottom(BUTTON)
            self._build_foot(sheet, foot)
        if self._folder is None:
            self._build_places(sheet, body)
        elif self._listing:
            self._build_listing(sheet, body, self._listing)
        else:
            _build_message(sheet, body, "clock", _("Looking…"))

    @property
    def _heading(self) -> str:
        if self._folder is None:
            return self._title
        names = {place.path: place.name for place in self._places}
        return names.get(self._folder) or legible(self._folder.name)

    def _lay(self, sheet: Sheet, box: Box, count: int) -> tuple[Sheet, dict[int, Box]]:
        columns = max(3, round(box.w / _TILE_WIDTH))
        return self.scroller.lay(sheet, box, count, tiles.HEIGHT, columns)

    def _build_places(self, sheet: Sheet, box: Box) -> None:
        note, box = box.bottom(TOUCH, 0)
        hint = _("A drive or a memory card shows here once it is plugged in.")
        self.spoken += f". {hint}"
        sheet.text(hint, note, SMALL, sheet.theme.quiet, Align.CENTRE)
        height = min(box.h / 2 - GAP, 1.3 * tiles.HEIGHT)
        part, cells = self.scroller.lay(sheet, box, len(self._places), height, 4 if box.wide else 2)
        for index, cell in cells.items():
            path, name, icon = self._places[index]
            peeks = icon not in ("home", "disk")  # all that is in them would say nothing
            self._tiles.folder(part, cell, path, name, icon, partial(self._enter, path), peeks)

    def _build_listing(self, sheet: Sheet, box: Box, found: Listing) -> None:
        if not found.entries:
            _build_message(sheet, box, "folder", self._why_empty(found))
        if found.cut_short:
            note, box = box.bottom(TOUCH, 0)
            text = _("Only {count} of the files here are shown.").format(count=MOST_LISTED)
            sheet.text(text, note, SMALL, sheet.theme.quiet, Align.CENTRE)
        part, cells = self._lay(sheet, box, len(found.entries))
        for index, cell in cells.items():
            entry = found.entries[index]
            path, name = entry.path, entry.name
            if entry.sort is Sort.FOLDER:
                enter = partial(self._enter, path)
                self._tiles.folder(part, cell, path, name, "folder", enter, peeks=True)
            else:
                pick = partial(self._pick, entry)
                self._tiles.file(part, cell, path, name, entry.sort, pick, path in self._marked)

    def _why_empty(self, found: Listing) -> str:
        if found.trouble is FolderTrouble.GONE:
            return _("This folder is no longer there.")
        if found.trouble:
            return _("This folder cannot be read.")
        if self._wanted is Wanted.FOLDER:
            return _("There are no other folders in this one.")
        if self._wanted is Wanted.SHEET:
            return _("There are no spreadsheets here.")
        return _("There are no pictures here.")

    def _build_foot(self, sheet: Sheet, foot: Box) -> None:
        if count := len(self._marked):
            clear, main = foot.within(w=560).columns((2, 3))
            button(sheet, clear, _("Clear selection"), self._marked.clear)
            label = ngettext("Use {count} picture", "Use {count} pictures", count)
            use = partial(self._finish, list(self._marked))
            button(sheet, main, label.format(count=count), use, kind=Kind.MAIN, key="use")
        elif self._folder:
            found, saving = self._listing, self._wanted is Wanted.FOLDER
            usable = found and not found.trouble and (saving or found.entries)
            label = _("Save here") if saving else _("Use this folder")
            action = partial(self._finish, [self._folder]) if usable else None
            button(sheet, foot.within(w=340), label, action, kind=Kind.MAIN, key="use", style=LARGE)

    def back(self) -> None:
        """Goes up a folder, and from the places it closes."""
        if (left := self._folder) is None:
            super().back()
            return
        at_top = left == left.parent or any(place.path == left for place in self._places)
        self._enter(None if at_top else left.parent, left)
        self.refresh()

    def update(self, ms: int) -> None:
        changed = [self._take_places(), self._take_listing(), self._tiles.errands.advance()]
        if any(changed):
            self.refresh()
        super().update(ms)

    def _enter(self, folder: Path | None, came_from: Path | None = None) -> None:
        self._folder, self._came_from = folder, came_from
        self._listing: Listing | None = None
        self._reading: Errand[Listing] | None = None
        self._read_at = 0.0
        self.scroller.rewind()
        self.controls.let_go()
        if folder is None and self._places:
            self.controls.focus = "folder", self._places[0].path
        self.context.voice.say(self._heading, interrupt=True)

    def _look_for_places(self) -> None:
        self._looking, self._looked_at = Errand(places), self.tweens.now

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
            self._reading = Errand(partial(listing, self._folder, self._sorts, self._listing))
        if not (self._reading and self._reading.done):
            return False
        before, self._listing = self._listing, self._reading.result
        self._reading, self._read_at = None, self.tweens.now + _LOOK_AGAIN_MS
        if self._listing and before is None:
            self._arrive(self._listing)
        return self._listing is not before

    def _arrive(self, found: Listing) -> None:
        """The focus goes to the folder that has just been left, or else to the first entry."""
        if not found.entries:
            self.context.voice.say(self._why_empty(found))
            return
        locations, left = [entry.location for entry in found.entries], str(self._came_from)
        index = locations.index(left) if left in locations else 0
        entry = found.entries[index]
        self.controls.focus = "folder" if entry.sort is Sort.FOLDER else "file", entry.path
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


def _build_message(sheet: Sheet, box: Box, icon: str, text: str) -> None:
    picture, words = box.inset(PAD).within(h=2 * BIG_BUTTON + GAP).rows(2)
    sheet.icon(icon, picture, sheet.theme.quiet)
    sheet.text(text, words, LARGE, align=Align.CENTRE)
