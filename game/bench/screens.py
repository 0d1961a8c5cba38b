"""The menu and the screens behind it: set-up, settings, records and the rules book."""

from game.bench.robot import Robot
from game.language import _
from game.modes import DEFAULT_MODE
from game.screens.book.scene import BookPage
from game.screens.settings import Tab
from game.screens.setup.seat import Sitter

SCENARIOS = ("menu", "screen_change", "page_turn", "scroll")

_TURN_MS = 300


def play(robot: Robot) -> None:
    robot.go_to_menu()
    robot.run(6000, "menu")
    _set_up(robot)
    _settings(robot)
    _records(robot)
    robot.look("rules", _("Rules"))
    _read_the_book(robot)
    for _visit in range(2):
        for key in (DEFAULT_MODE, _("Rules"), _("Records"), _("Settings")):
            robot.press(key, "back", scenario="screen_change")


def _set_up(robot: Robot) -> None:
    robot.look("set_up", DEFAULT_MODE)
    robot.look("house_rules", _("House rules"))
    robot.press("back")
    robot.look("seat", ("seat", 0))
    robot.look("characters", ("kind", Sitter.CPU))
    robot.look("team", ("kind", Sitter.TEAM))
    robot.press(("kind", Sitter.PERSON))
    robot.look("player", "new")
    robot.look("keyboard", "name")
    robot.go_to_menu()


def _settings(robot: Robot) -> None:
    robot.look("settings", _("Settings"))
    for tab in Tab:
        robot.look(f"settings_{tab.name.lower()}", ("tab", tab))
    robot.press("back")


def _records(robot: Robot) -> None:
    robot.look("records", _("Records"))
    tabs = [key for key in robot.page.controls.all if isinstance(key, tuple) and key[0] == "tab"]
    robot.look("records_tabs", *tabs)
    robot.press(tabs[0])
    robot.scroll()
    robot.press("back")


def _read_the_book(robot: Robot) -> None:
    book = robot.at(BookPage)
    with robot.watch.showing("rules_pages"):
        for _leaf in book.leaves[1:]:
            robot.press("next")
            robot.run(_TURN_MS)
    for _leaf in book.leaves[1:]:
        robot.press("previous", scenario="page_turn")
        robot.run(_TURN_MS, "page_turn")
    robot.look("rules_contents", "contents")
    robot.press("contents", "back")
