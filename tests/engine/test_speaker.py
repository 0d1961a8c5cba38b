"""The thread that speaks, against a stand-in for Prism."""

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
        self.voice, self.rate = 1, 0.6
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


class Service:
    def __init__(self):
        self.heard, self.backends, self.free = [], [], Event()
        self.down = self.tells = self.speaking = False
        self.free.set()

    def create_best(self):
        if self.down:
            raise ValueError("no backend")
        self.backends.append(Backend(self))
        return self.backends[-1]


@pytest.fixture
def service(monkeypatch):
    service = Service()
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
    service.tells = service.speaking = True
    say(voice, "B 3")
    voice.advance(3000)
    assert voice.busy
    service.speaking = False
    until(lambda: not voice.speaker.speaking)
    voice.advance(10)
    assert not voice.busy


def test_a_call_that_never_returns_is_waited_for_once(voice, service):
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
