"""The thread that speaks, against a stand-in for Prism."""

import math
import sys
import time
from threading import Event
from types import SimpleNamespace

import pytest

from game.engine import speaker
from game.engine.voice import Voice


class Backend:
    """A speech service. Once it has failed, it stays broken, as Prism's do."""

    voices = ("de-DE", "en-US", "fr-BE", "fr-FR", "pt-PT", "pt-BR")
    voices_count = len(voices)

    def __init__(self, service):
        self.service, self.broken = service, False
        self.name, self.voice, self.rate = "Speech Dispatcher", 1, 0.6
        able = "stop get_rate set_rate set_voice get_voice_language"
        self.features = SimpleNamespace(
            **{f"supports_{name}": True for name in able.split()},
            supports_is_speaking=service.tells,
        )

    @property
    def speaking(self):
        return self.service.speaking

    def get_voice_language(self, index):
        return self.voices[index]

    def speak(self, text, interrupt):
        self.service.free.wait()
        if self.broken or self.service.down:
            raise OSError("gone")
        self.service.heard.append((text, self.voices[self.voice], self.rate))

    def stop(self):
        self.service.free.wait()


class OneCore(Backend):
    """Windows' own voice, as in Prism's onecore.cpp: it has one player, and so no queue."""

    def __init__(self, service):
        super().__init__(service)
        self.name, self.rate, self.cut, self._text, self._ends = "OneCore", 0.5, [], "", 0

    @property
    def speaking(self):
        return time.monotonic() < self._ends

    @property
    def speed(self):
        return 6 ** (2 * self.rate - 1) if self.rate > 0.5 else 0.5 ** (1 - 2 * self.rate)

    def speak(self, text, interrupt):
        if self.speaking:
            self.cut.append(self._text)
        self._text, self._ends = text, time.monotonic() + self.service.seconds
        super().speak(text, interrupt)


class Sapi(Backend):
    """As in sapi.cpp: whole steps from -10 to 10, which SAPI makes a third to three times."""

    def __init__(self, service):
        super().__init__(service)
        self.name, self.rate = "SAPI", 0.5

    @property
    def speed(self):
        return 3 ** (math.trunc(20 * self.rate - 10) / 10)


class AVSpeech(Backend):
    """As in avspeech.cpp: half volume, and the first listed voice of the system's language."""

    names = ("Albert", "Eddy (Deutsch)", "Anna", "Daniel", "Schlechte Neuigkeiten", "Samantha")
    voices = ("en-US", "de-DE", "de-DE", "en-GB", "en-US", "en-US")

    def __init__(self, service):
        super().__init__(service)
        self.name, self.voice, self.rate, self.volume = "AVSpeech", 0, 0.5, 0.5

    def get_voice_name(self, index):
        return self.names[index]


class Service:
    def __init__(self):
        self.heard, self.backends, self.free = [], [], Event()
        self.down = self.speaking = False
        self.tells, self.kind = True, Backend
        self.free.set()

    def create_best(self):
        if self.down:
            raise ValueError("no backend")
        self.backends.append(self.kind(self))
        return self.backends[-1]


@pytest.fixture
def service(monkeypatch):
    service = Service()
    monkeypatch.setattr(speaker, "_ONSET_SECONDS", 0)
    prism = SimpleNamespace(Context=lambda: service, PrismError=OSError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    return service


@pytest.fixture
def voice(service):
    voice = Voice()
    voice.on = True
    yield voice
    voice.speaker.close(service.free.set)


def until(condition):
    for _ in range(4000):
        if condition():
            return
        time.sleep(0.005)
    raise AssertionError("still waiting")


def say(voice, text, **how):
    voice.say(text, **how)
    until(lambda: not voice.speaker.behind)


def test_each_line_has_its_language_and_rate_and_the_systems_own_come_back(voice, service):
    say(voice, "chien", language="fr")
    say(voice, "cão", language="pt-BR")
    voice.rate = 200
    say(voice, "koira", language="fi")
    voice.rate = 100
    say(voice, "\u2068dog\u2069 · B\x003")
    assert service.heard == [
        ("chien", "fr-FR", 0.6),
        ("cão", "pt-BR", 0.6),
        ("koira", "pt-BR", pytest.approx(0.76, abs=0.01)),
        ("dog, B 3", "en-US", 0.6),
    ]


@pytest.mark.parametrize("tells", [True, False])
def test_a_backend_with_no_queue_loses_no_line(voice, service, tells):
    service.kind, service.seconds, service.tells, voice.rate = OneCore, 0.05, tells, 300
    for text in "Ann", "fox", "owl":
        voice.say(text)
    until(lambda: len(service.heard) == 3)
    assert [text for text, *_how in service.heard] == ["Ann", "fox", "owl"]
    assert service.backends[0].cut == []


def test_an_interruption_does_not_wait_and_drops_the_queue(voice, service):
    service.kind, service.seconds = OneCore, 600
    say(voice, "A long story")
    say(voice, "and its end")
    say(voice, "Pause", interrupt=True)
    assert [text for text, *_how in service.heard] == ["A long story", "Pause"]


def test_a_backend_that_claims_to_speak_for_ever_still_gets_the_next_line(
    voice, service, monkeypatch
):
    monkeypatch.setattr(speaker, "GRACE_MS", 0)
    say(voice, "warm")
    service.speaking, voice.rate = True, 1000
    voice.say("one", interrupt=True)
    voice.say("two")
    until(lambda: len(service.heard) == 3)
    assert service.heard[-1][0] == "two"


@pytest.mark.parametrize("kind", [OneCore, Sapi])
@pytest.mark.parametrize("rate", [70, 150, 250])
def test_a_rate_is_the_same_speed_on_each_backend(voice, service, kind, rate):
    service.kind, service.seconds, voice.rate = kind, 0, rate
    say(voice, "fox")
    assert service.backends[0].speed == pytest.approx(rate / 100, rel=0.1)


@pytest.mark.parametrize(
    ("language", "name"), [("en", "Samantha"), ("de", "Anna"), ("fi", "Samantha")]
)
def test_macos_speaks_at_full_volume_in_an_ordinary_voice(voice, service, language, name):
    service.kind = AVSpeech
    say(voice, "fox", language=language)
    (backend,) = service.backends
    assert (backend.volume, backend.names[backend.voice]) == (1, name)


def test_after_an_error_a_new_backend_says_the_same_line(voice, service):
    say(voice, "eins", language="de")
    service.backends[0].broken = True
    say(voice, "zwei", language="de")
    assert service.heard == [("eins", "de-DE", 0.6), ("zwei", "de-DE", 0.6)]
    assert len(service.backends) == 2


def test_nothing_waits_for_a_service_that_is_down_and_speech_returns_with_it(
    voice, service, monkeypatch
):
    monkeypatch.setattr(speaker, "_RETRY_SECONDS", 0)
    service.down = True
    say(voice, "one")
    assert (voice.available, voice.busy) == (False, False)
    service.down = False
    say(voice, "two")
    assert voice.available
    assert [text for text, *_how in service.heard] == ["two"]


def test_a_backend_that_can_tell_is_believed_over_the_estimate(voice, service):
    service.speaking = True
    say(voice, "B 3")
    voice.advance(3000)
    assert voice.busy
    service.speaking = False
    until(lambda: not voice.speaker.speaking)
    voice.advance(10)
    assert not voice.busy


def test_a_call_that_never_returns_is_waited_for_once(voice, service):
    service.tells = False
    service.free.clear()
    voice.say("B 3")
    voice.advance(3000)
    assert voice.busy
    voice.advance(3000)
    assert not voice.busy
    voice.say("C 4")
    voice.advance(1000)
    assert not voice.busy


def test_closing_serves_the_main_thread_that_a_call_is_waiting_for(voice, service):
    service.free.clear()
    voice.say("B 3")
    voice.speaker.close(meanwhile=service.free.set)
    assert not voice.speaker._thread.is_alive()
