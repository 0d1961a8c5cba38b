"""Why a file gives no picture, and how that is told to the player."""

from enum import Enum, auto

from game.language import _

MOST_MEGABYTES = 100
MOST_MEGAPIXELS = 250


class Flaw(Enum):
    MISSING = auto()
    UNREADABLE = auto()
    EMPTY = auto()
    NOT_A_PICTURE = auto()
    CAMERA_RAW = auto()
    HEIC = auto()
    DAMAGED = auto()
    TOO_MANY_BYTES = auto()
    TOO_MANY_PIXELS = auto()
    OVER_MEMORY_LIMIT = auto()
    OUT_OF_MEMORY = auto()

    def reason(self) -> str:
        """The flaw in words, as a clause to follow a colon. It has no full stop."""
        reasons = {
            Flaw.MISSING: _("it does not exist"),
            Flaw.UNREADABLE: _("it cannot be opened"),
            Flaw.EMPTY: _("it is empty"),
            Flaw.NOT_A_PICTURE: _("it is not a JPEG, PNG, WebP, GIF, BMP, TIFF, AVIF or HEIC"),
            Flaw.CAMERA_RAW: _("it is a camera's raw file. Export it as JPEG"),
            Flaw.HEIC: _("it is HEIC. Export it as JPEG, or install the program heif-convert"),
            Flaw.DAMAGED: _("it is damaged or incomplete"),
            Flaw.TOO_MANY_BYTES: _("it is over {megabytes} MB"),
            Flaw.TOO_MANY_PIXELS: _("it is over {megapixels} megapixels"),
            Flaw.OVER_MEMORY_LIMIT: _("it is too large to read. Save it at a smaller size"),
            Flaw.OUT_OF_MEMORY: _("there is not enough memory for it"),
        }
        return reasons[self].format(megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS)


class FlawError(Exception):
    """Raised when a file gives no picture."""

    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw
