"""How a folder, a picture and a sheet look in the file chooser."""

from pathlib import Path

from pygame import Surface

from game.language import ngettext
from game.scenes.shared.files.errands import Errands
from game.scenes.shared.files.listing import Peek, Sort, peek
from game.scenes.shared.files.thumbnails import thumbnail
from game.themes import INK
from game.ui.buttons import Action, Kind, ink, tile
from game.ui.layout import Box
from game.ui.scales import BADGE, BUTTON, GAP, LABEL, LINE, NEAR, NOTE, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align

HEIGHT = 150
_TILT = 9


class Tiles:
    """`counted` is the sort of file that a folder's tile counts."""

    def __init__(self, counted: Sort | None) -> None:
        self.errands = Errands()
        self._counted = counted

    def folder(
        self, sheet: Sheet, box: Box, path: Path, name: str, icon: str, enter: Action, peeks: bool
    ) -> None:
        inside = self.errands.get(peek, path, self._counted) if peeks and self._counted else None
        count = self._count(inside) if inside else ""
        tile(sheet, box, f"{name}. {count}", enter, ("folder", path))
        words, show = box.inset(GAP, NEAR).bottom(2 * LINE, 0)
        title, note = words.rows((5, 4), 0)
        if inside and inside.pictures:
            self._fan(sheet, show, inside.pictures)
            sheet.icon(icon, show.left(LINE)[0].top(LINE)[0], sheet.theme.accent)
        else:
            sheet.icon(icon, show.within(BUTTON, BUTTON), sheet.theme.accent)
        sheet.text(name, title, LABEL, align=Align.CENTRE)
        sheet.text(count, note, NOTE, sheet.theme.quiet, Align.CENTRE)

    def file(
        self, sheet: Sheet, box: Box, path: Path, name: str, sort: Sort, pick: Action, chosen: bool
    ) -> None:
        kind = Kind.CHOSEN if chosen else Kind.PLAIN
        tile(sheet, box, name, pick, ("file", path), kind)
        colour = ink(sheet.theme, kind)
        if sort is Sort.SHEET:
            title, show = box.inset(GAP, NEAR).bottom(2 * LINE, 0)
            sheet.icon("sheet", show.within(BUTTON, BUTTON), colour)
            sheet.text(name, title, LABEL, colour, Align.CENTRE)
            return
        title, show = box.inset(GAP, NEAR).bottom(LINE, 0)
        made = self.errands.get(thumbnail, path, sheet.size(show))
        if made and made.sprite:
            _put(sheet, show, made.sprite)
        else:
            sheet.icon("close" if made else "picture", show.within(BADGE, BADGE), sheet.theme.line)
        sheet.text(name, title, NOTE, colour, Align.CENTRE)
        if chosen:
            mark = box.inset(TIGHT).right(BADGE)[0].top(BADGE)[0]
            sheet.panel(mark, sheet.theme.accent, INK, BADGE / 2)
            sheet.icon("check", mark.inset(NEAR), sheet.theme.on_accent)

    def _fan(self, sheet: Sheet, box: Box, pictures: tuple[Path, ...]) -> None:
        size = sheet.px(box.w * 0.52), sheet.px(box.h * 0.8)
        # The first lies in the middle, and on top.
        for step, path in reversed(list(zip((0, -1, 1), pictures, strict=False))):
            made = self.errands.get(thumbnail, path, size, -step * _TILT)
            if made and made.sprite:
                place = box._replace(x=box.x + step * box.w * 0.2, y=box.y + abs(step) * TIGHT)
                _put(sheet, place, made.sprite)

    def _count(self, inside: Peek) -> str:
        number = inside.files
        if not number:
            return ""
        if self._counted is Sort.SHEET:
            text = ngettext("{count} spreadsheet", "{count} spreadsheets", number)
        else:
            text = ngettext("{count} picture", "{count} pictures", number)
        return text.format(count=f"{number}+" if inside.cut_short else number)


def _put(sheet: Sheet, box: Box, sprite: Surface) -> None:
    sheet.picture(box, lambda: sprite)
