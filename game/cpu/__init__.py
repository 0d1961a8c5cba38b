"""The computer players. They are told what everyone sees, and never the deal."""

from game.cpu.levels import seat_opponent
from game.cpu.opponent import CpuChoice, Opponent, Tactic

__all__ = ["CpuChoice", "Opponent", "Tactic", "seat_opponent"]
