"""What holds at every stop of the tours holds on every screen, because they miss none."""

from importlib import import_module
from pkgutil import walk_packages

import game
from game.screens.page import Page
from tests.kiosk.tour import kiosk_tour, simple_visit
from tests.kiosk.visitor import kiosk
from tests.player import launched
from tests.tour import tour
from tests.tour_of_safety import safety

# These are never opened themselves.
BASES = {"Ceremony", "DraftPage", "EditingPage", "EndPage", "PlacePage", "PlacesPage", "TableScene"}


def subclasses(base):
    return {one for child in base.__subclasses__() for one in (child, *subclasses(child))}


def every_page():
    for module in walk_packages(game.__path__, "game."):
        if module.name != "game.__main__":
            import_module(module.name)
    own = (page for page in subclasses(Page) if page.__module__.startswith("game."))
    return {page for page in own if page.__name__ not in BASES}


def pages_met(player, stops):
    return {type(player.scene) for _stop in stops}


def test_every_page_is_a_stop_of_some_tour(tmp_path):
    with launched(tmp_path / "home", tabletop=True) as player:
        met = pages_met(player, tour(player, drawn=False))
    with launched(tmp_path / "safety") as player:
        met |= pages_met(player, safety(player))
    with kiosk(tmp_path / "kiosk", countdown_seconds=300) as visitor:
        met |= pages_met(visitor, kiosk_tour(visitor))
    with kiosk(tmp_path / "simple", visit="simple") as visitor:
        met |= pages_met(visitor, simple_visit(visitor))
    assert sorted(f"{page.__module__}.{page.__name__}" for page in every_page() - met) == []
