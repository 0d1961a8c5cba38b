"""The two-seat game searched card by card, sharing no idea with the solver.

A table is two sorted strings, a letter a card. Any card may come first and any second, and no pair
is taken for granted. The one rule added is that a turn shows an unseen card or takes a pair.
"""

from functools import cache


def without(cards, card):
    return cards.replace(card, "", 1)


def together(*cards):
    return "".join(sorted("".join(cards)))


@cache
def lead(seen, unseen):
    """The expected lead of the seat to move."""
    options = [lead_from_seen(seen, unseen, card) for card in set(seen)]
    if unseen:
        options.append(lead_from_unseen(seen, unseen))
    return max(options, default=0)


def lead_from_seen(seen, unseen, card):
    return max(second_cards(without(seen, card), unseen, card, drawn=False).values())


def lead_from_unseen(seen, unseen):
    return mean(unseen, lambda c: max(second_cards(seen, without(unseen, c), c, True).values()))


def second_cards(seen, unseen, first, drawn):
    """The lead after each seen card, and under "?" after an unseen one."""
    options = {
        card: settled(without(seen, card), unseen, first, card)
        for card in set(seen)
        if drawn or card == first
    }
    if unseen:
        options["?"] = mean(unseen, lambda card: settled(seen, without(unseen, card), first, card))
    return options


def settled(seen, unseen, first, second):
    if first == second:
        return 1 + lead(seen, unseen)
    return -lead(together(seen, first, second), unseen)


def mean(cards, worth):
    return sum(cards.count(card) * worth(card) for card in set(cards)) / len(cards)
