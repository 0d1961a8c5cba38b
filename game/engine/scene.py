"""The base classes of screens and overlays."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.intents import Intent
from game.engine.tweens import Tweens
from game.engine.view import Facing, Size


class Scene:
    """One screen of the game. The stack calls these methods."""

    music: str | None = None  # what plays while it is the lowest scene of the stack
    wants_any_press = False  # if so, keys and buttons arrive as `Pressed`, and mean nothing else
    has_backdrop = False  # its first item fills the screen, and stays up for another such scene
    shows_title = False  # if so, a kiosk's frame leaves its own title out

    def __init__(self) -> None:
        self.tweens = Tweens()
        self.facing = Facing.BOTTOM
        self.stale = True  # set it to have the scene drawn again
        self.typing_at: Rect | None = None  # the caret, in a scene that takes text
        self.own_areas: list[Rect] = []  # on the screen, where each of several people taps

    @property
    def waiting(self) -> bool:
        """Whether nothing more happens here until a person acts."""
        return True

    @property
    def may_doze(self) -> bool:
        """Whether frames may come a tenth of a second late, until the next event."""
        return False

    @property
    def is_painted(self) -> bool:
        """Whether `prepare` has painted all that its first frame cannot go without."""
        return True

    def arrange(self, size: Size) -> None:
        """Lay out for this size. Called before each showing, and when the window changes."""

    def show(self) -> None:
        """Called when the scene comes to the top of the stack."""

    def hide(self) -> None:
        """Called when the scene is covered or closed."""

    def release(self) -> None:
        """Drop all that refers back to this scene, so that it is freed at once with its sprites.

        Called in the step after it has left the stack.
        """
        self.tweens.clear()

    def handle(self, intent: Intent) -> None:
        """Act on input, given in the scene's own coordinates."""

    def handle_from(self, device: int, intent: Intent) -> None:
        """Like `handle`, for a scene that tells the keyboard and each gamepad apart."""
        self.handle(intent)

    def update(self, ms: int) -> None:
        """Advance by one fixed step."""

    def draw(self, canvas: Canvas) -> None:
        """Add the scene's sprites to the canvas."""

    def prepare(self) -> bool:
        """Do a small piece of work ahead, in spare time. Returns True while more is left."""
        return False


class Overlay(Scene):
    """A scene that lies over all the others, and sees input before they do."""

    @property
    def covers(self) -> bool:
        """Whether the scene under it is paused."""
        return False

    @property
    def lowers(self) -> bool:
        """Whether its `area` brings the scenes down within reach."""
        return False

    def area(self, scene: Scene, screen: Rect) -> Rect:
        """The part of the screen that it leaves for a scene."""
        return screen

    def foot(self, size: Size) -> int:
        """Return the height that it reserves at the bottom of the screen."""
        return 0

    def intercept(self, intent: Intent) -> bool:
        """See an intent before the scene does. Returns True to keep it from the scene."""
        return False
