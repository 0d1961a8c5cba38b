"""The chapters beyond the rules: the screen, the CPUs, tips and questions."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.modes.classic.book import diagrams
from game.modes.classic.book.demo import Demo
from game.modes.classic.book.ruling import judge
from game.rules.setup import HouseRules, Level
from game.scenes.book import stills
from game.scenes.book.topic import Chapter, Passage, Still, Topic
from game.ui import words


def screen(house: HouseRules, tabletop: bool, keeps_games: bool) -> Chapter:
    if house.hide_clock:
        status = _("The pairs that are left are counted here.")
    else:
        status = _("The pairs left and the time played are shown here.")
    if not keeps_games:
        leave = _("You can leave a game at any time, and go back to the menu.")
    elif tabletop:
        leave = _("Save and exit is on the pause screen. Continue brings the game back.")
    else:
        leave = _("Save and exit keeps the game. Continue brings it back.")
    parts = (
        _("Each seat shows its pairs. The seat to play is lit."),
        status,
        leave,
        _("Pause stops the game."),
        _("This book opens over a game, which waits for you."),
    )
    passages = [Passage(text, mark=index) for index, text in enumerate(parts, 1)]
    figure = Still(partial(diagrams.screen, not house.hide_clock))
    return Chapter(_("The screen"), [Topic(_("At the table"), figure, passages)])


def opponents(house: HouseRules, levels: Sequence[Level]) -> Chapter:
    """Only the levels on offer are described."""
    notes = [Passage(words.level_note(level), words.level_name(level)) for level in levels]
    topics = [Topic(_("The levels"), Still(partial(diagrams.memories, levels)), notes)]
    if Level.MASTER in levels:
        topics += _tactics(house)
    return Chapter(_("CPU players"), topics)


def _tactics(house: HouseRules) -> list[Topic]:
    old_card, saving = _("An old card, on purpose"), _("Saving a pair for later")
    # Tactics are played against a rival, so the example keeps two scores.
    demo = Demo("9D 2H KS 6D 4C 8S", [(0, 4), (2, 4)], HouseRules(house.match_colour), old_card)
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
    eights = Still(partial(stills.table, 8, {1: "8H", 6: "8D"}, saving, loud=True))
    return [Topic(_("Master’s tactics"), demo, waiting), Topic(_("More tactics"), eights, passing)]


def tips() -> Chapter:
    passages = [
        Passage(
            _("Tie a rank to its place, in words: “Queen, top left.”"), _("Say it to yourself")
        ),
        Passage(_("The cards that others turn teach you as much as yours."), _("Watch every turn")),
        Passage(
            _("Aces and courts stand out. Place the other cards by them."), _("Find landmarks")
        ),
    ]
    shown = {0: "QH", 6: "AS", 11: "KD"}
    figure = Still(partial(stills.table, 12, shown, _("“Queen, top left.”")))
    return Chapter(_("Tips"), [Topic(_("Remember more"), figure, passages)])


def questions(house: HouseRules) -> Chapter:
    if judge("KS", "KH", house).pair:
        suits = _("No. Any two cards of the same rank are a pair.")
    else:
        suits = _("Only their colour does: both cards must be red, or both black.")
    cards = [
        Passage(suits, _("Do suits matter?")),
        Passage(_("No. They turn back exactly where they lie."), _("Do missed cards move?")),
        Passage(
            _("No. Every pair is one point, aces and twos alike."), _("Do high cards score more?")
        ),
    ]
    fairness = [
        Passage(_("No. A card that has been seen cannot be unseen."), _("Can I undo a turn?")),
        Passage(
            _("Never. They learn only from the cards that are turned, just as you do."),
            _("Do the CPUs peek?"),
        ),
    ]
    kings = partial(stills.fan, "KS KC KD KH", _("Four kings make two pairs."))
    hidden = partial(stills.fan, "# # # JC", _("A face-down card is hidden from everyone."))
    topics = [
        Topic(_("About the cards"), Still(kings), cards),
        Topic(_("Fair play"), Still(hidden), fairness),
    ]
    return Chapter(_("Questions"), topics)
