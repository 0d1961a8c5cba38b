"""A run's pause screen."""

from functools import partial

from game.language import _
from game.modes.arcade import keeping
from game.modes.arcade.rules.run import Run
from game.modes.arcade.screens.place import Place, PlacePage
from game.screens.context import Context
from game.screens.pause import PausePage, Restart


class RunPausePage(PlacePage, PausePage):
    """The pause menu, in the scenery of the host who is being visited."""

    def __init__(self, context: Context, run: Run, host: str) -> None:
        super().__init__(context, run)
        self._run, self.place = run, Place(context, host)

    def restart(self) -> Restart:
        start = partial(keeping.start_like, self.context, self._run)
        return Restart(_("New run"), _("Leave this run, and start another?"), start)
