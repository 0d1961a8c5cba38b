"""A walk through the screens of a game at home, stopping at each."""

from dataclasses import replace

from game.language import _
from game.rules.setup import HouseRules, Level, Seat
from game.screens.pairs import PairsPage
from game.screens.records.scene import RecordsTab
from game.screens.settings import Tab
from game.screens.setup.seat import Sitter
from game.settings import Hold
from tests.modes.arcade.tour import runs
from tests.modes.race.tour import races
from tests.player import EASY, NORMAL, PERSON, game
from tests.tour_of_decks import deck_maker

EIGHT = (PERSON, NORMAL, Seat(hints=True), EASY, PERSON, Seat(Level.MASTER), PERSON, PERSON)


def tour(player, drawn=True):
    """Yields the name of each stop. Nothing between the stops is drawn."""
    player.frame_ms, player.watches = 100, False
    for stop in _stops(player):
        if drawn:
            player.look()
        yield stop


def _stops(player):
    context = player.context
    yield "menu"
    player.press(_("Rules"))
    yield "book"
    player.press("contents")
    yield "book, contents"
    player.app.go.menu()
    player.press(_("New game"))
    if context.settings.tabletop:
        yield "seating"
        player.press(("game", 0))
    yield "set-up"
    player.scene.wish_for(game(*EIGHT, cards=52))
    player.scene.refresh()
    yield "set-up, eight seats"
    player.press("sizes")
    yield "every size"
    player.press("back", "deck")
    yield "decks"
    yield from deck_maker(player)
    player.press("back", _("House rules"))
    yield "house rules"
    if not context.stores.leaderboard:
        player.press(_("Deal number"))
        yield "deal number"
        player.press("back")
    player.press("back", ("seat", 0))
    yield from _players(player)
    player.app.go.menu()
    player.press(_("Settings"))
    for tab in Tab:
        player.press(("tab", tab))
        yield f"settings, {tab.name}"
    player.app.go.open(PairsPage(context, "garden", ["rose", "robin"], {"robin": 12}))
    player.settle()
    yield "pairs"
    yield from races(player)
    yield from runs(player)
    yield from _games(player)
    player.app.go.records()
    for tab in RecordsTab:
        player.press(("tab", tab))
        yield f"records, {tab.name}"
    player.app.go.menu()
    yield "menu, with a game to continue"
    yield from _shared_computer(player)


def _shared_computer(player):
    player.press(_("Settings"), ("tab", Tab.ACCESS), "first_switch")
    yield "press your switch"
    player.press(_("Cancel"), ("tab", Tab.GAME), _("Lock with a PIN"))
    yield "choose a PIN"
    for _time in range(2):
        player.type("1234")
        player.press("done")
    yield "locked menu"
    player.press("unlock")
    yield "PIN"
    player.change(pin="")
    player.app.go.menu()


def _players(player):
    yield "who sits here"
    player.press(("kind", Sitter.CPU))
    yield "characters"
    player.press(("kind", Sitter.TEAM))
    yield "team"
    player.press(("kind", Sitter.PERSON), "edit")
    yield "guest"
    player.press("back", "new")
    yield "new player"
    player.press(("tab", True))
    yield "help and access"
    player.press("name")
    yield "name"
    player.press("done", "done", ("seat", 2))
    yield "who sits here, with a saved player"
    player.press("back", _("Young children"))
    yield "who is the child"


def _games(player):
    player.change(captions=True, hold=Hold.UNTIL_TAPPED)
    player.deal(game(*EIGHT, cards=52))
    yield "table"
    for pair in (True, True, False):
        player.turn(pair)
        player.wait(400)
        yield f"table, pair: {pair}"
    player.wait(1500)
    player.click(player.card(51))
    player.wait(600)
    yield "table, a CPU thinks"
    player.press(("pause", 0))
    yield "pause"
    player.change(hold=Hold.BY_PACE)
    together = game(PERSON, PERSON, cards=8, deck="animals", house=HouseRules(together=True))
    solo = game(Seat(hints=True), cards=8)
    for setup in (game(*EIGHT, cards=8), together, solo, replace(solo, seats=(PERSON,))):
        player.deal(setup)
        player.finish()
        player.wait(5000)
        yield f"results, {len(setup.seats)} seats{', with help' * setup.assisted}"
    player.press("chart")
    yield "review"
    player.press("replay")
    yield "replay"
    for _game in range(3):
        player.deal(game(PERSON, NORMAL, cards=8, deck="animals"))
        player.finish()
    yield "results, with a tally and a suggestion"
