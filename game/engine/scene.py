"""One screen of the game."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.intents import Intent
from game.engine.tweens import Tweens
from game.engine.view import Facing, Size


class Scene:
    music: str | None = None  # what plays while it is the lowest scene of the stack
    shows_title = False  # so the place where the game runs need not

    def __init__(self) -> None:
        self.tweens = Tweens()
        self.facing = Facing.BOTTOM
        self.stale = True  # set it to have the scene drawn again
        self.typing_at: Rect | None = None  # the caret, in a scene that takes text
        self.own_areas: list[Rect] = []  # on the screen, where each of several people taps

    @property
    def waiting(self) -> bool:
        """Nothing more happens here until a person acts."""
        return True

    @property
    def may_doze(self) -> bool:
        """Until the next event, a frame may come a tenth of a second late."""
        return False

    def arrange(self, size: Size) -> None:
        """Lay out for this size. Called before each showing, and when the window changes."""

    def show(self) -> None:
        """It has come to the top of the stack."""

    def hide(self) -> None:
        """It has been covered or closed."""

    def release(self) -> None:
        """Drop all that refers back to this scene, so that it is freed at once with its sprites.

        Called in the step after it has left the stack.
        """
        self.tweens.clear()

    def handle(self, intent: Intent) -> None:
        """Act on input, given in the scene's own coordinates."""

    def handle_from(self, device: int, intent: Intent) -> None:
        """For a scene that tells the keyboard and each gamepad apart."""
        self.handle(intent)

    def update(self, ms: int) -> None:
        """Live through one fixed step."""

    def draw(self, canvas: Canvas) -> None:
        """Say what is to be seen."""

    def prepare(self) -> bool:
        """Do a small piece of work ahead of need, in spare time. True while more is left."""
        return False


class Overlay(Scene):
    """Lies over every scene, and sees input before they do."""

    @property
    def covers(self) -> bool:
        """The scene under it stands still."""
        return False

    @property
    def lowers(self) -> bool:
        """Whether its `area` brings the scenes down within reach."""
        return False

    def area(self, scene: Scene, screen: Rect) -> Rect:
        """The part of the screen that it leaves for a scene."""
        return screen

    def foot(self, size: Size) -> int:
        """The height that it keeps for itself, at the bottom of the screen."""
        return 0

    def intercept(self, intent: Intent) -> bool:
        """True to keep the intent from the scene."""
        return False
