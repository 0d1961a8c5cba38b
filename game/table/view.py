"""The one view of a table: its cards, their motion and their sounds, driven by cues.

Every mode uses it, and so do the replay, attract mode and the rules book. It knows no deal, keeps
no score and changes nothing in the game. What a mode shows beside the cards is its `Gauges`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Vector2

from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.tweens import SLOWING, Tweens
from game.engine.view import Facing, Point
from game.players.looks import looks
from game.rules.cards import Face, PairCard
from game.rules.events import Flip, Outcome
from game.rules.setup import Setup
from game.table import cues, pacing
from game.table.board import Board
from game.table.effects import STRONGEST, PointsBurst, Sparks
from game.table.fact import Fact
from game.table.layout import Layout
from game.table.placement import place_cards, print_coordinates
from game.table.pointing import Hint, Paw
from game.themes import PAPER, SEAT_COLOURS, Colour
from game.ui.cards import CardStyle
from game.ui.controls import Mood
from game.ui.layout import Box
from game.ui.scales import COUNT, GAP, SCORE
from game.ui.sheet import Prepaint, Sheet
from game.ui.table_plan import Printed

Caption = Callable[[Facing], str]  # "top left" depends on where the reader sits

_INTO_THE_GAP, _PICKED_UP = 0.2, 0.5  # of a card's full growth


class Gauges(ABC):
    """What a mode shows beside the cards, such as scores. Its view gives it every cue."""

    caption: Caption | None = None

    def __init__(self, tweens: Tweens, audio: Audio | None) -> None:
        self._tweens, self._audio = tweens, audio

    @property
    @abstractmethod
    def sheets(self) -> list[Sheet]:
        """All that it has laid out."""

    @abstractmethod
    def follow(self, cue: cues.Cue) -> None: ...

    @abstractmethod
    def land(self, cue: cues.Collected, face: Face) -> None:
        """Count a pair that has arrived at its seat."""

    @abstractmethod
    def home(self, seat: int) -> Point:
        """Where a seat's pairs fly to."""

    def paw_home(self, seat: int) -> Point:
        """Where a CPU's paw sets out from."""
        return self.home(seat)

    def ring_colour(self, seat: int) -> Colour:
        """The colour of the ring round a card that this seat has turned."""
        return PAPER

    def pair_sound(self, cue: cues.Paired, usual: str) -> str:
        """The name of the sound for a pair."""
        return usual

    def prepaints(self) -> list[Prepaint]:
        """Painting to do before the first frame."""
        return []

    def play_prepaints(self) -> list[Prepaint]:
        """Painting to do before the first turn."""
        return []

    @abstractmethod
    def draw_behind(self, canvas: Canvas) -> None:
        """Draw what lies under all the cards."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies over the cards at rest, and under those in play."""

    def draw_in_front(self, canvas: Canvas) -> None:  # noqa: B027
        """Draw what covers all the cards, if anything does."""

    def _after(self, ms: int, then: Callable[[], object]) -> None:
        """Call a function later, unless its tweens have been stopped by then."""
        self._tweens.to(self, 0, delay=ms).call(then)

    def _sound(self, name: str) -> None:
        if self._audio:
            self._audio.play(name)


class TableView:
    """Turns cues into motion and sound. With no `audio` it is mute.

    `faces` are the cards in play, in an order that says nothing of their places. With no `layout`
    the felt is bare until a `NewTable` cue. To face another edge, arrange it on `Sheet.apart`.
    """

    def __init__(
        self,
        setup: Setup,
        layout: Layout | None,
        faces: Sequence[Face],
        gauges: Gauges,
        tweens: Tweens,
        audio: Audio | None,
    ) -> None:
        self.setup, self.gauges = setup, gauges
        self._tweens, self._audio, self._looks = tweens, audio, looks(setup.seats)
        self.fact, self.hint, self.paw = Fact(tweens), Hint(tweens), Paw()
        self.card_sounds = True
        self.strongest_effect = STRONGEST
        self._sounding: int | None = None  # the slot of the card whose own sound was started last
        self._moves_until = 0
        self._calm = False
        self._set_table(layout, setup.deck, faces)

    def _set_table(self, layout: Layout | None, deck: str, faces: Sequence[Face]) -> None:
        self.layout, self.deck, self.faces = layout, deck, faces
        count = layout.grid.cards if layout else 0
        self.board = Board(count, self._tweens, self.setup.rules.leave_pairs)
        self.left = set(range(count))
        self.open: dict[int, Face] = {}  # the cards that were turned or peeked at, in that order
        self._revealed: Mapping[int, Face] = {}
        self.sparks: list[Sparks] = []
        self.bursts: list[PointsBurst] = []
        self.is_arranged = False

    @property
    def face_up(self) -> dict[int, Face]:
        """By slot, every card that can be seen now."""
        revealed = {slot: face for slot, face in self._revealed.items() if slot in self.left}
        return revealed | self.open

    @property
    def moving(self) -> bool:
        """Whether cards are changing places."""
        return self._tweens.now < self._moves_until

    def place_of(self, slot: int) -> int:
        return self.board.pieces[slot].place

    def arrange(
        self,
        sheet: Sheet,
        box: Box,
        style: CardStyle,
        calm: bool,
        printed: Printed = Printed.NOWHERE,
    ) -> None:
        """Lay the cards out in a box. A `calm` view fades where it would move."""
        self._sheet, self._style, self._calm = sheet, style, calm
        self.area: Rect = sheet.rect(box)
        self.is_arranged = True
        self.fact.arrange(sheet, box.inset(-GAP), style)
        self.coordinates = sheet.blank(sheet.box, Facing.BOTTOM)
        if self.layout:
            placements = place_cards(self.layout, self.area, style.shape)
            print_coordinates(self.coordinates, self.layout, placements, printed)
            room = sheet.rect(box.inset(-GAP))
            self.board.arrange(placements, room, self.gauges.home, style, calm)

    def prepaints(self) -> list[Prepaint]:
        """Painting to do before the first frame."""
        cards: list[Prepaint] = [self.board.paint_resting] if self.layout else []
        return [*cards, *self.gauges.prepaints()]

    def play_prepaints(self) -> list[Prepaint]:
        """Painting to do before the first turn."""
        cards = [partial(self.board.face, face) for face in self.faces if self.layout]
        return [*cards, *self.gauges.play_prepaints()]

    def draw(self, canvas: Canvas, moods: Mapping[int, Mood]) -> None:
        """Draw the table. `moods` has, by slot, the cards that are hovered over or pressed."""
        accent = self._style.theme.accent
        self.gauges.draw_behind(canvas)
        self.coordinates.draw(canvas, {})
        hinted = self.board.rect(self.hint.slot) if self.hint.plainness else None
        if hinted:
            self.hint.draw_under(canvas, hinted, accent)
        # Sparks pass under the open cards and the gauges, and so hide none of them.
        between = Canvas(canvas.deferred)
        for sparks in self.sparks:
            sparks.draw(between, self.board)
        self.gauges.draw(between)
        if self.layout and self.fact.shown < 1:
            self.board.draw(canvas, moods, between.items)
        else:
            canvas.items += between.items
        if hinted:
            self.hint.draw_over(canvas, self.board.rects, accent)
        if self.paw.shown:
            self.paw.draw(canvas, self.board.rects, self.gauges.paw_home(self.paw.seat))
        self.fact.draw(canvas)
        for burst in self.bursts:
            burst.draw(canvas)
        self.gauges.draw_in_front(canvas)

    def follow(self, cue: cues.Cue) -> None:
        """Show a cue, and pass it on to the gauges."""
        board = self.board
        match cue:
            case cues.NewTable(layout, deck, faces, seats):
                self.setup = replace(self.setup, seats=seats or self.setup.seats)
                self._looks = looks(self.setup.seats)
                self._set_table(layout, deck, faces)
            case cues.Position():
                self._jump(cue)
            case cues.Dealing(slots):
                self.left |= slots
                board.deal(slots)
                self._sound("deal")
            case cues.Laid():
                board.end_deal()
            case cues.Marked(marks):
                board.mark(marks)
            case cues.Revealed(faces):
                if faces.keys() != self._revealed.keys() & self.left:
                    self._sound("peek")
                self._revealed = faces
                board.reveal(faces)
            case cues.Peeked():
                self._peek(cue)
            case cues.Aimed():
                self._aim(cue)
            case cues.Turned():
                self._turn(cue)
            case cues.Missed(blamed=int(slot)):
                self._after(pacing.FLIP, partial(board.blame, slot))
            case cues.TurnedBack(slots, dog_ear):
                self._close(slots)
                self._stop_sound_of(slots)
                if dog_ear:
                    board.dog_ear(slots)
                board.turn_back(slots)
                self._sound("flip")
            case cues.Paired():
                self._after(cue.ms, partial(self._celebrate, cue))
            case cues.FactShown(slots, ms):
                self.fact.show([self.open[slot] for slot in slots], ms)
            case cues.Collected(seat, slots, delay=delay):
                land = partial(self._land, cue, self.open[slots[0]])
                self._close(slots)
                self.left.difference_update(slots)
                self.fact.hide()
                board.collect(slots, seat, delay).call(land)
            case cues.Moved(places, ms):
                self._moves_until = self._tweens.now + ms
                board.move(places, ms)
                self._sound("peek")
            case cues.Spun(ms):
                self._moves_until = self._tweens.now + ms
                board.half_turn(ms)
                self._sound("peek")
            case cues.Hinted():
                self.hint.show(cue, self._calm)
                self._sound("hint")
            case cues.Ended():
                self._stop_pointing()
        self.gauges.follow(cue)

    def stop_card_sound(self) -> None:
        """Stop the sound that a deck gave to the card turned last, if this view started one."""
        if self._audio and self._sounding is not None:
            self._audio.stop_file()
        self._sounding = None

    def _stop_sound_of(self, slots: tuple[int, ...]) -> None:
        if self._sounding in slots:
            self.stop_card_sound()

    def _close(self, slots: tuple[int, ...]) -> None:
        self.open = {slot: face for slot, face in self.open.items() if slot not in slots}

    def _stop_pointing(self) -> None:
        self.hint.hide()
        self._tweens.stop(self.paw)
        self.paw.shown = 0

    def _jump(self, position: cues.Position) -> None:
        """Show a position at once, and drop all motion."""
        for moving in (self, *self.sparks):
            self._tweens.stop(moving)
        self._stop_pointing()
        self.stop_card_sound()
        self.fact.hide()
        self.sparks, self.paw = [], Paw()
        self.left = set(position.left)
        self.open = {flip.slot: flip.card.face for flip in position.up}
        self.board.lay(position.left, position.places, position.upside_down)
        self.board.dog_ear(position.dog_eared)
        for flip in (*position.found, *position.up):
            piece = self.board.pieces[flip.slot]
            piece.face, piece.colour = flip.card.face, self.gauges.ring_colour(flip.seat)
        for flip in position.up:
            piece = self.board.pieces[flip.slot]
            piece.turn = piece.picked = 1
            piece.glow = position.up[-1].outcome is Outcome.PAIR

    def _peek(self, cue: cues.Peeked) -> None:
        def turn_up() -> None:
            for slot, face in cue.faces.items():
                self.board.turn_up(slot, face, self._style.theme.accent if cue.is_answer else PAPER)
            if cue.is_answer:
                self.board.light(cue.faces, 1.4)
            self._sound("hint" if cue.is_answer else "peek")

        self.open |= cue.faces
        if cue.is_answer:
            self._after(pacing.ANSWER, turn_up)
        else:
            turn_up()

    def _aim(self, cue: cues.Aimed) -> None:
        paw, wait = self.paw, cue.wait
        paw.character, paw.seat = self._looks[cue.seat].character, cue.seat
        paw.slot, paw.sure, paw.glide = cue.choice.slot, cue.choice.remembered, self._calm
        self._tweens.stop(paw)
        self._tweens.to(paw, min(120, cue.ms // 3), delay=wait * (paw.start is None), shown=1)
        self._tweens.to(paw, (cue.ms - wait) * 9 // 10, delay=wait, glide=1)

    def _turn(self, cue: cues.Turned) -> None:
        flip = cue.flip
        self.open[flip.slot] = flip.card.face
        colour = self.gauges.ring_colour(flip.seat)
        self.board.turn_up(flip.slot, flip.card.face, colour, self._growth(cue), cue.ms)
        self._stop_pointing()
        self.paw.start = flip.slot if flip.first is None else None
        self._sound("flip")
        self._play_card_sound(flip)

    def _play_card_sound(self, flip: Flip) -> None:
        deck, face = self._style.deck, flip.card.face
        side = deck.side(face) if deck and isinstance(face, PairCard) else None
        if self._audio and self.card_sounds and side and side.sound:
            self._audio.play_file(side.sound)
            self._sounding = flip.slot

    def _growth(self, cue: cues.Turned) -> float:
        """How much a turned card grows. Two side by side grow only into the gap between them."""
        # A card that already lay face up has no turn to show that it was picked.
        grown = cue.large or _PICKED_UP * (cue.flip.slot in self._revealed)
        if grown and (first := cue.flip.first) is not None:
            rect = self.board.rect(cue.flip.slot)
            if rect.inflate(rect.size).colliderect(self.board.rect(first)):
                self._tweens.stop(piece := self.board.pieces[first])
                self._tweens.to(piece, pacing.FLIP, turn=1, picked=1, grown=_INTO_THE_GAP)
                return _INTO_THE_GAP
        return grown

    def _celebrate(self, cue: cues.Paired) -> None:
        """Light a pair up, with sound and sparks. A person's gets more than a CPU's."""
        person = self.setup.seats[cue.seat].is_person
        streak = min(cue.streak, STRONGEST)
        strength = streak if person else streak // 2
        sound = f"streak{strength}" if strength > 1 else "pair" if person else "cpupair"
        if cue.last:
            sound, strength = "lastpair", STRONGEST if person else 3
            self.board.join(cue.slots, close_up=bool(cue.points))
        elif cue.settles_for is not None:
            sound, strength = "clinch", max(strength, 4 if person else 2)
        self._sound(self.gauges.pair_sound(cue, sound))
        strength = min(strength, self.strongest_effect)
        self.board.light(cue.slots, 1 + strength / 3)
        if cue.points:
            self._burst(cue, strength)
        if not self._calm:
            sparks = Sparks(cue.slots, strength, SEAT_COLOURS[self._looks[cue.seat].colour])
            self.sparks.append(sparks)
            flight = self._tweens.to(sparks, 390 + 50 * strength, ease=SLOWING, flown=1)
            flight.call(partial(self.sparks.remove, sparks))

    def _burst(self, cue: cues.Paired, strength: int) -> None:
        """Throw a pair's points up over it. The last pair's are the largest, and stay longest."""
        start = Vector2(self.board.rect(cue.slots[-1]).center)
        if cue.last:
            start = Vector2(self.area.centerx, self.area.bottom - self.area.h / 9)
        least = max(self._sheet.px(SCORE.size), min(self.board.rect(cue.slots[-1]).size) * 0.42)
        pixels = round(
            self._sheet.px(SCORE.size * 2.2) if cue.last else least * (1 + strength / 10)
        )
        if not cue.last:
            # A long number is set smaller, to keep off the cards on either side.
            fits = 3 * self.board.rect(cue.slots[-1]).w // (len(str(cue.points)) + 1)
            pixels = max(self._sheet.px(COUNT.size), min(pixels, fits))
        goal = None if self._calm else self.gauges.home(cue.seat)
        burst = PointsBurst(cue.points, pixels, start, goal, self.area)
        self.bursts.append(burst)
        burst.play(self._tweens, long=cue.last).call(partial(self.bursts.remove, burst))

    def _land(self, cue: cues.Collected, face: Face) -> None:
        self._stop_sound_of(cue.slots)
        self._sound("count")
        self.gauges.land(cue, face)

    def _after(self, ms: int, then: Callable[[], object]) -> None:
        """Call a function later, unless the view has jumped by then."""
        self._tweens.to(self, 0, delay=ms).call(then)

    def _sound(self, name: str) -> None:
        if self._audio:
            self._audio.play(name)
