import pygame
from PIL import Image

from game.text.line import Line
from game.text.typefaces import Typeface
from game.text.writing import writing_of

NAMES = ["美咲", "김민준", "محمد 12 Zoë", "علی\u200cرضا", "שרה!", "प्रिया", "น้ำผึ้ง", "Nguyễn"]
FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbsct\x7f")


def ink(sprite):
    """How much of each pixel is covered, cropped to the ink."""
    alpha = Image.frombytes("RGBA", sprite.size, pygame.image.tobytes(sprite, "RGBA")).split()[3]
    return alpha.crop(alpha.getbbox())


def amount(image):
    return sum(level * count for level, count in enumerate(image.histogram()))


def unbounded(text, face=Typeface.TEXT, pixels=40):
    """A line with room all round it."""
    line = Line(text, face, pixels, writing_of(text))
    sprite = pygame.Surface((line.width + 2 * pixels, 6 * pixels), pygame.SRCALPHA)
    line.draw(sprite, "white", pixels, 3 * pixels)
    return sprite
