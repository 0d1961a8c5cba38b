"""Synthesise the game's effects and music: `python build/sounds.py [FOLDER]`."""

import argparse
from pathlib import Path

import numpy as np
import soundfile
from synthesis.arcade_effects import ARCADE_EFFECTS
from synthesis.arcade_score import ARCADE
from synthesis.band import COMPACT_RATE, compact, perform
from synthesis.effects import EFFECTS, takes_of
from synthesis.hosts import TUNES
from synthesis.menu_score import MENU
from synthesis.studio import RATE, Signal, dice_for

ASSETS = Path(__file__).resolve().parent.parent / "assets"
_COMPRESSION = 0.8


def write_effect(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, np.round(signal * 32_767).astype(np.int16), RATE)


def write_music(path: Path, signal: Signal, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(
        path, "w", rate, signal.shape[1], compression_level=_COMPRESSION
    ) as file:
        # A second at a time: the Vorbis encoder puts all that it is given on the stack.
        for start in range(0, len(signal), rate):
            file.write(signal[start : start + rate])


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's effects and music.")
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ASSETS, help="where to write sounds/ and music/"
    )
    folder: Path = parser.parse_args().folder
    for stem, signal in takes_of(EFFECTS | ARCADE_EFFECTS):
        write_effect(folder / "sounds" / f"{stem}.wav", signal)
    for name, score in ("menu", MENU), ("arcade", ARCADE):
        write_music(folder / "music" / f"{name}.ogg", perform(score, dice_for(name)), RATE)
    for host, score in TUNES.items():
        write_music(
            folder / "music" / f"{host}.ogg", compact(perform(score, dice_for(host))), COMPACT_RATE
        )


if __name__ == "__main__":
    main()
