"""The import page for a list: how it is being read, the cards that it makes, and the choices."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from string import ascii_uppercase
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.decks.deck import Deck
from game.decks.failures import Failure, FailureError
from game.decks.importing import Importer
from game.decks.limits import FEWEST_PAIRS
from game.decks.report import Group, Report
from game.decks.sheets.choices import ROLES, Choices, Topic, separator_name
from game.decks.sheets.rows import Rows
from game.engine.background import BackgroundTask
from game.language import _, ngettext, pgettext
from game.rules.setup import PLAYING_CARDS
from game.scenes.decks.parts import build_message, build_pair, cautions
from game.scenes.decks.report import RemarksPage
from game.scenes.decks.typing_pairs import TextKeyboard
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.text.cleaning import printable
from game.text.writing import isolated
from game.ui import words
from game.ui.buttons import Kind, button, icon_button
from game.ui.choices import stepper, switch
from game.ui.layout import Box
from game.ui.scales import BUTTON, GAP, HAIR, HEADING, LINE, NEAR, NOTE, PAD, RADIUS, TAG, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

Row = Callable[[Sheet, Box], None]
UseDeck = Callable[[str], object]

_TABLE_ROWS, _TABLE_COLUMNS = 5, 4
_CHOICES_WIDTH, _CHOICE_HEIGHT = 300, 50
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

    def build(self, sheet: Sheet) -> None:
        reading = self._reading
        body = self.header(sheet, (reading and reading.rows.name) or self._importer.source.name)
        if not reading:
            self._build_nothing_read(sheet, body)
            return
        foot, body = body.bottom(BUTTON if body.wide else 2 * BUTTON + GAP)
        if sheet.box.wide:
            choices, shown = body.left(_CHOICES_WIDTH, PAD)
        else:
            shown, choices = body.rows((8, 7), PAD)
        self._build_choices(sheet, choices, reading.rows)
        if self._failure:
            build_message(sheet, shown, "warning", self._failure)
        else:
            table, cards = shown.top(min(shown.h * 0.52, (_TABLE_ROWS + 1) * (LINE + NEAR) + GAP))
            _build_table(sheet, table, reading.rows)
            self._build_cards(sheet, cards, reading)
        self._build_foot(sheet, foot, reading.rows)
        self.spoken += f". {self._summary(reading)}"

    def _build_nothing_read(self, sheet: Sheet, body: Box) -> None:
        foot, body = body.bottom(BUTTON)
        text = self._failure or _("Looking…")
        build_message(sheet, body, "warning" if self._failure else "clock", text)
        self.spoken += f". {text}"
        if self._failure:
            button(sheet, foot.within(w=240), _("Done"), self.back, kind=Kind.MAIN, key="end")

    def _build_cards(self, sheet: Sheet, box: Box, reading: _Reading) -> None:
        for caution in reading.cautions:
            line, box = box.bottom(LINE, 0)
            sheet.text(caution, line, NOTE, sheet.theme.accent, Align.CENTRE)
        deck = reading.first_cards
        if not deck.pairs:
            build_message(sheet, box, "cards", Failure.TOO_FEW.sentence())
            return
        style = self.context.card_style(PLAYING_CARDS)._replace(deck=deck)
        count = min(len(deck.pairs), max(2, round(box.w / (2.3 * deck.shape * box.h))))
        for pair_id, cell in zip(deck.pairs, box.inset(0, NEAR).columns(count, PAD), strict=False):
            build_pair(sheet, cell.inset(NEAR, 0), pair_id, style)

    def _build_foot(self, sheet: Sheet, foot: Box, rows: Rows) -> None:
        if sheet.box.wide:
            counts, buttons = foot.left(_CHOICES_WIDTH, PAD)
        else:
            counts, buttons = foot.rows(2)
        count = 0 if self._failure else len(rows.pairs)
        if rows.skipped and not self._failure:
            counts, skipped = counts.columns((5, 6))
            label = ngettext("{count} skipped", "{count} skipped", len(rows.skipped))
            label = label.format(count=len(rows.skipped))
            show = partial(self._show_skipped, label, rows)
            button(sheet, skipped, label, show, icon="warning", key="skipped")
        sheet.text(words.pairs(count), counts, HEADING, align=Align.CENTRE)

        def taking(use: UseDeck | None) -> Callable[[], None] | None:
            is_enough = count >= (1 if self._is_adding else FEWEST_PAIRS)
            return partial(self._finish, use) if is_enough else None

        if self._is_adding:
            add = taking(None)
            button(sheet, buttons, _("Add pairs"), add, kind=Kind.MAIN, icon="plus", key="end")
            return
        go, (edit, play) = self.context.go, buttons.columns((2, 3))
        button(sheet, edit, _("Edit"), taking(go.edit_deck), icon="pencil", key="edit")
        label = _("Play with this deck")
        button(sheet, play, label, taking(go.use_deck), kind=Kind.MAIN, icon="play", key="end")

    def _build_choices(self, sheet: Sheet, box: Box, rows: Rows) -> None:
        listed = [row for row, _is_doubt in self._rows(rows)]
        part, cells = self.scroller.lay(sheet, box, len(listed), _CHOICE_HEIGHT)
        for index, cell in cells.items():
            listed[index](part, cell)

    def _rows(self, rows: Rows) -> Iterator[tuple[Row, bool]]:
        """Yield each choice with its doubts under it, and whether the row is a doubt."""
        choices: dict[Topic, list[Row]] = {topic: [] for topic in Topic}
        if rows.encodings:
            what = _("The letters read as")
            choices[Topic.ENCODING] = [self._stepper("encoding", what, rows.encodings)]
        if len(rows.worksheets) > 1:
            names = {name: name for name in rows.worksheets}
            choices[Topic.WORKSHEET] = [self._stepper("worksheet", _("Worksheet"), names)]
        if rows.used.separator is not None:
            choices[Topic.SEPARATOR] = [partial(self._build_separator, rows)]
        choices[Topic.HEADING] = [self._build_heading]
        columns = [partial(self._build_column, rows, role) for role in _roles_on_offer(rows)]
        choices[Topic.COLUMNS] = [*columns[:2]]
        for topic, topic_rows in choices.items():
            yield from ((row, False) for row in topic_rows)
            doubts = (doubt.text for doubt in rows.doubts if doubt.topic is topic)
            yield from ((partial(_build_doubt, text), True) for text in doubts)
        yield from ((row, False) for row in columns[2:])

    def _in_force(self, name: str) -> Any:
        """Return the value of a choice: the player's, or else the reader's guess."""
        assert self._reading
        chosen = getattr(self._choices, name)
        return getattr(self._reading.rows.used, name) if chosen is None else chosen

    def _stepper(self, name: str, what: str, names: Mapping[str, str]) -> Row:
        chosen = self._in_force(name)
        names = {**names, chosen: names.get(chosen, chosen)}
        choose = partial(self._choose, name)
        return lambda sheet, box: stepper(sheet, box, what, names, chosen, choose, captioned=True)

    def _build_separator(self, rows: Rows, sheet: Sheet, box: Box) -> None:
        marks = (*rows.separators, self._in_force("separator"))
        typing, rest = box.right(TOUCH, NEAR)
        what = _("Separator")
        self._stepper("separator", what, {mark: separator_name(mark) for mark in marks})(
            sheet, rest
        )
        icon_button(sheet, typing, "pencil", _("Type a separator"), self._type_separator, "typed")

    def _build_heading(self, sheet: Sheet, box: Box) -> None:
        label, turn = _("The first row is a heading"), partial(self._choose, "heading")
        switch(sheet, box, label, bool(self._in_force("heading")), turn)

    def _build_column(self, rows: Rows, role: str, sheet: Sheet, box: Box) -> None:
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
        stepper(sheet, box, _role_name(role), names, chosen, choose, captioned=True)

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
            rows = self._rows(self._reading.rows) if self._reading else ()
            self.scroller.start_at(next((at for at, row in enumerate(rows) if row[1]), 0))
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


def _build_doubt(text: str, sheet: Sheet, box: Box) -> None:
    accent = sheet.theme.accent
    sheet.panel(box, sheet.theme.panel, accent, RADIUS, HAIR)
    icon, rest = box.inset(GAP, HAIR).left(LINE)
    sheet.icon("warning", icon, accent)
    sheet.text(text, rest, NOTE, accent)


def _build_table(sheet: Sheet, box: Box, rows: Rows) -> None:
    """Lay out the first rows, with each column's role above it. Unused cells are dimmed."""
    theme = sheet.theme
    roles = {at: role for role, at in rows.used.columns.items() if at is not None}
    shown = sorted([*dict.fromkeys([*roles, *rows.column_names])][:_TABLE_COLUMNS])
    sheet.panel(box, radius=RADIUS)
    if not shown:
        return
    inside = box.inset(PAD, NEAR)
    head, *lines = inside.rows(min(_TABLE_ROWS + 1, max(3, int(inside.h // LINE))), 0)
    sheet.rule(head.bottom(1)[0])
    for at, cell in zip(shown, head.columns(len(shown)), strict=True):
        name = f"{_letter(at)} · {_role_name(roles[at])}" if at in roles else _letter(at)
        sheet.text(name, cell, TAG, theme.accent if at in roles else theme.quiet)
    for index, (row, line) in enumerate(zip(rows.top, lines, strict=False)):
        is_heading = index == 0 and rows.used.heading
        if is_heading:
            sheet.panel(line.inset(-NEAR, 1), theme.control, theme.control, NEAR)
        for at, cell in zip(shown, line.columns(len(shown)), strict=True):
            colour = theme.text if at in roles and not is_heading else theme.quiet
            text = _short(_cell(row, at), round(cell.w / 7))
            sheet.text(text, cell, TAG if is_heading else NOTE, colour)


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
