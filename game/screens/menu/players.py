"""The people on the menu: those who can start their own game, and those whose game waits."""

from functools import partial

from game.language import _
from game.players.looks import looks, player_look
from game.players.player import Player
from game.rules.game import Game
from game.screens.context import Context
from game.screens.records_parts import sample
from game.text.writing import isolated
from game.ui import words
from game.ui.buttons import Action, Kind, Tile
from game.ui.containers import Aligned, Column, Container, Row
from game.ui.layout import Box
from game.ui.portraits import Portrait, huddle
from game.ui.scales import (
    BADGE,
    BIG_BUTTON,
    BUTTON,
    CARD,
    GAP,
    LARGE,
    LINE,
    NOTE,
    PAD,
    TAG,
    TIGHT,
)
from game.ui.sheet import Sheet
from game.ui.widgets import CENTRE, END, START, Drawing, Text, Widget

_MOST_FACES = 3  # on Continue
_FEWEST_SHOWN = 4
_NARROWEST, _WIDEST = 76, 150  # a player's tile


class Faces(Widget):
    """A row of as many saved players as fit. A tap starts that player's own game."""

    def __init__(self, context: Context) -> None:
        super().__init__(share=min(len(context.players), _FEWEST_SHOWN) / _FEWEST_SHOWN)
        self._context = context

    def measure_width(self, sheet: Sheet) -> float:
        return min(len(self._context.players), _FEWEST_SHOWN) * (_NARROWEST + TIGHT)

    def measure_height(self, sheet: Sheet, width: float) -> float:
        return player_tile(self._context, next(iter(self._context.players.values()))).height(
            sheet, width
        )

    def lay_out(self, sheet: Sheet, box: Box) -> None:
        shown = _shown(self._context, int((box.w + TIGHT) // (_NARROWEST + TIGHT)))
        tiles = [player_tile(self._context, player) for player in shown]
        Row(*tiles, gap=TIGHT, exact=True, max_width=len(tiles) * _WIDEST).place(sheet, box)


def player_tile(
    context: Context, player: Player, large: bool = False, waiting: Game | None = None
) -> Widget:
    """Return a face that starts the player's own game, or goes on with one that is `waiting`."""
    setup = waiting.setup if waiting else context.default_mode.own_game(context, player)
    deck = context.offer.deck(setup.deck)
    start = _("Start a game for {name}").format(name=isolated(player.name))
    play: Action = partial(context.go.play, setup)
    if waiting:
        start, play = f"{_('Continue')}. {player.name}", partial(context.go.resume, waiting)
    spoken = f"{start}. {isolated(deck.name)}, {words.cards(setup.cards)}"
    size = 1.5 if large else 1
    card = Drawing(sample, context, deck.id, width=size * LINE, height=size * BADGE)
    portrait = Portrait(player_look(player), "play", height=size * (BUTTON + TIGHT), grow=1)
    face = Container(portrait, Aligned(card, START, END))
    column = Column(face, Text(player.name, LARGE if large else TAG, align=CENTRE, lines=1), gap=0)
    return Tile(column, spoken, play, ("player", player.id), pad=TIGHT)


def _shown(context: Context, room: int) -> list[Player]:
    """Return the players to show, in joining order. Those with help, then the latest, get room."""
    players, history = list(context.players.values()), context.stores.history
    if len(players) <= room or not history:
        return players
    ages = {player: age for age, player in enumerate(history.players())}
    kept = sorted(players, key=lambda one: (not one.has_help, ages.get(one.id, len(ages))))[:room]
    return [player for player in players if player in kept]


def continue_tile(context: Context, game: Game) -> Widget:
    setup = game.setup
    seats = sorted(range(len(setup.seats)), key=lambda seat: not setup.seats[seat].is_person)
    who = words.names(setup, seats)
    detail = context.modes[game.mode].summary(game).detail
    spoken = ". ".join((_("Continue"), who, words.game_summary(setup, detail)))
    faces = [looks(setup.seats)[seat] for seat in seats[:_MOST_FACES]]
    lines = Column(
        Text(_("Continue"), LARGE, align=CENTRE, lines=1),
        Text(who, TAG, align=CENTRE, lines=2),
        Text(detail, NOTE, align=CENTRE),
        gap=0,
    )
    row = Row(Drawing(huddle, faces, width=BIG_BUTTON + PAD), lines, gap=TIGHT)
    resume = partial(context.go.resume, game)
    return Tile(row, spoken, resume, "continue", Kind.MAIN, (GAP, TIGHT), max_width=CARD)
