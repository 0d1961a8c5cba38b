"""The classic game at the table: its layout, and what is said of turns and scores."""

from game.engine.canvas import Canvas
from game.engine.intents import Question
from game.engine.view import Facing
from game.language import _
from game.modes.classic.analysis.par import target
from game.modes.classic.play.director import ClassicDirector
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.results.scene import ResultsPage
from game.rules.setup import PLAYING_CARDS
from game.screens.context import Context
from game.table import cues
from game.table.director import Phase
from game.table.layout import Layout
from game.table.scene import TableScene
from game.table.scoreboard import Scoreboard
from game.table.speech import CardSpeech
from game.table.view import TableView
from game.ui import words
from game.ui.buttons import Button
from game.ui.scales import TOUCH
from game.ui.sheet import Sheet
from game.ui.table_plan import Plan, plan_table

_TURNS_TAUGHT = 3  # a newcomer is told what to look for in so many turns


class ClassicScene(TableScene):
    """A classic game being played. It is saved at every flip."""

    director: ClassicDirector

    def __init__(self, context: Context, record: ClassicGame) -> None:
        super().__init__(context, record.setup)
        self.facing = Facing.BOTTOM
        setup, tweens, audio = record.setup, self.tweens, context.audio
        self._layout, self._scoreboard = Layout(record.grid), Scoreboard(setup, tweens, audio)
        for seat in record.gone:
            self._scoreboard.seats[seat].gone = True
        self.view = TableView(setup, self._layout, record.faces, self._scoreboard, tweens, audio)
        self._speech = ClassicSpeech(self.view, self._scoreboard, context)
        # Many a newcomer looks for two cards that are quite alike, and there are none.
        plays_by_rank = setup.deck == PLAYING_CARDS and not setup.rules.match_colour
        self._teaches_rank = context.is_newcomer and plays_by_rank and bool(setup.people)
        self.set_table(self.view, self._speech)
        self.director = ClassicDirector(
            record,
            lambda: context.settings,
            self.follow,
            lambda face: words.fact(face, context.decks.find(setup.deck)),
            lambda: context.voice.busy,
        )
        self.director.deal()

    def build(self, sheet: Sheet) -> None:
        context, settings = self.context, self.context.settings
        plan, calm = plan_table(sheet.box, self.setup, settings), settings.reduced_motion
        style = context.card_style(self.setup.deck, two_way=settings.tabletop)
        self._scoreboard.arrange(sheet, plan, style, calm, context.policy.title)
        self.view.arrange(sheet, plan.grid, style, calm, plan.coordinates)
        self.build_cards(sheet)
        if self.director.phase is not Phase.DEALING:
            self.prepaints += self.view.play_prepaints()
        self._build_tools(sheet, plan)
        self._write_notes()

    def _build_tools(self, sheet: Sheet, plan: Plan) -> None:
        for index, spot in enumerate(plan.tools):
            part = sheet.turned(*spot)
            book, rest = part.box.right(TOUCH, 4 if plan.title is None else 8)
            pause, leave = (rest if self.has_rules else part.box).right(TOUCH)
            if plan.title:
                Button(self.context.policy.way_out, self.context.go.leave).place(part, leave)
            self.build_pause(part, pause, index)
            self.build_rules(part, book, index)

    def _write_notes(self) -> None:
        setup, state = self.setup, self.director.match.state
        notes = words.house_rules(setup)
        if setup.solo:
            tally = _("{turns} so far. Three stars: {target} or fewer.")
            notes.insert(0, tally.format(turns=words.turns(state.turns), target=target(setup)))
        if self._teaches_rank:
            notes.append(_("Two of the same rank are a pair. Suits do not matter."))
        elif setup.people and state.turns < len(setup.seats):
            notes.append(_("Turn over two cards to find a pair."))
        self._scoreboard.notes = tuple(notes)

    def show(self) -> None:
        super().show()
        voice, speech = self.context.voice, self._speech
        voice.say(f"{speech.pairs_left()}. {speech.describe_layout()}", interrupt=True)
        if self.setup.people:
            example = self._layout.place_name(1)
            typing = _("Type a place, such as {place}, to turn its card.").format(place=example)
            keys = _("F4 tells the score, F5 the pairs left, F6 the open cards and F7 the grid.")
            voice.explain("table", f"{typing} {keys}")
        if self.director.phase is Phase.DEALING:
            voice.say(". ".join(words.house_rules(self.setup)))
        elif self.director.lasts_until_tap:
            speech.follow(cues.AwaitsTap())
        else:
            voice.say(speech.whose_turn())

    def advance(self, ms: int) -> None:
        super().advance(ms)
        ticked = self.director.clock // 1000 != self._scoreboard.clock // 1000
        self.stale |= ticked and not self.setup.rules.hide_clock

    def draw(self, canvas: Canvas) -> None:
        self._scoreboard.clock = self.director.clock
        super().draw(canvas)

    def follow(self, cue: cues.Cue, table: int = 0) -> None:
        super().follow(cue)
        match cue:
            case cues.Turned(flip):
                early = self.director.match.state.turns < _TURNS_TAUGHT * len(self.setup.seats)
                opens = flip.first is None and flip.seat in self.setup.people
                if self._teaches_rank and early and opens:
                    self._scoreboard.remark(_("Find the same rank, in any suit."))
                self._write_notes()
                self.save()
            case cues.Paired(seat=seat) if self._teaches_rank:
                self._teaches_rank = seat not in self.setup.people
                lesson = _("Same rank! Suits do not matter.")
                self._scoreboard.remark(lesson)
                self.context.voice.say(lesson)
            case cues.TurnBegan():
                self._write_notes()
            case cues.Ended():
                self.context.go.only(ResultsPage(self.context, self.director.record))


class ClassicSpeech(CardSpeech):
    """Adds whose turn it is, what each turn has brought, and the score."""

    def __init__(self, view: TableView, scoreboard: Scoreboard, context: Context) -> None:
        super().__init__(view, context)
        self._setup, self._scoreboard = view.setup, scoreboard
        self._scores: list[int] = []  # ahead of the scoreboard, which waits for a pair to land
        self._under_way = False

    def follow(self, cue: cues.Cue) -> None:
        super().follow(cue)
        setup, voice = self._setup, self._voice
        match cue:
            case cues.Position(scores=scores) | cues.Collected(scores=scores):
                self._scores = list(scores)
            case cues.TurnBegan(again=False) if not (setup.solo and self._under_way):
                voice.say(self.whose_turn())
            case cues.TurnBegan(seat, again=True) if seat in setup.people:
                voice.say(_("Go again"))
            case cues.Aimed(explain=True):
                voice.say(_("Tactics"))
            case cues.Turned():
                self._under_way = True
            case cues.Missed():
                voice.announce(_("No pair."))
            case cues.Paired():
                self._scores[cue.seat] = cue.score
                self._announce_pair(cue)

    def answer(self, question: Question) -> None:
        if question is Question.SCORE:
            more = self._scoreboard.notes[0] if self._setup.solo else self.whose_turn()
            self.reply(f"{self._score()} {more}")
        else:
            super().answer(question)

    def whose_turn(self) -> str:
        return words.whose_turn(self._setup, self._scoreboard.turn)

    def _score(self) -> str:
        setup = self._setup
        if setup.rules.together:
            return _("Together you found {pairs}.").format(pairs=words.pairs(max(self._scores)))
        seats = sorted(enumerate(self._scores), key=lambda seat: -seat[1])
        return " ".join(f"{words.seat_name(setup, n)}: {words.pairs(score)}." for n, score in seats)

    def _announce_pair(self, cue: cues.Paired) -> None:
        setup, title = self._setup, self._title(cue.slots)
        score = f"{words.seat_name(setup, cue.seat)}: {words.pairs(cue.score)}"
        if setup.rules.together:
            score = self._score()
        self._voice.announce(" ".join(filter(None, (_("A pair!"), title and f"{title}.", score))))
        if cue.settles_for is not None and not cue.last:
            self._voice.say(words.out_of_reach(setup, cue.settles_for))
