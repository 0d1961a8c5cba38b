import pygame

from game.kiosk.attract import Attract
from tests.kiosk.visitor import COUNTDOWN_MS, IDLE_MS, kiosk
from tests.listener import give_voice


def test_a_kiosk_speaks_at_a_key_waits_for_its_voice_and_is_silent_for_the_next_visitor(tmp_path):
    with kiosk(tmp_path) as visitor:
        speaker = give_voice(visitor).speaker
        visitor.key(pygame.K_F2)
        visitor.away(IDLE_MS + COUNTDOWN_MS)
        assert speaker.lines
        assert not visitor.countdown
        visitor.hurry(lambda: visitor.at(Attract))
        heard = [line.text for line in speaker.heard]
        assert heard[:2] == ["Speech on.", "Concentration"]
        assert heard[-1].startswith("Are you still there?")
        assert speaker.cut == []
        assert not visitor.context.voice.on
