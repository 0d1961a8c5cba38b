"""The licences of everything that a build bundles, as one text."""

import json
import re
import tomllib
import warnings
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distributions
from pathlib import Path

NAME = "THIRD-PARTY-LICENCES.txt"
NOTICES = Path(__file__).with_name("notices")
_LICENCE_FILE = re.compile(r"(^|/)(licenses/.*|(LICEN[CS]E|COPYING|LGPL)(\.(txt|md|rst|python))?)$")
_PREFACE = """Concentration is distributed with the work of others, on these terms.
The source of each Python package is in the Python Package Index, under its name and version.
"""


def licences(sources: Iterable[str], libraries: Iterable[str]) -> str:
    """`sources` are the paths of all bundled files; `libraries` are the shared libraries' names."""
    packages = list(_packages_of(sources))
    own = (_section(f"{p.name} {p.version}", [*_texts_in(p), *_crates_in(p)]) for p in packages)
    return "\n".join([_PREFACE, *own, *_of_libraries(libraries, {p.name for p in packages})])


def _packages_of(sources: Iterable[str]) -> Iterator[Distribution]:
    bundled = {Path(source).resolve() for source in sources}
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        home = Path(str(package.locate_file(""))).resolve()
        if any(home / file in bundled for file in package.files or ()):
            yield package


def _texts_in(package: Distribution) -> list[str]:
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    if not files:
        warnings.warn(f"no licence text for the package {package.name}", stacklevel=1)
    return [file.read_binary().decode(errors="replace") for file in files]


def _crates_in(package: Distribution) -> Iterator[str]:
    """A package written in Rust lists what is compiled into it."""
    for file in package.files or ():
        if file.name.endswith(".cyclonedx.json"):
            yield "\n".join(
                f"{crate['name']} {crate['version']}, by {crate.get('author', 'its authors')}: "
                + " AND ".join(licence["expression"] for licence in crate["licenses"])
                for crate in json.loads(file.read_binary())["components"]
                if crate["scope"] == "required"
            )


def _of_libraries(libraries: Iterable[str], packages: set[str]) -> Iterator[str]:
    index = tomllib.loads((NOTICES / "index.toml").read_text("utf-8"))
    names = {Path(storage).name.lower().removeprefix("lib") for storage in libraries}
    unknown = set(names)
    for title, entry in index.items():
        found = {name for name in names for file in entry["files"] if fnmatchcase(name, file)}
        if found or packages.intersection(entry.get("packages", ())):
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
