"""The tour's stops in a race."""

from game.language import _
from game.rules.setup import Seat
from tests.modes.race.racing import clear, get_going, line_up, next_round, turn, win
from tests.player import EASY, NORMAL, PERSON

EIGHT = (PERSON, NORMAL, Seat(hints=True), EASY, *[PERSON] * 4)


def races(player):
    player.app.go.menu()
    player.press(_("Race"))
    if player.context.settings.tabletop:
        yield "race, seating"
        player.press(("game", 0))
    yield "race, set-up"
    player.press(_("Rules"))
    yield "race, rules"
    line_up(player, *EIGHT, cards=4)
    yield "race, getting ready"
    get_going(player)
    yield "race, go"
    turn(player, 2, pair=False)
    clear(player, 0)
    player.wait(1500)
    yield "race, the last seconds"
    player.until(lambda: player.during("round_over"))
    player.wait(1000)
    yield "race, a round is over"
    next_round(player)
    clear(player, 4)
    next_round(player)
    win(player, 0)
    yield "race, results of eight"
    line_up(player, PERSON, EASY, cards=4, deck="animals")
    get_going(player)
    win(player, 0)
    yield "race, results of two"
    player.app.go.menu()
    player.press(_("Records"), _("Scores"))
    yield "race, records"
