"""What a file is, as far as its name says."""

from pathlib import PurePath

SHEETS = (".csv", ".xlsx", ".ods", ".tsv", ".txt", ".xlsm", ".xlsb", ".xls", ".md")
# Files that may hold a list but are not read. The player is told how to get the list out.
DOCUMENTS = (".docx", ".doc", ".odt", ".rtf", ".pages", ".pptx", ".ppt", ".odp", ".html", ".htm")
PDFS = (".pdf",)
OTHER_SHEETS = (".numbers", ".fods")
ANKI_PACKAGES = (".apkg", ".colpkg")
GOOGLE_LINKS = (".gsheet", ".gdoc")
ZIP = ".zip"
SOUNDS = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac")
PHOTOS = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".gif", ".bmp"),
    *(".tif", ".tiff", ".avif", ".heic", ".heif", ".hif"),
)
PICTURES = (*PHOTOS, ".svg")
# Most of these start as a TIFF does, and would give their tiny preview.
RAW_PHOTOS = (".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".pef", ".raf", ".rw2", ".srw")
VIDEOS = (".mov", ".mp4", ".m4v", ".avi", ".mkv", ".webm", ".3gp", ".mts", ".mpg", ".wmv", ".mp")
# What cameras and photo programs keep beside a picture.
SIDECARS = (".aae", ".xmp", ".json", ".thm", ".lrv", ".pp3", ".dop", ".xml", ".ini", ".db")


def suffix(name: str | PurePath) -> str:
    """Return the end of a name from its last dot, in lower case."""
    _stem, dot, end = str(name).rpartition(".")
    return dot + end.lower()


def is_list(name: str | PurePath) -> bool:
    """Whether a file is for the list reader, which reads it or says how to get a list out of it."""
    return suffix(name) in SHEETS + DOCUMENTS + PDFS + OTHER_SHEETS + ANKI_PACKAGES + GOOGLE_LINKS


def is_deck_file(name: str | PurePath) -> bool:
    """Whether one file by itself may make a deck: a list, or a zip file."""
    return is_list(name) or suffix(name) == ZIP
