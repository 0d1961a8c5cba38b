from game.modes.classic.screens.results.scene import ResultsPage
from game.settings import Pace
from tests.player import EASY, HARD, PERSON, game, launched


def face_up(player):
    pieces = player.pieces
    return tuple(slot for slot, piece in enumerate(pieces) if piece.turn == 1 and not piece.flown)


def resume(player):
    player.press("Continue")
    player.until(lambda: not player.during("dealing"))
    player.wait(300)


def test_continue_restores_the_cards_the_turn_the_open_card_and_the_clock(tmp_path):
    with launched(tmp_path) as player:
        assert "Continue" not in player.reads()
        player.deal(game(PERSON, PERSON))
        player.turn(pair=True)
        player.turn(pair=False)
        player.my_turn()
        player.click(player.card(20))
        player.wait(4000)
        director = player.director
        player.press("Save and exit")
    with launched(tmp_path, size=(480, 800)) as player:
        resume(player)
        assert player.state == director.match.state
        assert player.record.columns == director.record.columns
        assert 0 < player.clock - director.clock < 400
        assert face_up(player) == (20,)
        assert player.scores_shown == [1, 0]


def test_continue_shows_the_last_miss_again(tmp_path):
    with launched(tmp_path) as player:
        player.deal(game(PERSON, PERSON))
        slots = player.turn(pair=False)
    with launched(tmp_path) as player:
        resume(player)
        assert (face_up(player), player.phase) == (slots, "missed")


def test_every_flip_is_stored_without_leaving_the_table(player):
    player.deal(game(PERSON))
    player.click(player.card(4))
    assert player.app.storage.unfinished().flips == (4,)


def test_a_new_game_leaves_the_unfinished_one_to_come_back_to(player):
    player.deal(game(PERSON))
    player.click(player.card(4))
    player.deal(game(PERSON, cards=8))
    player.finish()
    player.press("Menu")
    resume(player)
    assert player.flips == (4,)


def test_cpus_left_and_resumed_after_every_flip_play_the_same_game(tmp_path):
    def play(folder, interrupted):
        with launched(folder, pace=Pace.FAST) as player:
            player.frame_ms = 100
            player.deal(game(EASY, HARD, cards=12), 3)
            left_at = 0
            while not player.at(ResultsPage):
                director = player.director
                if (
                    interrupted
                    and left_at < len(player.flips)
                    and not director.match.state.finished
                ):
                    left_at = len(player.flips)
                    player.press("Save and exit", "Continue")
                    assert player.playing("classic")
                player.wait(player.frame_ms)
            return director.record.flips

    assert play(tmp_path / "a", interrupted=True) == play(tmp_path / "b", interrupted=False)


def test_a_deal_left_untouched_does_not_hide_the_real_game(player):
    player.deal(game(PERSON))
    player.click(player.card(4))
    player.press("Save and exit", "Play", "Save and exit")
    resume(player)
    assert player.flips == (4,)


def test_a_deal_played_through_while_its_twin_waited_sets_no_best_in_the_twin(player):
    player.deal(game(PERSON, cards=8), 5)
    player.turn(pair=True)
    player.deal(game(PERSON, cards=8), 5)
    player.finish()
    player.press("Menu", "Continue")
    player.finish()
    assert player.app.storage.history.statistics("classic").bests("") == []
