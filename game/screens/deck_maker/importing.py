"""The steps of an import: the page for a list, the wait, the question of updating, the report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.decks.exporting import is_exported
from game.decks.failures import FailureError
from game.decks.job import Job, Progress
from game.decks.limits import FEWEST_PAIRS
from game.decks.report import Report
from game.decks.sheets.choices import Choices
from game.decks.source import Source
from game.decks.updating import Update
from game.screens.context import Context
from game.screens.deck_maker.list_page import ListPage
from game.screens.deck_maker.open_deck import OpenDeck
from game.screens.deck_maker.progress import ProgressPage
from game.screens.deck_maker.report import ReportPage
from game.screens.deck_maker.update_page import UpdatePage
from game.ui.buttons import Action


def import_pairs(
    context: Context,
    given: Sequence[Path] | str,
    into: OpenDeck | None,
    succeeded: Action | None = None,
) -> None:
    """Import files or pasted text, `into` an open deck or else as a deck of their own.

    `succeeded` is called once the pairs are stored, before the next page opens.
    """
    source = Source(text=given) if isinstance(given, str) else Source.of(given)
    _Import(context, source, into, succeeded).start()


def import_found(context: Context, path: Path) -> None:
    """Import an entry of the `decks` folder, and show the report if there is any news."""

    def then(report: Report) -> None:
        context.decks.reload()
        if not report.is_unchanged:
            context.go.open(ReportPage(context, report))

    context.go.open(ProgressPage(context, context.decks.start_import([path]), then))


class _Import:
    """One import that the player steers."""

    def __init__(
        self, context: Context, source: Source, into: OpenDeck | None, succeeded: Action | None
    ) -> None:
        self._context, self._into, self._succeeded = context, into, succeeded
        self._importer = context.decks.importer(source)
        self._list: ListPage | None = None
        self._use: Callable[[str], object] | None = None  # what the list's page asked for
        self._update: Update | None = None

    def start(self) -> None:
        if self._importer.source.is_zip:
            self._run(self._unpack, then=self._open_content)
        else:
            self._open_content()

    def _unpack(self, progress: Progress) -> Report:
        self._importer.unpack(progress)
        return self._importer.report

    def _open_content(self, unpacked: Report | None = None) -> None:
        if unpacked and unpacked.failure:
            self._go_on(unpacked)
        elif is_exported(self._importer.content):
            self._importer.choices = Choices()  # any that are kept were made for another list
            self._run(self._read)
        elif self._importer.content.is_list:
            is_adding = self._into is not None
            self._list = ListPage(self._context, self._importer, is_adding, self._take_list)
            self._context.go.open(self._list)
        else:
            self._run(self._read)

    def _take_list(self, choices: Choices, use: Callable[[str], object] | None) -> None:
        self._importer.choices, self._use = choices, use
        self._run(self._read)

    def _run(
        self, work: Callable[[Progress], Report], then: Callable[[Report], None] | None = None
    ) -> None:
        """Do slow work behind the waiting page. By default its report goes to `_go_on`."""
        importer = self._importer

        def attempt(progress: Progress) -> Report:
            try:
                return work(progress)
            except FailureError as error:
                return replace(importer.failed(error), deck_id=None)

        job, abandon = Job(importer.source.name, attempt), None if self._list else importer.close
        self._context.go.open(ProgressPage(self._context, job, then or self._go_on, abandon))

    def _read(self, progress: Progress) -> Report:
        """Read the source, and save it unless that needs a question."""
        importer = self._importer
        importer.read(progress, 1 if self._into else FEWEST_PAIRS)
        if self._into:
            return importer.report
        if not importer.stored:
            return importer.save_new()
        self._update = importer.update_of(importer.stored.manifest)
        if self._update.changes_pairs:
            return importer.report
        return importer.save_update(was_asked=False)

    def _go_on(self, report: Report) -> None:
        if report.failure:
            self._context.go.open(ReportPage(self._context, report))
            if not self._list:
                self._importer.close()
        elif self._into:
            self._add(self._into, report)
        elif report.deck_id:
            self._finish(report, report.deck_id)
        else:
            self._ask()

    def _ask(self) -> None:
        importer = self._importer
        assert importer.stored
        assert self._update
        page = UpdatePage(
            self._context,
            importer.stored,
            self._update,
            importer.staging.locate,
            update=partial(self._run, lambda _progress: importer.save_update(was_asked=True)),
            keep_both=partial(self._run, lambda _progress: importer.save_new()),
        )
        self._context.go.open(page)

    def _add(self, deck: OpenDeck, report: Report) -> None:
        before = len(deck.draft.keys)
        self._close_pages()
        is_saved = deck.change(deck.draft.add_pairs, self._importer.found, self._importer.staging)
        self._importer.close()
        added = deck.draft.keys[before:]
        if is_saved and (self._has_news(report) or len(added) < report.usable):
            report = replace(report, usable=len(added), doubts=())
            self._context.go.open(ReportPage(self._context, report, (deck.draft.deck, added)))

    def _finish(self, report: Report, deck_id: str) -> None:
        self._context.decks.reload()
        self._close_pages()
        self._importer.close()
        if self._use and not self._has_news(report):
            self._use(deck_id)
        else:
            self._context.go.open(ReportPage(self._context, replace(report, doubts=())))

    def _has_news(self, report: Report) -> bool:
        """Whether the report says more than the list's page did."""
        return not self._list or bool(report.unplaced) or len(report.skipped) > self._list.skipped

    def _close_pages(self) -> None:
        if self._list:
            self._context.go.back()
        if self._succeeded:
            self._succeeded()
