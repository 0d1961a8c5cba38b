"""Any even number of cards can be dealt, and a photo with a title is named when it is found."""

from tests.player import PERSON, game
from tests.screens.home import drop, make_photos, own_decks, tap


def test_a_list_of_twenty_words_is_dealt_whole(player, tmp_path):
    (tmp_path / "Words.csv").write_text("".join(f"word {n},mot {n}\n" for n in range(20)))
    drop(player, tmp_path / "Words.csv")
    tap(player, "end", "40 cards. All pairs", "start")
    assert {card.key for card in player.record.deal} == set(own_decks(player)[0].pairs)


def test_a_size_between_the_usual_ones_is_chosen_and_played_out(player):
    player.remember(game(PERSON))
    player.press("New game")
    player.press("sizes", "30")
    assert player.find("sizes").label == "Other sizes. 30 cards, chosen"
    player.press("start")
    record = player.record
    player.frame_ms = 100
    player.finish()
    assert player.app.storage.history.find(record.id).state.pairs == (15,)


def test_a_found_photo_with_a_title_is_held_up_and_named(player, tmp_path):
    folder = make_photos(tmp_path / "Family", 2)
    (folder / "0.JPG").rename(folder / "Wedding 1962.jpg")
    drop(player, folder)
    player.deal(game(PERSON, cards=4, deck=own_decks(player)[0].id))
    shown = set()
    for _pair in range(2):
        player.turn(True)
        for _moment in range(30):
            player.wait(50)
            shown |= {" ".join(sheet.texts[0].lines) for sheet in player.fact.sheets}
            if player.fact.sheets:
                break
    assert shown == {"Wedding 1962"}
