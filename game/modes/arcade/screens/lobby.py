"""Before a run: who plays, with which deck, and the scores to beat."""

from functools import partial

from game.engine.intents import Intent
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play import daily
from game.modes.arcade.play.run import Run
from game.modes.arcade.play.stages import Course
from game.modes.arcade.records.boards import PlayerBoards, VisitorBoards, has_won
from game.modes.arcade.records.calendar import result
from game.modes.arcade.screens.starting import start, start_daily, usual_course
from game.players.looks import Look, player_look
from game.players.player import GUEST
from game.rules.setup import Seat, Setup
from game.screens.context import Context
from game.screens.deck_maker.chooser import DeckPage
from game.screens.header import header_corner
from game.screens.page import Page
from game.screens.policy import Part
from game.screens.records.players import Whose, player_row
from game.screens.records_parts import seat_for
from game.ui import preview
from game.ui.buttons import Kind, button, icon_button, tile
from game.ui.layout import Box
from game.ui.scales import BIG_BUTTON, BUTTON, GAP, LABEL, LARGE, LINE, PAD, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align

_LOOK_BACK = 6  # games, for the deck of their last run


class Lobby(Page):
    music = "arcade"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history = context.stores.history
        self._own = PlayerBoards(context) if self._history else None
        kept = context.stores.leaderboard
        self._public = VisitorBoards(kept) if kept else None
        self._told = ""  # the boards in words; a kiosk may hide them
        self._choose(next(iter(self._history.players()), GUEST) if self._history else GUEST)
        self.controls.focus = "start"

    def _choose(self, player: str) -> None:
        context, history = self.context, self._history
        games = history.latest(0, _LOOK_BACK, player) if history else []
        # The daily run's deck was not their choice.
        runs = [game for game in games if isinstance(game, Run) and not game.day]
        chosen = runs[0].setup if runs else context.setup
        self._player, self._deck = player, context.offer.deck(chosen.deck).id
        self._left = runs[0] if runs and not runs[0].finished else None
        self._endless = bool(history and has_won(history, player))
        self.scroller.rewind()

    def build(self, sheet: Sheet) -> None:
        body = self.header(sheet, _("Arcade"))
        rules = partial(self.context.go.rules, Setup(deck=self._deck), Run.mode)
        corner = header_corner(body)
        if self.context.policy.shows(Part.RULES):
            icon_button(sheet, corner, "book", _("Rules"), rules, "rules")
        choices, boards = body.columns((10, 11), PAD) if body.wide else body.rows(2, PAD)
        alone = not (self._own or self._public)
        self._build_choices(sheet, body.within(choices.w, choices.h) if alone else choices)
        if self._own:
            self._told = self._own.build(sheet, boards, self._player, self.scroller)
        elif self._public:
            self._told = self._public.build(sheet, boards, self.scroller)

    def handle(self, intent: Intent) -> None:
        told = self._told
        super().handle(intent)
        if self._told != told:
            self.context.voice.say(self._told)

    def _build_choices(self, sheet: Sheet, box: Box) -> None:
        context, seat = self.context, seat_for(self.context, self._player)
        if players := context.players.values():
            row, box = box.top(TOUCH)
            all_of = [Whose(one.id, one.name, player_look(one)) for one in players]
            all_of.append(Whose(GUEST, _("Guest"), Look(0)))
            chosen = next(whose for whose in all_of if whose.id == self._player)
            player_row(sheet, row, all_of, chosen, lambda whose: self._choose(whose.id))
        if self._history:
            row, box = box.bottom(BUTTON)
            places = row.columns((3, 2)) if self._endless else [row]
            first = self._history.first_tries.of(self._player).get(daily.today())
            note = result(first) if first else _("The first try counts")
            today = partial(start_daily, context, seat)
            icon = None if self._endless else "calendar"
            button(sheet, places[0], _("Daily run"), today, icon=icon, note=note, key="daily")
            if self._endless:
                endless = partial(start, context, seat, self._deck, Course.ENDLESS)
                label, note = _("Endless"), _("From table 9")
                button(sheet, places[1], label, endless, icon="endless", note=note, key="endless")
        row, box = box.bottom(BIG_BUTTON)
        self._build_start(sheet, row, seat)
        self._build_deck(sheet, box)

    def _build_start(self, sheet: Sheet, row: Box, seat: Seat) -> None:
        context, course = self.context, usual_course(self.context)
        play = partial(start, context, seat, self._deck, course)
        label = _("Start a run")
        note = _("Five hearts, {tables}, no timer").format(tables=words.tables(course.tables or 0))
        if left := self._left:
            row, beside = row.columns((3, 2))
            button(sheet, beside, _("New run"), play, key="new")
            play = partial(context.go.resume, left)
            label = _("Continue")
            note = f"{words.table_name(left.stage)} · {words.points(left.score)}"
        main = partial(button, kind=Kind.MAIN, icon="play", key="start", style=LARGE)
        main(sheet, row, label, play, note=note)

    def _build_deck(self, sheet: Sheet, box: Box) -> None:
        context, setup = self.context, Setup(deck=self._deck)
        deck, style = context.offer.deck(self._deck), context.card_style(self._deck)
        chooser = partial(DeckPage, context, setup, partial(setattr, self, "_deck"))
        tile(sheet, box, f"{_('Deck')}: {deck.name}", lambda: context.go.open(chooser()), "deck")
        name, picture = box.inset(PAD, GAP).bottom(LINE + GAP, 0)
        preview.samples(sheet, picture, deck.samples(setup), style)
        arrow, name = name.right(LINE)
        sheet.text(deck.name, name.left(LINE)[1], LABEL, align=Align.CENTRE)
        sheet.icon("next", arrow, sheet.theme.quiet)
