"""A game being played: its record, the table, and the CPUs who watch it."""

from game.cpu import Opponent, seat_opponent
from game.modes.classic.play.record import ClassicGame
from game.rules.events import Flip
from game.rules.state import flip


class Match:
    """A record, its present state and its CPUs. On resuming, the CPUs watch its flips again."""

    def __init__(self, record: ClassicGame) -> None:
        self.record = record
        self.state, self.seen = record.replay()
        self.opponents: dict[int, Opponent] = {
            index: seat_opponent(
                seat.level, record.setup, record.grid, index, record.seed, record.cpu_edition
            )
            for index, seat in enumerate(record.setup.seats)
            if seat.level is not None
        }
        for event in self.seen:
            self._show(event)

    def flip(self, slot: int, clock: int) -> Flip:
        """Turn a card for the seat to move. An illegal flip raises, and changes nothing."""
        self.state, event = flip(self.state, slot)
        self.record = self.record.with_flip(slot, clock)
        self.seen.append(event)
        self._show(event)
        return event

    def _show(self, event: Flip) -> None:
        for opponent in self.opponents.values():
            opponent.see(event)
