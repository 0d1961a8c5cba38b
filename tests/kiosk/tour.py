"""Walks through the screens that only a kiosk has, yielding the sheets at each stop."""

from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from game.decks.failures import Failure
from game.decks.report import Report
from game.kiosk.exhibit import LoadProblem
from game.kiosk.hours import Hours
from game.kiosk.notices import ClosedScreen, ErrorPause
from game.language import _
from game.modes.classic.play.record import new_record
from game.modes.classic.screens.high_scores import HighScoresPage
from game.rules.setup import HouseRules, Seat
from game.storage.counts import Count
from tests.kiosk.visitor import PIN
from tests.player import EASY, PERSON, game
from tests.storage.scores import add_score


def kiosk_tour(visitor):
    """Each sheet that only a kiosk shows."""
    go, context = visitor.app.go, visitor.context
    for tabletop in (True, False):
        visitor.change(tabletop=tabletop)
        yield from (visitor.scene.sheet, visitor.scene.invitation.sheet)
    go.open(ErrorPause(context, 1000, go.back))
    yield visitor.scene.sheet

    for index in range(10):
        add_score(visitor.kept, 52, "WWW", 100 + index, 4_000_000)
    go.open(HighScoresPage(visitor.context))
    yield visitor.scene.sheet
    solo = new_record(game(PERSON, cards=52), 1)
    for record in (
        new_record(game(EASY), 1),
        new_record(game(Seat(hints=True)), 1),
        new_record(game(PERSON, house=HouseRules(match_colour=True)), 1),
        replace(solo, repeat=True),
        replace(solo, flips=(0, 1) * 200),
        solo,
    ):
        go.open(HighScoresPage(visitor.context, record))
        yield visitor.scene.sheet
    visitor.settle()  # a game with a place goes on to the initials
    yield visitor.scene.sheet
    visitor.enter("WTF")
    yield visitor.scene.sheet

    visitor.hurry(lambda: visitor.countdown)
    for tabletop in (True, False):
        visitor.change(tabletop=tabletop)
        yield visitor.countdown.sheet

    for month in range(1, 13):
        visitor.kept.counts.add(Count(date(2030, month, 28), "", "", "", 12_000, 9_000, 10**10))
    visitor.chord()
    visitor.away(500)
    visitor.enter("1")
    yield visitor.scene.sheet
    visitor.away(2000)
    visitor.enter(PIN)
    yield visitor.scene.sheet
    yield from _panel(visitor)
    go.open(ClosedScreen(context, visitor.app.host.closing))
    yield visitor.scene.sheet


def _panel(visitor):
    host = visitor.app.host
    host.closing.hours = Hours((), (str(date.today()), str(date.today() + timedelta(1))))
    lost = Report("Fossils", failure=Failure.INTERRUPTED)
    host.exhibit = replace(
        host.exhibit, problems=(LoadProblem(Path("Fossils")), LoadProblem(Path(), lost))
    )
    host.reloading.refusal = "kiosk.toml, line 3: there is no key colour; " + "allowed, " * 40
    for notches in (0, 9):
        visitor.wheel(notches)
        visitor.scene.refresh()
        yield visitor.scene.sheet
    for steps in (["cards"], ["trophy"], [("delete", 1)], [_("Cancel"), "clear"]):
        visitor.press(*steps)
        yield visitor.scene.sheet
    for steps in ([_("Cancel"), "chart"], ["save"]):
        visitor.press(*steps)
        yield visitor.scene.sheet


def simple_visit(visitor):
    """The kiosk must offer the animals and another deck."""
    go = visitor.app.go
    for tabletop in (True, False):
        visitor.change(tabletop=tabletop)
        yield from (visitor.scene.sheet, visitor.scene.invitation.sheet)
    for low_reach in (visitor.screen.width > 800, False):
        visitor.change(low_reach=low_reach)
        go.menu()
        yield from (visitor.scene.sheet, visitor.frame.sheet, visitor.frame.banner)
        visitor.press(("deck", "animals"))
        yield visitor.scene.sheet
    visitor.change(tabletop=True)
    go.menu()
    visitor.press(("place", 0), ("place", 2))
    yield visitor.scene.sheet
