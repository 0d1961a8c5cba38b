"""The editor's page for one pair: its two cards, their sounds, its title and its fact."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.decks.deck import Side
from game.decks.draft import own_text
from game.decks.limits import LONGEST_FACT, LONGEST_TEXT
from game.decks.manifest import Framing
from game.decks.pictures.reduced import edited
from game.decks.skipping import SkipError
from game.engine.view import Size
from game.language import Words, _, in_language, language_in_use, pgettext
from game.rules.cards import PairCard
from game.screens.context import Context
from game.screens.deck_maker.cropping import CropPage
from game.screens.deck_maker.frame import Frame
from game.screens.deck_maker.open_deck import EditingPage, OpenDeck
from game.screens.deck_maker.partner import PartnerPage
from game.screens.deck_maker.parts import is_one_card
from game.screens.deck_maker.typing_pairs import TextKeyboard
from game.screens.dialog import confirm_deleting, tell
from game.screens.files.chooser import FileChooser, Wanted
from game.screens.files.thumbnails import fitted
from game.settings import Scan
from game.ui.buttons import Action, Button, IconButton, Kind, Tile, chosen_if
from game.ui.containers import Column, Container, Message, Panel, Row, Split
from game.ui.preview import lay_card
from game.ui.scales import BODY, BUTTON, GAP, PAD, TAG, TIGHT, TOUCH
from game.ui.widgets import ACCENT, CENTRE, QUIET, START, Drawing, Icon, Ink, Space, Text, Widget


class PairPage(EditingPage):
    """Edits one pair. `moved` is told of each other pair that this page goes on to."""

    def __init__(
        self, context: Context, deck: OpenDeck, pair_id: str, moved: Callable[[str], object]
    ) -> None:
        super().__init__(context, deck)
        self._id, self._moved = pair_id, moved
        self.controls.focus = "title"

    def content(self) -> Widget:
        ids, draft, corner = self.draft.keys, self.draft, self.undo_and_redo()
        if self._id not in ids:  # another open copy of the game has taken it away
            return self.titled(
                "", Message("cards", _("This pair is no longer in the deck.")), corner=corner
            )
        index, pair = ids.index(self._id), draft.pair(self._id)
        title = _("Pair {number} of {count}").format(number=index + 1, count=len(ids))
        sides = Row(self._side(is_partner=False), self._side(is_partner=True), share=3)
        fact_hint = _("Shown when the pair is found")
        words = Column(
            Button(_("Choose its partner"), self._choose_partner, icon="cards", key="partner"),
            self._field("title", _("Title"), _("What it is called"), pair.title),
            Container(self._field("fact", _("Fact"), fact_hint, pair.fact), grow=1),
            share=2,
        )
        out = draft.is_left_out(self._id)
        label, icon = (_("Bring back"), "plus") if out else (_("Leave out"), "minus")
        toggle = partial(self._change, draft.set_left_out, not out)
        foot = Row(
            IconButton("back", _("Previous"), partial(self.go_to, ids[index - 1])),
            IconButton("bin", _("Delete this pair"), self._ask_to_delete, "delete"),
            Button(label, toggle, kind=chosen_if(out), icon=icon, key="out"),
            Button(_("Done"), self.back, kind=Kind.MAIN, key="done"),
            IconButton("next", _("Next"), partial(self.go_to, ids[(index + 1) % len(ids)])),
            wrap=True,
        )
        return self.titled(title, Split(sides, words), foot, corner=corner)

    def _side(self, is_partner: bool) -> Widget:
        draft, pair = self.draft, self.draft.pair(self._id)
        side = pair.partner if is_partner else pair.card
        card = Drawing(lay_card, PairCard(self._id, is_partner), self.deck.style, height=2 * BUTTON)
        shade = Panel(Space(), 0, self.context.theme.panel + "c0")
        tools: list[Widget] = []
        said = partial(_for_side, is_partner)

        def tool(label: str, action: Action, icon: str, key: str) -> Widget:
            return Button(
                label, action, icon=icon, key=(key, is_partner), spoken=said(label), height=TOUCH
            )

        if is_partner and is_one_card(pair):
            tools.append(Text(_("The same card"), BODY, QUIET, CENTRE, height=TOUCH))
        elif draft.whole_picture(self._id, is_partner=is_partner):
            rotate = partial(self._change, draft.rotate, is_partner=is_partner)
            crop = partial(self._crop, is_partner)
            tools.append(IconButton("again", said(_("Rotate")), rotate, ("rotate", is_partner)))
            tools.append(tool(_("Crop"), crop, "crop", "crop"))
        elif side.text:
            done = partial(self._change, draft.set_text, is_partner=is_partner)
            edit = partial(self._type, _("Text"), LONGEST_TEXT, own_text(side.text), done)
            tools.append(tool(_("Text"), edit, "pencil", "text"))
        return Column(
            Container(card, shade if draft.is_left_out(self._id) else None, grow=1),
            Row(*tools, gap=TIGHT, height=TOUCH),
            self._sound(side, is_partner),
        )

    def _sound(self, side: Side, is_partner: bool) -> Widget:
        """Return the button that chooses a card's sound, or those that play and remove it."""
        choose, key = partial(self._choose_sound, is_partner), ("sound", is_partner)
        said = partial(_for_side, is_partner)
        if not side.sound:
            label = _("Add a sound")
            return Button(label, choose, icon="sound", key=key, spoken=said(label), height=TOUCH)
        listen = partial(self.context.audio.play_file, side.sound)
        remove = partial(self._change, self.draft.set_sound, None, is_partner=is_partner)
        has_face = side.picture or side.text
        return Row(
            IconButton("sound", said(_("Play the sound")), listen, ("listen", is_partner)),
            IconButton("folder", said(_("Choose a sound")), choose, key),
            IconButton(
                "close",
                said(_("Remove the sound")),
                remove if has_face else None,
                ("mute", is_partner),
            ),
            gap=TIGHT,
            align=CENTRE,
        )

    def _choose_sound(self, is_partner: bool) -> None:
        def chosen(paths: Sequence[Path]) -> None:
            self.deck.last_folder = paths[0].parent
            try:
                self._change(self.draft.set_sound, paths[0], is_partner=is_partner)
            except SkipError as error:
                tell(
                    self.context, _("That sound cannot be used"), error.reason.clause(error.detail)
                )

        title, start = _("Choose a sound"), self.deck.last_folder
        self.context.go.open(FileChooser(self.context, Wanted.SOUND, title, chosen, start))

    def hide(self) -> None:
        super().hide()
        self.context.audio.stop_file()

    def _field(self, key: str, label: str, hint: str, words: Words) -> Widget:
        """Return the tile for the pair's "title" or its "fact"."""
        text, draft = own_text(words), self.draft
        edit, longest = (
            (draft.set_title, LONGEST_TEXT) if key == "title" else (draft.set_fact, LONGEST_FACT)
        )
        ask = partial(self._type, label, longest, text, partial(self._change, edit))
        top = Row(Text(_with_languages(label, words), TAG, ACCENT), Icon("pencil", ink=QUIET))
        face = Column(
            top, Text(text or hint, BODY, Ink.TEXT if text else QUIET), gap=0, align=START
        )
        return Tile(face, f"{label}: {text or hint}", ask, key, pad=(PAD, GAP))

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


def _for_side(is_partner: bool, label: str) -> str:
    """Return what is read aloud for a button that each of the two cards has."""
    side = pgettext("column", "Partner") if is_partner else pgettext("column", "Card")
    return f"{label}: {side}"


def _with_languages(label: str, words: Words) -> str:
    """Add to a field's label the other languages that it has, which an edit leaves alone."""
    others = [code.upper() for code in words if code not in ("", language_in_use())]
    return " · ".join([label, " ".join(others)]) if others else label


def _turned(whole: Path, quarter_turns: int, size: Size) -> Surface | None:
    try:
        return fitted(edited(whole.read_bytes(), quarter_turns), size)
    except (OSError, pygame.error):
        return None
