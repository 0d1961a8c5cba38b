"""The computer players. They are told what everyone sees, and never the deal."""

from game.cpu.levels import seat_opponent
from game.cpu.opponent import Choice, Opponent, Tactic

__all__ = ["Choice", "Opponent", "Tactic", "seat_opponent"]
