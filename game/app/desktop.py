"""What works on every screen at home: closing, the fullscreen keys and dropping files."""

from dataclasses import replace

from game.engine.intents import Dropped, Intent, Key
from game.engine.scene import Overlay
from game.scenes.shared.context import Context


class Desktop(Overlay):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context

    def intercept(self, intent: Intent) -> bool:
        context = self._context
        if intent is Key.CLOSE:
            context.go.quit()
        elif intent is Key.FULLSCREEN:
            fullscreen = not context.settings.fullscreen
            context.change(lambda settings: replace(settings, fullscreen=fullscreen))
        elif isinstance(intent, Dropped):
            context.go.import_dropped(intent.paths)
        else:
            return False
        return True
