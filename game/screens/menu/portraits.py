"""The people on the menu: those who can start their own game, and those whose game waits."""

from functools import partial

from game.language import _
from game.players.looks import looks, player_look
from game.players.player import Player
from game.rules.game import Game
from game.screens.context import Context
from game.screens.records_parts import sample
from game.text.writing import isolated
from game.ui import preview, words
from game.ui.buttons import Kind, tile
from game.ui.layout import Box
from game.ui.portraits import corner_badge, huddle, portrait
from game.ui.scales import BIG_BUTTON, GAP, LABEL, LARGE, LINE, NEAR, NOTE, TAG, TIGHT
from game.ui.sheet import Sheet
from game.ui.text import Align

_MOST_FACES = 3
_BACKS = 3  # in the hand that stands for a private deck
_TALL, _LOW = 140, 104
_WITH_HAND, _WIDEST = 1.4, 2.4  # a tile's width over its height


def own_games_height(box: Box, context: Context) -> float:
    """Large, while every player has room for a hand of cards."""
    return _TALL if len(context.players) * _TALL * _WITH_HAND <= box.w else _LOW


def own_games(sheet: Sheet, box: Box, context: Context) -> None:
    shown = _shown(context, int(box.w // BIG_BUTTON))
    cells = box.within(w=len(shown) * box.h * _WIDEST).columns(len(shown), TIGHT)
    for player, cell in zip(shown, cells, strict=True):
        _own_game(sheet, cell, context, player)


def _own_game(sheet: Sheet, box: Box, context: Context, player: Player) -> None:
    setup = context.default_mode.own_game(context, player)
    deck = context.offer.deck(setup.deck)
    start = _("Start a game for {name}").format(name=isolated(player.name))
    spoken = f"{start}. {isolated(deck.name)}, {words.cards(setup.cards)}"
    tile(sheet, box, spoken, partial(context.go.play, setup), ("player", player.id))
    name, face = box.inset(TIGHT).bottom(LINE, 0)
    roomy = box.w > box.h * 1.3
    if roomy:
        face, hand = face.left(min(face.h, face.w * 0.45), TIGHT)
        if context.is_private(deck.id):
            preview.samples(sheet, hand, [None] * _BACKS, context.card_style(""))
        else:
            preview.samples(sheet, hand, deck.samples(setup), context.card_style(deck.id))
    face = face.within(w=face.h).within(h=face.w)
    portrait(sheet, face, player_look(player))
    if not roomy:
        sample(sheet, face.bottom(face.h / 2)[0].left(face.w * 0.4)[0], context, deck.id)
    corner_badge(sheet, face, "play")
    sheet.text(player.name, name, LABEL if roomy else TAG, align=Align.CENTRE)


def _shown(context: Context, room: int) -> list[Player]:
    """Always in the order of joining. Of too many, those with help stay, then the latest."""
    players, history = list(context.players.values()), context.stores.history
    if len(players) <= room or not history:
        return players
    ages = {player: age for age, player in enumerate(history.players())}
    kept = sorted(players, key=lambda one: (not one.has_help, ages.get(one.id, len(ages))))[:room]
    return [player for player in players if player in kept]


def continue_button(sheet: Sheet, box: Box, context: Context, game: Game) -> None:
    setup = game.setup
    seats = sorted(range(len(setup.seats)), key=lambda seat: not setup.seats[seat].is_person)
    who = words.names(setup, seats)
    detail = context.modes[game.mode].summary(game).detail
    spoken = ". ".join((_("Continue"), who, words.game_summary(setup, detail)))
    tile(sheet, box, spoken, partial(context.go.resume, game), "continue", Kind.MAIN)
    faces, rest = box.inset(GAP, NEAR).left(box.w * 0.3, NEAR)
    huddle(sheet, faces, [looks(setup.seats)[seat] for seat in seats[:_MOST_FACES]])
    title, names, progress = rest.rows((4, 3, 3), 0)
    sheet.text(_("Continue"), title, LARGE, sheet.theme.on_accent, Align.CENTRE)
    sheet.text(who, names, TAG, sheet.theme.on_accent, Align.CENTRE)
    sheet.text(detail, progress, NOTE, sheet.theme.on_accent, Align.CENTRE)
