"""The line above the cards: a lesson, a piece of news, or the sum that a pair was paid by."""

from enum import Enum, auto
from typing import NamedTuple
from unicodedata import east_asian_width

from game.language import _, ngettext
from game.modes.arcade.rules import turns
from game.modes.arcade.rules.charms import CHARMS
from game.modes.arcade.rules.table import Factor, FlipResult, Pay, Table
from game.modes.arcade.rules.twists import Swap
from game.modes.arcade.screens import art
from game.modes.arcade.screens.meters import heat
from game.players.characters import character
from game.table.board import HURT
from game.table.effects import GOLD
from game.themes import INK, PAPER
from game.ui.containers import Aligned, Panel, Row
from game.ui.scales import BADGE, COUNT, FIGURE, HAIR, LABEL, LARGE, NEAR, PAD, RADIUS, TIGHT
from game.ui.widgets import ACCENT, CENTRE, Ink, Space, Text, Widget
from game.ui.words import write_number


class Tone(Enum):
    PLAIN = auto()
    LESSON = auto()
    GOOD = auto()
    BAD = auto()


_FILLS = {Tone.LESSON: PAPER, Tone.GOOD: GOLD, Tone.BAD: HURT}
_SHORT = 28  # letters, of which a Chinese character is two. A longer note has the whole line


class Note(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN
    drawing: str | None = None  # a mark or a charm
    pay: Pay | None = None  # in place of a text

    def widget(self) -> Widget:
        if self.pay:
            return Aligned(Panel(_sum(self.pay), (PAD, HAIR), radius=RADIUS))
        if not self.text:
            return Space()
        fill = _FILLS.get(self.tone)
        text = Text(self.text, LARGE if fill else LABEL, INK if fill else Ink.TEXT, CENTRE)
        row = Row(_drawing(self.drawing) if self.drawing else None, text)
        plate = Panel(row, (PAD, TIGHT), fill, INK if fill else None, RADIUS)
        letters = sum(2 if east_asian_width(one) == "W" else 1 for one in self.text)
        return plate if letters > _SHORT else Aligned(plate)


def slip(flip: FlipResult, table: Table) -> Note:
    """What a slip has cost, and which charm has softened it."""
    if table.stage.gentle:
        return Note(_("Here is its partner!"), Tone.GOOD)
    if not flip.cost_heart:
        return Note(_("A slip, but this one is free!"), Tone.GOOD, flip.fired[0])
    if not table.hearts:
        return Note(_("Out of hearts"), Tone.BAD)
    return Note(_("Wrong, and you had seen it: a heart lost."), Tone.BAD)


def standing(table: Table) -> Note:
    """What is worth knowing when there is no news."""
    if table.hosts_turn:
        gave_way = table.streak and table.pairs > table.hosts_pairs + 1
        text = _("You lead, so {name} plays") if gave_way else _("{name}’s turn")
        return Note(text.format(name=character(table.stage.host).name))
    if table.pairs_left == 1:
        return Note(_("The jackpot is next!"), Tone.GOOD)
    if table.hearts == 1 and not table.stage.gentle:
        return Note(_("Your last heart!"), Tone.BAD, "heart")
    if table.stage.rival:
        return Note(_("Your turn"))
    if any(isinstance(twist, Swap) for twist in table.stage.twists):
        due = Swap.every - table.misses % Swap.every
        text = ngettext("A swap after {count} miss", "A swap after {count} misses", due)
        return Note(text.format(count=due))
    return Note()


def _drawing(name: str) -> Widget:
    return art.charm(name, BADGE) if name in CHARMS else art.picture("marks", name, BADGE)


def _sum(pay: Pay) -> Widget:
    """As in "40 × 5 × 3 = 600", with a drawing beside each factor."""
    base = Text(write_number(pay.base), COUNT, lines=1, share=0)
    combo = Text(f"× {pay.combo}", COUNT, heat(pay.combo), lines=1, share=0)
    total = Text(f"= {write_number(pay.points)}", FIGURE, ACCENT, lines=1, share=0)
    return Row(base, combo, *map(_factor, pay.factors), total, gap=NEAR)


def _factor(factor: Factor) -> Widget:
    source = "trophy" if factor == turns.JACKPOT else factor.source
    return Row(
        Text(f"× {factor.times}", COUNT, lines=1, share=0), _drawing(source), gap=HAIR, share=0
    )
