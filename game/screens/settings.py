"""Settings. Each applies at once, also over a game in progress."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any, get_args

from game.decks.examples import examples
from game.engine.devices import fullscreen_keys
from game.language import _, in_language, language_name, languages, pgettext
from game.players.access import applies
from game.players.achievements import Prize
from game.screens.access_settings import access_row, access_words
from game.screens.context import Context
from game.screens.dialog import Dialog
from game.screens.page import Page
from game.screens.pin import NewPinPad
from game.screens.policy import Part
from game.screens.rewards import rewards
from game.screens.silence import why_silent
from game.screens.switch_page import SwitchPage
from game.settings import Pace, Reach, Scan, Settings
from game.themes import themes
from game.ui.buttons import Button
from game.ui.containers import Padded, Row
from game.ui.forms import Choice, Field, Form, Tabs, Toggle, option_buttons
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import BIG_BUTTON, BUTTON, NEAR, NOTE, PAD, TIGHT
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, Drawing, Text, Widget
from game.ui.words import percent

_PREVIEW = "# AS 6D 10C QH KS"
_ACCESS = (
    *("large_text", "text_size", "scan", "scan_ms", "dwell", "dwell_ms"),
    *("steady_hand", "reduced_motion", "captions"),
)


class Tab(Enum):
    """The tabs of Settings."""

    GAME = auto()
    LOOK = auto()
    ACCESS = auto()
    LANGUAGE = auto()


class SettingsPage(Page):
    """Settings, open at one tab."""

    def __init__(self, context: Context, tab: Tab) -> None:
        super().__init__(context)
        self._tab = tab
        self._voice_seen = context.voice.available
        self.controls.focus = ("tab", tab)

    def content(self) -> Widget:
        names = {
            Tab.GAME: _("Game"),
            Tab.LOOK: _("Look and sound"),
            Tab.ACCESS: _("Access"),
            Tab.LANGUAGE: _("Language"),
        }
        policy = self.context.policy
        if not policy.shows(Part.SETTINGS):
            names = {Tab.LANGUAGE: names[Tab.LANGUAGE]}
        elif len(policy.languages) == 1:
            del names[Tab.LANGUAGE]
        self._remarks: list[str] = []
        rows = {
            Tab.GAME: self._game,
            Tab.LOOK: self._look,
            Tab.ACCESS: self._access,
            Tab.LANGUAGE: self._language,
        }[self._tab]
        form = Form(self._own_settings(), *rows(self.context.settings))
        page = self.titled(_("Settings"), Tabs(names, self._tab, self._open, form, beside=True))
        self.spoken = ". ".join((self.spoken, *self._remarks))
        return page

    def _own_settings(self) -> Widget | None:
        if not self.context.preferences.overridden:
            return None
        labels = ", ".join(access_words()[name][0] for name in self.context.preferences.overridden)
        text = _("These are a player’s settings, so a change lasts only for this game: {settings}")
        return self._remark(text.format(settings=labels))

    def _remark(self, text: str) -> Widget:
        self._remarks.append(text)
        return Padded(Text(text, NOTE, ACCENT), (PAD, TIGHT))

    def _open(self, tab: Tab) -> None:
        self._tab = tab
        self.scroller.rewind()

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._voice_seen != self.context.voice.available:
            self._voice_seen = self.context.voice.available
            self.refresh()

    def _game(self, now: Settings) -> Iterator[Widget]:
        paces = {
            Pace.SLOW: pgettext("pace", "Slow"),
            Pace.NORMAL: pgettext("pace", "Normal"),
            Pace.FAST: pgettext("pace", "Fast"),
        }
        yield self._choice("pace", _("Pace"), paces)
        yield self._access_row("hold")
        yield self._access_row("coordinates")
        if self.context.policy.owns_screen:
            note = _("{keys} does this too.").format(keys=fullscreen_keys())
            yield self._toggle("fullscreen", _("Fullscreen"), note)
            note = _("Players sit round a screen that lies flat.")
            yield self._toggle("tabletop", _("Tabletop"), note)
        if now.tabletop:
            reaches = {reach: percent(reach) for reach in sorted(get_args(Reach))}
            yield self._choice("reach", _("Grid size"), reaches)
        if self.context.stores.history:
            save = Button(_("Back up everything"), self.context.go.back_up, key="back up")
            restore = Button(_("Restore a backup"), self.context.go.restore, key="restore")
            yield Field(_("Backup"), Row(save, restore, gap=NEAR, wrap=True))
            note = _("The menu shows only the players. The rest needs the PIN.")
            yield Toggle(_("Lock with a PIN"), bool(now.pin), self._use_pin, note)

    def _use_pin(self, on: bool) -> None:
        if on:
            self.context.go.open(NewPinPad(self.context, self._lock))
        else:
            self._set("pin", "")

    def _lock(self, pin: str) -> None:
        self._set("pin", pin)
        self.context.go.lock()

    def _look(self, now: Settings) -> Iterator[Widget]:
        yield Drawing(self._preview, height=BIG_BUTTON)
        yield self._choice("theme", _("Table"), self._tables(now))
        yield from self._backs(now)
        if self.context.policy.offers_playing_cards:
            yield self._access_row("large_index")
        if self.context.policy.owns_screen:
            steps = sorted({*range(0, 101, 10), now.volume, now.music_volume})
            shares = {step: percent(step) for step in steps}
            yield self._choice("volume", _("Volume"), shares)
            yield self._choice("music_volume", _("Music"), shares)
            yield self._toggle("music_in_games", _("Music in classic games and races"))
        yield self._toggle("muted", _("Mute"))

    def _tables(self, now: Settings) -> dict[str, str]:
        earned = rewards(self.context, Prize.TABLE)
        # The table in use stays, though whoever earned it has been deleted.
        unearned = {one.id for one in earned if not earned[one]} - {now.theme}
        tables = {one.id: in_language(one.name) for one in themes() if one.id not in unearned}
        if own := self.context.policy.theme:
            kept = {theme.id: tables[theme.id] for theme in themes() if theme.insists_on_back}
            return {own.id: _("Standard"), **kept}
        return tables

    def _backs(self, now: Settings) -> Iterator[Widget]:
        earned = rewards(self.context, Prize.BACK)
        backs = {one.id: one.name for one in earned if earned[one] or one.id == now.back}
        if not (backs and self.context.stores.history):
            return
        names, chosen = {"": _("Standard"), **backs}, now.back if now.back in backs else ""
        yield Choice(_("Card back"), names, chosen, partial(self._set, "back"))
        style = self.context.card_style(self.context.setup.deck)
        if chosen and (style.theme.insists_on_back or (style.deck and style.deck.back)):
            yield self._remark(_("Some decks, and the high-contrast table, keep their own back."))

    def _preview(self, sheet: Sheet, box: Box) -> None:
        setup = self.context.display_setup
        style = self.context.card_style(setup.deck)
        hand = examples(style.deck, setup).hand(_PREVIEW)
        places = box.within(w=box.h * (len(hand) + 1) * style.shape).columns(len(hand), TIGHT)
        for face, place in zip(hand, places, strict=True):
            lay_card(sheet, place, face, style)

    def _access(self, now: Settings) -> Iterator[Widget]:
        voice = self.context.voice
        voice.start()
        for name in _ACCESS:
            if applies(name, now):
                yield self._access_row(name)
            if name == "scan":
                yield from self._switch_rows(now)
        if note := why_silent(voice.lack):
            yield Toggle(_("Speech"), False, lambda on: None, note)
        else:
            yield self._access_row("speech")
        if now.speech and voice.available is not False:
            yield self._access_row("speech_rate")

    def _switch_rows(self, now: Settings) -> Iterator[Widget]:
        """Yield a row for each switch. The first shows without scanning, for a saved player's."""
        labels = {"first_switch": _("Your switch")}
        if now.scan is Scan.TWO_SWITCHES:
            labels = {
                "first_switch": _("Switch that moves"),
                "second_switch": _("Switch that chooses"),
            }
        for name, label in labels.items():
            pressed = getattr(now, name) or _("Standard")
            listen = partial(self._listen_for, name, label)
            yield Field(label, Button(pressed, listen, key=name, spoken=f"{label}: {pressed}"))

    def _listen_for(self, name: str, label: str) -> None:
        def chosen(pressed: str) -> None:
            for other in ("first_switch", "second_switch"):
                if getattr(self.context.settings, other) == pressed:
                    self._set(other, "")
            self._set(name, pressed)

        self.context.go.open(SwitchPage(self.context, label, chosen))

    def _language(self, now: Settings) -> list[Widget]:
        offered = self.context.policy.languages
        names: dict[str | None, str] = {code: language_name(code) for code in offered}
        if offered == languages():
            names[None] = _("Same as the computer")
        choose = partial(self._set, "language")
        return option_buttons("language", names, now.language, choose, height=BUTTON)

    def _access_row(self, name: str) -> Widget:
        return access_row(name, getattr(self.context.settings, name), partial(self._set, name))

    def _toggle(self, name: str, label: str, note: str = "") -> Widget:
        return Toggle(label, getattr(self.context.settings, name), partial(self._set, name), note)

    def _choice(self, name: str, label: str, names: Mapping[Any, str]) -> Widget:
        return Choice(label, names, getattr(self.context.settings, name), partial(self._set, name))

    def _set(self, name: str, value: Any) -> None:
        """Change a setting. Ask first if that takes away someone's way of playing."""

        def edit(settings: Settings) -> Settings:
            return replace(settings, **{name: value})

        change = partial(self.context.preferences.change, edit)
        now = self.context.settings
        new = edit(now)
        if now.scan not in (Scan.OFF, new.scan) or now.dwell > new.dwell:
            title = _("Change the controls?")
            text = _("You may need someone’s help to change it back.")
            answers = {_("Cancel"): None, _("Change"): change}
            self.context.go.open(Dialog(self.context, title, text, answers))
        else:
            change()
