"""Before a run: who plays, at which level and with which deck, and the scores to beat."""

from functools import partial

from game.decks.built_in import childrens_deck_id
from game.engine.intents import Intent
from game.language import _
from game.modes.arcade import keeping, words
from game.modes.arcade.records.boards import VisitorBoards, board_list, household, in_words
from game.modes.arcade.records.calendar import MedalCalendar, result
from game.modes.arcade.records.collection import CollectionPage
from game.modes.arcade.rules import daily
from game.modes.arcade.rules.daily import Medal
from game.modes.arcade.rules.route import Course, Difficulty
from game.modes.arcade.rules.run import Run
from game.modes.arcade.screens import art
from game.modes.arcade.screens.place import WIDTH, Place, PlacePage, panes
from game.players.looks import Look, player_look
from game.players.player import GUEST
from game.rules.setup import PLAYING_CARDS, Setup
from game.screens.context import Context
from game.screens.policy import Part
from game.screens.records.players import Whose, player_row
from game.screens.records_parts import seat_for
from game.ui import preview
from game.ui.buttons import Action, Button, IconButton, Kind, MainButton, Tile, chosen_if
from game.ui.containers import Column, Container, Panel, Row
from game.ui.forms import Options
from game.ui.scales import (
    BIG_BUTTON,
    BUTTON,
    FIGURE,
    GAP,
    HAIR,
    LABEL,
    LARGE,
    LINE,
    NEAR,
    NOTE,
    SMALL,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Text, Widget

_LOOK_BACK = 6  # games, for the deck and the level of their last run


class Lobby(PlacePage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._history = history = context.stores.history
        self._visitors = VisitorBoards(context) if context.stores.leaderboard else None
        self._told = ""  # the board in words
        self._choose(next(iter(history.players()), GUEST) if history else GUEST)
        self.controls.focus = "start"

    def _choose(self, player: str) -> None:
        context, history = self.context, self._history
        games = history.latest(0, _LOOK_BACK, player) if history else []
        # The daily run's deck was not their choice.
        runs = [game for game in games if isinstance(game, Run) and not game.day]
        chosen = runs[0].setup if runs else context.setup
        self._player, self._deck = player, context.offer.deck(chosen.deck).id
        self._level = runs[0].difficulty if runs else Difficulty.FIRST
        self._left = runs[0] if runs and not runs[0].finished else None
        self.place = Place(context, keeping.home_host(context, player))
        self.scroller.rewind()

    def content(self) -> Widget:
        context = self.context
        rules = partial(context.go.rules, Setup(deck=self._deck), Run.mode)
        shows_rules = context.policy.shows(Part.RULES)
        corner = IconButton("book", _("Rules"), rules, "rules") if shows_rules else None
        choices = Column(self._players(), self._levels(), self._extras(), self._start())
        body = panes(choices, self._board())
        return self.titled(_("Arcade"), body, corner=corner, width=WIDTH)

    def handle(self, intent: Intent) -> None:
        told = self._told
        super().handle(intent)
        if self._told != told:
            self.context.voice.say(self._told)

    def _board(self) -> Widget | None:
        if self._history:
            entries = household(self.context, keeping.level_board(self._level))
            self._told = in_words(entries)
            title = Panel(Text(_("Best runs"), LABEL, align=CENTRE), TIGHT, grow=0)
            rows = board_list(self.place.theme, entries)
            return Column(title, rows, gap=TIGHT, grow=1) if entries else rows
        if self._visitors:
            board, self._told = self._visitors.content(), self._visitors.spoken
            return board
        return None

    def _players(self) -> Widget | None:
        if not (players := self.context.players.values()):
            return None
        all_of = [Whose(one.id, one.name, player_look(one)) for one in players]
        all_of.append(Whose(GUEST, _("Guest"), Look(0)))
        chosen = next(whose for whose in all_of if whose.id == self._player)
        return Drawing(
            player_row, all_of, chosen, lambda whose: self._choose(whose.id), height=TOUCH
        )

    def _levels(self) -> Widget:
        """A tile for each level. A kiosk has only those that need no win."""
        opened = keeping.open_levels(self.context, self._player)
        levels = Difficulty if self._history else opened
        tiles = Row(*(self._level_tile(level, level in opened) for level in levels), gap=TIGHT)
        rule = words.level_rule(self._level)
        if keeping.usual_course(self.context) is Course.SHORT and self._level:
            rule = _("Five hearts, three tables, no timer")
        name = Text(words.level_name(self._level), LABEL, ACCENT, CENTRE)
        return Panel(
            Column(tiles, Column(name, Text(rule, SMALL, align=CENTRE), gap=0), gap=TIGHT), GAP
        )

    def _level_tile(self, level: Difficulty, is_open: bool) -> Widget:
        face: Widget = Text(str(level), FIGURE, align=CENTRE)
        if level is Difficulty.GENTLE or not is_open:
            face = Row(
                art.picture("marks", "gentle" if is_open else "lock", TOUCH if is_open else LINE)
            )
        choose = partial(self._choose_level, level) if is_open else None
        spoken = f"{words.level_name(level)}. {words.level_rule(level)}"
        kind = chosen_if(level is self._level)
        return Tile(face, spoken, choose, ("level", level), kind, HAIR, height=BUTTON)

    def _choose_level(self, level: Difficulty) -> None:
        """Gentle is for small children, so choosing it puts the playing cards away."""
        if level is Difficulty.GENTLE and level is not self._level and self._deck == PLAYING_CARDS:
            self._deck = self.context.offer.deck(childrens_deck_id()).id
        self._level = level

    def _extras(self) -> Widget:
        """The deck, and at home the daily run and the collection."""
        context, setup, go = self.context, Setup(deck=self._deck), self.context.go
        deck, style = context.offer.deck(self._deck), context.card_style(self._deck)
        samples = Drawing(preview.samples, deck.samples(setup)[:2], style)
        chooser = partial(go.choose_deck, setup, partial(setattr, self, "_deck"))
        tiles = [_extra(samples, deck.name, f"{_('Deck')}: {deck.name}", chooser, "deck")]
        if self._history:
            first = self._history.first_tries.of(self._player).get(daily.today())
            medal = Medal(first.medal) if first and first.medal else Medal.GOLD
            picture = Drawing(art.lay_picture, "medals", medal.name.lower())
            if not (first and first.medal):
                picture = Drawing(art.lay_charm, daily.charm_of(daily.today()).id)
            today = partial(DailyPage, context, self._player, self.place)
            collection = partial(CollectionPage, context, self._player, self.place)
            gift = Drawing(art.lay_picture, "marks", "gift")
            tiles.append(
                _extra(picture, _("Daily run"), _("Daily run"), lambda: go.open(today()), "daily")
            )
            tiles.append(
                _extra(
                    gift,
                    _("Collection"),
                    _("Collection"),
                    lambda: go.open(collection()),
                    "collection",
                )
            )
        return Row(*tiles, gap=NEAR, grow=1)

    def _start(self) -> Widget:
        context, left = self.context, self._left
        seat = seat_for(context, self._player)
        play = partial(keeping.start, context, seat, self._deck, self._level)
        if not left:
            return MainButton(_("Start a run"), play, "play", "start", height=BIG_BUTTON)
        note = f"{words.table_name(left.progress.cleared + 1)} · {words.points(left.score)}"
        resume = partial(context.go.resume, left)
        main = partial(Button, kind=Kind.MAIN, icon="play", key="start", style=LARGE)
        return Row(
            main(_("Continue"), resume, note=note, share=1.6, height=BIG_BUTTON),
            Button(_("New run"), play, key="new"),
        )


class DailyPage(PlacePage):
    """Today's rule and first charm, beside today's board or the calendar of medals."""

    def __init__(self, context: Context, player: str, place: Place) -> None:
        super().__init__(context)
        self.place, self._player = place, player
        self._calendar, self._shows_medals = MedalCalendar(), True
        self.controls.focus = "start"

    def content(self) -> Widget:
        context, day, history = self.context, daily.today(), self.context.stores.history
        assert history
        tries = history.first_tries.of(self._player)
        rule, charm = daily.rule_of(day), daily.charm_of(day)
        note = result(tries[day]) if day in tries else _("The first try counts")
        start = partial(keeping.start_daily, context, seat_for(context, self._player))
        play = Button(
            _("Play"),
            start,
            kind=Kind.MAIN,
            icon="play",
            note=note,
            key="start",
            style=LARGE,
            height=BIG_BUTTON,
        )
        terms = Column(
            art.explained(rule), art.explained(charm), Row(*map(_medal, Medal), grow=1), gap=GAP
        )
        entries = household(context, keeping.daily_board())
        names = {True: _("Medals"), False: _("Today")}
        tabs = Options("board", names, self._shows_medals, partial(setattr, self, "_shows_medals"))
        beside = (
            self._calendar.content(tries)
            if self._shows_medals
            else board_list(self.place.theme, entries)
        )
        page = self.titled(
            _("Daily run"),
            panes(Column(Panel(terms), play), Column(tabs, beside)),
            width=WIDTH,
        )
        self.spoken = ". ".join((_("Daily run"), words.spoken(rule), words.spoken(charm)))
        return page


def _extra(picture: Widget, label: str, spoken: str, action: Action, key: str) -> Widget:
    shown = Container(picture, height=BUTTON, grow=1, max_height=110)
    return Tile(
        Column(shown, Text(label, TAG, align=CENTRE, lines=2), gap=TIGHT), spoken, action, key
    )


def _medal(medal: Medal) -> Widget:
    points = Text(words.points(medal.points), NOTE, QUIET, CENTRE)
    return Column(Row(art.medal(medal, BIG_BUTTON)), points, gap=0)
