"""How a deck that the players made is shown to them."""

from PIL import Image

from tests.screens.home import drop, make_photos


def test_the_report_counts_the_cards_that_it_has_no_room_for(player, tmp_path):
    drop(player, make_photos(tmp_path / "Holiday", 8))
    assert "+3" in player.reads()


def test_it_comes_straight_after_the_playing_cards_with_its_count(player, tmp_path):
    drop(player, make_photos(tmp_path / "Holiday", 7))
    player.press("end", "deck")
    decks = [c.label for key, c in player.scene.controls.all.items() if key[0] == "deck"]
    assert decks[:3] == ["Playing cards", "Holiday, 7 pairs, chosen", "Animals, 18 pairs"]
    assert "7 pairs" in player.reads()


def test_the_chooser_decodes_one_photo_of_a_deck(player, tmp_path, monkeypatch):
    for name in "Holiday", "Zoo":
        player.context.decks.start_import([make_photos(tmp_path / name, 7)]).wait()
    player.context.decks.reload()
    decoded, loaded = set(), Image.open
    monkeypatch.setattr(Image, "open", lambda path: decoded.add(path) or loaded(path))
    player.press("Decks")
    player.wait(1000)
    assert len(decoded) == 2
