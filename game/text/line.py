"""Measures and draws one line of cleaned text.

Plain Latin goes straight to pygame. The modules for anything else are imported on first use.
"""

from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from pygame import Surface
from pygame.typing import ColorLike

from game.text.fonts import font
from game.text.typefaces import Typeface, is_plain
from game.text.writing import Writing

if TYPE_CHECKING:
    from game.text.shaping import Shaped

# In ems. No script needs as much, but accents can be piled up without end.
_FURTHEST_REACH = 2


class Line(NamedTuple):
    """One line of text, in a typeface and at a size."""

    text: str
    face: Typeface
    pixels: int
    writing: Writing

    @property
    def width(self) -> int:
        if shaped := self._shaped():
            return ceil((shaped.box.right - shaped.box.left) * self.pixels)
        return font(self.face, self.pixels).size(self.text)[0]

    @property
    def reach(self) -> tuple[int, int]:
        """How far above and below the baseline it needs room."""
        if not (shaped := self._shaped()):
            # In plain text only an accent, on a capital or a tall letter, can outgrow a line.
            accented = "".join(char for char in self.text if not char.isascii())
            metrics = font(self.face, self.pixels).metrics(accented)
            return max((glyph[3] for glyph in metrics if glyph), default=0), 0
        above = min(shaped.box.top, _FURTHEST_REACH)
        below = min(-shaped.box.bottom, _FURTHEST_REACH)
        return ceil(above * self.pixels), ceil(below * self.pixels)

    def caret_x(self, index: int) -> int:
        """The caret's distance from the left edge, after this many code points."""
        if shaped := self._shaped():
            caret = shaped.carets[min(index, len(self.text))]
            return round((caret - shaped.box.left) * self.pixels)
        return font(self.face, self.pixels).size(self.text[:index])[0]

    def draw(self, sprite: Surface, colour: ColorLike, left: int, baseline: int) -> None:
        if shaped := self._shaped():
            from game.text.painting import paint

            paint(sprite, shaped, self.pixels, colour, (left, baseline))
        elif self.width > 0:  # pygame refuses text of no width
            typeface = font(self.face, self.pixels)
            image = typeface.render(self.text, True, colour)
            sprite.blit(image, (left, baseline - typeface.get_ascent()))

    def _shaped(self) -> "Shaped | None":
        if is_plain(self.text) and not self.writing.right_to_left:
            return None
        from game.text.shaping import shape

        return shape(self.text, self.face, self.writing)
