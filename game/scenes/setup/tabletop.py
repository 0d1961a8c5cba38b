"""Set-up round a tabletop: people join by touching the place where they sit."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.view import Facing
from game.language import _
from game.players.looks import looks
from game.players.portraits import portrait_names
from game.players.seating import joined, placed, places, with_seat, without
from game.rules.setup import Seat
from game.scenes.setup.draft import DraftPage
from game.scenes.setup.gathering import seat_tile
from game.scenes.setup.seat import SeatPage
from game.scenes.shared.context import Context
from game.scenes.shared.page import Page
from game.ui import preview, words
from game.ui.buttons import Kind, button, icon_button, tile
from game.ui.portraits import seat_portrait
from game.ui.scales import BIG_BUTTON, GAP, HEADING, LABEL, LINE, NEAR, PAD, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.table_geometry import edge_places
from game.ui.text import Align

_DEPTH = 58


class PlacesPage(DraftPage):
    """The eight places, and between them a panel for each long side.

    Strangers share a kiosk, so there a seat is changed where it lies, and never on a page that
    would cover the others' places.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.facing = Facing.BOTTOM
        self.controls.focus = ("start", Facing.BOTTOM)
        self._in_public = not context.capabilities.roster
        # The default game's seats are nobody's until someone has sat down.
        self.nobody = self._in_public and all(seat.place is None for seat in self.setup.seats)

    def build(self, sheet: Sheet) -> None:
        setup = self.setup
        self.spoken = self.obstacle() or _("Touch the place where you sit")
        taken = () if self.nobody else places(setup.seats)
        for place, spot in enumerate(edge_places(sheet.box, _DEPTH)):
            part = sheet.turned(*spot)
            if place not in taken:
                join = partial(self.join, place)
                button(part, part.box, _("Sit here"), join, icon="plus", key=("place", place))
            elif self._in_public:
                self._build_visitor(part, taken.index(place), place)
            else:
                seat_tile(self, part, part.box, setup, taken.index(place))
        middle = sheet.box.inset(_DEPTH + PAD).within(640, 640)
        far, near = middle.within(h=360 if sheet.box.wide else 480).rows(2, PAD)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            self.build_half(sheet.turned(box, facing), facing)

    def build_half(self, sheet: Sheet, facing: Facing) -> None:
        raise NotImplementedError

    def place_facing(self, facing: Facing) -> int:
        """The middle place on that side."""
        return 2 * [spot.facing for spot in edge_places(self.sheet.box)[::2]].index(facing)

    def _build_visitor(self, sheet: Sheet, index: int, place: int) -> None:
        """Its controls go by the place, which stays the same as others come and go."""
        setup, name = self.setup, words.seat_name(self.setup, index)
        leave, box = sheet.box.right(TOUCH, TIGHT)
        if setup.seats[index].is_person:
            spoken = f"{name}. {_('Another portrait')}"
            tile(sheet, box, spoken, partial(self._next_portrait, index), ("place", place))
            sheet.icon("again", box.inset(GAP).right(LINE)[0], sheet.theme.quiet)
        else:
            sheet.panel(box)
        face, rest = box.inset(NEAR, 1).left(box.h, NEAR)
        seat_portrait(sheet, face, setup, index)
        sheet.text(name, rest.right(LINE)[1], LABEL)
        stand = partial(self._stand_up, index)
        icon_button(sheet, leave, "close", f"{name}. {_('Remove')}", stand, ("leave", place))

    def join(self, place: int) -> None:
        """A guest sits down at once, unless a saved player is still standing."""
        seated = {player for seat in self.setup.seats for player in seat.players}
        if self.nobody:
            self.nobody = False
            self.wish_for(replace(self.wish, seats=(Seat(place=place),), first=None))
        elif self.context.players.keys() - seated:
            SeatPage.open(self, None, place)
        else:
            self.wish_for(joined(self.wish, Seat(), place))

    def _next_portrait(self, index: int) -> None:
        worn, names = [look.portrait for look in looks(self.wish.seats)], list(portrait_names())
        after = names.index(worn[index]) + 1 if worn[index] in names else 0
        free = next(name for name in names[after:] + names if name not in worn)
        seat = replace(self.wish.seats[index], colour=looks(self.wish.seats)[index].colour)
        self.wish_for(with_seat(self.wish, index, replace(seat, portrait=free)))

    def _stand_up(self, index: int) -> None:
        if self.wish.solo:
            self.nobody = True
        else:
            self.wish_for(without(self.wish, index, keep_places=True))


class SeatingPage(PlacesPage):
    """`game_page` makes the mode's own page, where the rest of the draft is changed."""

    def __init__(self, context: Context, game_page: Callable[[DraftPage], Page]) -> None:
        super().__init__(context)
        self._game_page = game_page
        self._seats_before = self.wish.seats

    def show(self) -> None:
        if self.nobody and self.wish.seats != self._seats_before:  # chosen on the mode's page
            self.nobody = False
            self.refresh()
        super().show()

    def build_half(self, sheet: Sheet, facing: Facing) -> None:
        setup = self.setup
        sheet.panel(sheet.box)
        row, title = sheet.box.inset(PAD).bottom(BIG_BUTTON)
        hand, title = title.left(min(title.h * 1.7, title.w * 0.4))
        deck = self.context.offer.deck(setup.deck)
        preview.samples(sheet, hand, deck.samples(setup), self.context.card_style(deck.id))
        sheet.text(self.spoken, title, HEADING, align=Align.CENTRE)
        back, rest = row.left(TOUCH)
        game, start = rest.columns((5, 4))
        icon_button(sheet, back, "back", _("Back"), self.back, ("back", facing))
        note = words.cards(setup.cards)
        button(sheet, game, _("Change game"), self._change, note=note, key=("game", facing))
        button(
            sheet,
            start,
            _("Start"),
            None if self.obstacle() else self._start,
            kind=Kind.MAIN,
            icon="play",
            key=("start", facing),
        )

    def _change(self) -> None:
        self._seats_before = self.wish.seats
        self.context.go.open(self._game_page(self))

    def _start(self) -> None:
        if not self.nobody:
            self.wish_for(placed(self.wish))
        self.start()
