"""The overlays that work on every screen: the window's keys, the speech keys and the music."""

from dataclasses import replace
from typing import get_args

from game.engine.audio import Audio
from game.engine.intents import Dropped, Intent, Key, Speech
from game.engine.scene import Overlay
from game.engine.stack import Stack
from game.language import _
from game.screens.context import Context
from game.screens.deck_maker.opening import import_dropped
from game.settings import SpeechRate
from game.ui.words import percent


class Desktop(Overlay):
    """Handles closing the window, the fullscreen key and dropped files."""

    def __init__(self, context: Context, stack: Stack) -> None:
        super().__init__()
        self._context, self._stack = context, stack

    def intercept(self, intent: Intent) -> bool:
        context = self._context
        if intent is Key.CLOSE:
            context.go.unlock(context.go.quit)
        elif context.go.is_locked:
            return intent is Key.FULLSCREEN or isinstance(intent, Dropped)
        elif intent is Key.FULLSCREEN:
            fullscreen = not context.settings.fullscreen
            context.preferences.change(lambda settings: replace(settings, fullscreen=fullscreen))
        elif isinstance(intent, Dropped):
            if not self._stack.top.typing_at:
                import_dropped(context, intent.paths)
        else:
            return False
        return True


class SpeechKeys(Overlay):
    """Handles the keys for speech on every screen, and keeps the voice's time."""

    def __init__(self, context: Context, stack: Stack) -> None:
        super().__init__()
        self._context, self._stack, self._voice = context, stack, context.voice

    def update(self, ms: int) -> None:
        self._voice.advance(ms)

    def intercept(self, intent: Intent) -> bool:
        match intent:
            case Speech.TOGGLE if self._voice.on:
                self._voice.hush()
                self._voice.say(_("Speech off."), interrupt=True)
                self._context.preferences.change(lambda settings: replace(settings, speech=False))
            case Speech.TOGGLE:
                self._start()
            case Speech.REPEAT:
                self._voice.repeat()
            case Speech.HUSH:
                self._voice.hush()
            case Speech.SLOWER | Speech.FASTER if self._voice.on:
                self._step_rate(1 if intent is Speech.FASTER else -1)
        return isinstance(intent, Speech)

    def _start(self) -> None:
        self._stack.top.handle(Speech.TOGGLE)  # like any key, it ends a kiosk's attract mode
        self._context.preferences.change(lambda settings: replace(settings, speech=True))
        self._context.audio.play("turn")  # the voice itself may take seconds to start
        self._context.input_mode.keys = True  # or the first arrow would only show the focus
        self._voice.announce(_("Speech on."), interrupt=True)
        self._stack.top.show()
        self._voice.say(_("Tab and the arrows move, Enter chooses and Escape goes back."))
        self._voice.say(_("F3 repeats, F8 slows down, F9 speeds up and F2 turns speech off."))

    def _step_rate(self, step: int) -> None:
        rates = get_args(SpeechRate)
        rate = rates[min(max(rates.index(self._voice.rate) + step, 0), len(rates) - 1)]
        self._context.preferences.change(lambda settings: replace(settings, speech_rate=rate))
        self._voice.say(f"{_('Speech rate')}: {percent(rate)}", interrupt=True)


class Soundtrack(Overlay):
    """Plays the tune of the bottom scene, and advances its fades."""

    def __init__(self, audio: Audio, stack: Stack) -> None:
        super().__init__()
        self._audio, self._stack = audio, stack

    def update(self, ms: int) -> None:
        self._audio.music(self._stack.scenes[0].music)
        self._audio.update(ms)
