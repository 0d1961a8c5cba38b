"""The menu of a shared computer that has a PIN."""

from functools import partial

from game.language import _
from game.players.player import Player
from game.rules.game import Game
from game.screens import brand
from game.screens.menu.players import continue_tile, player_tile
from game.screens.page import Page
from game.ui.buttons import IconButton, MainButton
from game.ui.containers import Aligned, Column, Row, Scroll, Tiles
from game.ui.scales import BIG_BUTTON, CARD, TOUCH
from game.ui.widgets import END, Drawing, Space, Widget

_FACE_WIDTH, _LARGE_FACE, _LARGEST_FACE = 130, 170, 220
_FEW = 8  # up to this many faces are large


class LockedMenu(Page):
    """Every saved player's face, and a small way in with the PIN."""

    music = "menu"
    shows_title = True

    def content(self) -> Widget:
        context, go = self.context, self.context.go
        self.spoken, saved = context.policy.title, context.stores.games.unfinished()
        title = Drawing(brand.masthead, context.policy, False, height=BIG_BUTTON)
        unlock = IconButton("lock", _("Unlock"), partial(go.unlock, go.menu), "unlock")
        foot = Row(
            Space(width=TOUCH),
            continue_tile(context, saved) if saved and not self._owner(saved) else Space(),
            Aligned(unlock, END, END, share=0),
        )
        return Column(title, self._faces() if context.players else self._play(), foot)

    def _faces(self) -> Widget:
        players = list(self.context.players.values())
        width = _FACE_WIDTH if len(players) > _FEW else _LARGE_FACE
        widest = len(players) * _LARGEST_FACE
        return Scroll(Tiles(players, self._face, tile_width=width, max_width=widest, grow=1))

    def _face(self, player: Player) -> Widget:
        """Return a player's tile, which goes on with their game if it is the one that waits."""
        saved = self.context.stores.games.unfinished()
        own = saved if saved and self._owner(saved) == player.id else None
        return player_tile(self.context, player, large=True, waiting=own)

    def _owner(self, game: Game) -> str | None:
        """Return the id of the saved player who is the only person in this game, if any."""
        people = [game.setup.seats[seat].player for seat in game.setup.people]
        return people[0] if len(people) == 1 and people[0] in self.context.players else None

    def _play(self) -> Widget:
        """Return the one game that there is while no player has been saved."""
        play = partial(self.context.go.play, self.context.setup)
        return MainButton(
            _("Play"), play, "play", "play", grow=1, max_width=CARD, max_height=2 * BIG_BUTTON
        )

    def back(self) -> None:
        """Do nothing: there is nothing behind the menu."""
