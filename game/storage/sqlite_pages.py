"""Reads records straight from the pages of an SQLite file, for when SQLite refuses it.

The format is described at https://www.sqlite.org/fileformat2.html. Python's sqlite3 module does
not offer SQLite's own recovery.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

_PAGE = 4096  # SQLite's default, which no release changes
_FILE_HEADER = 100
# The first byte of a b-tree page. A table WITHOUT ROWID is stored as an index.
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = 2, 5, 10, 13
_BRANCHES, _LEAVES = (_INDEX_BRANCH, _TABLE_BRANCH), (_INDEX_LEAF, _TABLE_LEAF)
# How much of a record stays on its page. The rest goes to a chain of overflow pages.
_MOST_IN_TABLE, _MOST_IN_INDEX, _LEAST_ON_PAGE = 4061, 1002, 489
_INTEGER_BYTES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT, _FIRST_STRING = 7, 12
_MOST_COLUMNS = 64
_MOST_SEARCHED = 64  # broken pages. Searching one byte by byte is slow

Value = int | float | str | bytes | None


class BrokenPageError(Exception):
    """The bytes are not what the format allows."""


class RawRow(NamedTuple):
    rowid: int | None  # None in an index, and in a table WITHOUT ROWID
    values: list[Value]


class Pages:
    """The pages of a file, numbered from 1."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._overflow: set[int] = set()

    def tree(self, root: int) -> list[RawRow]:
        """Every record of one table. Raises BrokenPageError if any may be missing."""
        records, waiting, seen = [], [root], set()
        while waiting:
            if (number := waiting.pop()) in seen:
                raise BrokenPageError
            seen.add(number)
            found, children = self._read_page(number)
            records += found
            waiting += reversed(children)
        return records

    def every_record(self) -> Iterator[RawRow]:
        """The records of every whole page, and then any that can be found in the broken ones."""
        broken = []
        for number in range(1, len(self._data) // _PAGE + 2):
            try:
                yield from self._read_page(number)[0]
            except BrokenPageError:
                broken.append(number)
        worth_it = [n for n in broken if n not in self._overflow and any(self._page(n))]
        for number in worth_it[:_MOST_SEARCHED]:
            yield from self._search(self._page(number))

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * _PAGE : number * _PAGE] if number > 0 else b""

    def _read_page(self, number: int) -> tuple[list[RawRow], list[int]]:
        """A page's records and children, if every byte of its content is accounted for."""
        page, start = self._page(number), _FILE_HEADER if number == 1 else 0
        if len(page) < _PAGE:
            raise BrokenPageError
        kind, free_block, count, content, fragments = struct.unpack_from(">BHHHB", page, start)
        if kind not in (*_BRANCHES, *_LEAVES):
            raise BrokenPageError
        pointers = start + (12 if kind in _BRANCHES else 8)
        records, children, used = [], [], fragments + _free_bytes(page, free_block)
        for index in range(count):
            at = end = _number(page, pointers + 2 * index, 2)
            if kind in _BRANCHES:
                children.append(_number(page, at, 4))
                end += 4
            if kind == _TABLE_BRANCH:
                end = _varint(page, end)[1]
            else:
                record, end = self._read_cell(page, end, has_rowid=kind == _TABLE_LEAF)
                records.append(record)
            used += max(4, end - at)
        if content + used != _PAGE:
            raise BrokenPageError
        if kind in _BRANCHES:
            children.append(_number(page, start + 8, 4))
        return records, children

    def _search(self, page: bytes) -> Iterator[RawRow]:
        """Try every place in a page for a record. One of a single value would turn up by chance."""
        for at in range(len(page)):
            for has_rowid in True, False:
                with suppress(BrokenPageError):
                    record, _end = self._read_cell(page, at, has_rowid)
                    if len(record.values) > 1:
                        yield record

    def _read_cell(self, page: bytes, at: int, has_rowid: bool) -> tuple[RawRow, int]:
        """The record at this place, and where it ends on the page."""
        size, at = _varint(page, at)
        rowid, at = _varint(page, at) if has_rowid else (None, at)
        most = _MOST_IN_TABLE if has_rowid else _MOST_IN_INDEX
        if size <= most:
            return RawRow(rowid, _values(page[at : at + size], size)), at + size
        local = _LEAST_ON_PAGE + (size - _LEAST_ON_PAGE) % (_PAGE - 4)
        end = at + (local if local <= most else _LEAST_ON_PAGE)
        payload, chain, following = bytearray(page[at:end]), set(), _number(page, end, 4)
        while len(payload) < size and following not in chain:
            chain.add(following)
            overflow = self._page(following)
            following = _number(overflow, 0, 4)
            payload += overflow[4:]
        if following:
            raise BrokenPageError
        record = RawRow(rowid, _values(bytes(payload[:size]), size))
        self._overflow |= chain
        return record, end + 4


def _free_bytes(page: bytes, block: int) -> int:
    """The size of a page's chain of free blocks."""
    total = 0
    while block:
        following = _number(page, block, 2)
        if 0 < following <= block:
            raise BrokenPageError
        total, block = total + _number(page, block + 2, 2), following
    return total


def _values(payload: bytes, size: int) -> list[Value]:
    """Decode a record, whose header must account for exactly `size` bytes."""
    header_end, at = _varint(payload, 0)
    values: list[Value] = []
    start = header_end
    while at < header_end and start <= size and len(values) < _MOST_COLUMNS:
        kind, at = _varint(payload, at)
        value, start = _value(kind, payload, start)
        values.append(value)
    if at != header_end or not start == size == len(payload):
        raise BrokenPageError
    return values


def _value(kind: int, payload: bytes, at: int) -> tuple[Value, int]:
    """The value of this serial type, and where it ends."""
    if kind in _CONSTANTS:
        return _CONSTANTS[kind], at
    if kind in _INTEGER_BYTES:
        end = at + _INTEGER_BYTES[kind]
        return int.from_bytes(payload[at:end], signed=True), end
    if kind == _FLOAT and at + 8 <= len(payload):
        return struct.unpack_from(">d", payload, at)[0], at + 8
    if kind < _FIRST_STRING:
        raise BrokenPageError
    length, is_text = divmod(kind - _FIRST_STRING, 2)
    content = payload[at : at + length]
    return content.decode(errors="replace") if is_text else content, at + length


def _number(data: bytes, at: int, length: int) -> int:
    if at + length > len(data):
        raise BrokenPageError
    return int.from_bytes(data[at : at + length])


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of seven bits a byte, and where it ends. None of ours needs the ninth byte."""
    value = 0
    for index, byte in enumerate(data[at : at + 8]):
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value, at + index + 1
    raise BrokenPageError
