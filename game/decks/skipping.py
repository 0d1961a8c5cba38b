"""The reasons why one file or row is skipped, and their words."""

from enum import Enum, auto
from typing import NamedTuple

from game.decks import limits
from game.language import _
from game.text.cleaning import legible
from game.text.writing import isolated


class Reason(Enum):
    """Why a file or a row makes no pair."""

    # A picture's file.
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
    # A row, or a sheet.
    NO_FILE = auto()
    OUTSIDE = auto()
    NO_CARD = auto()
    NO_PARTNER = auto()
    ERROR_CELL = auto()
    UNCALCULATED = auto()
    UNKNOWN_FORMAT = auto()
    MATHS = auto()
    NO_FONT = auto()
    LOST_LETTER = auto()
    LONG_TEXT = auto()
    LONG_FACT = auto()
    NOT_A_SOUND = auto()
    SOUND_LEFT_OUT = auto()  # the row still makes its pair
    TITLE_ROW = auto()
    OTHER_SHEET = auto()

    def clause(self, detail: str = "") -> str:
        """Return the reason as words to follow a colon. `detail` is the file or value at fault."""
        of_pictures = {
            Reason.MISSING: _("it does not exist"),
            Reason.UNREADABLE: _("it cannot be opened"),
            Reason.EMPTY: _("it is empty"),
            Reason.NOT_A_PICTURE: _("it is not a JPEG, PNG, WebP, GIF, BMP, TIFF, AVIF or HEIC"),
            Reason.CAMERA_RAW: _("it is a camera’s raw file. Export it as JPEG"),
            Reason.HEIC: _("it is HEIC. Export it as JPEG, or install the program heif-convert"),
            Reason.DAMAGED: _("it is damaged or incomplete"),
            Reason.TOO_MANY_BYTES: _("it is over {megabytes} MB"),
            Reason.TOO_MANY_PIXELS: _("it is over {megapixels} megapixels"),
            Reason.OVER_MEMORY_LIMIT: _("it is too large to read. Save it at a smaller size"),
            Reason.OUT_OF_MEMORY: _("there is not enough memory for it"),
        }
        of_rows = {
            Reason.NO_FILE: _("there is no file {detail}"),
            Reason.OUTSIDE: _("{detail} is outside the deck’s folder"),
            Reason.NO_CARD: _("its card is empty"),
            Reason.NO_PARTNER: _("it has no partner"),
            Reason.ERROR_CELL: _("a cell shows the error {detail}"),
            Reason.UNCALCULATED: _("{detail} has no result yet. Open the workbook and save it"),
            Reason.UNKNOWN_FORMAT: _("the format of {detail} cannot be read. Type it as text"),
            Reason.MATHS: _("it has a formula in LaTeX, which the game cannot draw"),
            Reason.NO_FONT: _("the game has no font for its character {detail}"),
            Reason.LOST_LETTER: _("one of its letters was lost to a wrong encoding"),
            Reason.LONG_TEXT: _("a card or title is over {text} characters"),
            Reason.LONG_FACT: _("its fact is over {fact} characters"),
            Reason.NOT_A_SOUND: _("{detail} is not a WAV, OGG, MP3 or FLAC of up to {sound} MB"),
            Reason.SOUND_LEFT_OUT: _(
                "{detail} is missing, or not a WAV, OGG, MP3 or FLAC of up to {sound} MB"
            ),
            Reason.TITLE_ROW: _("it looks like a title or a note"),
            Reason.OTHER_SHEET: _("the deck is read from {detail}"),
        }
        text = of_rows.get(self) or ("{detail}: " if detail else "") + of_pictures[self]
        return text.format(
            detail=isolated(legible(detail[: limits.LONGEST_TEXT])),
            text=limits.LONGEST_TEXT,
            fact=limits.LONGEST_FACT,
            sound=limits.MOST_SOUND_MEGABYTES,
            megabytes=limits.MOST_PICTURE_MEGABYTES,
            megapixels=limits.MOST_MEGAPIXELS,
        )


class Ignored(Enum):
    """A kind of file or row that is only counted, because nothing is lost with it."""

    REPEAT = auto()
    BESIDE_JPEG = auto()
    VIDEO = auto()
    SIDECAR = auto()


class SkipError(Exception):
    """Raised when one file or row makes no pair."""

    def __init__(self, reason: Reason, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail


class Skipped(NamedTuple):
    """A file, a row or a row's sound that is not in the deck, and why."""

    place: str | int  # a file's name, or a row's number
    reason: Reason
    detail: str = ""  # the file or the value in that row

    @property
    def is_loss(self) -> bool:
        """Whether it was meant to be a card."""
        if self.reason is Reason.NOT_A_PICTURE:
            return isinstance(self.place, int)
        return self.reason not in (Reason.TITLE_ROW, Reason.OTHER_SHEET, Reason.SOUND_LEFT_OUT)

    @property
    def what(self) -> str:
        return self.place if isinstance(self.place, str) else _("row {row}").format(row=self.place)

    @property
    def why(self) -> str:
        return self.reason.clause(self.detail)

    def line(self) -> str:
        """Return the whole sentence."""
        if self.reason is Reason.SOUND_LEFT_OUT:
            return _("A sound in row {row} is left out: {why}.").format(
                row=self.place, why=self.why
            )
        if isinstance(self.place, int):
            return _("Row {row} is skipped: {why}.").format(row=self.place, why=self.why)
        return _("{file} is skipped: {why}.").format(file=isolated(self.place), why=self.why)


def label(reason: Reason | Ignored) -> str:
    """Return a few words for a reason, to stand beside a count."""
    labels: dict[str, tuple[Enum, ...]] = {
        _("Not found"): (Reason.MISSING, Reason.NO_FILE),
        _("Damaged"): (Reason.DAMAGED, Reason.EMPTY),
        _("Too large"): (Reason.TOO_MANY_BYTES, Reason.TOO_MANY_PIXELS, Reason.OVER_MEMORY_LIMIT),
        _("To export as JPEG"): (Reason.HEIC, Reason.CAMERA_RAW),
        _("Not pictures"): (Reason.NOT_A_PICTURE,),
        _("Outside the folder"): (Reason.OUTSIDE,),
        _("No card"): (Reason.NO_CARD, Reason.TITLE_ROW),
        _("No partner"): (Reason.NO_PARTNER,),
        _("Cannot be drawn"): (Reason.MATHS, Reason.NO_FONT, Reason.LOST_LETTER),
        _("Sounds left out"): (Reason.SOUND_LEFT_OUT,),
        _("Too long"): (Reason.LONG_TEXT, Reason.LONG_FACT),
        _("Other sheets"): (Reason.OTHER_SHEET,),
        _("Copies, which count once"): (Ignored.REPEAT,),
        _("Also there as JPEG"): (Ignored.BESIDE_JPEG,),
        _("Videos"): (Ignored.VIDEO,),
        _("Files that go with photos"): (Ignored.SIDECAR,),
    }
    return next((text for text, kinds in labels.items() if reason in kinds), _("Cannot be read"))
