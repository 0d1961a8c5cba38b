"""Combining two changes to one pair, so that neither loses a part that only it has touched.

This serves an update from the source, an edit made in two open copies of the game, and Undo.
"""

from typing import TypeVar

from msgspec.structs import replace

from game.decks.manifest import AS_IT_IS, StoredCard, StoredPair

T = TypeVar("T")


def merged(base: StoredPair, mine: StoredPair, theirs: StoredPair) -> StoredPair:
    """Return `theirs` with every part that `mine` has changed since `base`."""
    partner = _either(base.partner, mine.partner, theirs.partner)
    if base.partner and mine.partner and theirs.partner:
        partner = _card(base.partner, mine.partner, theirs.partner)
    return replace(
        theirs,
        card=_card(base.card, mine.card, theirs.card),
        partner=partner,
        title=_words(base.title, mine.title, theirs.title),
        fact=_words(base.fact, mine.fact, theirs.fact),
        left_out=_either(base.left_out, mine.left_out, theirs.left_out),
        deleted=_either(base.deleted, mine.deleted, theirs.deleted),
    )


def _card(base: StoredCard, mine: StoredCard, theirs: StoredCard) -> StoredCard:
    cards = base, mine, theirs
    if all(card.text for card in cards):
        face = StoredCard(text=_words(base.text, mine.text, theirs.text))
    else:
        face = _either(*(replace(card, sound="", framing=AS_IT_IS) for card in cards))
    sound = _either(base.sound, mine.sound, theirs.sound)
    framing = _either(base.framing, mine.framing, theirs.framing)
    return replace(face, sound=sound, framing=framing if face.file.endswith(".jpg") else AS_IT_IS)


def _words(base: dict[str, str], mine: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    """Merge a text one language at a time."""
    texts = {
        language: _either(base.get(language), mine.get(language), theirs.get(language))
        for language in theirs | mine
    }
    return {language: text for language, text in texts.items() if text}


def _either(base: T, mine: T, theirs: T) -> T:
    return theirs if mine == base else mine
