"""The ways to play. Each is a folder here and a line below; `scenes.shared.context.Mode` says
what it must offer."""

from game.modes.classic.mode import Classic

MODES = {
    "classic": Classic(),
}
