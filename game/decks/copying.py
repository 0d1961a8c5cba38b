"""One of the game's own decks as a deck that the players may change."""

from pathlib import Path

from game.decks.deck import Deck, Side
from game.decks.manifest import FORMAT, Card, Entry, Manifest, Picture
from game.decks.staging import Staging
from game.language import _


def manifest_of(deck: Deck, staging: Staging) -> Manifest:
    manifest = Manifest(FORMAT, _("{name} (copy)").format(name=deck.name), languages=deck.languages)

    def kept(path: Path | None) -> str:
        return staging.add(path.read_bytes(), path.suffix) if path else ""

    def card(side: Side) -> Card:
        if not side.picture:
            return Card(text=dict(side.text), sound=kept(side.sound))
        file = kept(side.picture)
        manifest.pictures[file[:20]] = Picture(file)
        return Card(file[:20], side.picture.name, sound=kept(side.sound))

    manifest.back = kept(deck.back)
    for key, pair in deck.pairs.items():
        partner = None if pair.partner == pair.card else card(pair.partner)
        # A title that only repeats a card goes on following that card.
        title = {} if pair.title == (pair.card.text or pair.partner.text) else dict(pair.title)
        manifest.pairs[key] = Entry(card(pair.card), partner, title, dict(pair.fact), added=True)
    return manifest
