"""The chapters that teach the game, worded for the house rules in force."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.decks.examples import examples
from game.language import _, pgettext
from game.modes.classic.book import diagrams
from game.modes.classic.book.demo import ExampleTurns
from game.modes.classic.book.exercise import Exercise
from game.modes.classic.book.first_turns import FirstTurns
from game.modes.classic.book.ruling import Ruling, judge
from game.modes.classic.book.subject import Subject
from game.rules.dealing import playing_cards
from game.rules.setup import HouseRules, Setup
from game.rules.standings import Result, standings
from game.screens.book import stills
from game.screens.book.topic import Chapter, Passage, Still, Topic
from game.ui import words
from game.ui.cards import CardStyle

T = TypeVar("T")

_WON, _TIED = (7, 5, 4, 2), (6, 6, 4, 2)


def aim(subject: Subject) -> Chapter:
    """The first chapter. It shows only cards that will be in play."""
    house = subject.house
    if not subject.playing_cards:
        same = _("A pair is two cards that are the same.")
        pair = same if subject.alike else _("A pair is two cards that belong together.")
    elif house.match_colour:
        pair = _("A pair is two cards of the same rank and colour, such as the two red aces.")
    else:
        pair = _("A pair is two cards of the same rank, such as two aces.")
    if house.together:
        goal = _("Help each other to find them all.")
    else:
        goal = _("Whoever collects the most pairs wins.")
    start = _("The cards lie face down. Turn two at a time, and remember what you see.")
    hand = [None, None, *subject.two_pairs[0]]
    figure = Still(partial(stills.fan, hand, _("Turn two cards. Remember them all.")))
    topics = [
        _how_to_play(subject),
        Topic(_("Find the pairs"), figure, [Passage(start), Passage(pair), Passage(goal)]),
    ]
    if subject.playing_cards:
        topics.append(_rank_and_suit(subject.setup))
    return Chapter(_("The aim"), topics)


def _how_to_play(subject: Subject) -> Topic:
    (card, partner), (other, _its_partner) = subject.two_pairs
    rulings = judge(card, other, subject.house), judge(card, partner, subject.house)
    steps = [
        Passage(_("Turn one card, then another. Everyone sees both."), _("Your turn"), 1),
        *(Passage(one.sequel, one.headline, step) for step, one in enumerate(rulings, 2)),
    ]
    return Topic(_("How to play"), FirstTurns(subject), steps)


def _rank_and_suit(setup: Setup) -> Topic:
    if setup.half_deck:
        counts = _("This game has two suits, so each card has one partner.")
    elif setup.rules.match_colour:
        counts = _("Rank and colour count. Hearts pair with diamonds, and spades with clubs.")
    else:
        counts = _("Only the rank counts. With four suits, a card has three possible partners.")
    cards = playing_cards(setup)
    rank = [card for card in cards if card.rank == cards[-3 if setup.short_rank else -1].rank]
    suit = [card for card in cards if card.suit == cards[0].suit]
    kinds = (rank, _("One rank")), (_spread(suit), _("One suit"))
    terms = [
        Passage(_("A card’s number or letter: ace, 2 to 10, jack, queen or king."), _("Rank")),
        Passage(_("Its sign: red hearts and diamonds, or black spades and clubs."), _("Suit")),
        Passage(counts),
    ]
    return Topic(_("Rank and suit"), Still(partial(stills.rows, kinds)), terms)


def _spread(items: Sequence[T]) -> list[T]:
    """Up to four of the items, evenly spaced from the first to the last."""
    return [items[at] for at in sorted({round(step * (len(items) - 1) / 3) for step in range(4)})]


def house_rules(subject: Subject) -> Chapter:
    house = subject.house
    switches = {_("Match colour too"): house.match_colour} if subject.playing_cards else {}
    switches |= {
        _("Go again after a pair"): house.extra_turn,
        _("Play together"): house.together,
        _("Hide the clock"): house.hide_clock,
    }
    changes = {
        _("A pair is two red or two black cards of the same rank."): house.match_colour,
        _("The turn always passes, even after a pair."): not house.extra_turn,
        _("All the pairs make one shared score."): house.together,
        _("No time is shown while you play."): house.hide_clock,
        _("A found pair stays face up in its place, out of play."): house.leave_pairs,
        _("Nothing to remember: just find the pairs."): house.face_up,
        _("All the cards are shown before the first turn."): house.first_look,
    }
    texts = [text for text, in_force in changes.items() if in_force] or [
        _("You are playing by the standard rules: a pair earns another turn, and most pairs wins.")
    ]
    texts.append(_("This book follows these rules. You can change them for a new game."))
    figure = Still(partial(diagrams.switches, switches))
    return Chapter(_("House rules"), [Topic(_("Current rules"), figure, [*map(Passage, texts)])])


def setting_up(subject: Subject, sizes: Sequence[int], for_children: CardStyle) -> Chapter:
    gaps = partial(stills.table, 18, {}, _("A collected pair leaves two gaps."), gone=(2, 13))
    if subject.playing_cards:
        dealt = _("The cards are shuffled and dealt face down in a grid. There are no jokers.")
        fewer = _("Try 4, 6, 8, 10 or 12 cards, or animals in place of numbers.")
        hand = examples(for_children.deck, Setup()).hand("2S AS AH")
    else:
        dealt = _("The cards are shuffled and dealt face down in a grid.")
        fewer = _("Begin with the smallest game, and add cards as it gets easy.")
        hand = subject.examples.hand("2S AS AH")
    layout = [
        Passage(dealt),
        Passage(_("Nothing moves during a game. A card keeps its place until it is collected.")),
        Passage(_("The gaps are never closed, so every card stays where you saw it.")),
    ]
    players = [
        Passage(_("There are one to eight seats, each for a person or a CPU.")),
        Passage(_("Choose who starts, or leave it to chance. By tradition the youngest starts.")),
        Passage(_("The turn goes round clockwise, to the player on your left.")),
    ]
    children = [
        Passage(fewer),
        Passage(_("Other players’ cards are shown larger, and for longer."), _("Head start")),
        Passage(_("After a moment, a ring marks the partner if it has been seen."), _("Hints")),
    ]
    note = _("Every card has one partner.")
    figure = Still(lambda sheet, box, _style: stills.fan(hand, note, sheet, box, for_children))
    topics = [
        Topic(_("The layout"), Still(gaps), layout),
        _how_many(subject, sizes),
        Topic(_("Who plays"), Still(diagrams.clockwise), players),
        Topic(_("For young children"), figure, children),
    ]
    return Chapter(_("Setting up"), topics)


def _how_many(subject: Subject, sizes: Sequence[int]) -> Topic:
    if subject.playing_cards:
        shown = [24, 26, 36, 52]
        texts = [
            _("Begin with 24 cards, ace to six in four suits, and work up."),
            _("36 cards run from ace to nine, and 52 are the whole deck."),
            _("26 cards are a half deck: ace to king in two suits, with one partner for each."),
            _("Smaller games have fewer ranks. Those of 4, 6 and 10 cards are in two suits."),
        ]
    else:
        shown = _spread(sizes)
        texts = [
            _("This deck makes games of these sizes: {sizes}.").format(
                sizes=", ".join(map(str, sizes))
            ),
            _("The more cards there are, the more there is to remember."),
            _("When the deck has more pairs than a game needs, each deal picks a new set."),
        ]
    figure = Still(partial(diagrams.deck_sizes, shown))
    return Topic(_("How many cards?"), figure, [*map(Passage, texts)])


def turns(subject: Subject) -> Chapter:
    how = _("Turn one card, then another. Everyone sees both.")
    miss = _("A miss is not wasted: now you know where two more cards lie.")
    if subject.playing_cards:
        topics = _turns_by_rank(subject, how, miss)
    else:
        topics = [
            _example(_("Finding a pair"), "7H 7C", subject, how),
            _example(_("A miss"), "AD 3S", subject, miss),
        ]
    return Chapter(_("Taking a turn"), topics)


def _turns_by_rank(subject: Subject, how: str, miss: str) -> list[Topic]:
    topics = [_example(_("Two sevens"), "7H 7C", subject, how)]
    if subject.house.match_colour:
        how = _("The other red seven is the only partner of the seven of hearts.")
        topics.append(_example(_("Two red sevens"), "7H 7D", subject, how))
    deal, turns = subject.examples.faces("AS JH 4D JD 8C AC"), [(0, 5), (1, 3)]
    rulings = [_ruling(subject, judge(deal[a], deal[b], subject.house)) for a, b in turns]
    alike = Passage(_("Letters pair just as numbers do, and no pair is worth more than another."))
    return [
        *topics,
        _example(_("Two red cards"), "7H 9D", subject, _("Colour alone never makes a pair.")),
        _example(_("An ace and a three"), "AD 3S", subject, miss),
        Topic(
            _("Aces and picture cards"), ExampleTurns(deal, turns, subject.house), [alike, *rulings]
        ),
    ]


def _example(title: str, codes: str, subject: Subject, lesson: str) -> Topic:
    first, second, *unturned = subject.examples.faces(f"{codes} 2C 4D 8S 10H")
    ruling = judge(first, second, subject.house)
    demo = ExampleTurns([first, *unturned, second], [(0, 5)], subject.house)
    return Topic(title, demo, [Passage(lesson), _ruling(subject, ruling), Passage(ruling.sequel)])


def _ruling(subject: Subject, ruling: Ruling) -> Passage:
    first, second = subject.short_name(ruling.first), subject.short_name(ruling.second)
    if not (first and second) or first == second:
        return Passage(ruling.reason, ruling.headline)
    second = words.card_in_sentence(second, ruling.second, subject.deck)
    text = _("{first} and {second}. {reason}")
    return Passage(text.format(first=first, second=second, reason=ruling.reason), ruling.headline)


def practice(subject: Subject, exercise: Exercise) -> Chapter:
    if subject.playing_cards:
        task = _("The five of spades is showing. Pick the card that makes a pair with it.")
    else:
        task = _("One card is showing. Pick the card that makes a pair with it.")
    ease = _("Try any card you like. Each answer is explained, and nothing is scored.")
    topic = Topic(_("Find the partner"), exercise, [Passage(task), Passage(ease)])
    return Chapter(_("An exercise"), [topic])


def scoring(house: HouseRules) -> Chapter:
    end = Passage(_("The game ends when every pair is found. Each pair is one point."))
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
        result = _("It’s a draw for the two players with {best}.")
    else:
        result = _("The player with {best} wins.")
    result = result.format(total=sum(pairs), best=table[0].pairs)
    passages = [rule, Passage(f"{finish} {result}", _("For example")), *more]
    return Topic(title, Still(partial(diagrams.scores, table)), passages)
