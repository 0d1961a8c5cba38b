"""The command line. A wrong call is refused in one line."""

import re
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import redirect_stdout, suppress
from io import StringIO
from pathlib import Path
from typing import NoReturn, TypeVar

from game import __version__
from game.cli.output import show
from game.errors import RefusedError
from game.language import languages
from game.modes import DEFAULT_MODE, MODES
from game.rules.dealing import LAST_DEAL
from game.rules.setup import MOST_SEATS, SIZES, Level, Seat
from game.settings import ACCESS_WORDS, Pace

_COMMANDS = (
    "play",
    "simulate",
    "export",
    "report",
    "backup",
    "restore",
    "clear-pin",
    "check",
    "print",
    "bench",
)
_PLAYERS = {"human": None} | {level.value: level for level in Level}
_RENDERERS = ("auto", "gpu", "software")
_SIZES = f"an even number from {min(SIZES)} to {max(SIZES)}"
_LARGEST_SIDE = 16_384
_MOST_GAMES = 10_000_000
ALL_MODES = "all"

Word = TypeVar("Word", bound=str)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefusedError(message)


def parse_or_answer(argv: Sequence[str] | None) -> Namespace | None:
    """Read the arguments, or print the text of --help or --version and return None."""
    with redirect_stdout(StringIO()) as answer, suppress(SystemExit):
        return parse(argv)
    show(*answer.getvalue().splitlines())
    return None


def parse(argv: Sequence[str] | None) -> Namespace:
    """Read the arguments. Raises RefusedError for a wrong call."""
    words = _play_first(_in_lower_case(sys.argv[1:] if argv is None else argv))
    parser = _Parser(
        prog="concentration",
        description="The card game of pairs. With no command, it opens the menu.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_window(parser)
    _check_place_of_options(words)
    if {"-h", "--help", *_COMMANDS}.isdisjoint(words):  # describing them would slow the launch
        call, unknown = parser.parse_known_args(words, Namespace(command=None))
        if not unknown:
            return call
    _add_commands(parser)
    return parser.parse_args(words)


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str) -> ArgumentParser:
        # With no defaults of its own, it keeps the options that were written before its name.
        return commands.add_parser(
            name, help=about, description=about, allow_abbrev=False, argument_default=SUPPRESS
        )

    play = command("play", "start a game at once")
    _add_mode(play, MODES)
    _add_game(play)
    play.add_argument("--pace", type=_word(Pace), metavar="|".join(Pace))
    play.add_argument(
        "--deck", default=None, metavar="NAME|FILE|FOLDER", help="a deck to play or to import"
    )
    _add_window(play)

    simulate = command("simulate", "let CPUs play one another, with no window")
    _add_mode(simulate, [name for name, mode in MODES.items() if mode.has_simulation])
    _add_game(simulate)
    simulate.add_argument("--games", type=_number(1, _MOST_GAMES), default=1000, metavar="N")
    _add_json(simulate)
    simulate.add_argument(
        "--record", type=Path, default=None, metavar="FILE", help="write each game as a JSON line"
    )

    export = command("export", "print the stored games as JSON Lines")
    _add_mode(export, [*MODES, ALL_MODES])
    _add_data_dir(export)

    _add_data_dir(command("report", "print how much the kiosk was played, as CSV"))

    backup = command("backup", "save games, players, settings and decks as one file")
    restore = command("restore", "put a backup in the place of them, and set them aside")
    for one in backup, restore:
        one.add_argument("file", type=Path, metavar="FILE")
        _add_data_dir(one)

    _add_data_dir(command("clear-pin", "take away the PIN that was set in Settings"))

    check = command("check", "show how a kiosk file or a deck is understood")
    check.add_argument("path", type=Path, metavar="FILE|FOLDER")
    _add_json(check)

    printing = command("print", "save a deck as a PDF of cards to cut out")
    printing.add_argument("deck", metavar="DECK", help="a deck's name, or a sheet, folder or zip")
    printing.add_argument("file", type=Path, metavar="FILE.pdf")
    printing.add_argument(
        "--paper", type=_word(("a4", "letter")), default=None, metavar="a4|letter"
    )
    printing.add_argument("--save-ink", action="store_true", default=False, help="on white")
    _add_language(printing)
    _add_data_dir(printing)

    bench = command("bench", "measure whether this machine holds the frame rate")
    bench.add_argument("--size", type=_size, default=None, metavar="WxH")
    _add_renderer(bench)
    _add_json(bench)


def _check_place_of_options(words: list[str]) -> None:
    """Refuse an option before its command. argparse would blame the option's value."""
    command = next((word for word in words if word in _COMMANDS), None)
    allowed = {"--help", "--version", "--data-dir"}
    if command in (None, "play"):
        allowed |= {"--windowed", "--tabletop", "--kiosk", "--language", "--mute", "--access"}
    if command in (None, "play", "bench"):
        allowed.add("--renderer")
    for word in words[: words.index(command)] if command else words:
        if word.startswith("--") and (option := word.partition("=")[0]) not in allowed:
            place = f"before {command}" if command else "without a command"
            raise RefusedError(f"there is no option {option} {place}; see --help")


def _in_lower_case(argv: Sequence[str]) -> list[str]:
    """Lower the case of commands and options, and leave paths as they are."""
    words: list[str] = []
    for word in argv:
        option, equals, value = word.partition("=")
        named = any(earlier in _COMMANDS for earlier in words)
        is_command = not named and word.lower() in _COMMANDS and words[-1:] != ["--data-dir"]
        words.append(option.lower() + equals + value if word[:2] == "--" or is_command else word)
    return words


def _play_first(words: list[str]) -> list[str]:
    """Move `play` to the front, or `--kiosk play` would take it for a file's name."""
    for index, word in enumerate(words):
        if word in _COMMANDS and words[index - 1] != "--data-dir":
            rest = words[:index] + words[index + 1 :]
            return [word, *rest] if word == "play" else words
    return words


def _add_mode(parser: ArgumentParser, modes: Collection[str]) -> None:
    parser.add_argument(
        "--mode",
        type=_word(modes),
        default=DEFAULT_MODE,
        metavar="|".join(modes),
        help=f"the way to play (default {DEFAULT_MODE})",
    )


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cards", type=_cards, default=None, metavar="N", help=f"{_SIZES} (default 36)"
    )
    parser.add_argument(
        "--players",
        type=_players,
        default=None,
        metavar="LIST",
        help=f"1 to {MOST_SEATS} of {_listed(_PLAYERS)}, separated by commas",
    )
    parser.add_argument("--match", type=_match, default="rank", metavar="rank|colour")
    parser.add_argument(
        "--seed", type=_number(0, LAST_DEAL), default=None, metavar="N", help="the deal number"
    )


def _add_window(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--windowed", type=_size, nargs="?", const=(), metavar="WxH", help="in a window"
    )
    parser.add_argument("--tabletop", action="store_true", help="seats round a flat screen")
    parser.add_argument(
        "--kiosk", type=Path, nargs="?", const=True, metavar="FILE", help="locked, for the public"
    )
    _add_data_dir(parser)
    _add_language(parser)
    parser.add_argument("--mute", action="store_true", help="no sound")
    _add_renderer(parser)
    parser.add_argument(
        "--access",
        type=_access,
        action="extend",
        metavar="LIST",
        help=f"for this run, any of {_listed(ACCESS_WORDS)}, separated by commas",
    )


def _add_renderer(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--renderer",
        type=_word(_RENDERERS),
        metavar="|".join(_RENDERERS),
        help="what draws the game (default auto: the GPU, if there is one)",
    )


def _add_language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language", type=_word(languages()), metavar="CODE", help=_listed(languages())
    )


def _add_data_dir(parser: ArgumentParser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="where games and settings are kept")


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", default=False, help="print JSON")


def _listed(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def _word(allowed: Iterable[Word]) -> Callable[[str], Word]:
    def read(text: str) -> Word:
        for word in allowed:
            if word == text.strip().lower():
                return word
        raise ArgumentTypeError(f"{text!r} is not one of {_listed(allowed)}")

    return read


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch(r"\d{1,20}", text.strip()) and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return read


def _cards(text: str) -> int:
    if text.strip() not in map(str, SIZES):
        raise ArgumentTypeError(f"{text!r} is not {_SIZES}")
    return int(text)


def _match(text: str) -> str:
    return _word(("rank", "colour"))("colour" if text.lower() == "color" else text)


def _players(text: str) -> tuple[Seat, ...]:
    seats = tuple(Seat(_PLAYERS[_word(_PLAYERS)(word)]) for word in text.split(","))
    if len(seats) > MOST_SEATS:
        raise ArgumentTypeError(f"a game has at most {MOST_SEATS} players, not {len(seats)}")
    return seats


def _access(text: str) -> list[str]:
    return [_word(ACCESS_WORDS)(word) for word in text.split(",")]


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(\d{1,5})\s*[x×]\s*(\d{1,5})", text.strip().lower())
    if not (sides and all(1 <= int(side) <= _LARGEST_SIDE for side in sides.groups())):
        raise ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(sides[1]), int(sides[2])
