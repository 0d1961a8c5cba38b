"""Ready-made games."""

from dataclasses import replace
from enum import Enum, auto

from game.rules.setup import HouseRules, Level, Seat, Setup

_CHILDRENS_DECK = "animals"


class Preset(Enum):
    CLASSIC = auto()
    CHILDREN = auto()
    RELAXED = auto()
    SOLO = auto()

    def apply(self, setup: Setup) -> Setup:
        """People who have sat down together stay, and one alone gets a CPU to play."""
        children, classic = self is Preset.CHILDREN, self in (Preset.CLASSIC, Preset.SOLO)
        level = Level.NORMAL if classic else Level.EASY
        you = next((seat for seat in setup.seats if seat.is_person), Seat())
        company = setup.seats if len(setup.people) > 1 else (replace(you, place=None), Seat(level))
        seats = tuple(
            replace(seat, hints=not classic, head_start=children)
            if seat.is_person
            else replace(seat, level=level)
            for seat in ((you,) if self is Preset.SOLO else company)
        )
        no_clock = HouseRules(hide_clock=True)
        return {
            Preset.CLASSIC: Setup(seats=seats),
            Preset.CHILDREN: Setup(12, _CHILDRENS_DECK, seats, 0, no_clock),
            Preset.RELAXED: Setup(24, seats=seats, house=no_clock),
            Preset.SOLO: Setup(24, seats=seats),
        }[self]
