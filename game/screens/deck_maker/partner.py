"""Choosing what goes with a card: itself, text, a picture, or another of the deck's cards."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.decks.draft import own_text
from game.decks.failures import FailureError
from game.decks.job import Job, Progress
from game.decks.limits import LONGEST_TEXT
from game.decks.report import Report
from game.decks.source import Source
from game.language import _, in_language
from game.rules.cards import PairCard
from game.screens.context import Context
from game.screens.deck_maker.open_deck import OpenDeck
from game.screens.deck_maker.parts import is_one_card
from game.screens.deck_maker.progress import ProgressPage
from game.screens.deck_maker.typing_pairs import TextKeyboard
from game.screens.dialog import tell
from game.screens.files.chooser import FileChooser, Wanted
from game.screens.page import Page
from game.ui.buttons import Button, Tile
from game.ui.containers import Adaptive, Column, Row, Scroll, Tiles
from game.ui.preview import lay_card
from game.ui.scales import CARD, LABEL, NEAR, PAD
from game.ui.widgets import QUIET, START, Drawing, Text, Widget

_CARD_HEIGHT = 130


class PartnerPage(Page):
    beside_list = "text"

    def __init__(self, context: Context, deck: OpenDeck, pair_id: str) -> None:
        super().__init__(context)
        self._deck, self._draft, self._id = deck, deck.draft, pair_id
        # Taking a card that has a partner would break up its pair.
        self._others = [key for key in self._draft.single_cards() if key != pair_id]
        self.controls.focus = "text"

    def content(self) -> Widget:
        style, itself = self._deck.style, partial(self._set, self._draft.set_partner, self._id)
        card = Drawing(lay_card, PairCard(self._id), style, height=_CARD_HEIGHT)
        ways = Column(
            Button(_("The same card"), itself, icon="cards", key="same"),
            Button(_("Text"), self._type, icon="letters", key="text"),
            Button(_("A picture file"), self._browse, icon="folder", key="picture"),
        )
        body: Widget = Row(card, ways, gap=PAD, max_width=CARD)
        if self._others:
            width = _CARD_HEIGHT * style.shape + 2 * NEAR
            cards = Tiles(range(len(self._others)), self._other, tile_width=width, align=START)
            caption = Text(_("Or another card of this deck"), LABEL, QUIET)
            others = Column(caption, Scroll(cards), share=2)
            body = Adaptive(Row(Column(card, ways), others, gap=PAD), Column(body, others))
        return self.titled(_("Choose its partner"), body)

    def _other(self, index: int) -> Widget:
        other = self._others[index]
        spoken = in_language(self._draft.pair(other).title)
        spoken = spoken or _("Card {number}").format(number=index + 1)
        card = Drawing(lay_card, PairCard(other), self._deck.style, height=_CARD_HEIGHT)
        take = partial(self._set, self._draft.set_partner, other)
        return Tile(card, spoken, take, ("card", other), pad=NEAR)

    def _set(self, edit: Callable[..., object], *values: object, **named: object) -> None:
        def set_and_close() -> None:
            edit(self._id, *values, **named)
            self.back()

        self._deck.change(set_and_close)

    def _type(self) -> None:
        pair = self._draft.pair(self._id)
        text = "" if is_one_card(pair) else own_text(pair.partner.text)
        done = partial(self._set, self._draft.set_text, is_partner=True)
        self.context.go.open(TextKeyboard(self.context, _("Its partner"), LONGEST_TEXT, text, done))

    def _browse(self) -> None:
        title, start = _("Its partner"), self._deck.last_folder
        self.context.go.open(FileChooser(self.context, Wanted.PICTURE, title, self._read, start))

    def _read(self, paths: Sequence[Path]) -> None:
        self._deck.last_folder = paths[0].parent
        importer = self.context.decks.importer(Source.of(paths))

        def read(progress: Progress) -> Report:
            try:
                importer.read(progress)
            except FailureError as error:
                return importer.failed(error)
            return importer.report

        def then(report: Report) -> None:
            if report.failure:
                causes = [*(skipped.line() for skipped in report.skipped), report.cause]
                tell(self.context, _("That picture was not added"), causes[0])
            else:
                self._set(self._draft.set_partner_picture, importer.found, importer.staging)
            importer.close()

        job = Job(importer.source.name, read)
        self.context.go.open(ProgressPage(self.context, job, then, importer.close))
