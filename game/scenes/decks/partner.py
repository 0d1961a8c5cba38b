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
from game.scenes.decks.open_deck import OpenDeck
from game.scenes.decks.parts import in_sight, is_one_card
from game.scenes.decks.progress import ProgressPage
from game.scenes.decks.typing_pairs import TextKeyboard
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import tell
from game.scenes.shared.files.chooser import FileChooser, Wanted
from game.scenes.shared.page import Page
from game.ui.buttons import button, tile
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import BADGE, BUTTON, GAP, LABEL, NEAR, PAD, TIGHT
from game.ui.sheet import Sheet


class PartnerPage(Page):
    beside_list = "text"

    def __init__(self, context: Context, deck: OpenDeck, pair_id: str) -> None:
        super().__init__(context)
        self._deck, self._draft, self._id = deck, deck.draft, pair_id
        # Taking a card that has a partner would break up its pair.
        self._others = [key for key in self._draft.single_cards() if key != pair_id]
        self.controls.focus = "text"

    def build(self, sheet: Sheet) -> None:
        body, style = self.header(sheet, _("Choose its partner")), self._deck.style
        if not self._others:
            ways = body.within(620, 300)
        elif body.wide:
            ways, body = body.left(240, PAD)
        else:
            ways, body = body.top(3 * BUTTON + 2 * GAP, PAD)
        if ways.wide:
            show, buttons = ways.columns((2, 3), PAD)
        else:
            buttons, show = ways.bottom(3 * BUTTON + 2 * GAP, PAD)
        lay_card(sheet, show.inset(TIGHT), PairCard(self._id), style)
        same, text, picture = buttons.rows(3)
        itself = partial(self._set, self._draft.set_partner, self._id)
        button(sheet, same, _("The same card"), itself, icon="cards", key="same")
        button(sheet, text, _("Text"), self._type, icon="letters", key="text")
        button(sheet, picture, _("A picture file"), self._browse, icon="folder", key="picture")
        if self._others:
            self._build_others(sheet, body)

    def _build_others(self, sheet: Sheet, box: Box) -> None:
        caption, box = box.top(BADGE, TIGHT)
        sheet.text(_("Or another card of this deck"), caption, LABEL, sheet.theme.quiet)
        style = self._deck.style
        columns = 3 if style.shape > 1 else 4
        height = (box.w / columns - 3 * NEAR) / style.shape + 2 * NEAR
        part, cells = self.scroller.lay(sheet, box, len(self._others), height, columns)
        for index, cell in cells.items():
            other = self._others[index]
            spoken = in_language(self._draft.pair(other).title)
            spoken = spoken or _("Card {number}").format(number=index + 1)
            take = partial(self._set, self._draft.set_partner, other)
            tile(part, cell, spoken, take, ("card", other))
            if in_sight(cell, box):
                lay_card(part, cell.inset(NEAR), PairCard(other), style)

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
