import gettext
from dataclasses import fields, replace

import pygame
import pytest

from game import language
from game.modes.classic.book.small_table import SmallTable
from game.rules.setup import HouseRules, Level, Setup
from game.screens.book.scene import BookPage
from game.ui.scales import TOUCH
from tests.marks import LANGUAGES
from tests.player import NORMAL, PERSON, game, launched

STANDARD = HouseRules()
ALL_CHANGED = HouseRules(match_colour=True, extra_turn=False, together=True, hide_clock=True)
SMALL_SCREENS = [(800, 480), (480, 800)]


class Wordy(gettext.NullTranslations):
    """A language that is 35% longer than English."""

    def gettext(self, text):
        filler = " und so weiter" * 9
        return text + filler[: round(len(text) * 0.35)]

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, text):
        return self.gettext(text)


def open_book(player, house=STANDARD):
    player.app.go.rules(Setup(house=house))
    player.settle()
    return player.scene


def flick(player, key=pygame.K_PAGEDOWN):
    """A key press with no frame painted after it, which keeps a long walk quick."""
    player.post(pygame.KEYDOWN, key=key, mod=0)
    player.post(pygame.KEYUP, key=key, mod=0)
    player.app.loop.advance(0)


def pages(player):
    for page in range(player.scene.page, len(player.scene.leaves)):
        assert player.scene.page == page
        yield player.scene.leaf
        flick(player)


def turn_to(player, title):
    return next(leaf for leaf in pages(player) if leaf.topic.title == title).topic.figure


def whole_text(player):
    return " | ".join(player.reads() for _leaf in pages(player))


def caption(player):
    return player.reads().rpartition(" | ")[2]


def listen(player):
    said = []
    player.context.voice.say = lambda text, interrupt=False: said.append(text)
    return said


def faults(player):
    sheet = player.scene.sheet
    cut = [text.lines for text in sheet.texts if text.cut]
    small = [c.label for c in sheet.controls if min(c.rect.size) < sheet.px(TOUCH)]
    return cut + small


def faults_of_every_page(player, watch):
    found = []
    for leaf in pages(player):
        found += faults(player)
        if "answers" in player.scene.controls.all:
            player.click(player.where("answers"))
            found += faults(player)
        if watch and isinstance(leaf.topic.figure, SmallTable) and leaf.place[1] == 0:
            for _moment in range(32):
                player.scene.tweens.advance(700)
                found += faults(player)
    player.click(player.where("contents"))
    return found + faults(player)


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.parametrize("size", SMALL_SCREENS)
@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_is_cut_in_any_language(tmp_path, size, large_text, code):
    with launched(tmp_path, size, large_text=large_text, language=code) as player:
        player.frame_ms = 200
        open_book(player)
        assert faults_of_every_page(player, watch=False) == []


@pytest.mark.parametrize("house", [STANDARD, ALL_CHANGED])
@pytest.mark.parametrize("size", SMALL_SCREENS)
def test_longer_translations_fit_in_larger_text(tmp_path, monkeypatch, size, house):
    with launched(tmp_path, size, large_text=True) as player:
        player.frame_ms = 200
        monkeypatch.setattr(language, "_catalogue", Wordy())
        open_book(player, house)
        assert faults_of_every_page(player, watch=True) == []


def test_larger_text_takes_more_pages_and_loses_no_words(player):
    def read():
        open_book(player)
        sizes = {}
        for leaf in pages(player):
            set_in = {" ".join(text.lines): text.pixels for text in player.scene.sheet.texts}
            sizes |= {p.text: set_in[p.text] for p in leaf.passages}
        return len(player.scene.leaves), sizes

    count, sizes = read()
    player.change(large_text=True)
    large_count, large_sizes = read()
    assert large_count > count
    assert large_sizes.keys() == sizes.keys()
    assert min(large_sizes.values()) >= 1.2 * max(sizes.values())


def test_pages_turn_by_mouse_touch_keys_and_shoulders(player):
    player.press("Rules")
    book = player.scene
    player.key(pygame.K_PAGEUP)
    assert book.page == 0
    player.press("Next page")
    player.wait(500)  # or the touch is taken for an echo of the click
    player.touch(player.where("Next page"))
    player.key(pygame.K_RETURN)
    player.key(pygame.K_PAGEDOWN)
    player.post(
        pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
    )
    player.wait(20)
    assert book.page == 5
    player.press("Previous page")
    player.key(pygame.K_PAGEUP)
    assert book.page == 3


def test_the_contents_jump_to_a_chapter_and_the_last_page_closes_the_book(player):
    book = open_book(player)
    player.press("Contents")
    player.key(pygame.K_ESCAPE)
    assert "How to play" in player.reads()
    player.key(pygame.K_RETURN)
    player.key(pygame.K_DOWN)
    player.key(pygame.K_RETURN)
    assert book.leaf.chapter.title == "Setting up"
    player.press("Contents", "Keys", "Next page", "Done")
    assert not player.at(BookPage)


def test_a_resize_keeps_the_place_and_the_answers(player):
    player.change(large_text=True)
    book = open_book(player)
    turn_to(player, "Find the partner")
    player.press("Six of spades")
    player.resize((480, 900))
    assert book.leaf.topic.title == "Find the partner"
    assert "Only the suit" in player.reads()


def test_it_opens_over_a_game_and_neither_shows_nor_disturbs_it(player):
    player.frame_ms, pictures = 100, []
    for number in (1, 2):
        player.deal(game(PERSON, NORMAL), number)
        player.click(player.card(number))
        flips, clock = player.flips, player.clock
        player.key(pygame.K_F1)
        turn_to(player, "Find the partner")
        player.wait(1000)
        pictures.append(pygame.image.tobytes(player.screen, "RGB"))
        player.key(pygame.K_F1)
        assert player.playing("classic")
        assert player.flips == flips
        assert player.clock <= clock + 2 * player.frame_ms
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("title", "house", "status", "score", "next_seat"),
    [
        ("Two sevens", STANDARD, "A pair!", 1, 0),
        ("Two sevens", HouseRules(extra_turn=False), "A pair!", 1, 1),
        ("Two sevens", HouseRules(match_colour=True), "No pair", 0, 1),
        ("Two red sevens", HouseRules(match_colour=True), "A pair!", 1, 0),
        ("Two red cards", STANDARD, "No pair", 0, 1),
        ("An ace and a three", STANDARD, "No pair", 0, 1),
    ],
)
def test_an_example_is_played_by_the_rules_in_force(player, title, house, status, score, next_seat):
    player.frame_ms = 200
    open_book(player, house)
    demo = turn_to(player, title)
    assert demo.view.board.pieces[0].turn == 0
    assert status in player.reads()
    player.until(lambda: caption(player).startswith(status))
    assert sum(piece.turn for piece in demo.view.board.pieces) == 2
    player.until(lambda: not caption(player).startswith(status))
    player.wait(400)
    assert demo.view.gauges.seats[0].score == score
    assert demo.view.gauges.seats[next_seat].playing
    assert sum(piece.flown for piece in demo.view.board.pieces) == 2 * score


@pytest.mark.parametrize("calm", [False, True])
def test_with_reduced_motion_a_card_fades_where_it_would_turn(player, calm):
    player.change(reduced_motion=calm)
    open_book(player)
    board = turn_to(player, "Two sevens").view.board
    edge = board.rects[0].move(8, 0).midleft
    player.until(lambda: board.pieces[0].turn > 0.45)
    red, green, _blue, _alpha = player.screen.get_at(edge)
    felt_shows = green > red
    assert felt_shows != calm


def test_each_answer_is_explained_once_it_is_picked(player):
    open_book(player)
    turn_to(player, "Find the partner")
    for card, why in (
        ("Six of spades", "No pair. Only the suit is the same."),
        ("King of clubs", "No pair. A king needs another king."),
        ("Five of hearts", "Right! The rank is the same. You go again."),
    ):
        assert why not in player.reads()
        player.press(card)
        assert why in player.reads()
    player.press("Try again")
    assert "No pair" not in player.reads()


def test_the_exercise_has_a_right_answer_when_colours_must_match(player):
    open_book(player, ALL_CHANGED)
    turn_to(player, "Find the partner")
    player.press("Five of hearts")
    assert "No pair. Here the colour must match too." in player.reads()
    player.press("Show all answers")
    assert player.reads().count("No pair") == 3
    assert "the colour are the same. The turn passes." in player.reads()


def test_the_text_follows_the_house_rules(player):
    open_book(player)
    standard = whole_text(player)
    open_book(player, ALL_CHANGED)
    changed = whole_text(player)
    for phrase in (
        "standard rules",
        "with 7 wins",
        "two players with 6",
        "time played",
    ):
        assert phrase in standard
        assert phrase not in changed
    for phrase in ("turn always passes", "share a score of 18", "Only their colour does"):
        assert phrase in changed
        assert phrase not in standard
    assert "you go again" not in changed


@pytest.mark.parametrize("rule", [field.name for field in fields(HouseRules)])
def test_no_changed_rule_is_called_standard(player, rule):
    open_book(player, replace(STANDARD, **{rule: not getattr(STANDARD, rule)}))
    turn_to(player, "Current rules")
    assert "standard rules" not in player.reads()


def test_a_kiosk_book_tells_only_of_what_is_on_offer(player):
    open_book(player)
    assert "An old card, on purpose" in whole_text(player)
    player.app.host.policy = replace(player.context.policy, levels=(Level.EASY, Level.NORMAL))
    open_book(player)
    text = whole_text(player).lower()
    assert not [word for word in ("master", "quit", "desktop") if word in text]


def test_each_page_and_each_answer_is_read_aloud_last(player):
    said = listen(player)
    open_book(player)
    assert said[0].startswith("How to play")
    while "Done" not in player.reads():
        flick(player, pygame.K_RETURN)
        assert all(passage.text in said[-1] for passage in player.scene.leaf.passages)
    player.press("Contents", "An exercise", "Show all answers")
    assert "King of clubs\nNo pair. A king needs another king." in said[-1]


@pytest.mark.parametrize("frame_ms", [20, 100])
def test_the_first_page_plays_a_miss_and_a_pair_within_ten_seconds(player, frame_ms):
    player.frame_ms = frame_ms
    figure = open_book(player).leaf.topic.figure
    began, table = player.scene.tweens.now, figure.view

    def face_up():
        return [piece.face.rank for piece in table.board.pieces if piece.turn == 1]

    player.until(lambda: len(face_up()) == 2)
    assert len(set(face_up())) == 2
    player.until(lambda: not face_up())
    player.until(lambda: len(face_up()) == 2)
    assert len(set(face_up())) == 1
    player.until(lambda: table.gauges.seats[1].score == 1)
    assert player.scene.tweens.now - began < 10_000
