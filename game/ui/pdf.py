"""Writes a PDF of pictures and rectangles. Lengths are in millimetres from the top left corner."""

import io
import zlib
from typing import NamedTuple

import pydyf
import pygame
from PIL import Image
from pygame import Color, Surface

PIXELS = 300 / 25.4  # in a millimetre
_POINTS = 72 / 25.4


class PdfImage(NamedTuple):
    """An image that is in the PDF, and can be placed any number of times."""

    name: str
    reference: bytes
    width: float
    height: float


class Document:
    """A PDF whose pages hold pictures and filled rectangles."""

    def __init__(self, size: tuple[float, float], title: str) -> None:
        self.width, self.height = size
        self._pdf = pydyf.PDF()
        self._pdf.info["Title"] = pydyf.String(title)
        printer = {"Duplex": "/DuplexFlipLongEdge", "PrintScaling": "/None"}
        self._pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(printer)

    def add(self, surface: Surface, *, is_photo: bool = False) -> PdfImage:
        """Store a picture. Only a photo is compressed with loss."""
        pixels = pygame.image.tobytes(surface, "RGB")
        if is_photo:
            file = io.BytesIO()
            Image.frombytes("RGB", surface.size, pixels).save(file, "JPEG", quality=92)
            data, compression = file.getvalue(), "/DCTDecode"
        else:
            data, compression = zlib.compress(pixels), "/FlateDecode"
        facts = {"Type": "/XObject", "Subtype": "/Image", "Filter": compression}
        colours = {"ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
        size = {"Width": surface.width, "Height": surface.height}
        image = pydyf.Stream([data], {**facts, **colours, **size})
        self._pdf.add_object(image)
        width, height = surface.width / PIXELS, surface.height / PIXELS
        return PdfImage(f"P{image.number}", image.reference, width, height)

    def new_page(self) -> None:
        self._drawing, self._pictures = pydyf.Stream(compress=True), pydyf.Dictionary()
        self._drawing.set_matrix(_POINTS, 0, 0, -_POINTS, 0, self.height * _POINTS)
        self._pdf.add_object(self._drawing)
        page = {
            "Type": "/Page",
            "Parent": self._pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, self.width * _POINTS, self.height * _POINTS]),
            "Contents": self._drawing.reference,
            "Resources": pydyf.Dictionary({"XObject": self._pictures}),
        }
        self._pdf.add_page(pydyf.Dictionary(page))

    def place(
        self, picture: PdfImage, x: float, y: float, width: float, height: float, turns: int = 0
    ) -> None:
        """Draw a picture over a rectangle, after a quarter turn clockwise (1) or back (-1)."""
        matrices = {
            0: (width, 0, 0, -height, x, y + height),
            1: (0, height, width, 0, x, y),
            -1: (0, -height, -width, 0, x + width, y + height),
        }
        self._pictures[picture.name] = picture.reference
        self._drawing.push_state()
        self._drawing.set_matrix(*matrices[turns])
        self._drawing.draw_x_object(picture.name)
        self._drawing.pop_state()

    def fill(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self._drawing.set_color_rgb(*Color(colour).normalize()[:3])
        self._drawing.rectangle(x, y, width, height)
        self._drawing.fill()

    def content(self) -> bytes:
        file = io.BytesIO()
        self._pdf.write(file)
        return file.getvalue()
