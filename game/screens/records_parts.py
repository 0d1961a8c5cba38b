"""What a mode needs to show its scores in Records."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from game.language import _
from game.rules.setup import Seat, Setup
from game.screens.context import Context
from game.text.writing import isolated
from game.ui.containers import Column, Panel, Row
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import (
    GAP,
    NOTE,
    SCORE,
)
from game.ui.sheet import Sheet
from game.ui.widgets import ACCENT, CENTRE, QUIET, Text, Widget

SCORE_WIDTH = 380  # of a tile in a section


class Section(NamedTuple):
    """A part of the Scores tab."""

    title: str
    content: Widget
    spoken: str


class Scores(Protocol):
    """A mode's part of the Scores tab. It lasts while Records is open, so it may keep state."""

    def sections(self, player: str) -> Sequence[Section]:
        """Return this player's sections, leaving out any that would be empty."""


def figures(counts: Mapping[str, int]) -> Widget:
    """Return a panel of large numbers, each over its name."""
    columns = (
        Column(Text(str(count), SCORE, ACCENT, CENTRE), Text(name, NOTE, QUIET, CENTRE), gap=0)
        for name, count in counts.items()
    )
    return Panel(Row(*columns), GAP)


def spoken_figures(counts: Mapping[str, object]) -> str:
    return " ".join(f"{name}: {count}." for name, count in counts.items())


def sample(sheet: Sheet, box: Box, context: Context, deck: str) -> None:
    """Lay a card that stands for its deck. A deck that is gone or private gets a plain back."""
    style = context.card_style("" if context.is_private(deck) else deck)
    face = style.deck.samples(Setup(deck=deck))[1] if style.deck else None
    lay_card(sheet, box, face, style)


def seat_for(context: Context, player: str) -> Seat:
    saved = context.players.get(player)
    return saved.seat() if saved else Seat()


def deck_name(context: Context, deck: str) -> str:
    found = context.decks.find(deck)
    return isolated(found.name) if found else _("Removed deck")
