"""Saved players: making them, seating them, and what follows them to the table."""

from dataclasses import fields, replace

import pygame
import pytest
from PIL import Image

from game.players.access import Access
from game.players.looks import player_look
from game.players.player import Player
from game.rules.setup import Level, Seat
from game.screens.access_settings import access_words
from game.screens.dialog import Dialog
from game.screens.who import WhoPage
from game.settings import Hold, Settings
from game.ui.portraits import portrait
from game.ui.sheet import Sheet
from tests.confirming import confirm
from tests.kiosk.visitor import kiosk
from tests.player import EASY, HARD, game, launched
from tests.screens.home import make_home, patiently, tap
from tests.storage.making import contents, sql

ZOE = Player("Zoë", "unicorn", 7, hints=True, id="z")
DAD = Player("Dad", "tiger", 1, id="d")
MUM = Player("Mum", "deer", 2, id="m")


def seated(player, *people, cpus=()):
    for person in people:
        player.app.storage.roster.save(person)
    player.remember(game(*(person.seat() for person in people), *cpus, cards=8))


def saved(player):
    return list(player.app.storage.roster.all().values())


def help_given(player):
    return [(seat.hints, seat.head_start) for seat in player.scene.setup.seats if seat.is_person]


def test_a_player_is_made_by_pictures_alone_and_is_named_after_the_portrait(tmp_path):
    with launched(tmp_path) as player:
        player.press("New game", ("seat", 0), "new", ("portrait", "dragon"), ("colour", 3), "done")
        player.press("add", "new", ("portrait", "dragon"), "done", "back")
        assert player.context.setup.seats[0].player is None
    with launched(tmp_path) as player:
        assert [(one.name, one.portrait, one.colour) for one in saved(player)] == [
            ("Dragon", "dragon", 3),
            ("Dragon 2", "dragon", 0),
        ]


def test_back_from_a_players_page_keeps_nothing(player):
    seated(player, DAD)
    player.press("New game", ("seat", 0), "new", "back", ("edit", "d"), ("colour", 5), "back")
    assert saved(player) == [DAD]


def test_a_change_shows_at_the_table_and_help_can_be_taken_away(player):
    seated(player, ZOE)
    player.press("New game", ("seat", 0), ("edit", "z"), ("portrait", "fox"))
    player.press(("tab", True), "Hints", "Save", "back")
    changed = replace(ZOE, portrait="fox", hints=False).seat()
    assert player.scene.setup.seats == (changed,)
    player.press("back", "Play")
    assert player.director.record.setup.seats == (changed,)


def test_deleting_a_player_asks_first_and_leaves_a_guest_in_the_seat(player):
    seated(player, ZOE, DAD)
    player.press("New game", ("seat", 0), ("edit", "z"), "delete", "Cancel")
    assert saved(player) == [ZOE, DAD]
    player.press("delete")
    confirm(player)
    player.press("back", "start")
    assert saved(player) == [DAD]
    assert [seat.name for seat in player.director.record.setup.seats] == ["", "Dad"]


def test_nobody_sits_twice(player):
    seated(player, ZOE, DAD)
    player.press("New game", ("seat", 0))
    assert ("player", "d") not in player.scene.controls.all
    player.press("back", "Solo", ("seat", 0), ("player", "d"), "Classic")
    assert [seat.name for seat in player.scene.setup.seats] == ["Zoë", "Dad"]


def test_young_children_helps_only_the_one_who_has_help_of_her_own(player):
    seated(player, DAD, ZOE)
    player.press("New game", "Young children")
    assert help_given(player) == [(False, False), (True, True)]
    assert player.scene.setup.first == 1


@pytest.mark.parametrize(("answer", "first"), [(("who", 1), False), ("Everyone", True)])
def test_young_children_asks_who_when_nobody_has(player, answer, first):
    seated(player, DAD, MUM)
    player.press("New game", "Young children")
    assert player.at(WhoPage)
    player.press(answer)
    assert help_given(player) == [(first, first), (True, True)]
    assert player.find("Young children").label.endswith("chosen")
    player.press("start")
    assert saved(player) == [DAD, MUM]


@pytest.mark.parametrize("preset", ["Classic", "Young children", "Relaxed", "Solo"])
def test_no_preset_wipes_a_players_own_help(player, preset):
    seated(player, replace(ZOE, head_start=True), DAD)
    player.press("New game", preset)
    assert help_given(player)[0] == (True, True)


def test_her_portrait_starts_young_children_and_later_her_last_game_without_the_others(player):
    seated(player, DAD, ZOE)
    player.press(("player", "z"))
    setup = player.director.record.setup
    assert (setup.deck, setup.cards, setup.seats[0].player) == ("animals", 12, "z")
    for other, cards in (ZOE.seat(), 8), (HARD, 16):
        player.deal(game(DAD.seat(), other, cards=cards, deck="vehicles"))
        player.turn(pair=True)
    player.app.go.menu()
    player.press(("player", "z"))
    setup = player.director.record.setup
    assert (setup.cards, setup.seats[0].player, setup.seats[0].hints) == (8, "z", True)
    assert [seat.level for seat in setup.seats] == [None, Level.EASY]


def test_a_child_keeps_her_place_on_a_crowded_menu(player):
    for person in (*(Player(f"P{n}") for n in range(12)), ZOE):
        player.app.storage.roster.save(person)
    player.app.go.menu()
    assert player.find(("player", "z")).rect.w >= 44


def test_continue_names_the_players(player):
    seated(player, ZOE, DAD, cpus=[EASY])
    player.deal(player.context.setup)
    player.turn(pair=True)
    player.app.go.menu()
    assert "Continue | Zoë, Dad, Pip" in player.reads()


def test_the_most_helpful_access_settings_apply_at_the_table_and_are_never_stored(player):
    player.change(hold=Hold.SECONDS_5, reduced_motion=True)
    general, stored = player.context.settings, player.app.storage.settings
    seated(
        player,
        replace(DAD, access=Access(large_text=True, hold=Hold.SECONDS_10)),
        replace(MUM, access=Access(captions=True, hold=Hold.SECONDS_3)),
    )
    player.press("Play", ("pause", 0), "Settings")
    wanted = replace(general, large_text=True, captions=True, hold=Hold.SECONDS_10)
    assert player.context.settings == wanted
    assert "lasts only for this game: Larger text, Captions, Time to see a miss" in player.reads()
    player.press(("Time to see a miss", 1), "Pace: Fast", "Access", "Larger text")
    assert (player.context.settings.large_text, player.context.settings.hold) == (False, "15")
    assert player.app.storage.settings == replace(stored, pace="fast")
    player.press("back", "Save and exit")
    assert player.context.settings == replace(general, pace="fast")


def test_every_access_setting_is_a_setting_with_a_name():
    for field in fields(Access):
        assert getattr(Settings(), field.name) == field.default
        assert access_words()[field.name][0]


@pytest.fixture
def pictures(monkeypatch, tmp_path):
    return make_home(monkeypatch, tmp_path / "home") / "Pictures"


def choose_photo(player, path):
    page = player.scene
    tap(player, "photo", "Pictures", path.name)
    patiently(player, lambda: not page.loading)


def middle_of(player, person):
    sheet = Sheet((100, 100), 540, player.context.theme)
    portrait(sheet, sheet.box, player_look(person))
    sprite = sheet.pieces[0].sprite()
    return sprite.get_at(sprite.get_rect().center)


def test_a_photo_stays_in_the_players_row_and_goes_with_them(tmp_path, pictures):
    Image.new("RGB", (900, 1600), "#2040f0").save(photo := pictures / "me.png")
    data = tmp_path / "data"
    with launched(data) as player:
        player.press("New game", "8", ("seat", 0), "new")
        choose_photo(player, photo)
        player.press("Save", "Solo", "start")
        player.finish()
    photo.unlink()
    assert "base64" not in str(sql(data, "SELECT line FROM games UNION SELECT value FROM settings"))
    with launched(data) as player:
        (person,) = saved(player)
        assert tuple(middle_of(player, person)) == pytest.approx((0x20, 0x40, 0xF0, 255), abs=4)
        player.press("Records", "delete", "One player")
        confirm(player)
    assert not any(b"base64" in content for content in contents(data).values())


def test_a_file_that_is_no_photo_is_refused_with_the_reason(player, pictures):
    (notes := pictures / "notes.jpg").write_bytes(b"\xff\xd8\xff\xe0 and no more")
    player.press("New game", ("seat", 0), "new")
    choose_photo(player, notes)
    assert player.at(Dialog)
    assert "notes.jpg: it is damaged" in player.reads()
    player.key(pygame.K_RETURN)
    assert player.scene.player.portrait == "fox"


@pytest.mark.parametrize("garbled", ["A", "AAAA", "é"])
def test_a_garbled_photo_shows_as_a_guest(player, garbled):
    person = replace(DAD, portrait=f"data:image/jpeg;base64,{garbled}")
    assert middle_of(player, person) == middle_of(player, replace(DAD, portrait="guest"))


def test_in_a_kiosk_a_seat_picks_a_portrait_and_nobody_is_saved(tmp_path):
    with kiosk(tmp_path) as visitor:
        visitor.app.go.menu()
        visitor.press("New game", ("seat", 0), "Shark", "add")
        assert {"new", "Shark"}.isdisjoint(visitor.scene.controls.all)
        visitor.press("Koala", "start")
        seats = visitor.director.record.setup.seats
        assert [seat.portrait for seat in seats if seat.is_person] == ["shark", "koala"]
        assert saved(visitor) == []


@pytest.mark.parametrize("deck", ["sums", "cards"])
def test_a_game_that_she_only_sat_in_does_not_replace_her_own(player, deck):
    seated(player, ZOE)
    for played in ("vehicles", deck):
        player.deal(game(ZOE.seat(), cards=8, deck=played))
        player.turn(pair=True)
    player.app.go.menu()
    assert "Vehicles" in player.find(("player", "z")).label
    player.press(("player", "z"))
    assert player.director.record.setup.deck == "vehicles"


def test_turning_off_her_help_reaches_the_game_that_her_portrait_starts(player):
    seated(player, ZOE)
    player.deal(game(ZOE.seat(), EASY, cards=8, deck="animals"))
    player.turn(pair=True)
    player.app.storage.roster.save(replace(ZOE, hints=False))
    player.app.go.menu()
    player.press(("player", "z"))
    assert not player.director.record.setup.assisted


def test_a_guest_among_others_is_called_by_their_portrait_and_no_two_alike(player):
    fox = Player("Fox", "tiger", id="f")
    player.app.storage.roster.save(fox)
    player.remember(game(Seat(), Seat(portrait="panda"), Seat(portrait="fox"), fox.seat()))
    player.press("New game")
    assert [player.find(("seat", n)).label for n in range(4)] == ["Guest", "Panda", "Fox 2", "Fox"]
    player.press(("seat", 3), ("edit", "f"))
    assert player.find("name").label == "Name: Fox"
