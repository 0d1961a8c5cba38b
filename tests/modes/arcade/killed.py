"""Plays Arcade until it is killed, and prints how many flips have ever been shown."""

import sys
import time
from pathlib import Path

from game.table import cues
from game.table.view import TableView
from tests.modes.arcade import runner
from tests.player import launched


def main(data):
    with launched(data) as player:
        history, follow = player.app.storage.history, TableView.follow
        shown = sum(slot >= 0 for run in history.latest(0, 100) for slot in run.flips)

        def tell(view, cue):
            nonlocal shown
            if isinstance(cue, cues.Turned):
                shown += 1
                print(shown, flush=True)
            follow(view, cue)

        def in_real_time(ms):
            """The game waits only so long for the disk, and the disk keeps real time."""
            time.sleep(0 if getattr(player.scene, "caught_up", True) else ms / 1000)
            advance(ms)

        advance = player.app.loop.advance
        TableView.follow, player.app.loop.advance = tell, in_real_time
        while True:
            runner.begin(player, history.unfinished() or runner.run_at(1))
            while runner.ready(player):
                # With no flush: the game alone must see to it that what is shown is stored.
                slot = runner.a_match(runner.table(player))[0]
                player.click(player.card(slot))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
