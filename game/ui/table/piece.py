"""One card on the felt.

Its motion is kept as progress from 0 to 1, never as pixels, so it survives a resize.
"""

from dataclasses import dataclass

from game.rules.cards import Face
from game.themes import PAPER, Colour


@dataclass(eq=False, slots=True)
class Piece:
    place: int
    came_from: int
    face: Face | None = None  # the board learns it when everyone does
    moved: float = 1
    dealt: float = 1
    turn: float = 0  # 1 is face up
    revealed: bool = False  # it lies face up, picked or not
    picked: float = 0
    colour: Colour = PAPER  # of the seat that picked it
    grown: float = 0
    glow: float = 0
    cheer: float = 0
    joined: float = 0  # 1 is beside its partner, in the middle of the table
    flown: float = 0  # 1 is with its seat
    seat: int = 0
    fellows: tuple[int, ...] = ()  # the slots of the cards that it flies with, and its own
