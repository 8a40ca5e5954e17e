"""Python values as the text that the program's flags would hold, so that one reader checks both."""

from __future__ import annotations

import csv
import io
import os
import shutil
import tempfile
import threading
import weakref
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._core import FallingSkyPosition, FallingSkySession, InputError, Position, Session

if TYPE_CHECKING:
    from ._core import Field

# More than a field may take, so that an endless iterator meets the library's limit.
_MOST_VALUES = 200_000

# A fork waits for this, since a child could otherwise inherit a lock of tempfile's.
_making_folder = threading.Lock()
os.register_at_fork(
    before=_making_folder.acquire,
    after_in_parent=_making_folder.release,
    after_in_child=_making_folder.release,
)


def _is_list(value: object) -> bool:
    is_text = isinstance(value, str | bytes | os.PathLike)
    return isinstance(value, Iterable) and not is_text and getattr(value, "ndim", 1) > 0


def _rows_of(table: Any) -> Any:
    """The rows of a DataFrame or a Series. An index that has a name is a column too."""
    if table.ndim == 1:
        # A row of a frame is indexed by its columns' names. Any other Series is a column.
        is_row = not any(table.index.names) and all(isinstance(key, str) for key in table.index)
        if not is_row and table.name is None:
            raise InputError("cases: name the Series after its input, as in .rename('tories')")
        table = table.to_frame().T.reset_index(drop=True) if is_row else table.to_frame()
    named = [name for name in table.index.names if name is not None and name not in table.columns]
    if named:
        table = table.reset_index(level=named)
    if not table.columns.is_unique:
        raise InputError(f"cases: two columns are named {table.columns.value_counts().index[0]!r}")
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _remove(folder: str, maker: int) -> None:
    # A forked child must leave its parent's files alone.
    if os.getpid() == maker:
        shutil.rmtree(folder, ignore_errors=True)


class Arguments:
    """One call's inputs. Positions, sessions and cases go through files that last for the call."""

    def __init__(self, fields: Mapping[str, Field]) -> None:
        self.given: list[tuple[str, list[str]]] = []
        # What each cell of the cases was, for the columns that are only carried through.
        self.originals: dict[str, dict[str, Any]] = {}
        self._fields = fields
        self._folder = ""
        self._cleanup: Callable[[], object] | None = None
        self._files: dict[tuple[str, str], str] = {}

    def close(self) -> None:
        """Leaves only what a table needs, which can be pickled."""
        if self._cleanup:
            self._cleanup()
        self._cleanup = None
        self.given, self._fields, self._files = [], {}, {}

    def tidy(self, text: str) -> str:
        """Leaves the temporary folder out of a file's name."""
        return text.replace(self._folder + os.sep, "") if self._folder else text

    def add(self, name: str, value: Any) -> None:
        if value is None:
            return
        if name == "cases" and not isinstance(value, str | os.PathLike):
            texts = [self._file("cases", "csv", self._cases_text(value))]
        elif isinstance(value, Mapping):
            for key, inner in value.items():
                self.add(str(key) if name == "set" else f"{name}.{key}", inner)
            return
        elif name == "set":
            raise InputError("set: give a dict, as in set={'resources.british': 10}")
        elif name == "results" and _is_list(value):
            texts = [",".join(self._items(name, value))]
        else:
            texts = self._sweep(name, value)
        self.given.append((name, texts))

    def _has(self, name: str, mark: str) -> bool:
        return name in self._fields and bool(self._fields[name].get(mark))

    def _sweep(self, name: str, value: Any) -> list[str]:
        if not _is_list(value) or (isinstance(value, Set) and self._has(name, "several")):
            return [self._text(name, value)]
        is_integer = name in self._fields and self._fields[name]["kind"] == "integer"
        if isinstance(value, range) and value and value.step > 0 and is_integer:
            return [f"{value[0]}..{value[-1]}:{value.step}"]
        return self._items(name, value)

    def _items(self, name: str, values: Iterable[Any]) -> list[str]:
        texts = [self._text(name, value) for value in islice(values, _MOST_VALUES)]
        return sorted(texts) if isinstance(values, Set) else texts

    def _text(self, name: str, value: Any) -> str:
        if isinstance(value, Position | FallingSkyPosition):
            return self._file("position", "toml", str(value))
        if isinstance(value, Session | FallingSkySession):
            return self._file("session", "game", value.record())
        if _is_list(value):
            joiner = "+" if self._has(name, "several") else "," if self._has(name, "whole") else " "
            return joiner.join(self._items(name, value))
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, float) and value.is_integer():
            return str(int(value))
        text = os.fsdecode(value) if isinstance(value, bytes | os.PathLike) else str(value)
        if "\0" in text or text.encode(errors="replace").decode() != text:
            raise InputError(f"{name}: {text!r} is not plain text")
        return text

    def _cases_text(self, cases: Any) -> str:
        if hasattr(cases, "to_frame") and not hasattr(cases, "iloc"):  # a pandas Index
            cases = cases.to_frame(index=False)
        if hasattr(cases, "iloc"):
            cases = _rows_of(cases)
        rows = list(cases) if _is_list(cases) else [cases]
        if not all(isinstance(row, Mapping) for row in rows):
            raise InputError("cases: give a DataFrame, a list of dicts or a CSV file")
        headers = list(dict.fromkeys(key for row in rows for key in row))
        lines = io.StringIO()
        writer = csv.writer(lines, quoting=csv.QUOTE_ALL)
        writer.writerow(headers)
        writer.writerows([self._cell(str(key), row.get(key)) for key in headers] for row in rows)
        return lines.getvalue()

    def _cell(self, header: str, value: Any) -> str:
        text = "" if value is None else self._text(header, value)
        if header not in self._fields and "." not in header:
            self.originals.setdefault(header, {})[text] = value
        return text

    def _file(self, kind: str, extension: str, text: str) -> str:
        if (kind, text) not in self._files:
            if not self._folder:
                with _making_folder:
                    self._folder = tempfile.mkdtemp(prefix="coinsim-")
                self._cleanup = weakref.finalize(self, _remove, self._folder, os.getpid())
            path = Path(self._folder, f"{kind}-{len(self._files) + 1}.{extension}")
            path.write_text(text, encoding="utf-8")
            self._files[kind, text] = str(path)
        return self._files[kind, text]
