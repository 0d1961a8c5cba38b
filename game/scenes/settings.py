"""Settings. Each applies at once, also over a game in progress."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import Any, get_args

from game.language import LANGUAGES, _, ngettext, pgettext
from game.rules.cards import Card
from game.rules.setup import PLAYING_CARDS
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.settings import Hold, Pace, Reach, ThemeName
from game.ui import cards
from game.ui.choices import options, stepper, switch
from game.ui.layout import TOUCH, Box
from game.ui.sheet import LABEL, Sheet

Row = Callable[[Sheet, Box], None]

_PREVIEW = ("AS", "6D", "10C", "QH", "KS")


class Tab(Enum):
    GAME = auto()
    LOOK = auto()
    ACCESS = auto()
    LANGUAGE = auto()


class SettingsPage(Page):
    def __init__(self, context: Context, tab: Tab) -> None:
        super().__init__(context)
        self._tab = tab
        self._voice_seen = context.voice.available
        self.controls.focus = ("tab", tab)

    def build(self, sheet: Sheet) -> None:
        body = self.header(sheet, _("Settings"), 860, 520)
        if body.wide:
            tabs, body = body.left(190, 12)
            boxes = tabs.stack(len(Tab), 58)
        else:
            tabs, body = body.top(2 * (TOUCH + 4) + 6, 12)
            boxes = tabs.cells(2, 2, 6)
        names = {
            Tab.GAME: _("Game"),
            Tab.LOOK: _("Look and sound"),
            Tab.ACCESS: _("Access"),
            Tab.LANGUAGE: _("Language"),
        }
        options(sheet, boxes, "tab", names, self._tab, partial(setattr, self, "_tab"))
        rows = {
            Tab.GAME: self._game,
            Tab.LOOK: self._look,
            Tab.ACCESS: self._access,
            Tab.LANGUAGE: self._language,
        }[self._tab]()
        boxes = body.inset(10).stack(len(rows), 72 if body.wide else 92)
        sheet.panel(body._replace(h=boxes[-1].y + boxes[-1].h + 10 - body.y))
        for row, box in zip(rows, boxes, strict=True):
            row(sheet, box)

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._voice_seen != self.context.voice.available:
            self._voice_seen = self.context.voice.available
            self.refresh()

    def _game(self) -> list[Row]:
        paces = {
            Pace.SLOW: pgettext("pace", "Slow"),
            Pace.NORMAL: pgettext("pace", "Normal"),
            Pace.FAST: pgettext("pace", "Fast"),
        }
        holds = {hold: _hold_name(hold) for hold in Hold}
        rows = [
            self._choice("pace", _("Pace"), paces),
            self._choice("hold", _("Show a miss"), holds),
        ]
        if self.context.capabilities.owns_screen:
            rows.append(self._switch("fullscreen", _("Fullscreen"), _("F11 does this too.")))
            note = _("Seats lie round the edges of a flat screen.")
            rows.append(self._switch("tabletop", _("Tabletop"), note))
        if self.context.settings.tabletop:
            reaches = {reach: _percent(reach) for reach in sorted(get_args(Reach))}
            rows.append(self._choice("reach", _("Grid size"), reaches))
        return rows

    def _look(self) -> list[Row]:
        themes = {
            ThemeName.EMERALD: _("Emerald"),
            ThemeName.MIDNIGHT: _("Midnight"),
            ThemeName.CONTRAST: _("High contrast"),
        }
        rows = [
            self._choice("theme", _("Table"), themes),
            self._switch("large_index", _("Large ranks"), _("Card faces that read from far away.")),
        ]
        if self.context.capabilities.owns_screen:
            steps = sorted({*range(0, 101, 10), self.context.settings.volume})
            rows.append(
                self._choice("volume", _("Volume"), {step: _percent(step) for step in steps})
            )
        return [self._preview, *rows, self._switch("muted", _("Mute"))]

    def _preview(self, sheet: Sheet, box: Box) -> None:
        style, places = (
            self.context.card_style(PLAYING_CARDS),
            box.within(w=box.h * 5).columns(6, 4),
        )
        size = cards.card_size(*sheet.size(places[0]))
        sheet.picture(places[0], partial(cards.back, style.theme, size))
        for code, place in zip(_PREVIEW, places[1:], strict=True):
            sheet.picture(place, partial(cards.face, Card.from_code(code), size, style))

    def _access(self) -> list[Row]:
        self.context.voice.start()
        if self.context.voice.available is False:
            note = _("No voice is available on this computer.")
            speech: Row = partial(
                switch, label=_("Speech"), on=False, turn=lambda on: None, note=note
            )
        else:
            speech = self._switch(
                "speech", _("Speech"), _("Cards, turns and buttons are read aloud.")
            )
        return [
            self._switch("large_text", _("Larger text")),
            self._switch("reduced_motion", _("Reduced motion"), _("Cards fade instead of moving.")),
            self._switch(
                "steady_hand", _("Steady hand"), _("Forgives long presses, slides and repeats.")
            ),
            self._switch("captions", _("Captions"), _("Each card is named, with its place.")),
            speech,
        ]

    def _language(self) -> list[Row]:
        def row(code: str | None, name: str, sheet: Sheet, box: Box) -> None:
            chosen, choose = self.context.settings.language, partial(self._set, "language")
            options(sheet, [box], "language", {code: name}, chosen, choose)

        names = [*LANGUAGES.items(), (None, _("Same as the computer"))]
        return [partial(row, code, name) for code, name in names]

    def _switch(self, setting: str, label: str, note: str = "") -> Row:
        on, turn = getattr(self.context.settings, setting), partial(self._set, setting)
        return lambda sheet, box: switch(sheet, box, label, on, turn, note)

    def _choice(self, setting: str, label: str, names: Mapping[Any, str]) -> Row:
        chosen, choose = getattr(self.context.settings, setting), partial(self._set, setting)

        def row(sheet: Sheet, box: Box) -> None:
            if sheet.box.wide:
                control, words = box.within(h=54).right(box.w * 0.66)
            else:
                control, words = box.bottom(TOUCH + 6, 2)
            sheet.text(label, words.inset(12, 0), LABEL)
            if len(names) > 4:
                stepper(sheet, control, label, names, chosen, choose)
            else:
                boxes = control.columns(len(names), 6)
                options(sheet, boxes, setting, names, chosen, choose, spoken=label)

        return row

    def _set(self, setting: str, value: object) -> None:
        self.context.change(**{setting: value})


def _percent(share: int) -> str:
    return _("{share}%").format(share=share)


def _hold_name(hold: Hold) -> str:
    if hold is Hold.BY_PACE:
        return _("As the pace says")
    if hold is Hold.UNTIL_TAPPED:
        return _("Until tapped")
    return ngettext("{count} second", "{count} seconds", int(hold)).format(count=int(hold))
