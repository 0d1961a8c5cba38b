"""Making sources for decks, and reading what was stored."""

import numpy as np
import soundfile

from game.decks.catalogue import Catalogue


def beep(path, pitch=440):
    soundfile.write(path, np.sin(np.arange(2400) * pitch / 3820) / 2, 24_000)
    return path


def stored(data, deck_id):
    """The deck as the next launch finds it."""
    return Catalogue(data).find(deck_id)


def pairs_of(deck):
    return [(pair.card.text[""], pair.partner.text[""]) for pair in deck.pairs.values()]


def key_of(draft, card, partner=None):
    """The key of the draft's pair with these texts."""
    for key in draft.keys:
        pair = draft.pair(key)
        if pair.card.text.get("") == card and partner in (None, pair.partner.text.get("")):
            return key
    raise KeyError(card)


def waiting(decks):
    """What `poll` would come to offer, without its thread and its pauses."""
    return list(decks._inbox.waiting())
