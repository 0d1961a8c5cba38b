"""What is known: a deck's pairs for each player or team, weakest first, with a way to practise."""

import io
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from game.decks.deck import Deck
from game.decks.exporting import export_file
from game.decks.knowledge import Knowledge, PairResult, knowledge, to_practise
from game.decks.limits import FEWEST_PAIRS
from game.decks.sheets.safe_csv import ENCODING, not_a_formula, write_sheet
from game.language import _, in_language
from game.rules.cards import PairCard
from game.rules.dealing import random_deal_number
from game.rules.game import Game
from game.rules.setup import HouseRules, Seat, Setup
from game.screens.context import Context
from game.screens.deck_maker.parts import draw_pair
from game.screens.deck_maker.saving import SavingPage, ask_where
from game.screens.page import Page
from game.screens.pairs import PairsPage
from game.text.writing import isolated
from game.ui import words
from game.ui.buttons import IconButton, MainButton, Tile
from game.ui.containers import Column, List, Row
from game.ui.forms import Stepper
from game.ui.scales import BIG_BUTTON, BUTTON, CARD, GAP, LABEL, NEAR, NOTE, PAD, SMALL
from game.ui.widgets import ACCENT, CENTRE, QUIET, Drawing, Icon, Text, Widget

_MOST_GAMES = 1_000  # of the latest with the deck, so that the page opens at once
_MOST_CONFUSIONS = 3  # named in a row of the page


@dataclass
class _Learner:
    """A saved player, a team, or all the guests, with their games oldest first."""

    name: str
    seat: Seat
    games: list[Sequence[PairResult]] = field(default_factory=list)


class KnownPage(Page):
    """Shows what one learner knows: at first the person in `game`, or whoever played last."""

    beside_list = "practise"

    def __init__(self, context: Context, deck: Deck, game: Game | None = None) -> None:
        super().__init__(context)
        self._deck, self._learners = deck, _learners(context, deck)
        people = [_identity(game.setup.seats[seat]) for seat in game.setup.people] if game else []
        self._chosen = next(who for who in (*people, *self._learners) if who in self._learners)
        self._known_by = cache(lambda who: knowledge(deck, self._learners[who].games))
        self.controls.focus = "practise"

    def content(self) -> Widget:
        known = self._known_by(self._chosen)
        names = {who: learner.name for who, learner in self._learners.items()}
        weak = sum(its.is_weak for its in known.values())
        sure = sum(its.is_known for its in known.values())
        counts = _("To practise: {weak}  ·  Untried: {untried}  ·  Known: {known}")
        counts = counts.format(weak=weak, untried=len(known) - weak - sure, known=sure)
        top = Row(
            Stepper(_("Player"), names, self._chosen, self._choose, height=BUTTON),
            Text(counts, SMALL, QUIET, CENTRE, share=1.5),
            wrap=True,
        )
        action = self._practise if self._deck.most_pairs >= FEWEST_PAIRS else None
        practise = MainButton(_("Practise these"), action, "play", "practise", max_width=CARD)
        ask = partial(ask_where, self.context, self._save)
        save = IconButton("download", _("Save as a spreadsheet"), ask, "save")
        title = _("{deck}: what is known").format(deck=isolated(self._deck.name))
        page = self.titled(title, top, List(list(known), self._row), practise, corner=save)
        self.spoken += f". {names[self._chosen]}. {counts}"
        return page

    def _row(self, pair: str) -> Widget:
        known, deck = self._known_by(self._chosen)[pair], self._deck
        counts = _("Played: {played}  ·  Wrong: {wrong}  ·  Place forgotten: {slips}")
        counts = counts.format(played=known.played, wrong=known.wrong, slips=known.slips)
        others = [name_of(deck, other) for other, _count in known.taken_for.most_common()]
        confused = _("Confused with: {pairs}").format(
            pairs="; ".join(map(isolated, others[:_MOST_CONFUSIONS]))
        )
        lines = Column(
            Text(name_of(deck, pair), LABEL, lines=1),
            Text(counts if known.played else _("Not played yet"), NOTE, QUIET, lines=2),
            Text(confused if others else "", NOTE, ACCENT if known.is_weak else QUIET, lines=1),
            gap=0,
        )
        style = self.context.card_style(deck.id)
        cards = Drawing(draw_pair, pair, style, width=2 * BIG_BUTTON * deck.shape + NEAR)
        icon, ink = ("warning", ACCENT) if known.is_weak else ("check", QUIET)
        sign = Icon(icon, ink=ink) if known.is_weak or known.is_known else None
        spoken = ". ".join([name_of(deck, pair), counts, *([confused] if others else [])])
        look = partial(self._look_at, pair)
        return Tile(Row(cards, lines, sign, gap=PAD), spoken, look, ("pair", pair), pad=(GAP, NEAR))

    def _choose(self, who: Hashable) -> None:
        self._chosen = who
        self.scroller.rewind()

    def _look_at(self, pair: str) -> None:
        self.context.go.open(PairsPage(self.context, self._deck.id, [pair], {}))

    def _practise(self) -> None:
        number = random_deal_number()
        pairs = to_practise(self._deck, self._known_by(self._chosen), number)
        seat = replace(self._learners[self._chosen].seat, hints=False)
        setup = Setup(2 * len(pairs), self._deck.id, (seat,), house=HouseRules(face_up=True))
        self.context.go.practise(setup, number, pairs)

    def _save(self, folder: Path) -> None:
        rows = [
            _sheet_row(learner.name, self._deck, pair, known)
            for who, learner in self._learners.items()
            for pair, known in self._known_by(who).items()
        ]
        sheet = io.StringIO(newline="")
        write_sheet(sheet, list(rows[0]), rows)
        name = _("{deck}, what is known").format(deck=self._deck.name)

        def write() -> Path:
            with export_file(folder, name, ".csv") as file:
                file.write(sheet.getvalue().encode(ENCODING))
            return Path(file.name)

        note = _("It is in the file “{file}”, with a row for each player and pair.")
        self.context.go.open(SavingPage(self.context, write, note))


def name_of(deck: Deck, pair_id: str) -> str:
    """Return a pair's two texts, or else its title."""
    if not deck.side(PairCard(pair_id)):
        return "?"
    pair = deck.pair_of(PairCard(pair_id))
    texts = dict.fromkeys(in_language(side.text) for side in (pair.card, pair.partner))
    if name := " – ".join(filter(None, texts)) or in_language(pair.title):
        return name
    number = [*deck.pairs, pair_id].index(pair_id) + 1
    return _("Pair {number}").format(number=number)


def _learners(context: Context, deck: Deck) -> dict[Hashable, _Learner]:
    """Return all who have played the deck, the latest first, or else the person of the set-up."""
    assert context.stores.history
    learners: dict[Hashable, _Learner] = {}
    for game in context.stores.history.with_deck(deck.id, _MOST_GAMES):
        for index, results in context.modes[game.mode].pair_results(game).items():
            learner = _learner(game.setup, index)
            learners.setdefault(_identity(learner.seat), learner).games.insert(0, results)
    if not learners:
        setup = context.setup if context.setup.people else Setup()
        learner = _learner(setup, setup.people[0])
        learners[_identity(learner.seat)] = learner
    return learners


def _learner(setup: Setup, index: int) -> _Learner:
    seat = setup.seats[index]
    if seat.player or seat.members:
        return _Learner(words.seat_name(setup, index), seat)
    return _Learner(_("Guest"), Seat())


def _identity(seat: Seat) -> Hashable:
    """Return what is equal for the same saved player, the same team, or any guest alone."""
    members = frozenset(member.player or member for member in seat.members)
    return seat.player or members


def _sheet_row(learner: str, deck: Deck, pair_id: str, known: Knowledge) -> dict[str, object]:
    pair = deck.pairs[pair_id]
    others = (name_of(deck, other) for other, _count in known.taken_for.most_common())
    row: dict[str, object] = {
        "player": learner,
        "card": in_language(pair.card.text),
        "partner": in_language(pair.partner.text),
        "title": in_language(pair.title),
        "played": known.played,
        "wrong": known.wrong,
        "place forgotten": known.slips,
        "confused with": "; ".join(others),
    }
    return {
        key: not_a_formula(cell) if isinstance(cell, str) else cell for key, cell in row.items()
    }
