"""The game's name, or the operator's own title and logo."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.engine.view import Size
from game.scenes.shared.capabilities import Capabilities
from game.ui.layout import Box
from game.ui.ornaments import one_of_four
from game.ui.scales import BRAND, GAP
from game.ui.sheet import Sheet
from game.ui.sprites import cached, clear, loaded
from game.ui.text import Align


def title(sheet: Sheet, box: Box, capabilities: Capabilities) -> None:
    """The title, large, over a rule with the suits in it if playing cards are on offer."""
    ornament, name = box.bottom(18, 0)
    sheet.text(capabilities.title, name, BRAND, align=Align.CENTRE)
    before, *signs, after = ornament.within(w=330).columns((6, 1, 1, 1, 1, 6), GAP)
    for line in (before, after):
        sheet.rule(line.within(h=1.2))
    suits = capabilities.offers_playing_cards
    for index, place in enumerate(signs):
        sheet.picture(place, partial(one_of_four, index, sheet.px(16), sheet.theme.accent, suits))


@cached
def logo(path: Path, space: Size) -> Surface:
    try:
        if path.suffix.lower() == ".svg":
            return pygame.image.load_sized_svg(path, space)
        picture = loaded(path)
    except (OSError, pygame.error):  # it was there when the kiosk started
        return clear((1, 1))
    return pygame.transform.smoothscale(picture, picture.get_rect().fit(Rect((0, 0), space)).size)
