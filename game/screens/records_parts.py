"""What the tabs of Records have in common."""

from typing import Protocol

from game.language import _
from game.rules.setup import Seat, Setup
from game.screens.context import Context
from game.text.writing import isolated
from game.themes import Colour
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import BIG_BUTTON, BODY, HAIR, HEADING, LABEL, MARGIN, NEAR, NOTE, SCORE, TOUCH
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet
from game.ui.text import Align


class RecordsTab(Protocol):
    """One tab of the Records page."""

    @property
    def title(self) -> str: ...

    def has_any(self, player: str) -> bool:
        """Whether it shows something that they did well. Records open on the first that does."""

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        """Returns the tab in words."""


def nothing_yet(sheet: Sheet, box: Box, icon: str, title: str, text: str) -> str:
    sheet.panel(box)
    picture, heading, body = box.inset(MARGIN).within(460, 220).rows((3, 2, 3), NEAR)
    sheet.icon(icon, picture, sheet.theme.accent)
    sheet.text(title, heading, HEADING, align=Align.CENTRE)
    sheet.text(text, body, BODY, sheet.theme.quiet, Align.CENTRE)
    return f"{title}. {text}"


def two_lines(sheet: Sheet, box: Box, upper: str, lower: str) -> None:
    first, second = box.within(h=TOUCH).rows((11, 10), 0)
    sheet.text(upper, first, LABEL)
    sheet.text(lower, second, NOTE, sheet.theme.quiet)


def figure(sheet: Sheet, box: Box, value: str, name: str, colour: Colour | None = None) -> None:
    upper, lower = box.within(h=BIG_BUTTON).rows((4, 3), 0)
    sheet.text(value, upper, SCORE, colour, Align.CENTRE)
    sheet.text(name, lower, NOTE, sheet.theme.quiet, Align.CENTRE)


def sample(sheet: Sheet, box: Box, context: Context, deck: str) -> None:
    """Lay a card that stands for its deck. A deck that is gone or private gets a plain back."""
    style = context.card_style("" if context.is_private(deck) else deck)
    face = style.deck.samples(Setup(deck=deck))[1] if style.deck else None
    lay_card(sheet, box, face, style)


def seat_for(context: Context, player: str) -> Seat:
    saved = context.players.get(player)
    return saved.seat() if saved else Seat()


def star_row(sheet: Sheet, box: Box, earned: int) -> None:
    for index, place in enumerate(box.within(w=3 * box.h).columns(3, HAIR)):
        sheet.icon("star", place, sheet.theme.accent if index < earned else sheet.theme.unlit)


def deck_name(context: Context, deck: str) -> str:
    found = context.decks.find(deck)
    return isolated(found.name) if found else _("Removed deck")
