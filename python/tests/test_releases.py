"""The last release's manual still runs, and every release's pickles open."""

import pickle
import re
from pathlib import Path
from typing import Any

import pytest

import coinsim

FIXTURES = Path(__file__).parents[2] / "tests/fixtures"


@pytest.mark.parametrize("page", ["readme", "python"])
def test_the_released_examples_run(page: str) -> None:
    text = (FIXTURES / f"v3/manual/{page}.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", text, re.S)
    assert examples
    names: dict[str, Any] = {}
    for example in examples:
        exec(example, names)


@pytest.mark.parametrize("release", ["v2", "v3"])
def test_pickles_open(release: str) -> None:
    session, position, *tables = pickle.loads((FIXTURES / release / "objects.pickle").read_bytes())
    assert session.to_act == "patriots"
    assert session.legal()
    assert position.to_dict() == coinsim.Position("1778").to_dict()
    for table in tables:
        assert (table[0]["support"], table[0]["opposition"]) == (17, 16)
