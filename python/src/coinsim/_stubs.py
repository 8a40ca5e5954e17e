"""Writes the queries' stubs beside the package. The build runs it."""

from __future__ import annotations

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import coinsim

from . import _core, _games, _queries

if TYPE_CHECKING:
    from ._core import Declaration, Field

_PREAMBLE = """\
# Written by coinsim._stubs, from the queries' declarations.
from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import Any, TypeAlias

from . import gym as gym
from . import _core
from ._table import Table as Table

_File: TypeAlias = (
    str | PathLike[str] | _core.Position | _core.Session
    | _core.FallingSkyPosition | _core.FallingSkySession
)
"""


def _annotation(field: Field) -> str:
    """A number may also be a word, or a range or list as the program takes it."""
    one = {
        "integer": "int | Iterable[int] | str" if field["several"] else "int | str",
        "number": "float | str",
        "yes_no": "bool",
        "flag": "bool",
        "choice": "bool | str" if "yes" in field["words"] else "str",
    }.get(field["kind"], "_File" if field["file"] else "str | Iterable[int | str]")
    return one if field["kind"] == "flag" else f"{one} | Iterable[{one}]"


def _stub(query: Declaration) -> str:
    types = {name: _annotation(field) for name, field in _queries.keywords(query).items()}
    types |= {"set": "Mapping[str, Any]", "cases": "str | PathLike[str] | Iterable[Any]"}
    types |= {
        "seed": "int",
        "threads": "int",
        "precision": "float",
        "results": "str | Iterable[str]",
    }
    if query["name"] == "match" and query["game"] in ("", "falling-sky"):
        for side in ("player", "opponent"):
            types[side] += " | Callable[[Session], Move | str]"
    lines = []
    for parameter in _queries.parameters(query):
        if parameter.kind is parameter.KEYWORD_ONLY and "*," not in lines:
            lines.append("*,")
        lines.append(f"{parameter.name}: {types[parameter.name]} | None = None,")
    inputs = textwrap.indent("\n".join(lines), " " * 4)
    body = textwrap.indent(f'r"""{_queries.docstring(query)}\n"""', " " * 4)
    return f"\ndef {_queries.identifier(query['name'])}(\n{inputs}\n) -> Table:\n{body}\n"


def main() -> None:
    stubs: dict[str, str] = {}
    for query in _core.declarations():
        module = _queries.identifier(query["game"]) or "__init__"
        stubs[module] = stubs.get(module, _PREAMBLE) + _stub(query)
    exports = [f"from . import {game} as {game}" for game in stubs if game != "__init__"]
    for name in coinsim.__all__:
        origin = getattr(getattr(coinsim, name), "__module__", "")
        if name.startswith("FEATURE_"):
            origin = "coinsim._core"
        if origin.startswith("coinsim._") and name != "Table":
            exports.append(f"from {origin} import {name} as {name}")
    stubs["__init__"] += "\n".join(["", *exports, "", "__version__: str", ""])
    for name, own in _games.FALLING_SKY_NAMES.items():
        stubs["falling_sky"] += f"{name} = _core.{own}\n"
    for module, text in stubs.items():
        Path(__file__).with_name(f"{module}.pyi").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
