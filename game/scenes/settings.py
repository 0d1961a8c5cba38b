"""Settings. Each applies at once, also over a game in progress."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from importlib import import_module
from itertools import filterfalse
from typing import Any, TypeVar, get_args

from game.decks.examples import examples
from game.language import _, in_language, language_name, languages, pgettext
from game.players.access import applies
from game.players.achievements import Prize
from game.scenes.shared.access import access_words, value_names
from game.scenes.shared.capabilities import Part
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import Dialog
from game.scenes.shared.page import Page
from game.scenes.shared.rewards import rewards
from game.scenes.shared.silence import why_silent
from game.settings import Pace, Reach, Scan, Settings
from game.text.fonts import SHAPING, is_plain
from game.themes import themes
from game.ui import cards
from game.ui.choices import options, stepper, switch
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HAIR, LABEL, LINE, NEAR, NOTE, PAD, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import fit
from game.ui.words import percent

T = TypeVar("T")
Edit = Callable[[Settings, T], Settings]
Row = Callable[[Sheet, Box], None]

_PREVIEW = "# AS 6D 10C QH KS"
_ACCESS = (
    *("large_text", "text_size", "scan", "scan_ms", "dwell", "dwell_ms"),
    *("steady_hand", "reduced_motion", "captions"),
)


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
            tabs, body = body.left(190, PAD)
            boxes = tabs.stack(len(Tab), 58)
        else:
            tabs, body = body.top(2 * (TOUCH + 4) + 6, PAD)
            boxes = tabs.cells(2, 2, NEAR)
        names = {
            Tab.GAME: _("Game"),
            Tab.LOOK: _("Look and sound"),
            Tab.ACCESS: _("Access"),
            Tab.LANGUAGE: _("Language"),
        }
        capabilities = self.context.capabilities
        if not capabilities.shows(Part.SETTINGS):
            names = {Tab.LANGUAGE: names[Tab.LANGUAGE]}
        elif len(capabilities.languages) == 1:
            del names[Tab.LANGUAGE]
        if shaped := [*filterfalse(is_plain, map(language_name, capabilities.languages))]:
            self.prepaints += [partial(import_module, name) for name in SHAPING]
            # Setting each name once opens its font, which the Language tab would wait for.
            self.prepaints += [partial(fit, n, sheet.type(LABEL), sheet.size(body)) for n in shaped]
        options(sheet, boxes[: len(names)], "tab", names, self._tab, self._open)
        rows = {
            Tab.GAME: self._game,
            Tab.LOOK: self._look,
            Tab.ACCESS: self._access,
            Tab.LANGUAGE: self._language,
        }[self._tab](self.context.settings)
        if self.context.set_aside:
            rows.insert(0, self._own_settings)
        least = BUTTON if sheet.box.wide else BUTTON + LINE  # upright, a label is above its choices
        height = max(least, min(72 if body.wide else 92, (body.h - GAP) / len(rows) - GAP))
        body = body._replace(h=min(body.h, len(rows) * (height + GAP) + GAP))
        sheet.panel(body)
        part, cells = self.scroller.lay(sheet, body.inset(GAP), len(rows), height, gap=GAP)
        for index, cell in cells.items():
            rows[index](part, cell)

    def _own_settings(self, sheet: Sheet, box: Box) -> None:
        labels = ", ".join(access_words()[name][0] for name in self.context.set_aside)
        text = _("These are a player’s settings, so a change lasts only for this game: {settings}")
        text = text.format(settings=labels)
        sheet.text(text, box.inset(PAD, 0), NOTE, sheet.theme.accent)
        self.spoken += f". {text}"

    def _open(self, tab: Tab) -> None:
        self._tab = tab
        self.scroller.rewind()

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._voice_seen != self.context.voice.available:
            self._voice_seen = self.context.voice.available
            self.refresh()

    def _game(self, now: Settings) -> list[Row]:
        paces = {
            Pace.SLOW: pgettext("pace", "Slow"),
            Pace.NORMAL: pgettext("pace", "Normal"),
            Pace.FAST: pgettext("pace", "Fast"),
        }
        rows = [
            self._choice(now.pace, lambda s, new: replace(s, pace=new), _("Pace"), paces),
            self._access_row(now, "hold"),
        ]
        if self.context.capabilities.owns_screen:
            rows.append(
                self._switch(
                    now.fullscreen,
                    lambda s, on: replace(s, fullscreen=on),
                    _("Fullscreen"),
                    _("F11 does this too."),
                )
            )
            note = _("Players sit round a screen that lies flat.")
            rows.append(
                self._switch(
                    now.tabletop, lambda s, on: replace(s, tabletop=on), _("Tabletop"), note
                )
            )
        if now.tabletop:
            reaches = {reach: percent(reach) for reach in sorted(get_args(Reach))}
            rows.append(
                self._choice(
                    now.reach, lambda s, new: replace(s, reach=new), _("Grid size"), reaches
                )
            )
        return rows

    def _look(self, now: Settings) -> list[Row]:
        earned = rewards(self.context, Prize.TABLE)
        # The table in use stays, though whoever earned it has been deleted.
        unearned = {one.id for one in earned if not earned[one]} - {now.theme}
        tables = {one.id: in_language(one.name) for one in themes() if one.id not in unearned}
        if own := self.context.capabilities.theme:
            kept = {theme.id: tables[theme.id] for theme in themes() if theme.insists_on_back}
            tables = {own.id: _("Standard"), **kept}
        rows = [self._choice(now.theme, lambda s, new: replace(s, theme=new), _("Table"), tables)]
        rows += self._backs(now)
        if self.context.capabilities.offers_playing_cards:
            rows.append(self._access_row(now, "large_index"))
        if self.context.capabilities.owns_screen:
            rows += self._volumes(now)
        return [
            self._preview,
            *rows,
            self._switch(now.muted, lambda s, on: replace(s, muted=on), _("Mute")),
        ]

    def _backs(self, now: Settings) -> list[Row]:
        earned = rewards(self.context, Prize.BACK)
        backs = {one.id: one.name for one in earned if earned[one] or one.id == now.back}
        if not (backs and self.context.capabilities.history):
            return []
        names, chosen = {"": _("Standard"), **backs}, now.back if now.back in backs else ""
        rows = [self._choice(chosen, lambda s, new: replace(s, back=new), _("Card back"), names)]
        style = self.context.card_style(self.context.setup.deck)
        if chosen and (style.theme.insists_on_back or (style.deck and style.deck.back)):
            rows.append(self._back_kept)
        return rows

    def _back_kept(self, sheet: Sheet, box: Box) -> None:
        text = _("Some decks, and the high-contrast table, keep their own back.")
        sheet.text(text, box.inset(PAD, 0), NOTE, sheet.theme.accent)
        self.spoken += f". {text}"

    def _volumes(self, now: Settings) -> list[Row]:
        steps = sorted({*range(0, 101, 10), now.volume, now.music_volume})
        shares = {step: percent(step) for step in steps}
        return [
            self._choice(now.volume, lambda s, new: replace(s, volume=new), _("Volume"), shares),
            self._choice(
                now.music_volume, lambda s, new: replace(s, music_volume=new), _("Music"), shares
            ),
            self._switch(
                now.music_in_games,
                lambda s, on: replace(s, music_in_games=on),
                _("Music during a game"),
            ),
        ]

    def _preview(self, sheet: Sheet, box: Box) -> None:
        setup = self.context.display_setup
        style = self.context.card_style(setup.deck)
        hand = examples(style.deck, setup).hand(_PREVIEW)
        places = box.within(w=box.h * 7 * style.shape).columns(len(hand), TIGHT)
        size = style.size(*sheet.size(places[0]))
        for face, place in zip(hand, places, strict=True):
            paint = partial(cards.face, face) if face else cards.back
            sheet.picture(place, partial(paint, size, style))

    def _access(self, now: Settings) -> list[Row]:
        self.context.voice.start()
        if note := why_silent(self.context.voice.lack):
            speech: Row = partial(
                switch, label=_("Speech"), on=False, turn=lambda on: None, note=note
            )
        else:
            speech = self._access_row(now, "speech")
        rows = [*(self._access_row(now, name) for name in _ACCESS if applies(name, now)), speech]
        if now.speech and self.context.voice.available is not False:
            rows.append(self._access_row(now, "speech_rate"))
        return [*rows, self._access_row(now, "coordinates")]

    def _access_row(self, now: Settings, name: str) -> Row:
        def edit(settings: Settings, value: Any) -> Settings:
            return replace(settings, **{name: value})

        (label, note), value = access_words()[name], getattr(now, name)
        if isinstance(value, bool):
            return self._switch(value, edit, label, note)
        return self._choice(value, edit, label, value_names(name))

    def _language(self, now: Settings) -> list[Row]:
        choose = partial(self._set, lambda s, code: replace(s, language=code))

        def row(code: str | None, name: str, sheet: Sheet, box: Box) -> None:
            options(sheet, [box], "language", {code: name}, now.language, choose)

        offered = self.context.capabilities.languages
        rows: list[Row] = [partial(row, code, language_name(code)) for code in offered]
        if offered != languages():
            return rows
        return [*rows, partial(row, None, _("Same as the computer"))]

    def _switch(self, on: bool, edit: Edit[bool], label: str, note: str = "") -> Row:
        return lambda sheet, box: switch(sheet, box, label, on, partial(self._set, edit), note)

    def _choice(self, chosen: T, edit: Edit[T], label: str, names: Mapping[T, str]) -> Row:
        choose = partial(self._set, edit)

        def row(sheet: Sheet, box: Box) -> None:
            if sheet.box.wide:
                control, words = box.within(h=BUTTON).right(box.w * 0.66)
            else:
                control, words = box.bottom(TOUCH + 6, HAIR)
            sheet.text(label, words.inset(PAD, 0), LABEL)
            if len(names) > 4:
                stepper(sheet, control, label, names, chosen, choose)
            else:
                boxes = control.columns(len(names), NEAR)
                options(sheet, boxes, label, names, chosen, choose, spoken=label)

        return row

    def _set(self, edit: Edit[T], value: T) -> None:
        change = partial(self.context.change, lambda settings: edit(settings, value))
        now = self.context.settings
        new = edit(now, value)
        if now.scan not in (Scan.OFF, new.scan) or now.dwell > new.dwell:
            title = _("Change the controls?")
            text = _("You may need someone’s help to change it back.")
            answers = {_("Cancel"): None, _("Change"): change}
            self.context.go.open(Dialog(self.context, title, text, answers))
        else:
            change()
