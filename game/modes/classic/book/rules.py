"""The chapters that teach the game, worded for the house rules in force."""

from functools import partial

from game.language import _, pgettext
from game.modes.classic.book import diagrams
from game.modes.classic.book.demo import Demo
from game.modes.classic.book.exercise import Exercise
from game.modes.classic.book.ruling import Ruling, judge, name
from game.rules.setup import PLAYING_CARDS, HouseRules, Setup
from game.rules.standings import Result, standings
from game.scenes.book import stills
from game.scenes.book.topic import Chapter, Passage, Still, Topic
from game.ui.cards import CardStyle

_WON, _TIED = (7, 5, 4, 2), (6, 6, 4, 2)


def aim(setup: Setup) -> Chapter:
    house = setup.rules
    if setup.deck != PLAYING_CARDS:
        pair = _("In your deck a pair is two of the same picture. This book uses playing cards.")
    elif house.match_colour:
        pair = _("A pair is two cards of the same rank and colour, such as the two red queens.")
    else:
        pair = _("A pair is two cards of the same rank, such as two queens.")
    if house.together:
        goal = _("Help each other to find them all.")
    else:
        goal = _("Whoever collects the most pairs wins.")
    if house.match_colour:
        counts = _("Rank and colour count. Hearts pair with diamonds, and spades with clubs.")
    else:
        counts = _("Only the rank counts. With four suits, a card has three possible partners.")
    start = _("The cards lie face down. Turn two at a time, and remember what you see.")
    hand = partial(stills.fan, "# # # QD QH", _("Turn two cards. Remember them all."))
    kinds = (("7S 7H 7C 7D", _("One rank, four suits")), ("AS 7S JS KS", _("One suit, four ranks")))
    terms = [
        Passage(_("A card’s number or letter: ace, 2 to 10, jack, queen or king."), _("Rank")),
        Passage(_("Its sign: red hearts and diamonds, or black spades and clubs."), _("Suit")),
        Passage(counts),
    ]
    topics = [
        Topic(_("Find the pairs"), Still(hand), [Passage(start), Passage(pair), Passage(goal)]),
        Topic(_("Rank and suit"), Still(partial(stills.rows, kinds)), terms),
    ]
    return Chapter(_("The aim"), topics)


def house_rules(house: HouseRules) -> Chapter:
    switches = {
        _("Match colour too"): house.match_colour,
        _("Go again after a pair"): house.extra_turn,
        _("Play together"): house.together,
        _("Hide the clock"): house.hide_clock,
    }
    changes = {
        _("A pair is two of a rank, both red or both black."): house.match_colour,
        _("The turn always passes, even after a pair."): not house.extra_turn,
        _("All the pairs make one shared score."): house.together,
        _("No time is shown while you play."): house.hide_clock,
    }
    texts = [text for text, in_force in changes.items() if in_force] or [
        _("You are playing by the standard rules: ranks match, and a pair earns another turn.")
    ]
    texts.append(_("This book follows these rules. You can change them for a new game."))
    figure = Still(partial(diagrams.switches, switches))
    return Chapter(_("House rules"), [Topic(_("Rules in force"), figure, [*map(Passage, texts)])])


def setting_up(animals: CardStyle) -> Chapter:
    gaps = partial(stills.table, 18, {}, _("A collected pair leaves two gaps."), gone=(2, 13))
    layout = [
        Passage(_("The cards are shuffled and dealt face down in a grid. There are no jokers.")),
        Passage(_("Nothing moves during a game. A card keeps its place until it is collected.")),
        Passage(_("The gaps are never closed, so all that you remember stays true.")),
    ]
    sizes = [
        Passage(_("Begin with 24 cards, ace to six in four suits, and work up.")),
        Passage(_("36 cards run from ace to nine, and 52 are the whole deck.")),
        Passage(
            _("26 cards are a half deck: ace to king in two suits, with one partner for each.")
        ),
    ]
    players = [
        Passage(_("There are one to eight seats, each for a person or a CPU.")),
        Passage(_("Choose who starts, or leave it to chance. By tradition the youngest starts.")),
        Passage(_("The turn goes round clockwise, to the player on your left.")),
    ]
    children = [
        Passage(_("Try 8, 12, 16 or 20 cards, or animals in place of numbers.")),
        Passage(_("Each card that others turn is held up for a good look."), _("Head start")),
        Passage(_("After a pause, a partner that was shown before glows."), _("Hints")),
    ]
    hand = "picture:frog picture:owl picture:lion picture:lion"
    alike = _("Two of the same picture are a pair.")
    topics = [
        Topic(_("The layout"), Still(gaps), layout),
        Topic(_("How many cards?"), Still(diagrams.deck_sizes), sizes),
        Topic(_("Who plays"), Still(diagrams.clockwise), players),
        Topic(
            _("For young children"),
            Still(lambda sheet, box, _style: stills.fan(hand, alike, sheet, box, animals)),
            children,
        ),
    ]
    return Chapter(_("Setting up"), topics)


def turns(house: HouseRules) -> Chapter:
    how = _("Turn one card, then another. Everyone sees both.")
    topics = [_example(_("Two sevens"), "7H", "7C", house, how)]
    if not judge("7H", "7C", house).pair:
        how = _("The other red seven is the only partner of the seven of hearts.")
        topics.append(_example(_("Two red sevens"), "7H", "7D", house, how))
    colour = _("Colour alone never makes a pair.")
    miss = _("A miss is not wasted: now you know where two more cards lie.")
    aces, jacks = judge("AS", "AC", house), judge("JH", "JD", house)
    letters = Demo("AS JH 4D JD 8C AC", [(0, 5), (1, 3)], house)
    alike = Passage(_("Letters pair just as numbers do, and no pair is worth more than another."))
    topics += [
        _example(_("Two red cards"), "7H", "9D", house, colour),
        _example(_("An ace and a three"), "AD", "3S", house, miss),
        Topic(_("Aces and courts"), letters, [alike, _ruling(aces), _ruling(jacks)]),
    ]
    return Chapter(_("Taking a turn"), topics)


def _example(title: str, first: str, second: str, house: HouseRules, lesson: str) -> Topic:
    ruling = judge(first, second, house)
    demo = Demo(f"{first} 2C 4D 8S 10H {second}", [(0, 5)], house)
    return Topic(title, demo, [Passage(lesson), _ruling(ruling), Passage(ruling.sequel)])


def _ruling(ruling: Ruling) -> Passage:
    first, second = name(ruling.first), name(ruling.second)
    text = _("{first} and {second}. {reason}")
    return Passage(text.format(first=first, second=second, reason=ruling.reason), ruling.headline)


def practice(exercise: Exercise) -> Chapter:
    task = _("The five of spades is showing. Pick the card that makes a pair with it.")
    ease = _("Try any card you like. Each answer is explained, and nothing is scored.")
    topic = Topic(_("Find the partner"), exercise, [Passage(task), Passage(ease)])
    return Chapter(_("An exercise"), [topic])


def scoring(house: HouseRules) -> Chapter:
    end = Passage(_("The game ends when the table is empty. Each pair is one point."))
    alone = Passage(_("On your own, try to clear the table in as few turns as you can."))
    topics = [_score(_("Counting up"), _WON, house, end, alone)]
    if not house.together:
        tie = Passage(_("Leaders with equal scores share first place. There is no tie-break."))
        topics.append(_score(pgettext("scoring", "Ties"), _TIED, house, tie))
    return Chapter(_("Scoring"), topics)


def _score(
    title: str, pairs: tuple[int, ...], house: HouseRules, rule: Passage, *more: Passage
) -> Topic:
    table = standings(pairs, house.together)
    first, second, third, fourth = pairs
    finish = _("Four players with {cards} cards finish on {first}, {second}, {third} and {fourth}.")
    finish = finish.format(
        cards=2 * sum(pairs), first=first, second=second, third=third, fourth=fourth
    )
    if all(entry.result is Result.WIN for entry in table):
        result = _("They share a score of {total}, and all win together.")
    elif table[0].result is Result.DRAW:
        result = _("The two players with {best} each record a draw.")
    else:
        result = _("The player with {best} wins.")
    result = result.format(total=sum(pairs), best=table[0].pairs)
    passages = [rule, Passage(f"{finish} {result}", _("For example")), *more]
    return Topic(title, Still(partial(diagrams.scores, table)), passages)
