"""How a deck that the players made is shown to them."""

from tests.scenes.home import drop, make_photos


def test_the_report_counts_the_cards_that_it_has_no_room_for(player, tmp_path):
    drop(player, make_photos(tmp_path / "Holiday", 8))
    assert "+3" in player.reads()
