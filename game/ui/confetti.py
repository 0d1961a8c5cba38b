"""Stars and flowers that burst up and flutter down over a win."""

import random
from math import sin

from game.engine.canvas import Canvas
from game.engine.view import Size
from game.themes import SEAT_COLOURS
from game.ui.ornaments import NEUTRAL, ornament

LASTS_MS = 3400
_COUNT = 44
_TURNS = 12


class Confetti:
    """Confetti that falls over the screen as `age` goes from 0 to 1."""

    def __init__(self) -> None:
        self.age = 0.0  # from 0 to 1
        chance = random.Random(0).uniform
        self._throws = [
            (chance(0.03, 0.62), chance(0.55, 1.0), chance(0, 0.14)) for _ in range(_COUNT)
        ]

    def draw(self, canvas: Canvas, size: Size) -> None:
        if not 0 < self.age < 1:
            return
        for index, (reach, height, delay) in enumerate(self._throws):
            age = (self.age - delay) / (1 - delay)
            if age <= 0:
                continue
            # Thrown from a lower corner, slowed by the air, and then falling.
            flown = 1 - (1 - age) ** 7
            across = reach * flown + 0.012 * sin(age * 16 + index)
            up = height * 1.12 * flown - age**1.7 * (0.5 + height * 0.65)
            at = (size[0] * (across if index % 2 else 1 - across), size[1] * (1 - up))
            turn = int(index + age * (14 + index % 9)) % _TURNS
            kind = index % len(SEAT_COLOURS)
            sprite = ornament(NEUTRAL[kind % len(NEUTRAL)], min(size) // 26, SEAT_COLOURS[kind])
            canvas.centre(sprite, at, (1 - age) * 8, degrees=turn * 360 / _TURNS, fleeting=True)
