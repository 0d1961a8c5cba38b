"""Games written out card by card, and seeded games among CPUs."""

from dataclasses import replace

from game.modes.classic.play.match import Match
from game.modes.classic.play.record import ClassicGame, new_record
from game.modes.classic.play.simulation import play_out
from game.rules.cards import card_with, playing_card
from game.rules.setup import HouseRules, Seat, Setup

PERSON = None

# Slots 0 to 3 lie above 4 to 7, and those above 8 to 11.
TWELVE = "AS 2S 3S AH  2H 3H AD 2D  3D AC 2C 3C"


def table(cards, *levels, **house):
    return Setup(cards, seats=tuple(map(Seat, levels)), house=HouseRules(**house))


def card(code):
    return card_with(playing_card(code))


def worked(flips, *levels, deal=TWELVE, **house):
    setup = table(len(deal.split()), *levels, **house)
    cards = tuple(card_with(playing_card(code), setup.rules.match_colour) for code in deal.split())
    record = ClassicGame(setup=setup, number=1, deal=cards, columns=4, first=0, seed=1)
    return replace(record, flips=tuple(flips), times=(0,) * len(flips))


def finished(setup, number):
    return play_out(Match(new_record(setup, number)))


def cut(record, flips):
    return replace(record, flips=record.flips[:flips], times=record.times[:flips])
