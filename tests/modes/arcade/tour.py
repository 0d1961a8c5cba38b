"""Arcade's stops on the tour."""

from game.language import _
from game.modes.arcade.play.stages import Course
from tests.modes.arcade.runner import begin, lose, miss, ready, run_at


def runs(player):
    go = player.app.go
    go.menu()
    player.press(_("Arcade"))
    yield "arcade"
    player.press("rules")
    yield "arcade, rules"
    player.press("back", "daily")
    ready(player)
    yield "arcade, first table"
    miss(player)
    miss(player, costly=True)
    player.wait(600)
    yield "arcade, a heart lost"
    lose(player)
    yield "arcade, results"
    go.resume(run_at(8, course=Course.ENDLESS))
    player.settle()
    yield "arcade, three twists"
    player.until(lambda: player.during("picking"))
    yield "arcade, the largest table"
    begin(player, run_at(3))
    yield "arcade, ring"
    player.app.storage.save(run_at(9, number=2))
    go.menu()
    player.press(_("Arcade"))
    yield "arcade, with best runs and Endless"
    player.press(("board", "daily"))
    yield "arcade, medals"
