"""The editor's page for one pair: its two cards, its title and its fact."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.decks.draft import own_text
from game.decks.limits import LONGEST_FACT, LONGEST_TEXT
from game.decks.manifest import Framing
from game.decks.pictures.reduced import edited
from game.engine.view import Size
from game.language import Words, _, in_language, language_in_use
from game.rules.cards import PairCard
from game.scenes.decks.cropping import CropPage
from game.scenes.decks.frame import Frame
from game.scenes.decks.open_deck import EditingPage, OpenDeck
from game.scenes.decks.partner import PartnerPage
from game.scenes.decks.parts import build_message, is_one_card
from game.scenes.decks.typing_pairs import TextKeyboard
from game.scenes.shared.context import Context
from game.scenes.shared.dialog import confirm_deleting
from game.scenes.shared.files.thumbnails import fitted
from game.settings import Scan
from game.ui.buttons import Kind, button, icon_button, tile
from game.ui.layout import Box
from game.ui.preview import lay_card
from game.ui.scales import BIG_BUTTON, BODY, BUTTON, GAP, LINE, MARGIN, PAD, TAG, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.text import Align


class _Field(NamedTuple):
    key: str
    label: str
    hint: str
    longest: int


class PairPage(EditingPage):
    """Edits one pair. `moved` is told of each other pair that this page goes on to."""

    def __init__(
        self, context: Context, deck: OpenDeck, pair_id: str, moved: Callable[[str], object]
    ) -> None:
        super().__init__(context, deck)
        self._id, self._moved = pair_id, moved
        self.controls.focus = "title"

    def build(self, sheet: Sheet) -> None:
        ids = self.draft.keys
        if self._id not in ids:  # another open copy of the game has taken it away
            build_message(sheet, self.header(sheet, ""), "cards", _("Gone"))
            return
        index = ids.index(self._id)
        title = _("Pair {number} of {count}").format(number=index + 1, count=len(ids))
        foot, body = self.header(sheet, title).bottom(BUTTON, PAD)
        show, words = body.split((3, 2) if body.wide else (6, 5), PAD)
        for box, is_partner in zip(show.columns(2), (False, True), strict=True):
            self._build_side(sheet, box, is_partner)
        self._build_words(sheet, words)
        before, middle, after = foot.columns((1, 4, 1) if foot.w > 600 else (1, 6, 1))
        for box, icon, spoken, at in (
            (before, "back", _("Previous"), index - 1),
            (after, "next", _("Next"), index + 1),
        ):
            icon_button(sheet, box, icon, spoken, partial(self.go_to, ids[at % len(ids)]))
        delete, rest = middle.within(w=580).left(BUTTON)
        icon_button(sheet, delete, "bin", _("Delete this pair"), self._ask_to_delete, "delete")
        leave, done = rest.columns((4, 3))
        if self.draft.is_left_out(self._id):
            action = partial(self._change, self.draft.set_left_out, False)
            button(sheet, leave, _("Bring back"), action, kind=Kind.CHOSEN, icon="plus", key="out")
        else:
            action = partial(self._change, self.draft.set_left_out, True)
            button(sheet, leave, _("Leave out"), action, icon="minus", key="out")
        button(sheet, done, _("Done"), self.back, kind=Kind.MAIN, key="done")

    def _build_side(self, sheet: Sheet, box: Box, is_partner: bool) -> None:
        draft, style = self.draft, self.deck.style
        pair = draft.pair(self._id)
        side = pair.partner if is_partner else pair.card
        tools, show = box.within(h=box.w / style.shape + 2 * TOUCH + 2 * GAP).bottom(
            2 * TOUCH + GAP
        )
        lay_card(sheet, show.inset(TIGHT), PairCard(self._id, is_partner), style)
        if draft.is_left_out(self._id):
            sheet.panel(show, sheet.theme.panel + "c0")
        first, second = tools.rows(2)
        if is_partner and is_one_card(pair):
            sheet.text(_("The same card"), first, BODY, sheet.theme.quiet, Align.CENTRE)
        elif draft.whole_picture(self._id, is_partner=is_partner):
            rotate = partial(self._change, draft.rotate, is_partner=is_partner)
            crop = partial(self._crop, is_partner)
            button(sheet, first, _("Rotate"), rotate, icon="again", key=("rotate", is_partner))
            button(sheet, second, _("Crop"), crop, icon="crop", key=("crop", is_partner))
        elif side.text:
            done = partial(self._change, draft.set_text, is_partner=is_partner)
            edit = partial(self._type, _("Text"), LONGEST_TEXT, own_text(side.text), done)
            button(sheet, first, _("Text"), edit, icon="pencil", key=("text", is_partner))

    def _build_words(self, sheet: Sheet, box: Box) -> None:
        pair, draft = self.draft.pair(self._id), self.draft
        partner, box = box.top(BUTTON)
        label = _("Choose its partner")
        button(sheet, partner, label, self._choose_partner, icon="cards", key="partner")
        accent = sheet.theme.accent
        title, fact = box.top(BIG_BUTTON + MARGIN)
        for place, field in (
            (title, _Field("title", _("Title"), _("What it is called"), LONGEST_TEXT)),
            (fact, _Field("fact", _("Fact"), _("Shown when the pair is found"), LONGEST_FACT)),
        ):
            is_title = field.key == "title"
            words = pair.title if is_title else pair.fact
            text = own_text(words)
            done = partial(self._change, draft.set_title if is_title else draft.set_fact)
            action = partial(self._type, field.label, field.longest, text, done)
            tile(sheet, place, f"{field.label}: {text or field.hint}", action, field.key)
            top, rest = place.inset(PAD, GAP).top(LINE, 0)
            sheet.text(_with_languages(field.label, words), top.right(LINE)[1], TAG, accent)
            sheet.icon("pencil", top.right(LINE)[0], sheet.theme.quiet)
            sheet.text(text or field.hint, rest, BODY, None if text else sheet.theme.quiet)

    def _change(self, edit: Callable[..., object], *arguments: object, **named: object) -> None:
        self.deck.change(edit, self._id, *arguments, **named)
        self.refresh()

    def go_to(self, key: str | None) -> None:
        if key:
            self._id = key
            self._moved(key)
            self.context.voice.say(in_language(self.draft.pair(key).title), interrupt=True)
        elif self._id not in self.draft.keys:
            self.back()

    def _ask_to_delete(self) -> None:
        """Undo takes a slip back. But a switch or a gaze could slip again, and leave the editor."""
        settings = self.context.settings
        if settings.dwell or settings.scan is not Scan.OFF:
            title = _("Delete this pair?")
            confirm_deleting(
                self.context, title, in_language(self.draft.pair(self._id).title), self._delete
            )
        else:
            self._delete()

    def _delete(self) -> None:
        self.draft.delete(self._id)
        self.back()
        self.context.voice.say(_("Deleted. Undo brings it back."), interrupt=True)
        self.deck.change(self.draft.save)

    def _type(self, title: str, longest: int, text: str, done: Callable[[str], object]) -> None:
        self.context.go.open(TextKeyboard(self.context, title, longest, text, done))

    def _choose_partner(self) -> None:
        self.context.go.open(PartnerPage(self.context, self.deck, self._id))

    def _crop(self, is_partner: bool) -> None:
        whole = self.draft.whole_picture(self._id, is_partner=is_partner)
        framing = self.draft.framing(self._id, is_partner=is_partner)
        assert whole

        def done(frame: Frame) -> None:
            cropped = Framing(framing.quarter_turns, frame)
            self._change(self.draft.set_framing, cropped, is_partner=is_partner)

        read = partial(_turned, whole, framing.quarter_turns)
        self.context.go.open(CropPage(self.context, read, Frame(*framing.crop), done))


def _with_languages(label: str, words: Words) -> str:
    """Add to a field's label the other languages that it has, which an edit leaves alone."""
    others = [code.upper() for code in words if code not in ("", language_in_use())]
    return " · ".join([label, " ".join(others)]) if others else label


def _turned(whole: Path, quarter_turns: int, size: Size) -> Surface | None:
    try:
        return fitted(edited(whole.read_bytes(), quarter_turns), size)
    except (OSError, pygame.error):
        return None
