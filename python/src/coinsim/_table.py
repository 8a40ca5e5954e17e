"""A query's answer: its rows, and their picture."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import TYPE_CHECKING, Any, overload

from . import _core

if TYPE_CHECKING:
    import pandas as pd

    from ._arguments import Arguments

_ROWS_AT_EACH_END = 10


@dataclass(frozen=True)
class Plot:
    """The picture that `--plot` draws. A notebook shows it."""

    svg: str = field(repr=False)

    def __str__(self) -> str:
        return self.svg

    def _repr_svg_(self) -> str:
        return self.svg


def _shown(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return "" if cell is None else f"{cell:.4g}" if isinstance(cell, float) else str(cell)


class Table(Sequence[dict[str, Any]]):
    """The rows and columns of the program's CSV: `table[0]` is a row, and `table["name"]` a column.

    An empty cell is None.
    """

    def __init__(self, answer: _core.Answer, arguments: Arguments) -> None:
        self._answer = answer
        self._arguments = arguments
        self.columns: list[str] = answer.columns
        self.notes = [arguments.tidy(note) for note in answer.notes]
        """What the answer rests on, such as whose play it assumes."""
        self.text = answer.text and arguments.tidy(answer.text)
        """What the program prints for one case, or None for a sweep."""

    def __len__(self) -> int:
        return len(self._answer)

    @overload
    def __getitem__(self, key: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, key: slice) -> list[dict[str, Any]]: ...
    @overload
    def __getitem__(self, key: str) -> list[Any]: ...
    def __getitem__(self, key: int | slice | str) -> Any:
        if isinstance(key, str):
            if key not in self.columns:
                raise KeyError(key)
            return [
                self._restored(key, cell) for cell in self._answer.cells(self.columns.index(key))
            ]
        rows = range(len(self))
        return (
            [self._row(index) for index in rows[key]]
            if isinstance(key, slice)
            else self._row(rows[key])
        )

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(self._row, range(len(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table | list) and list(self) == list(other)

    def to_pandas(self) -> pd.DataFrame:
        """A DataFrame, with the notes in its `attrs`."""
        try:
            import pandas as pd
        except ImportError as error:
            raise ImportError("to_pandas() needs pandas; install it") from error
        arrays = {}
        for place, name in enumerate(self.columns):
            array, cells = self._answer.array(place)
            if cells is None:
                arrays[name] = pd.Series(array, copy=False)
            else:
                distinct = pd.Series([self._restored(name, cell) for cell in cells])
                arrays[name] = pd.Series(distinct.array.take(array), copy=False)
        # A copy joins the columns, and pandas warns of a frame with a hundred separate ones.
        frame = pd.DataFrame(arrays, copy=len(arrays) > 64)
        frame.attrs["notes"] = self.notes
        return frame

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The program's CSV, which is also saved if a path is given."""
        return self._saved(self._answer.csv(), path)

    def plot(self, path: str | os.PathLike[str] | None = None) -> Plot:
        """The program's picture, which is also saved as SVG if a path is given."""
        return Plot(self._saved(self._answer.svg(), path))

    def __repr__(self) -> str:
        if self.text:
            return "\n".join([self.text, *self.notes])
        lines = [self.columns, *self._excerpt()]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligned = ["  ".join(map(str.rjust, line, widths)) for line in lines]
        return "\n".join([*aligned, "", *self._footer()])

    def _repr_html_(self) -> str:
        def line(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        head = line("th", self.columns)
        body = "\n".join(line("td", cells) for cells in self._excerpt())
        footer = "<br>".join(map(escape, self._footer()))
        return f"<table><thead>{head}</thead><tbody>\n{body}</tbody></table><p>{footer}</p>"

    def _excerpt(self) -> list[list[str]]:
        def shown(rows: list[dict[str, Any]]) -> list[list[str]]:
            return [[_shown(row[name]) for name in self.columns] for row in rows]

        if len(self) <= 2 * _ROWS_AT_EACH_END:
            return shown(self[:])
        gap = ["..."] * len(self.columns)
        return [*shown(self[:_ROWS_AT_EACH_END]), gap, *shown(self[-_ROWS_AT_EACH_END:])]

    def _footer(self) -> list[str]:
        return [f"{len(self):,} {'row' if len(self) == 1 else 'rows'}", *self.notes]

    def _row(self, index: int) -> dict[str, Any]:
        cells = zip(self.columns, self._answer.row(index), strict=True)
        return {name: self._restored(name, cell) for name, cell in cells}

    def _restored(self, column: str, cell: Any) -> Any:
        if not isinstance(cell, str):
            return cell
        return self._arguments.originals.get(column, {}).get(cell, self._arguments.tidy(cell))

    def _saved(self, text: str, path: str | os.PathLike[str] | None) -> str:
        text = self._arguments.tidy(text)
        if path is not None:
            _core.save(os.fspath(path), text)
        return text
