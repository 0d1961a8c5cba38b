"""Tells an MP3 file's frames of audio from the tags around them."""

from collections.abc import Iterator

# In kilobits a second, by the index in a frame's header. Zero marks an index that is not used.
_MPEG_1_BIT_RATES = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2_BIT_RATES = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
# By a header's second byte, without its last bit: samples in a frame, bit rates, sample rates.
_VERSIONS = {
    0xFA: (1152, _MPEG_1_BIT_RATES, (44_100, 48_000, 32_000, 0)),
    0xF2: (576, _MPEG_2_BIT_RATES, (22_050, 24_000, 16_000, 0)),
    0xE2: (576, _MPEG_2_BIT_RATES, (11_025, 12_000, 8_000, 0)),
}


def frames(data: bytes) -> Iterator[bytes]:
    """Each frame of audio. Tags may lie anywhere between them, as in files that were joined."""
    at, follows_frame = 0, False
    while (at := skip_id3(data, at)) < len(data):
        length = _frame_length(data[at : at + 4])
        end = at + length
        # Four bytes of a tag can pass for a header, so a frame needs a neighbour.
        follows_frame = length > 0 and (follows_frame or _frame_length(data[end : end + 4]) > 0)
        if follows_frame:
            yield data[at:end]
        at = end if follows_frame else at + 1


def skip_id3(data: bytes, at: int) -> int:
    """The position after any ID3v2 tags that start at `at`."""
    while data.startswith(b"ID3", at):
        size = 0
        for byte in data[at + 6 : at + 10]:
            size = size << 7 | byte & 0x7F
        at += 10 + size
    return at


def _frame_length(header: bytes) -> int:
    """The length of the frame that has this header, or 0 if it is no header."""
    if len(header) < 4 or header[0] != 0xFF or header[1] & 0xFE not in _VERSIONS:
        return 0
    samples, bit_rates, sample_rates = _VERSIONS[header[1] & 0xFE]
    bit_rate, sample_rate = 1000 * bit_rates[header[2] >> 4], sample_rates[header[2] >> 2 & 3]
    if not (bit_rate and sample_rate):
        return 0
    padding = header[2] >> 1 & 1
    return samples // 8 * bit_rate // sample_rate + padding
