"""The venue's look: the theme made from its colours and pictures, and warnings about it."""

from collections.abc import Iterator
from dataclasses import replace

import regex

from game.colours import contrast
from game.kiosk.config import KioskFile
from game.kiosk.config_values import listed
from game.kiosk.pictures import not_drawn
from game.language import by_language
from game.text.fallback import font_for
from game.text.typefaces import Typeface
from game.themes import Artwork, Theme, recoloured, theme_named
from game.ui import artwork
from game.ui.felt import visible_share

_NOTICED = 1.15  # the least change of shade that people notice, as a contrast ratio
_FAINT = 0.2  # the share of a background that must show through its veil
_INSTEAD = "Export it as a PNG."


def own_theme(file: KioskFile) -> Theme | None:
    """Return the file's theme with the venue's colours and pictures, or None if it sets none."""
    if not (file.colours or file.background or file.card_back):
        return None
    theme = theme_named(file.theme)
    if file.colours:
        theme = recoloured(theme, file.colours.main or theme.felt[0], file.colours.accent)
    return replace(theme, background=file.background, own_back=file.card_back)


def look_warnings(file: KioskFile) -> Iterator[str]:
    """Yield a sentence for `check` about each thing that would not look as the venue meant."""
    theme = own_theme(file) or theme_named(file.theme)
    pictures = {"logo": file.logo, "background": file.background, "card_back": file.card_back}
    for key, picture in pictures.items():
        if picture:
            yield from _undrawn(key, picture)
    if file.logo and artwork.plate_for(file.logo, theme):
        shade = "dark" if theme.light else "light"
        yield f"logo would be lost against these colours, so it is shown on a {shade} plate."
    if file.background and (share := visible_share(file.background, theme)) < _FAINT:
        yield (
            f"background shows at only {share:.0%}, so that text can be read on it. "
            f"A {'paler' if theme.light else 'darker'} picture shows more."
        )
    if file.colours:
        shown = zip(file.colours._asdict().items(), (theme.felt[0], theme.accent), strict=True)
        for (name, written), used in shown:
            if written and contrast(written, used) > _NOTICED:
                yield f"colours.{name} is shown as {used}, so that text can be read."
    for key, text in (("title", file.title), ("invitation", file.invitation)):
        letters = regex.findall(r"\X", " ".join(by_language(text).values()))
        if missing := [each for each in letters if not font_for(each, Typeface.TITLE)]:
            some = " ".join(list(dict.fromkeys(missing))[:8])
            yield f"{key} has letters that no font of the game has, which show as boxes: {some}"


def _undrawn(key: str, picture: Artwork) -> Iterator[str]:
    """Yield a warning if a picture is blank, or has SVG parts that cannot be drawn."""
    parts = listed(not_drawn(picture))
    if artwork.is_blank(picture):
        cause = f": it is made of {parts}, which cannot be drawn. {_INSTEAD}" if parts else "."
        yield f"{key} shows nothing{cause}"
    elif parts:
        yield f"{key} has {parts}, which cannot be drawn. {_INSTEAD}"
