"""The daily run: the date alone decides its cards."""

from dataclasses import replace
from datetime import date
from enum import IntEnum

from game.modes.arcade.play.dealer import LARGE_DECK
from game.modes.arcade.play.run import Run, new_run
from game.rules.setup import Seat


class Medal(IntEnum):
    """By the tables that it takes."""

    GOLD = 8
    SILVER = 6
    BRONZE = 3


def today() -> date:
    return date.today()


def daily_run(seat: Seat, day: date) -> Run:
    return replace(new_run(seat, LARGE_DECK, day.toordinal()), day=day)


def medal_for(tables: int) -> Medal | None:
    return next((medal for medal in Medal if tables >= medal), None)
