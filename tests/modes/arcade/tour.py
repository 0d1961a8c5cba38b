"""Arcade's stops on the tour."""

from game.language import _
from game.modes.arcade.rules.progress import Ask
from game.modes.arcade.rules.route import Difficulty
from game.modes.arcade.screens.results import RunResults
from tests.modes.arcade.runner import (
    asked,
    at_question,
    begin,
    clear,
    lose,
    match,
    miss,
    ready,
    run_at,
    with_final_lost,
    with_table_played,
)


def runs(player):
    go = player.app.go
    go.menu()
    player.press(_("Arcade"))
    yield "arcade"
    player.press("rules")
    yield "arcade, rules"
    player.press("back", "daily")
    yield "arcade, daily run"
    player.press("start")
    asked(player)
    yield "arcade, choosing a host"
    ready(player)
    yield "arcade, first table"
    player.press("charms")
    yield "arcade, charms held"
    player.press("done", ("pause", 0))
    yield "arcade, paused"
    player.press("resume")
    miss(player)
    miss(player, costly=True)
    player.wait(600)
    yield "arcade, a heart lost"
    lose(player)
    yield "arcade, results"
    go.resume(run_at(9, hosts=["samba"]))
    player.until(lambda: player.during("announcing") and player.scene.caught_up)
    player.wait(700)
    yield "arcade, a duel with two twists"
    match(player)
    player.wait(600)
    yield "arcade, the largest table"
    begin(player, run_at(3, hosts=["momo"]))
    yield "arcade, ring"
    clear(player)
    player.until(lambda: player.during("ending"))
    player.wait(2200)
    yield "arcade, a duel's tally"
    go.resume(with_final_lost())
    asked(player)
    yield "arcade, the final lost"
    go.resume(with_table_played(run_at(1, difficulty=Difficulty.GENTLE)))
    asked(player)
    yield "arcade, Gentle's charms"
    for ask in Ask.PRIZE, Ask.DROP, Ask.GO_ON:
        go.resume(at_question(ask))
        asked(player)
        yield f"arcade, {ask.name.lower()}"
    player.press("decline")
    player.until(lambda: player.at(RunResults))
    player.wait(1300)
    yield "arcade, a run won"
    go.menu()
    player.press(_("Arcade"))
    yield "arcade, with a best run"
    player.press("collection")
    yield "arcade, collection"
    player.press(("kind", "host"))
    yield "arcade, hosts beaten"
