"""The licences of everything that a build bundles, as one text."""

import re
import tomllib
import warnings
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distributions
from pathlib import Path

NAME = "THIRD-PARTY-LICENCES.txt"
NOTICES = Path(__file__).with_name("notices")
_LICENCE_FILE = re.compile(r"(^|/)(licenses/.*|(LICEN[CS]E|COPYING|LGPL)(\.txt|\.md)?)$")
_PREFACE = "Concentration is distributed with the work of others, on these terms.\n"


def licences(sources: Iterable[str], libraries: Iterable[str]) -> str:
    """`sources` are the paths of all bundled files; `libraries` are the shared libraries' names."""
    return "\n".join([_PREFACE, *_of_packages(sources), *_of_libraries(libraries)])


def _of_packages(sources: Iterable[str]) -> Iterator[str]:
    bundled = {Path(source).resolve() for source in sources}
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        home = Path(str(package.locate_file(""))).resolve()
        if any(home / file in bundled for file in package.files or ()):
            yield _section(f"{package.name} {package.version}", _texts_in(package))


def _texts_in(package: Distribution) -> list[str]:
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    if not files:
        warnings.warn(f"no licence text for the package {package.name}", stacklevel=1)
    return [file.read_binary().decode(errors="replace") for file in files]


def _of_libraries(libraries: Iterable[str]) -> Iterator[str]:
    index = tomllib.loads((NOTICES / "index.toml").read_text("utf-8"))
    names = {Path(storage).name.lower().removeprefix("lib") for storage in libraries}
    unknown = set(names)
    for title, entry in index.items():
        if found := {name for name in names for file in entry["files"] if fnmatchcase(name, file)}:
            unknown -= found
            texts = [(NOTICES / text).read_text("utf-8") for text in entry.get("texts", ())]
            yield _section(title, [entry["about"], *texts])
    # Only a warning: each maker of Python links other libraries, and a private build needs no text.
    for name in sorted(unknown):
        warnings.warn(f"no licence text for {name}: add it to {NOTICES}", stacklevel=1)


def _section(title: str, texts: Iterable[str]) -> str:
    rule = "=" * 79
    body = "\n\n".join(text.replace("\r\n", "\n").strip("\n") for text in texts)
    return f"{rule}\n{title}\n{rule}\n\n{body}\n"
