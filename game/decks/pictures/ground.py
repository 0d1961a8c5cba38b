"""Lays a transparent picture on a background against which it can be seen."""

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.themes import PAPER

SLATE = "#2f3b46"
_PALE = 200


def on_ground(picture: Image.Image) -> Image.Image:
    """The picture as RGB: on the card's paper, or on slate if its outline is pale."""
    if picture.mode != "RGBA":
        return picture
    ground = Image.new("RGB", picture.size, SLATE if _is_lost_on_paper(picture) else PAPER)
    ground.paste(picture, mask=picture)
    return ground


def _is_lost_on_paper(picture: Image.Image) -> bool:
    """Whether its outline is mostly pale. A white sheep drawn in black lines belongs on paper."""
    alpha = picture.getchannel("A")
    # What is more solid than its surroundings: an outline, or anything that is see-through.
    around = alpha.filter(ImageFilter.BoxBlur(2))
    outline = ImageChops.multiply(alpha, ImageChops.invert(around))
    # By the darkest channel, since a full yellow is light and yet shows well.
    red, green, blue, _alpha = picture.split()
    darkest = ImageChops.darker(red, ImageChops.darker(green, blue))
    pale = darkest.point(lambda level: 255 * (level > _PALE))
    pale_outline = ImageChops.multiply(outline, pale)
    return ImageStat.Stat(pale_outline).sum[0] > ImageStat.Stat(outline).sum[0] / 2
