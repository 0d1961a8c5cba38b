"""The menu of a shared computer that has a PIN."""

from functools import partial

from game.language import _
from game.screens import brand
from game.screens.menu.players import continue_tile, player_tile
from game.screens.page import Page
from game.ui.buttons import IconButton, MainButton
from game.ui.containers import Aligned, Column, Row, Scroll, Tiles
from game.ui.scales import BIG_BUTTON, CARD, TOUCH
from game.ui.widgets import END, Drawing, Space, Widget

_FACE_WIDTH, _LARGEST_FACE = 130, 220


class LockedMenu(Page):
    """Every saved player's face, any game that waits, and a small way in with the PIN."""

    music = "menu"
    shows_title = True

    def content(self) -> Widget:
        context, go = self.context, self.context.go
        self.spoken, saved = context.policy.title, context.stores.games.unfinished()
        title = Drawing(brand.masthead, context.policy, False, height=BIG_BUTTON)
        unlock = IconButton("lock", _("Unlock"), partial(go.unlock, go.menu), "unlock")
        foot = Row(
            Space(width=TOUCH),
            continue_tile(context, saved) if saved else Space(),
            Aligned(unlock, END, END, share=0),
        )
        return Column(title, self._faces() if context.players else self._play(), foot)

    def _faces(self) -> Widget:
        players = list(self.context.players.values())
        tile = partial(player_tile, self.context, large=True)
        widest = len(players) * _LARGEST_FACE
        return Scroll(Tiles(players, tile, tile_width=_FACE_WIDTH, max_width=widest, grow=1))

    def _play(self) -> Widget:
        """Return the one game that there is while no player has been saved."""
        play = partial(self.context.go.play, self.context.setup)
        return MainButton(
            _("Play"), play, "play", "play", grow=1, max_width=CARD, max_height=2 * BIG_BUTTON
        )

    def back(self) -> None:
        """Do nothing: there is nothing behind the menu."""
