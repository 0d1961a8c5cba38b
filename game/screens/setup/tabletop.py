"""Set-up round a tabletop: people join by touching the place where they sit."""

from dataclasses import replace
from functools import partial

from game.engine.view import Facing
from game.language import _
from game.players.looks import looks
from game.players.portraits import portrait_names
from game.players.seating import joined, placed, places, with_seat, without
from game.rules.setup import Seat
from game.screens.context import Context
from game.screens.setup.draft import DraftPage, SetupRules
from game.screens.setup.page import SetupPage
from game.screens.setup.seat import SeatPage
from game.screens.setup.seats import seat_strip
from game.ui import preview, words
from game.ui.buttons import Button, IconButton, MainButton, Tile
from game.ui.containers import Column, Panel, Row
from game.ui.portraits import Portrait
from game.ui.scales import BIG_BUTTON, GAP, HAIR, HEADING, LABEL, NEAR, PAD, TIGHT, TOUCH
from game.ui.sheet import Sheet
from game.ui.table_plan import edge_places
from game.ui.widgets import CENTRE, QUIET, Drawing, Icon, Text, Widget

_DEPTH = 58
_MIDDLE = 640, 520  # the most that the two panels take


def set_up(context: Context, rules: SetupRules) -> DraftPage:
    """Return the page that a mode's set-up opens at."""
    return (SeatingPage if context.settings.tabletop else SetupPage)(context, rules)


class PlacesPage(DraftPage):
    """The eight places, and between them a panel for each long side.

    Strangers share a kiosk, so there a seat is changed where it lies, and never on a page that
    would cover the others' places.
    """

    whole = True

    def __init__(self, context: Context, rules: SetupRules) -> None:
        super().__init__(context, rules)
        self.facing = Facing.BOTTOM
        self.controls.focus = ("start", Facing.BOTTOM)
        self._in_public = not context.stores.roster
        # The default game's seats are nobody's until someone has sat down.
        self.nobody = self._in_public and all(seat.place is None for seat in self.setup.seats)

    def build(self, sheet: Sheet) -> None:
        setup = self.setup
        self.spoken = self.obstacle or _("Touch the place where you sit")
        taken = () if self.nobody else places(setup.seats)
        for place, spot in enumerate(edge_places(sheet.box, _DEPTH)):
            if place not in taken:
                join = partial(self.join, place)
                seat: Widget = Button(_("Sit here"), join, icon="plus", key=("place", place))
            elif self._in_public:
                seat = self._visitor(taken.index(place), place)
            else:
                seat = seat_strip(self, setup, taken.index(place))
            seat.face(sheet, *spot)
        middle = sheet.box.inset(_DEPTH + PAD).within(*_MIDDLE)
        far, near = middle.rows(2, PAD)
        for box, facing in ((near, Facing.BOTTOM), (far, Facing.TOP)):
            Panel(self.half(facing), GAP).face(sheet, box, facing)

    def half(self, facing: Facing) -> Widget:
        """Return what is on the panel for one long side."""
        raise NotImplementedError

    @property
    def obstacle(self) -> str:
        """Why the game cannot start. Whoever sits alone is given a rival if the mode needs one."""
        return "" if self.setup.solo else self.rules.obstacle(self.setup)

    def place_facing(self, facing: Facing) -> int:
        """The middle place on that side."""
        return 2 * [spot.facing for spot in edge_places(self.sheet.box)[::2]].index(facing)

    def _visitor(self, index: int, place: int) -> Widget:
        """Return a visitor's seat. Its keys go by the place, which stays as others come and go."""
        setup, name = self.setup, words.seat_name(self.setup, index)
        face = Portrait(looks(setup.seats)[index], width=TOUCH), Text(name, LABEL)
        seat: Widget = Panel(Row(*face, gap=TIGHT), (NEAR, HAIR))
        if setup.seats[index].is_person:
            row = Row(*face, Icon("again", ink=QUIET), gap=TIGHT)
            spoken, change = f"{name}. {_('Another portrait')}", partial(self._next_portrait, index)
            seat = Tile(row, spoken, change, ("place", place), pad=(NEAR, HAIR))
        stand = partial(self._stand_up, index)
        leave = IconButton("close", f"{name}. {_('Remove')}", stand, ("leave", place))
        return Row(seat, leave, gap=TIGHT)

    def join(self, place: int) -> None:
        """Seat a guest at this place, or ask who it is if a saved player is still standing."""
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
    """The first page of set-up at a tabletop. The rest of the game is changed on a `SetupPage`."""

    def __init__(self, context: Context, rules: SetupRules) -> None:
        super().__init__(context, rules)
        self._seats_before = self.wish.seats

    def show(self) -> None:
        if self.nobody and self.wish.seats != self._seats_before:  # chosen on the mode's page
            self.nobody = False
            self.refresh()
        super().show()

    def half(self, facing: Facing) -> Widget:
        setup = self.setup
        deck = self.context.offer.deck(setup.deck)
        hand = Drawing(preview.samples, deck.samples(setup), self.context.card_style(deck.id))
        start, note = None if self.obstacle else self._start, words.cards(setup.cards)
        buttons = Row(
            IconButton("back", _("Back"), self.back, ("back", facing)),
            Button(_("Change game"), self._change, note=note, key=("game", facing)),
            MainButton(_("Start"), start, "play", ("start", facing)),
            height=BIG_BUTTON,
        )
        return Column(Row(hand, Text(self.spoken, HEADING, align=CENTRE, share=2), grow=1), buttons)

    def _change(self) -> None:
        self._seats_before = self.wish.seats
        self.context.go.open(SetupPage(self.context, self.rules, self))

    def _start(self) -> None:
        if not self.nobody:
            self.wish_for(placed(self.wish))
        self.start()
