"""Arcade's rules book."""

from functools import partial

from game.decks.examples import examples
from game.language import _
from game.modes.arcade import words
from game.modes.arcade.play.stages import Course, Twist
from game.modes.arcade.screens.course import lay_course
from game.modes.arcade.screens.examples import Example, exploring, losing_a_heart, twist_example
from game.modes.arcade.screens.starting import usual_course
from game.rules.setup import Setup
from game.screens.book import stills
from game.screens.book.scene import BookPage
from game.screens.book.topic import Chapter, Passage, Still, Topic
from game.screens.context import Context
from game.ui.cards import CardStyle
from game.ui.layout import Box
from game.ui.sheet import Sheet


def book(context: Context, setup: Setup) -> BookPage:
    course = usual_course(context)
    deck = context.offer.deck(setup.deck)
    faces = examples(deck, Setup(6)).faces("QH QS 7H 7S")
    stages = [course.stage(index) for index in range(course.tables or 0)]
    twists = dict.fromkeys(twist for stage in stages for twist in stage.twists)

    def chapters() -> list[Chapter]:
        hands = [
            (faces, f"{_('One pair at a time')}: 10 + 10"),
            (faces, f"{_('Both kept in mind')}: 20 + 10"),
        ]
        found = [
            Chapter(_("A run"), [_run(course), _dog_ears(), _hearts()]),
            Chapter(
                _("Scoring"),
                [
                    _multiplier(Still(partial(stills.rows, hands))),
                    _luck(Still(partial(stills.fan, faces[:2], _("Lucky!")))),
                ],
            ),
            Chapter(_("Twists"), [_twist(twist) for twist in twists]),
        ]
        return [*found, Chapter(_("More runs"), [_daily()])] if course is Course.FULL else found

    return BookPage(context, deck.id, chapters)


def _run(course: Course) -> Topic:
    passages = [
        Passage(_("You play alone. Clear one table after another, each with a twist of its own.")),
        Passage(
            _(
                "You start with five hearts, and the run ends when none is left. There is no "
                "timer: time only breaks a tie."
            )
        ),
    ]
    return Topic(_("A run"), Still(partial(_lay_tables, course)), passages)


def _dog_ears() -> Topic:
    passages = [
        Passage(_("A folded corner, a dog-ear, marks a card that you have seen.")),
        Passage(_("Exploring is free. A miss on a new card costs nothing.")),
    ]
    return Topic(_("Dog-ears"), Example(exploring), passages)


def _hearts() -> Topic:
    passages = [
        Passage(_("A miss on a dog-eared card costs a heart, and the right card is shown.")),
        Passage(
            _(
                "The first card of a turn is always safe. Each cleared table gives one heart "
                "back, up to five."
            )
        ),
    ]
    return Topic(_("Hearts"), Example(losing_a_heart), passages)


def _multiplier(figure: Still) -> Topic:
    passages = [
        Passage(_("The multiplier rises by one whenever you have seen both cards of a pair.")),
        Passage(
            _(
                "A pair from memory scores 10 × the table’s number × the multiplier, which then "
                "drops by one."
            )
        ),
        Passage(_("Keep pairs in your head to raise the multiplier.")),
    ]
    return Topic(_("Multiplier"), figure, passages)


def _luck(figure: Still) -> Topic:
    passages = [
        Passage(
            _(
                "A pair is lucky if its last card was new. A table’s first lucky pair scores × 1,"
                " its second × 2, and so on. The multiplier rises, and does not drop."
            )
        ),
        Passage(_("The best possible score is the same on every deal, lucky or not.")),
    ]
    return Topic(_("Luck"), figure, passages)


def _twist(twist: Twist) -> Topic:
    more = {
        Twist.FLASH: _("The cards that were shown are dog-eared from the start."),
        Twist.RING: _("The places are numbered clockwise from the top."),
        Twist.SWAP: _("Both are cards you have seen, and they move slowly, in full view."),
        Twist.TRIPLES: _(
            "A turn goes on until you have three alike, or a card differs. That card costs a "
            "heart only if it is dog-eared."
        ),
        Twist.SCATTER: _("A card straightens while it is face up."),
        Twist.TURNTABLE: _("A half turn: top and bottom change places, and so do left and right."),
    }
    passages = [Passage(words.twist_rule(twist)), Passage(more[twist])]
    return Topic(words.twist_name(twist), twist_example(twist), passages)


def _daily() -> Topic:
    passages = [
        Passage(
            _(
                "Everyone gets the same cards on the same date. Your first try counts, even if "
                "you leave it: 3 tables earn bronze, 6 silver and 8 gold."
            ),
            _("Daily run"),
        ),
        Passage(_("Clear all eight tables to unlock it. Its tables keep growing."), _("Endless")),
    ]
    return Topic(_("More runs"), Still(partial(_lay_tables, Course.ENDLESS)), passages)


def _lay_tables(course: Course, sheet: Sheet, box: Box, style: CardStyle) -> None:
    lay_course(sheet, box, course)
