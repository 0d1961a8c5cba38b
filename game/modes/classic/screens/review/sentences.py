"""What the review and the replay say."""

from game.decks.deck import Deck
from game.language import _, ngettext
from game.modes.classic.analysis.moments import Feat, Mistake, Moment, relied_on_memory
from game.modes.classic.play.record import ClassicGame
from game.modes.classic.screens.review.steps import ReplayStep
from game.rules.setup import Level, Setup
from game.ui import words


def lesson(setup: Setup, moment: Moment) -> str:
    you, count = words.is_you(setup, moment.seat), moment.times
    if moment.kind is Feat.LONG_MEMORY:
        text = ngettext(
            "Well remembered: the partner was last seen {count} turn before.",
            "Well remembered: the partner was last seen {count} turns before.",
            count,
        )
    elif moment.kind is Feat.STREAK:
        text = ngettext(
            "This made {count} pair in a row.", "This made {count} pairs in a row.", count
        )
    elif moment.kind is Mistake.SAME_MISS and count == 2:
        text = _("The same two cards were tried twice.")
    elif moment.kind is Mistake.SAME_MISS:
        text = ngettext(
            "The same two cards were tried {count} time.",
            "The same two cards were tried {count} times.",
            count,
        )
    elif moment.kind is Mistake.NEXT_DOOR:
        text = _("One card off: the partner lay right next door.")
    elif moment.kind is Mistake.OVERLOOKED_PAIR and you:
        text = _("You had seen both cards of this pair.")
    elif moment.kind is Mistake.OVERLOOKED_PAIR:
        text = _("{name} had seen both cards of this pair.")
    elif count == 2 and you:
        text = _("You had seen this card’s partner twice.")
    elif count == 2:
        text = _("{name} had seen this card’s partner twice.")
    elif you:
        text = ngettext(
            "You had seen this card’s partner once.",
            "You had seen this card’s partner {count} times.",
            count,
        )
    else:
        text = ngettext(
            "{name} had seen this card’s partner once.",
            "{name} had seen this card’s partner {count} times.",
            count,
        )
    return text.format(name=words.seat_name(setup, moment.seat), count=count)


def story(setup: Setup, moment: Moment) -> str:
    """A moment in words: its lesson, and what it cost."""
    if moment.taken_by is None:
        return lesson(setup, moment)
    cost = _("{name} took the chance on the next turn.")
    return f"{lesson(setup, moment)} {cost.format(name=words.seat_name(setup, moment.taken_by))}"


def narration(record: ClassicGame, deck: Deck | None, step: ReplayStep) -> str:
    setup, seat, turn = record.setup, step.state.turn, step.played
    if step.state.finished:
        return _("All pairs found!")
    if not step.up:
        return words.whose_turn(setup, seat) + "."
    names = [words.card_name(flip.card.face, setup, deck, record.faces) for flip in step.up]
    last = words.card_in_sentence(names[-1], step.up[-1].card.face, deck)
    if turn is None:
        return _("First card: {card}.").format(card=last)
    if turn.paired and not relied_on_memory(setup, seat):
        text = _("{first} and {second}: a pair.")
    elif turn.remembered:
        text = _("{first} and {second}: a remembered pair.")
    elif turn.paired:
        text = _("{first} and {second}: a lucky pair.")
    elif (turn.partners or turn.known_pairs) and setup.seats[seat].level is Level.MASTER:
        text = _("{first} and {second}: a known pair is left on purpose.")
    elif turn.partners:
        text = _("{first} and {second}: a known pair is missed.")
    else:
        text = _("{first} and {second}: no pair.")
    return text.format(first=names[0], second=last)


def memory(setup: Setup, step: ReplayStep, seat: int) -> str:
    known, shown = len(step.memories[seat]), len(step.shown)
    if not shown:
        text = _("{name} knows none of the face-down cards: none has been shown.")
    else:
        text = ngettext(
            "{name} remembers {known} of {count} card shown so far, and knows no other.",
            "{name} remembers {known} of the {count} cards shown so far, and knows no others.",
            shown,
        )
    text = text.format(name=words.seat_name(setup, seat), known=known, count=shown)
    return f"{text} {_('It has forgotten those marked “?”.')}" if known < shown else text
