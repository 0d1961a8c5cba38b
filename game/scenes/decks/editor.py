"""The editor: every pair of a deck, and what can be done with the deck as a whole."""

from functools import partial

from game.decks.failures import Failure
from game.decks.limits import LONGEST_NAME
from game.language import _, in_language
from game.scenes.decks.open_deck import EditingPage, OpenDeck
from game.scenes.decks.pair import PairPage
from game.scenes.decks.parts import build_pair, in_sight
from game.scenes.decks.progress import save_to_folder
from game.scenes.decks.typing_pairs import TextKeyboard
from game.scenes.shared.context import Context
from game.ui import words
from game.ui.buttons import Kind, button, tile
from game.ui.layout import Box
from game.ui.scales import (
    BIG_BUTTON,
    BUTTON,
    GAP,
    HEADING,
    LINE,
    NEAR,
    NOTE,
    PAD,
    RADIUS,
    SMALL,
    TAG,
    TIGHT,
    TOUCH,
)
from game.ui.sheet import Sheet
from game.ui.text import Align


class Editor(EditingPage):
    beside_list = "end"

    def __init__(self, context: Context, deck: OpenDeck) -> None:
        super().__init__(context, deck)
        self.controls.focus = "pair", next(iter(self.draft.keys), None)

    def build(self, sheet: Sheet) -> None:
        draft = self.draft
        body = self.header(sheet, draft.deck.name)
        tools, body = body.right(210) if body.wide else body.bottom(2 * BUTTON + TOUCH + 2 * GAP)
        ids = draft.keys
        columns = (2 if sheet.box.wide else 1) + (not draft.deck.wide)
        height = min(170, body.w / columns / 2 / draft.deck.shape) + LINE
        part, cells = self.scroller.lay(sheet, body, len(ids), height, columns)
        for index, cell in cells.items():
            self._build_pair(part, cell, ids[index], index + 1, in_sight(cell, body))
        self._build_tools(sheet, tools)

    def _build_pair(self, sheet: Sheet, box: Box, pair_id: str, number: int, seen: bool) -> None:
        pair, left_out = self.draft.pair(pair_id), self.draft.is_left_out(pair_id)
        title = in_language(pair.title) or _("Pair {number}").format(number=number)
        spoken = f"{title}. {_('Left out')}" if left_out else title
        tile(sheet, box, spoken, partial(self._open, pair_id), ("pair", pair_id))
        if not seen:
            return
        caption, show = box.inset(GAP, NEAR).bottom(LINE, TIGHT)
        build_pair(sheet, show, pair_id, self.deck.style)
        if pair.fact:
            sheet.icon("book", caption.right(LINE)[0].inset(TIGHT / 2), sheet.theme.accent)
        sheet.text(title, caption.inset(LINE, 0), NOTE, align=Align.CENTRE)
        if left_out:
            sheet.panel(box, sheet.theme.panel + "c0", radius=RADIUS)
            label = show.within(150, LINE + GAP)
            sheet.panel(label, sheet.theme.panel, sheet.theme.quiet)
            sheet.text(_("Left out"), label.inset(GAP, 0), TAG, align=Align.CENTRE)

    def _build_tools(self, sheet: Sheet, box: Box) -> None:
        draft = self.draft
        if box.wide:
            count, rest = box.top(TOUCH)
            rename, add, save, play = rest.cells(2, 2)
        else:
            play, rest = box.bottom(BIG_BUTTON)
            buttons, count = rest.bottom(3 * BUTTON + 2 * GAP)
            rename, add, save = buttons.rows(3)
        number, note = count.columns((2, 3)) if box.wide else count.within(h=110).top(TOUCH, 0)
        sheet.text(words.pairs(draft.size), number, HEADING, align=Align.CENTRE)
        playable = draft.deck.makes_any_game
        hint = _("Changes are saved as you go.") if playable else Failure.TOO_FEW.sentence()
        self.spoken += f". {words.pairs(draft.size)}. {hint}"
        sheet.text(hint, note.inset(PAD, 0), SMALL, sheet.theme.quiet, Align.CENTRE)
        button(sheet, rename, _("Rename"), self._rename, icon="pencil", key="rename")

        button(sheet, add, _("Add pairs"), self.context.go.make_deck, icon="plus", key="add")
        export = partial(save_to_folder, self.context, draft) if draft.size else None
        use = self.deck.play if playable else None
        button(sheet, save, _("Save to a folder"), export, icon="drive", key="export")
        button(sheet, play, _("Play with this deck"), use, kind=Kind.MAIN, icon="play", key="end")

    def back(self) -> None:
        self.deck.leave()

    def _open(self, pair_id: str) -> None:
        self.context.go.open(PairPage(self.context, self.deck, pair_id, self.go_to))

    def go_to(self, key: str | None) -> None:
        if key:
            self.scroller.start_at(self.draft.keys.index(key))
            if not self.context.go.is_top(self):
                self.controls.focus = "pair", key

    def _rename(self) -> None:
        draft = self.draft
        self.context.go.open(
            TextKeyboard(self.context, _("Name"), LONGEST_NAME, draft.deck.name, self._change_name)
        )

    def _change_name(self, name: str) -> None:
        self.deck.change(self.draft.rename, name)
        self.refresh()
