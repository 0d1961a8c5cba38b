"""Made-up ways for a person to play, for checking the CPUs and the review against."""

from dataclasses import replace
from random import Random

from game.modes.classic.play.match import Match
from game.modes.classic.play.record import new_record
from game.rules.setup import Seat


def face_down(match):
    return sorted(slot for slot in match.state.left if slot != match.state.open)


def at_random(match, random):
    return random.choice(face_down(match))


def following_hints(match, random):
    """Any first card, and then the card that a hint points to, if there is one."""
    if match.state.open is not None:
        for flip in reversed(match.seen):
            if match.state.can_flip(flip.slot) and flip.card.key == match.seen[-1].card.key:
                return flip.slot
    return at_random(match, random)


def played(setup, number, person):
    match, random = Match(new_record(setup, number)), Random(number)
    while not match.state.finished:
        cpu = match.opponents.get(match.state.turn)
        match.flip(cpu.choose().slot if cpu else person(match, random), 0)
    return match.record


def as_people(record):
    """A game among CPUs, as if people had turned those cards."""
    seats = (Seat(),) * len(record.setup.seats)
    return replace(record, setup=replace(record.setup, seats=seats))
