"""Fits a race to the screen: which sizes have room, and the nearest race to one asked for."""

from dataclasses import replace

from game.modes.race.play.dealing import SIZES, USUAL_SIZE, cards_for, table_size
from game.modes.race.play.race import Race
from game.modes.race.screens.plan import RacePlan, grid_for, plan_race, smallest_card
from game.players.seating import added
from game.rules.grid import Grid
from game.rules.setup import HouseRules, Level, Seat, Setup
from game.screens.context import Context
from game.ui.layout import Box, unit
from game.ui.scales import TOUCH
from game.ui.table_plan import ROOM


def possible_sizes(context: Context, setup: Setup) -> list[int]:
    """The sizes that the deck makes, and whose cards are large enough to touch."""
    deck = context.offer.deck(setup.deck)

    def fits(cards: int) -> bool:
        plan, scale = _plan(context, replace(setup, cards=cards))
        return smallest_card(plan, cards, deck.shape, context.settings.captions, scale) >= TOUCH

    sizes = [cards for cards in SIZES if deck.makes(cards) and fits(cards)]
    # A kiosk may offer only sizes that are too large for a race.
    on_offer = [cards for cards in sizes if cards in context.policy.sizes]
    return on_offer or [cards for cards in sizes if cards <= USUAL_SIZE][-1:]


def first_grid(context: Context, setup: Setup, cards: int) -> Grid:
    """How so many cards would lie on the first seat's table."""
    spot = _plan(context, replace(setup, cards=cards))[0].tables[0]
    return grid_for(spot, cards, context.offer.deck(setup.deck).shape, context.settings.captions)


def fitted(context: Context, setup: Setup) -> Setup:
    """The nearest set-up that can race: with a rival, no house rules and a size that fits."""
    if setup.solo:
        setup = added(setup, Seat(Level.NORMAL), keep_places=context.settings.tabletop)
    wanted = setup.cards if setup.cards in SIZES else USUAL_SIZE
    setup = replace(context.offer.playable(setup), first=None, house=HouseRules())
    sizes = possible_sizes(context, setup)
    return replace(setup, cards=min(sizes, key=lambda size: abs(size - wanted), default=SIZES[0]))


def new_race(context: Context, setup: Setup, number: int) -> Race:
    setup = fitted(context, setup)
    deck, captions = context.offer.deck(setup.deck), context.settings.captions
    tables = zip(_plan(context, setup)[0].tables, setup.seats, strict=True)
    grids = [
        grid_for(spot, table_size(setup.cards, seat), deck.shape, captions) for spot, seat in tables
    ]
    cards = cards_for(setup, deck.draw(setup.cards, number))
    return Race(setup=setup, number=number, cards=cards, grids=tuple(grids))


def _plan(context: Context, setup: Setup) -> tuple[RacePlan, float]:
    size = context.screen.size
    scale = unit(size, ROOM)
    screen = Box(0, 0, size[0] / scale, size[1] / scale)
    return plan_race(screen, setup, context.settings, context.offer.deck(setup.deck).shape), scale
