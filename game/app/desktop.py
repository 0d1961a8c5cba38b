"""What works on every screen at home: closing, the fullscreen keys and dropping files."""

from dataclasses import replace

from game.engine.intents import Dropped, Intent, Key
from game.engine.scene import Overlay
from game.engine.stack import Stack
from game.screens.context import Context
from game.screens.deck_maker.opening import import_dropped


class Desktop(Overlay):
    def __init__(self, context: Context, stack: Stack) -> None:
        super().__init__()
        self._context, self._stack = context, stack

    def intercept(self, intent: Intent) -> bool:
        context = self._context
        if intent is Key.CLOSE:
            context.go.quit()
        elif intent is Key.FULLSCREEN:
            fullscreen = not context.settings.fullscreen
            context.preferences.change(lambda settings: replace(settings, fullscreen=fullscreen))
        elif isinstance(intent, Dropped):
            if not self._stack.top.typing_at:
                import_dropped(context, intent.paths)
        else:
            return False
        return True
