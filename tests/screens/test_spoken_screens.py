"""Every screen has a name and names its controls, and a deck's words keep their language."""

import pygame

from game.decks.deck import Deck, Pair, Side
from game.screens.pairs import PairsPage
from tests.listener import listening
from tests.player import PERSON, game
from tests.tour import tour


def test_every_screen_introduces_itself_and_no_two_controls_sound_alike(tmp_path):
    with listening(tmp_path / "data") as ear:
        player, voice = ear.player, ear.player.context.voice
        for name in tour(player, drawn=False):
            if player.scene.own_areas:  # racers have the same controls, and showing restarts them
                continue
            labels = player.labels()
            assert all(labels), name
            assert len(set(labels)) == len(labels), name
            voice.on = True
            player.scene.show()
            assert any(line.text not in labels for line, _at in ear.speaker.lines), name
            voice.hush()
            voice.on = False


def test_cards_and_the_pairs_page_speak_each_side_in_its_language(tmp_path):
    words = (("dog", "chien"), ("cat", "chat"))
    pairs = {one: Pair(Side(text={"": one}), Side(text={"": other})) for one, other in words}
    deck = Deck("words", {"": "Words"}, pairs, languages=("en", "fr"))
    with listening(tmp_path / "data", speech=True) as ear:
        player = ear.player

        def languages():
            found = {line.text.split(",")[0]: line.language for line in ear.speaker.heard}
            ear.speaker.heard.clear()
            return found

        player.context.decks.find = {deck.id: deck}.get
        player.app.go.play(game(PERSON, cards=4, deck=deck.id), 1)
        ear.listen()
        for place in ("A 1", "B 1", "C 1", "D 1", "A 2", "B 2"):
            ear.type(place)
        spoken = {"dog": "en", "chien": "fr", "cat": "en", "chat": "fr"}
        assert spoken.items() <= languages().items()
        player.until(lambda: not player.context.voice.busy)  # other lines wait for the news
        player.app.go.open(PairsPage(player.context, deck.id, deck.pairs, {}))
        ear.listen()
        ear.press(pygame.K_RIGHT)
        assert languages() == spoken
