"""What a mode may offer the command line. It need offer none of it."""

from collections.abc import Iterator, Mapping
from typing import Any, Protocol, runtime_checkable

from game.rules.game import Game

Asked = Mapping[str, Any]  # by name, the fields of `Setup` that the options gave


@runtime_checkable
class Restricted(Protocol):
    def check(self, asked: Asked) -> None:
        """Raise RefusedError for an option that the mode has no use for."""


class Simulation(Protocol):
    def play(self, games: int) -> Iterator[Game]:
        """Each game once it is over, and counted."""

    def figures(self) -> dict[str, object]:
        """The totals, for JSON."""

    def lines(self) -> list[str]:
        """The totals, to be read."""


@runtime_checkable
class Simulable(Protocol):
    def simulation(self, asked: Asked, seed: int) -> Simulation:
        """Raises RefusedError if a person has a seat."""
