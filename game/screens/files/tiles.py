"""How a folder, a picture and a sheet look in the file chooser."""

from pathlib import Path

from pygame import Surface

from game.engine.background import BackgroundCache
from game.language import ngettext
from game.screens.files.listing import FileKind, Peek, peek
from game.screens.files.thumbnails import thumbnail
from game.themes import INK
from game.ui.buttons import Action, Tile, chosen_if
from game.ui.containers import Aligned, Column, Container
from game.ui.layout import Box
from game.ui.scales import BADGE, BUTTON, HAIR, LABEL, LINE, NEAR, NOTE, TIGHT
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Drawing, Icon, Text, Widget

_HEIGHT = 150
_TILT = 9
_ICONS = {FileKind.SHEET: "sheet", FileKind.ZIP: "cards", FileKind.SOUND: "sound"}


class FileTiles:
    """Makes the tiles, and fetches their thumbnails. A folder's tile counts `counted` files."""

    def __init__(self, counted: FileKind | None) -> None:
        self.cache = BackgroundCache()
        self._counted = counted

    def folder(self, path: Path, name: str, icon: str, enter: Action, peeks: bool) -> Widget:
        inside = self.cache.get(peek, path, self._counted) if peeks and self._counted else None
        count = self._count(inside) if inside else ""
        picture: Widget = Icon(icon, BUTTON, ACCENT)
        if inside and inside.pictures:
            sign = Aligned(Icon(icon, LINE, ACCENT), START, START)
            picture = Container(Drawing(self._fan, inside.pictures), sign)
        words = Text(name, LABEL, align=CENTRE, lines=1), Text(count, NOTE, QUIET, CENTRE)
        face = Column(Container(picture, grow=1), *words, gap=0)
        return Tile(face, f"{name}. {count}", enter, ("folder", path), height=_HEIGHT)

    def file(self, path: Path, name: str, kind: FileKind, pick: Action, chosen: bool) -> Widget:
        if kind in _ICONS:
            face = Column(Icon(_ICONS[kind], BUTTON), Text(name, LABEL, align=CENTRE, lines=2))
        else:
            picture = Drawing(self._thumbnail, path, chosen, grow=1)
            face = Column(picture, Text(name, NOTE, align=CENTRE, lines=1), gap=HAIR)
        return Tile(face, name, pick, ("file", path), chosen_if(chosen), height=_HEIGHT)

    def _thumbnail(self, sheet: Sheet, box: Box, path: Path, chosen: bool) -> None:
        made = self.cache.get(thumbnail, path, sheet.size(box))
        if made and made.sprite:
            _put(sheet, box, made.sprite)
        else:
            sheet.icon(made.icon if made else "picture", box.within(BADGE, BADGE), sheet.theme.line)
        if chosen:
            mark = box.right(BADGE)[0].top(BADGE)[0]
            sheet.panel(mark, sheet.theme.accent, INK, BADGE / 2)
            sheet.icon("check", mark.inset(NEAR), sheet.theme.on_accent)

    def _fan(self, sheet: Sheet, box: Box, pictures: tuple[Path, ...]) -> None:
        size = sheet.px(box.w * 0.52), sheet.px(box.h * 0.8)
        # The first lies in the middle, and on top.
        for step, path in reversed(list(zip((0, -1, 1), pictures, strict=False))):
            made = self.cache.get(thumbnail, path, size, -step * _TILT)
            if made and made.sprite:
                place = box._replace(x=box.x + step * box.w * 0.2, y=box.y + abs(step) * TIGHT)
                _put(sheet, place, made.sprite)

    def _count(self, inside: Peek) -> str:
        number = inside.files
        if not number:
            return ""
        if self._counted is FileKind.SHEET:
            text = ngettext("{count} spreadsheet", "{count} spreadsheets", number)
        else:
            text = ngettext("{count} picture", "{count} pictures", number)
        return text.format(count=f"{number}+" if inside.cut_short else number)


def _put(sheet: Sheet, box: Box, sprite: Surface) -> None:
    sheet.picture(box, lambda: sprite)
