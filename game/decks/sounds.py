"""Which sound files the game can play, judged by their content and not by their names."""

from contextlib import suppress
from pathlib import Path

from tinytag import TinyTag, TinyTagException

from game.decks.kinds import SOUNDS, suffix
from game.decks.limits import MOST_SOUND_MEGABYTES
from game.decks.metadata import mp3
from game.decks.skipping import Reason, SkipError

# What SDL_mixer decodes besides MP3 and FLAC, as media types.
_PLAYABLE = {
    'audio/ogg; codecs="vorbis"',
    'audio/ogg; codecs="opus"',
    # PCM, Microsoft ADPCM, floating point, A-law, µ-law and IMA ADPCM.
    *(f'audio/wav; codecs="{codec}"' for codec in (1, 2, 3, 6, 7, 11)),
}
_FLAC = {"audio/flac", 'audio/ogg; codecs="flac"'}
_MOST_BITS = 32
_MOST_TAG_BYTES = 16_000_000
_SEARCHED_BYTES = 32_000


def check_sound(path: Path, name: str) -> None:
    """Raise `SkipError`, under this name, unless a deck may have the file as a sound."""
    with suppress(OSError):
        fits = path.stat().st_size <= MOST_SOUND_MEGABYTES * 1_000_000
        if fits and suffix(path) in SOUNDS and is_playable(path):
            return
    raise SkipError(Reason.NOT_A_SOUND, name)


def is_playable(path: Path) -> bool:
    """Whether the file holds a recording that the game can play. False if it cannot be read."""
    try:
        # Given no file name, TinyTag goes by the content.
        with path.open("rb") as file:
            sound = TinyTag.get(file_obj=file, tags=False)
            if sound.mime_type == "audio/mpeg":
                file.seek(0)
                return _has_mp3_frames(file.read(_MOST_TAG_BYTES))
    except (OSError, TinyTagException):
        return False
    if sound.mime_type in _FLAC:
        return bool(sound.samplerate)  # one that was streamed does not state its length
    return (
        sound.mime_type in _PLAYABLE
        and bool(sound.duration)
        and (sound.bitdepth or 0) <= _MOST_BITS
    )


def _has_mp3_frames(data: bytes) -> bool:
    """Whether MP3 audio follows the tags. TinyTag gives MP2 and bare AAC the same media type."""
    start = mp3.skip_id3(data, 0)
    return any(mp3.frames(data[start : start + _SEARCHED_BYTES]))
