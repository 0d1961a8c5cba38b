"""Which sound files the game can play, judged by their content and not by their names."""

from pathlib import Path

from tinytag import TinyTag, TinyTagException

# What SDL_mixer decodes, as media types.
_PLAYABLE = {
    "audio/mpeg",
    "audio/flac",
    'audio/ogg; codecs="vorbis"',
    'audio/ogg; codecs="opus"',
    # PCM, Microsoft ADPCM, floating point, A-law, µ-law and IMA ADPCM.
    *(f'audio/wav; codecs="{codec}"' for codec in (1, 2, 3, 6, 7, 11)),
}


def is_playable(path: Path) -> bool:
    """Whether the file holds a recording that the game can play. False if it cannot be read."""
    try:
        # Given no file name, TinyTag goes by the content.
        with path.open("rb") as file:
            sound = TinyTag.get(file_obj=file, tags=False)
    except (OSError, TinyTagException):
        return False
    return sound.mime_type in _PLAYABLE and bool(sound.duration)
