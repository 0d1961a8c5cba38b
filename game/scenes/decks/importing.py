"""From a source of pairs, through the wait, to the report."""

from collections.abc import Sequence
from pathlib import Path

from game.decks.report import Report
from game.scenes.decks.open_deck import OpenDeck
from game.scenes.decks.progress import ProgressPage
from game.scenes.decks.report import ReportPage
from game.scenes.shared.context import Context
from game.ui.buttons import Action


def import_pairs(
    context: Context,
    source: Sequence[Path] | str,
    into: OpenDeck | None,
    succeeded: Action | None = None,
) -> None:
    """From files or from pasted text. `succeeded` is called just before the report opens."""
    deck = into or OpenDeck(context)
    job = deck.draft.paste(source) if isinstance(source, str) else deck.draft.add(source)

    def then(report: Report) -> None:
        if succeeded and not report.failure:
            succeeded()
        context.go.open(ReportPage(context, deck, report, added=into is not None))
        deck.save()

    context.go.open(ProgressPage(context, job, then, None if into else deck.draft.discard))


def import_found(context: Context, path: Path) -> None:
    """For what was put in the `decks` folder. The catalogue saves it, and notes it as seen."""

    def then(report: Report) -> None:
        context.decks.reload()
        context.go.open(ReportPage(context, OpenDeck(context, report.deck_id), report, added=False))

    context.go.open(ProgressPage(context, context.decks.start_import([path]), then))
