"""Has the real rules judge an example, and puts their verdict into words."""

from typing import NamedTuple

from game.language import _
from game.rules.cards import Face, PlayingCard, card_with
from game.rules.events import Outcome
from game.rules.setup import HouseRules
from game.rules.state import flip, opening


class Ruling(NamedTuple):
    """What the rules make of two cards that are turned together."""

    first: Face
    second: Face
    house: HouseRules
    pair: bool
    again: bool  # the same player has the next turn

    @property
    def headline(self) -> str:
        return _("A pair!") if self.pair else _("No pair")

    @property
    def reason(self) -> str:
        first, second = self.first, self.second
        if not (isinstance(first, PlayingCard) and isinstance(second, PlayingCard)):
            return _("They belong together.") if self.pair else _("They do not belong together.")
        if self.pair and self.house.match_colour:
            return _("The rank and the colour are the same.")
        if self.pair:
            return _("The rank is the same.")
        if first.rank == second.rank:
            return _("Here the colour must match too.")
        if first.suit == second.suit:
            return _("Only the suit is the same.")
        if second.rank == "K":
            return _("A king needs another king.")
        if all(card.suit.red for card in (first, second)):
            return _("Both are red, but the ranks differ.")
        return _("The ranks differ.")

    @property
    def sentence(self) -> str:
        text = _("A pair! {reason}") if self.pair else _("No pair. {reason}")
        return text.format(reason=self.reason)

    @property
    def sequel(self) -> str:
        if not self.pair:
            return _("Both cards turn back where they lie, and the turn passes.")
        if self.again:
            return _("You keep the pair, and you go again.")
        return _("You keep the pair, and the turn passes.")


def judge(first: Face, second: Face, house: HouseRules) -> Ruling:
    """Play two cards as the first turn of a game for two."""
    deal = tuple(card_with(face, house.match_colour) for face in (first, second))
    start = opening(deal, house, seats=2, first=0)
    end, shown = flip(flip(start, 0)[0], 1)
    return Ruling(first, second, house, shown.outcome is Outcome.PAIR, end.turn == start.turn)
