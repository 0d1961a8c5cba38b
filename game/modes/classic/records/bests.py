"""A player's fewest turns and shortest time alone, for each deck and size. A tap plays it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from game.language import _
from game.modes.classic.analysis.par import star_limits, stars
from game.modes.classic.play.record import Record
from game.rules.setup import SIZES, Setup
from game.screens.context import Context
from game.screens.records_parts import deck_name, figure, sample, seat_for, star_row, two_lines
from game.storage.statistics import Best
from game.ui import words
from game.ui.buttons import tile
from game.ui.layout import Box
from game.ui.scales import BADGE, GAP, LINE, NEAR, NOTE, PAD, RADIUS
from game.ui.scrolling import Scroller
from game.ui.sheet import Sheet

_FEWEST_CARDS = 8  # with fewer, stars are luck


class BestsTab:
    def __init__(self, context: Context) -> None:
        assert context.stores.history
        self._context = context
        self._bests = cache(context.stores.history.statistics(Record.mode).bests)

    @property
    def title(self) -> str:
        return _("Solo bests")

    def has_any(self, player: str) -> bool:
        return bool(self._bests(player))

    def build(self, sheet: Sheet, box: Box, player: str, scroller: Scroller) -> str:
        bests = {(b.deck, b.cards): b for b in self._bests(player) if b.cards in SIZES}
        games = list(dict.fromkeys((*bests, *self._on_offer([deck for deck, _cards in bests]))))
        part, cells = scroller.lay(sheet, box, len(games), 164, 3 if sheet.box.wide else 2)
        told = [
            self._tile(part, cell, player, Setup(games[n][1], games[n][0]), bests.get(games[n]))
            for n, cell in cells.items()
        ]
        return " ".join(told[: len(bests)]) or _("No solo bests yet")

    def _on_offer(self, played: list[str]) -> Iterator[tuple[str, int]]:
        """Every size of the decks that they have played, and of the one last chosen."""
        offer = self._context.offer
        for deck in dict.fromkeys(map(offer.deck, (*played, self._context.setup.deck))):
            yield from ((deck.id, size) for size in offer.sizes(deck) if size >= _FEWEST_CARDS)

    def _tile(self, sheet: Sheet, box: Box, player: str, game: Setup, best: Best | None) -> str:
        context, theme = self._context, sheet.theme
        size, deck = words.cards(game.cards), deck_name(context, game.deck)
        goal = _("{turns} or fewer for three stars").format(turns=words.turns(star_limits(game)[1]))
        facts = {}
        if best:
            facts = {_("Fewest turns"): str(best.turns), _("Best time"): words.clock(best.elapsed)}
        told = " ".join((f"{size}, {deck}.", *(f"{what}: {n}." for what, n in facts.items())))
        if context.offer.playable(game) == game:
            # A game with help would set no best.
            seat = replace(seat_for(context, player), hints=False, head_start=False)
            play = partial(context.go.play, replace(game, seats=(seat,)))
            spoken = f"{_('Play')}: {told} {goal}"
            tile(sheet, box, spoken, play, ("solo", game.deck, game.cards))
        else:
            sheet.panel(box, radius=RADIUS)
        head, foot = box.inset(PAD, GAP).rows((7, 6), NEAR)
        card, head = head.left(head.h * 0.68, GAP)
        sample(sheet, card, context, game.deck)
        rating, names = head.bottom(LINE, 0)
        two_lines(sheet, names, size, deck)
        star_row(sheet, rating.left(3 * LINE)[0], stars(best.turns, game) if best else 0)
        if best:
            for (what, n), place in zip(
                facts.items(), foot.inset(-GAP, 0).columns(2, 0), strict=True
            ):
                figure(sheet, place, n, what)
        else:
            icon, text = foot.right(BADGE)
            sheet.text(goal, text, NOTE, theme.quiet)
            sheet.icon("play", icon, theme.accent)
        return told
