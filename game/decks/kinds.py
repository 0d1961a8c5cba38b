"""What a file is, as far as its name says."""

from pathlib import PurePath

from game.decks.pictures.sniffing import SUFFIXES

SHEETS = (".csv", ".xlsx", ".ods", ".tsv", ".txt")
SOUNDS = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac")
PICTURES = (*SUFFIXES, ".svg")
VIDEOS = (".mov", ".mp4", ".m4v", ".avi", ".mkv", ".webm", ".3gp", ".mts", ".mpg", ".wmv", ".mp")
# What cameras and photo programs keep beside a picture.
SIDECARS = (".aae", ".xmp", ".json", ".thm", ".lrv", ".pp3", ".dop", ".xml", ".ini", ".db")


def suffix(name: str | PurePath) -> str:
    _stem, dot, end = str(name).rpartition(".")
    return dot + end.lower()
