"""The chapters beyond the rules: the screen, the CPUs, tips and questions."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.modes.classic.book import diagrams
from game.modes.classic.book.demo import ExampleTurns
from game.modes.classic.book.subject import Subject
from game.rules.setup import HouseRules, Level
from game.screens.book import stills
from game.screens.book.topic import Chapter, Passage, Still, Topic
from game.ui import words


def screen(house: HouseRules, tabletop: bool, keeps_games: bool) -> Chapter:
    if house.hide_clock:
        status = _("This shows how many pairs are left.")
    else:
        status = _("This shows the pairs left and the time played.")
    if not keeps_games:
        leave = _("You can leave a game at any time, and go back to the menu.")
    elif tabletop:
        leave = _("“Save and exit” is on the pause screen. “Continue” brings the game back.")
    else:
        leave = _("“Save and exit” keeps the game. “Continue” brings it back.")
    parts = (
        _("Each seat shows its pairs. The seat to play is lit."),
        status,
        leave,
        _("Pause stops the game."),
        _("Open this book at any time. The game waits for you."),
    )
    passages = [Passage(text, mark=index) for index, text in enumerate(parts, 1)]
    figure = Still(partial(diagrams.screen, not house.hide_clock))
    return Chapter(_("The screen"), [Topic(_("At the table"), figure, passages)])


def opponents(subject: Subject, levels: Sequence[Level]) -> Chapter:
    """The chapter on the CPUs, for the levels that are on offer."""
    notes = [Passage(words.level_note(level), words.level_name(level)) for level in levels]
    seen = subject.examples.faces("QH 4S 9D AC 7H KS 2D")
    topics = [Topic(_("The levels"), Still(partial(diagrams.memories, levels, seen)), notes)]
    # Two pairs are too few for tactics.
    if Level.MASTER in levels and len(subject.examples.pairs) != 2:
        topics += _tactics(subject)
    return Chapter(_("CPU players"), topics)


def _tactics(subject: Subject) -> list[Topic]:
    old_card, saving = _("An old card, on purpose"), _("Saving a pair for later")
    # Tactics are played against a rival, so the example keeps two scores.
    deal = subject.examples.faces("9D 4C KS 6D 2H 8S")
    house = HouseRules(subject.house.match_colour)
    demo = ExampleTurns(deal, [(0, 1), (2, 1)], house, old_card)
    waiting = [
        Passage(_("Some of Master’s best moves look like mistakes. Its seat then says “Tactics”.")),
        Passage(
            _("With no pair in sight, it may turn a card that you have already seen."), old_card
        ),
        Passage(_("A new card could hand you a pair. An old one tells you nothing.")),
    ]
    passing = [
        Passage(_("Now and then Master knows a pair, and leaves it on the table."), saving),
        Passage(
            _("It has counted the cards: to take that pair now would give you more chances later.")
        ),
        Passage(_("It has not forgotten. If you know the pair too, you may take it.")),
    ]
    known = dict(zip((1, 6), subject.examples.faces("8H 8D"), strict=True))
    left = Still(partial(stills.table, 8, known, saving, loud=True))
    return [Topic(_("Master’s tactics"), demo, waiting), Topic(_("More tactics"), left, passing)]


def tips(subject: Subject) -> Chapter:
    faces = subject.examples.faces("QH AS KD")
    if subject.playing_cards:
        saying = _("“Queen, top left.”")
        tie = _("Tie a rank to its place, in words: “Queen, top left.”")
        landmarks = _("Aces and picture cards stand out. Remember what lies next to them.")
    else:
        name = subject.short_name(faces[0])
        saying = _("“{name}, top left.”").format(name=name) if name else _("“Top left.”")
        tie = _("Tie a card to its place, in words: {saying}").format(saying=saying)
        landmarks = _("Corners and edges are easy to remember. Work inwards from them.")
    passages = [
        Passage(tie, _("Say it to yourself")),
        Passage(_("The cards that others turn teach you as much as yours."), _("Watch every turn")),
        Passage(landmarks, _("Find landmarks")),
    ]
    figure = Still(partial(stills.table, 12, dict(zip((0, 6, 11), faces, strict=True)), saying))
    return Chapter(_("Tips"), [Topic(_("Remember more"), figure, passages)])


def questions(subject: Subject) -> Chapter:
    fairness = [
        Passage(_("No. A card that has been seen cannot be unseen."), _("Can I undo a turn?")),
        Passage(
            _("Never. They learn only from the cards that are turned, just as you do."),
            _("Do the CPUs peek?"),
        ),
    ]
    hand = subject.examples.hand("# # # JC")
    hidden = partial(stills.fan, hand, _("A face-down card is hidden from everyone."))
    topics = [_about_the_cards(subject), Topic(_("Fair play"), Still(hidden), fairness)]
    return Chapter(_("Questions"), topics)


def _about_the_cards(subject: Subject) -> Topic:
    if subject.playing_cards:
        hand, note = "KS KC KD KH", _("Four kings make two pairs.")
        if subject.house.match_colour:
            suits = _("Only their colour does: both cards must be red, or both black.")
        else:
            suits = _("No. Any two cards of the same rank are a pair.")
        pairing = Passage(suits, _("Do suits matter?"))
        worth = Passage(
            _("No. Every pair is one point, aces and twos alike."), _("Do high cards score more?")
        )
    else:
        hand, note = "KS KC", _("Every card has one partner.")
        pairing = Passage(
            _("No. Either card of a pair may be turned first."), _("Does the order matter?")
        )
        worth = Passage(_("No. Every pair is one point."), _("Do some pairs score more?"))
    missed = Passage(_("No. They turn back exactly where they lie."), _("Do missed cards move?"))
    figure = Still(partial(stills.fan, subject.examples.hand(hand), note))
    return Topic(_("About the cards"), figure, [pairing, missed, worth])
