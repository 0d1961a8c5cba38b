"""The import page for a list: how it is being read, the cards that it makes, and the choices."""

from collections.abc import Callable, Mapping
from functools import partial
from string import ascii_uppercase
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.decks.deck import Deck
from game.decks.failures import Failure, FailureError
from game.decks.importing import Importer
from game.decks.limits import FEWEST_PAIRS
from game.decks.report import Group, Report
from game.decks.sheets.choices import ROLES, Choices, DoubtTopic, separator_name
from game.decks.sheets.rows import Rows
from game.engine.background import BackgroundTask
from game.language import _, ngettext, pgettext
from game.rules.setup import PLAYING_CARDS
from game.screens.context import Context
from game.screens.deck_maker.opening import edit_deck
from game.screens.deck_maker.parts import cautions, draw_pair
from game.screens.deck_maker.report import RemarksPage
from game.screens.deck_maker.typing_pairs import TextKeyboard
from game.screens.page import Page
from game.text.cleaning import printable
from game.text.writing import isolated
from game.themes import Theme
from game.ui import words
from game.ui.buttons import Button, IconButton, MainButton
from game.ui.containers import Adaptive, Column, Container, List, Message, Panel, Row, Split, Tiles
from game.ui.forms import Stepper, Toggle
from game.ui.layout import Box
from game.ui.scales import (
    BIG_BUTTON,
    CARD,
    GAP,
    HAIR,
    HEADING,
    LARGE,
    NEAR,
    NOTE,
    PAD,
    RADIUS,
    TAG,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Icon, Ink, Text, Widget

UseDeck = Callable[[str], object]

_TABLE_ROWS, _TABLE_COLUMNS = 5, 4
_CHOICES_WIDTH = 300
_LONGEST_CELL, _LONGEST_SEPARATOR = 28, 10  # in characters


class _Reading(NamedTuple):
    """What the page shows of one reading of the list."""

    rows: Rows
    first_cards: Deck
    cautions: list[str]


class ListPage(Page):
    """Shows a list as it would be imported, and reads it again after each choice.

    `take` is given the choices, and what to do with the new deck's id. Nothing is stored before.
    """

    beside_list = "end"

    def __init__(
        self,
        context: Context,
        importer: Importer,
        is_adding: bool,
        take: Callable[[Choices, UseDeck | None], object],
    ) -> None:
        super().__init__(context)
        self._importer, self._is_adding, self._take = importer, is_adding, take
        self._choices = importer.choices
        self._reading: _Reading | None = None
        self._failure = ""
        self._task: BackgroundTask[_Reading | str] | None = None
        self._read()

    @property
    def loading(self) -> bool:
        return self._task is not None

    @property
    def skipped(self) -> int:
        """How many rows the page has reported as skipped."""
        return len(self._reading.rows.skipped) if self._reading else 0

    def content(self) -> Widget:
        reading, failure = self._reading, self._failure
        title = (reading and reading.rows.name) or self._importer.source.name
        if not reading:
            message = Message("warning", failure) if failure else Message("clock", _("Looking…"))
            done = MainButton(_("Done"), self.back, key="end", max_width=CARD / 2)
            page = self.titled(title, message, done if failure else None)
            self.spoken += f". {message.spoken}"
            return page
        choices = List(self._choice_rows(reading.rows), lambda row: row)
        shown = Message("warning", failure) if failure else self._preview(reading)
        beside = Row(Container(choices, width=_CHOICES_WIDTH), shown, gap=PAD)
        page = self.titled(
            title, Adaptive(beside, Column(shown, choices)), self._foot(reading.rows)
        )
        self.spoken += f". {self._summary(reading)}"
        return page

    def _preview(self, reading: _Reading) -> Widget:
        deck = reading.first_cards
        cards: Widget = Drawing(self._draw_cards, deck, height=BIG_BUTTON, grow=1)
        return Column(
            _table(reading.rows),
            cards if deck.pairs else Text(Failure.TOO_FEW.sentence(), LARGE, align=CENTRE, grow=1),
            *(Text(caution, NOTE, ACCENT, CENTRE) for caution in reading.cautions),
        )

    def _draw_cards(self, sheet: Sheet, box: Box, deck: Deck) -> None:
        style = self.context.card_style(PLAYING_CARDS)._replace(deck=deck)
        count = min(len(deck.pairs), max(2, round(box.w / (2.3 * deck.shape * box.h))))
        for pair_id, cell in zip(deck.pairs, box.inset(0, NEAR).columns(count, PAD), strict=False):
            draw_pair(sheet, cell.inset(NEAR, 0), pair_id, style)

    def _foot(self, rows: Rows) -> Widget:
        count, skipped = 0 if self._failure else len(rows.pairs), None
        if rows.skipped and not self._failure:
            label = ngettext("{count} skipped", "{count} skipped", len(rows.skipped))
            label = label.format(count=len(rows.skipped))
            show = partial(self._show_skipped, label, rows)
            skipped = Button(label, show, icon="warning", key="skipped")

        def taking(use: UseDeck | None) -> Callable[[], None] | None:
            is_enough = count >= (1 if self._is_adding else FEWEST_PAIRS)
            return partial(self._finish, use) if is_enough else None

        go = self.context.go
        if self._is_adding:
            buttons: list[Widget] = [MainButton(_("Add pairs"), taking(None), "plus", "end")]
        else:
            buttons = [
                Button(
                    _("Edit"), taking(partial(edit_deck, self.context)), icon="pencil", key="edit"
                ),
                MainButton(_("Play with this deck"), taking(go.use_deck), "play", "end", share=2),
            ]
        counts = Row(Text(words.pairs(count), HEADING, align=CENTRE), skipped, share=2)
        return Split(counts, Row(*buttons, share=3))

    def _choice_rows(self, rows: Rows) -> list[Widget]:
        """Return each choice, with its doubts under it."""
        choices: dict[DoubtTopic, list[Widget]] = {topic: [] for topic in DoubtTopic}
        if rows.encodings:
            what = _("Read the letters as")
            choices[DoubtTopic.ENCODING] = [self._stepper("encoding", what, rows.encodings)]
        if len(rows.worksheets) > 1:
            names = {name: name for name in rows.worksheets}
            choices[DoubtTopic.WORKSHEET] = [self._stepper("worksheet", _("Worksheet"), names)]
        if rows.used.separator is not None:
            choices[DoubtTopic.SEPARATOR] = [self._separator(rows)]
        label, turn = _("The first row is a heading"), partial(self._choose, "heading")
        choices[DoubtTopic.HEADING] = [Toggle(label, bool(self._in_force("heading")), turn)]
        columns = [self._column(rows, role) for role in _roles_on_offer(rows)]
        choices[DoubtTopic.COLUMNS] = columns[:2]
        listed: list[Widget] = []
        for topic, controls in choices.items():
            listed += controls
            doubts = (doubt.text for doubt in rows.doubts if doubt.topic is topic)
            listed += [_Doubt(text, self.context.theme) for text in doubts]
        return listed + columns[2:]

    def _in_force(self, name: str) -> Any:
        """Return the value of a choice: the player's, or else the reader's guess."""
        assert self._reading
        chosen = getattr(self._choices, name)
        return getattr(self._reading.rows.used, name) if chosen is None else chosen

    def _stepper(self, name: str, what: str, names: Mapping[str, str]) -> Widget:
        chosen = self._in_force(name)
        names = {**names, chosen: names.get(chosen, chosen)}
        choose = partial(self._choose, name)
        return Stepper(what, names, chosen, choose, captioned=True)

    def _separator(self, rows: Rows) -> Widget:
        names = {
            mark: separator_name(mark) for mark in (*rows.separators, self._in_force("separator"))
        }
        typing = IconButton("pencil", _("Type a separator"), self._type_separator, "typed")
        return Row(self._stepper("separator", _("Separator"), names), typing, gap=NEAR)

    def _column(self, rows: Rows, role: str) -> Widget:
        columns = rows.used.columns | self._choices.columns
        chosen = columns.get(role)
        # The card and its partner come first. The other roles share what they leave.
        owners = {"card": (), "partner": ("card",)}.get(role, ROLES)
        taken = {columns.get(owner) for owner in owners} - {chosen}
        names: dict[int | None, str] = {} if role == "card" else {None: pgettext("column", "None")}
        for at, name in rows.column_names.items():
            if at not in taken:
                names[at] = f"{_letter(at)} · {isolated(_short(name))}"
        names.setdefault(chosen, pgettext("column", "None") if chosen is None else _letter(chosen))
        choose = partial(self._choose_column, columns, role)
        return Stepper(_role_name(role), names, chosen, choose, captioned=True)

    def _type_separator(self) -> None:
        def done(mark: str) -> None:
            if mark:
                self._choose("separator", mark)

        title = _("Type a separator")
        self.context.go.open(TextKeyboard(self.context, title, _LONGEST_SEPARATOR, "", done))

    def _choose(self, name: str, value: object) -> None:
        if name in ("worksheet", "separator") and value != self._in_force(name):
            self._choices = replace(self._choices, columns={}, heading=None)  # the table is another
        self._choices = replace(self._choices, **{name: value})
        self._read()

    def _choose_column(self, now: Mapping[str, int | None], role: str, at: int | None) -> None:
        """Give a role a column. A role that had it gets the column that is set free."""
        columns = self._choices.columns | {side: now.get(side) for side in ("card", "partner")}
        if at is not None:
            columns |= {other: now.get(role) for other in now if now[other] == at}
        self._choose("columns", columns | {role: at})

    def _read(self) -> None:
        """Start reading with the present choices, unless a reading is under way."""
        if not self._task:
            self._being_read = self._choices
            self._task = BackgroundTask(partial(_read, self._importer, self._choices))

    def update(self, ms: int) -> None:
        super().update(ms)
        if not (self._task and self._task.done):
            return
        outcome, self._task = self._task.result or Failure.UNEXPECTED.sentence(), None
        if self._being_read != self._choices:
            self._read()
        elif isinstance(outcome, str) and not self._reading and self._choices != Choices():
            self._choices = Choices()  # they were kept from another list at the same path
            self._read()
        else:
            self._show(outcome)

    def _show(self, outcome: _Reading | str) -> None:
        is_first = self._reading is None
        self._failure = outcome if isinstance(outcome, str) else ""
        if not isinstance(outcome, str):
            self._reading = outcome
        if is_first:
            self.controls.focus = "end"
            rows = self._choice_rows(self._reading.rows) if self._reading else []
            doubts = (at for at, row in enumerate(rows) if isinstance(row, _Doubt))
            self.scroller.start_at(next(doubts, 0))
        self.refresh()
        self.context.voice.say(self._summary(self._reading) if self._reading else self._failure)

    def _summary(self, reading: _Reading) -> str:
        """Say in words what the list makes: how many pairs, the first of them, and any doubts."""
        rows = reading.rows
        cells = rows.top[bool(rows.used.heading) :][:1]
        sides = (rows.used.columns.get(side) for side in ("card", "partner"))
        first = [_cell(row, at) for row in cells for at in sides if at is not None]
        doubts = [doubt.text for doubt in rows.doubts]
        parts = [words.pairs(len(rows.pairs)), ", ".join(first), *doubts, *reading.cautions]
        return self._failure or "\n".join(parts)

    def _show_skipped(self, title: str, rows: Rows) -> None:
        groups = Report("", skipped=tuple(rows.skipped)).groups()
        remarks = tuple(remark for group in groups for remark in group.remarks)
        self.context.go.open(RemarksPage(self.context, Group(title, len(remarks), True, remarks)))

    def _finish(self, use: UseDeck | None) -> None:
        if not self.loading:  # or the deck would not be the one that is shown
            self._take(self._choices, use)

    def back(self) -> None:
        super().back()
        self._importer.close()


def _read(importer: Importer, choices: Choices) -> _Reading | str:
    """Read the list, or return why it cannot be read. This runs on a thread."""
    try:
        rows, first_cards = importer.preview(choices)
    except FailureError as error:
        return str(error)
    whole = Deck("", {}, {str(number): pair for number, pair in rows.pairs.items()})
    return _Reading(rows, first_cards, cautions(whole))


def _roles_on_offer(rows: Rows) -> list[str]:
    """Return the card and its partner, and the other roles if there are columns for them."""
    if len(rows.column_names) > 2:
        return list(ROLES)
    return [*ROLES[:2], *(role for role in ROLES[2:] if rows.used.columns.get(role) is not None)]


class _Doubt(Panel):
    """A warning about the choice above it."""

    def __init__(self, text: str, theme: Theme) -> None:
        row = Row(Icon("warning", ink=ACCENT), Text(text, NOTE, ACCENT))
        super().__init__(row, (GAP, HAIR), theme.panel, theme.accent, RADIUS)


def _table(rows: Rows) -> Widget:
    """Return the first rows, with each column's role above it. Unused cells are dimmed."""
    roles = {at: role for role, at in rows.used.columns.items() if at is not None}
    shown = sorted([*dict.fromkeys([*roles, *rows.column_names])][:_TABLE_COLUMNS])
    names = {at: f"{_letter(at)} · {_role_name(role)}" for at, role in roles.items()}
    cells = [
        Text(names.get(at, _letter(at)), TAG, ACCENT if at in roles else QUIET) for at in shown
    ]
    for index, row in enumerate(rows.top[:_TABLE_ROWS]):
        is_heading = index == 0 and rows.used.heading
        for at in shown:
            ink = Ink.TEXT if at in roles and not is_heading else QUIET
            text = _short(_cell(row, at), 2 * _LONGEST_CELL // len(shown))
            cells.append(Text(text, TAG if is_heading else NOTE, ink, lines=1))
    return Panel(Tiles(cells, lambda cell: cell, columns=max(1, len(shown))), radius=RADIUS)


def _role_name(role: str) -> str:
    return {
        "card": pgettext("column", "Card"),
        "partner": pgettext("column", "Partner"),
        "title": _("Title"),
        "fact": _("Fact"),
        "sound": pgettext("column", "Sound"),
        "partner sound": pgettext("column", "Partner’s sound"),
    }[role]


def _letter(column: int) -> str:
    """Return a column's name in a spreadsheet: A to Z, then AA."""
    before, last = divmod(column, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]


def _cell(row: list[str], at: int) -> str:
    return row[at] if at < len(row) else ""


def _short(text: str, longest: int = _LONGEST_CELL) -> str:
    text = printable(text)
    return text if len(text) <= longest else text[: longest - 1] + "…"
