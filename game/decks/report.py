"""The report of an import: what it made, and all that it skipped or was unsure of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from game.decks.failures import Failure
from game.decks.sheets.choices import Doubt
from game.decks.skipping import Ignored, Reason, Skipped, label
from game.language import _, ngettext
from game.text.writing import isolated


class Remark(NamedTuple):
    """One thing that a report points out: as a heading with its reason, and as one line."""

    what: str
    why: str
    line: str


class Group(NamedTuple):
    """Remarks of one kind."""

    label: str
    size: int
    is_loss: bool  # the deck may not be what its maker meant
    remarks: tuple[Remark, ...] = ()  # empty for what is only counted


@dataclass(frozen=True)
class Report:
    name: str
    usable: int = 0  # pairs
    skipped: tuple[Skipped, ...] = ()
    ignored: Mapping[Ignored, int] = field(default_factory=dict)
    doubts: tuple[Doubt, ...] = ()
    unplaced: tuple[str, ...] = ()  # the names of edited pairs that have left the source
    failure: Failure | None = None
    detail: str = ""  # of the failure
    deck_id: str | None = None  # once saved; after a failure, the deck of an earlier import
    is_unchanged: bool = False  # the deck had all this already

    @property
    def summary(self) -> str:
        if not self.failure:
            sentence = ngettext(
                "{name} makes a deck of {count} pair.",
                "{name} makes a deck of {count} pairs.",
                self.usable,
            )
        elif self.deck_id:
            sentence = _("{name} stays as it was.")
        else:
            sentence = _("{name} makes no deck.")
        return sentence.format(name=isolated(self.name), count=self.usable)

    @property
    def cause(self) -> str:
        return self.failure.sentence(self.detail) if self.failure else ""

    @cached_property
    def unreadable(self) -> set[str]:
        """The files and folders that are in the source, but could not be opened."""
        unread = (each for each in self.skipped if each.reason is Reason.UNREADABLE)
        return {each.detail or str(each.place) for each in unread}

    def groups(self) -> list[Group]:
        """Return the groups with losses first, and of those the rarest, so that none is buried."""
        labels = {reason: label(reason) for reason in {each.reason for each in self.skipped}}
        remarks: dict[tuple[str, bool], list[Remark]] = {}
        for doubt in self.doubts:
            remark = Remark(doubt.text, doubt.remedy, doubt.line())
            remarks.setdefault((_("To check"), True), []).append(remark)
        for name in self.unplaced:
            why = _("It is no longer in the source. It stays in the editor, but is not dealt.")
            remark = Remark(name, why, f"{isolated(name)}: {why}")
            remarks.setdefault((_("Edited, and now gone"), True), []).append(remark)
        for skipped in self.skipped:
            remark = Remark(skipped.what, skipped.why, skipped.line())
            remarks.setdefault((labels[skipped.reason], skipped.is_loss), []).append(remark)
        listed = [Group(text, len(r), lost, tuple(r)) for (text, lost), r in remarks.items()]
        counted = [
            Group(label(why), self.ignored[why], False) for why in Ignored if self.ignored.get(why)
        ]
        return sorted(listed, key=lambda group: (not group.is_loss, group.size)) + counted

    def lines(self) -> list[str]:
        groups = self.groups()
        counts = [_("{reason}: {count}").format(reason=g.label, count=g.size) for g in groups]
        each = [remark.line for group in groups for remark in group.remarks]
        return [self.summary, *([self.cause] if self.failure else []), *counts, *each]
