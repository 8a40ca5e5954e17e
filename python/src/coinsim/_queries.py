"""A function for each query, made from its declaration."""

from __future__ import annotations

import os
import re
import sys
import textwrap
import warnings
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial
from inspect import Parameter, Signature
from keyword import iskeyword
from types import ModuleType
from typing import TYPE_CHECKING, Any

from . import _core
from ._arguments import Arguments
from ._table import Table

if TYPE_CHECKING:
    from ._core import Declaration, Field

    _Asker = Callable[[list[tuple[str, list[str]]]], tuple[_core.Answer, list[str]]]

# A table's methods do these.
_PROGRAM_OPTIONS = {"format", "output", "plot", "shard"}


def identifier(name: str) -> str:
    """what-if is what_if, and 1775-rebellion is rebellion1775."""
    name = re.sub(r"^(\d+)-(.*)", r"\2\1", name).replace("-", "_")
    return name + "_" if iskeyword(name) else name


def keywords(query: Declaration) -> dict[str, Field]:
    options = [field for field in query["options"] if field["name"] not in _PROGRAM_OPTIONS]
    return {identifier(field["name"]): field for field in query["fields"] + options}


def parameters(query: Declaration) -> list[Parameter]:
    """Any may be left out, since a column of the cases can give it."""
    fields = keywords(query)
    leading = [name for name, field in fields.items() if field["positional"]]
    named = [name for name in fields if name not in leading] + (
        ["set"] if query["settings"] else []
    )
    return [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=None) for name in leading] + [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in named
    ]


def _meaning(field: Field) -> str:
    words = f" ({', '.join(field['words'])})" if field["words"] else ""
    default = "" if field["default"] in (None, 0) else f"; by default {field['default']}"
    return field["help"] + words + ("; required" if field["required"] else default)


def docstring(query: Declaration) -> str:
    def section(heading: str, entries: Mapping[str, str]) -> list[str]:
        fill = partial(textwrap.fill, width=88, initial_indent=" " * 4, subsequent_indent=" " * 8)
        lines = [fill(f"{name}: {meaning}") for name, meaning in entries.items()]
        return ["", heading, *lines] if lines else []

    inputs = {name: _meaning(field) for name, field in keywords(query).items()}
    inputs["cases"] = "a DataFrame, a list of dicts or a CSV file, with one case a row"
    if query["settings"]:
        inputs["set"] = "a dict of keys and values, to " + query["settings"]
    opening = [
        query["summary"] + ".",
        "",
        "Give an input a range or a list for a row for each combination.",
    ]
    return "\n".join(opening + section("Args:", inputs) + section("Columns:", query["results"]))


def _answer(ask: _Asker, fields: Mapping[str, Field], values: Mapping[str, Any]) -> Table:
    with closing(Arguments(fields)) as arguments:
        for name, value in values.items():
            arguments.add(name, value)
        try:
            answer, cautions = ask(arguments.given)
        except _core.InputError as error:
            raise _core.InputError(arguments.tidy(str(error))) from None
    for caution in cautions:
        warnings.warn(arguments.tidy(caution), stacklevel=3)
    return Table(answer, arguments)


def _function(query: Declaration, module: str) -> Callable[..., Table]:
    name = identifier(query["name"])
    ask = partial(_core.ask, f"{query['game']} {query['name']}".strip())
    fields = keywords(query)
    leading = [keyword for keyword, field in fields.items() if field["positional"]]

    # The library checks the keywords, and suggests the right one.
    def function(*args: Any, **kwargs: Any) -> Table:
        if len(args) > len(leading):
            raise TypeError(f"{name}() takes {len(leading)} positional arguments at most")
        values = dict(zip(leading, args, strict=False))
        if twice := values.keys() & kwargs.keys():
            raise TypeError(f"{name}() got multiple values for {min(twice)!r}")
        return _answer(ask, fields, values | kwargs)

    function.__name__ = function.__qualname__ = name
    function.__module__ = module
    function.__doc__ = docstring(query)
    vars(function)["__signature__"] = Signature(parameters(query), return_annotation=Table)
    return function


def sweep(study: str | os.PathLike[str], **overrides: Any) -> Table:
    """Runs a saved study. Keywords override what it says."""
    return _answer(partial(_core.sweep, os.fspath(study)), {}, overrides)


def install(package: dict[str, Any]) -> list[str]:
    """Adds the first game's functions, and a module for each other game. Returns the new names."""
    before = set(package)
    for query in _core.declarations():
        home = package
        if game := identifier(query["game"]):
            name = f"{package['__name__']}.{game}"
            module = ModuleType(name, f"The queries of {query['game_title']}")
            home = vars(sys.modules.setdefault(name, package.setdefault(game, module)))
        home[identifier(query["name"])] = _function(query, home["__name__"])
    return sorted(package.keys() - before)
