"""A voice that takes time on the simulated clock, and a player who knows only what it says."""

import re
from collections import deque
from contextlib import contextmanager
from itertools import product

import pygame

from game.engine.scene import Overlay
from game.engine.stack import Layer
from tests.player import launched

MS_A_CHARACTER = 60


class TimedSpeaker(Overlay):
    """Stands in for the system's voice. Only a line that is spoken to its end is heard."""

    available, lack, behind = True, None, False

    def __init__(self, tells):
        super().__init__()
        self.tells, self.stuck = tells, False
        self.lines, self.heard, self.cut = deque(), [], []
        self.latest_ms = 0  # the longest that any line has waited to begin
        self._spent_ms = 0

    @property
    def speaking(self):
        return bool(self.lines) if self.tells else None

    def say(self, line):
        if line.interrupt:
            self.cut += [line.text for line, _at in self.lines]
            self.lines.clear()
            self._spent_ms = 0
        if line.text:
            self.lines.append((line, self.tweens.now))

    def update(self, ms):
        if not self.lines or self.stuck:
            return
        line, given_at = self.lines[0]
        if not self._spent_ms:
            self.latest_ms = max(self.latest_ms, self.tweens.now - given_at)
        self._spent_ms += ms
        if self._spent_ms >= (700 + MS_A_CHARACTER * len(line.text)) * 100 / line.rate:
            self.heard.append(self.lines.popleft()[0])
            self._spent_ms = 0

    def start(self):
        pass

    def close(self, meanwhile):
        pass


def give_voice(player, tells=False):
    speaker = player.context.voice.speaker = TimedSpeaker(tells)
    player.app.loop.stack.add_overlays(Layer.TOP, speaker)
    return Listener(player, speaker)


@contextmanager
def listening(data, tells=False, **how):
    with launched(data, **how) as player:
        player.frame_ms, player.watches = 100, False
        yield give_voice(player, tells)


class Listener:
    """Its own methods only press keys and listen. `player` is for a test to arrange things."""

    def __init__(self, player, speaker):
        self.player, self.speaker = player, speaker
        self._taken = 0

    def listen(self, silence_ms=800):
        """All that has been said since the last time, up to a silence."""
        quiet = 0
        while quiet < silence_ms:
            self.player.wait(100)
            quiet = 0 if self.speaker.lines else quiet + 100
        lines, self._taken = self.speaker.heard[self._taken :], len(self.speaker.heard)
        return " | ".join(line.text for line in lines)

    def press(self, *keys):
        for key in keys:
            self.player.key(key)
        return self.listen()

    def type(self, place):
        return self.press(*(ord(character) for character in place.lower() if character != " "))

    def tab_to(self, words):
        for _ in range(80):
            if re.search(words, self.press(pygame.K_TAB)):
                return
        raise AssertionError(f"never heard {words!r}")

    def choose(self, words):
        self.tab_to(words)
        return self.press(pygame.K_RETURN)

    def play(self, heard):
        """From the deal, which was `heard`, to the results. Returns all that was said."""
        last, rows = re.search(r"Columns A to (\w), (\d+) row", heard).groups()
        columns = map(chr, range(ord("A"), ord(last) + 1))
        places = {f"{c} {r}" for c, r in product(columns, range(1, int(rows) + 1))}
        if gaps := re.search(r"Empty: ([^.]*)", heard):
            places -= set(gaps[1].split(", "))
        for _ in range(400):
            if "You found" in heard:
                return heard
            left, known, mine = _follow(heard, places)
            if not mine:
                heard += " | " + self.listen()
                continue
            names = [known.get(place) for place in left]
            sure = [place for place in left if place in known and names.count(known[place]) > 1]
            first = (sure or [place for place in left if place not in known])[0]
            heard += " | " + self.type(first)
            known = _follow(heard, places)[1]
            others = [place for place in left if place != first]
            second = min(others, key=lambda p: (known.get(p) != known[first], p in known))
            heard += " | " + self.type(second) + " | " + self.listen(2000)
        raise AssertionError(f"lost, after: {heard[-600:]}")


def _follow(heard, places):
    """The places that are left, the cards that were named, and whether it is my turn."""
    left, known, turned, mine = set(places), {}, [], False
    for line in heard.split(" | "):
        for name, place in re.findall(r"(?:^|; )([^,;.]+), ([A-Z] \d+)(?=;|$)", line):
            known[place] = name
            turned.append(place)
        if line.startswith("A pair!"):
            left, mine = left - set(turned[-2:]), False
        mine |= line == "Go again"
        if re.fullmatch(r"Your turn|.* to play", line):
            mine = line == "Your turn"
    return sorted(left), known, mine and bool(left)
