import ast
import inspect
import io
import itertools
import re
from collections.abc import Callable
from pathlib import Path
from subprocess import CompletedProcess
from typing import Any

import numpy as np
import pandas as pd
import pytest

import coinsim

Program = Callable[[str], CompletedProcess[str]]
ROOT = Path(__file__).parents[2]
STUDY = ROOT / "scenarios/studies/storming-a-fort.toml"


def odds(**more: Any) -> coinsim.Table:
    return coinsim.battle(attacker="british", british_regulars=range(1, 13), **more)


SAME: dict[str, Callable[[], coinsim.Table]] = {
    "battle --attacker british --british-regulars 1..12 --continentals 3,5": lambda: odds(
        continentals=[3, 5]
    ),
    "battle --attacker british --british-regulars 1..12 --continentals 2,4 "
    "--trials 99 --seed 3": lambda: odds(
        continentals=np.array([2, 4]), trials=99.0, seed=np.int64(3)
    ),
    "battle '6 regulars' '4 continentals'": lambda: coinsim.battle("6 regulars", "4 continentals"),
    "victory --support 9 --treaty yes,no": lambda: coinsim.victory(support=9, treaty=[True, False]),
    "simulate 1776 --games 9 --per-game": lambda: coinsim.simulate("1776", games=9, per_game=True),
    "simulate 1778 --games 50 --by year,cbc": lambda: coinsim.simulate(
        "1778", games=50, by=[["year", "cbc"]]
    ),
    "what-if 1778 --games 30 --ban 3+5 --set rules.fort_bonus=4,2,0": lambda: coinsim.what_if(
        "1778", games=30, ban={3, 5}, set={"rules": {"fort_bonus": range(4, -1, -2)}}
    ),
    "evaluate 1776,1778": lambda: coinsim.evaluate(["1776", "1778"]),
    "1775-rebellion turn-order": coinsim.rebellion1775.turn_order,
    f"sweep '{STUDY}'": lambda: coinsim.sweep(STUDY),
}


@pytest.mark.parametrize("arguments", SAME)
def test_python_gives_the_programs_figures(program: Program, arguments: str) -> None:
    csv = program(arguments + " --format csv").stdout
    table = SAME[arguments]()
    assert table.to_csv() == csv
    words: Any = {name: str for name, cell in table[0].items() if isinstance(cell, str)}
    expected = pd.read_csv(io.StringIO(csv), true_values=["yes"], false_values=["no"], dtype=words)
    frame = table.to_pandas().replace("", np.nan)
    pd.testing.assert_frame_equal(frame, expected, check_dtype=False, atol=1e-6)


def test_a_table_is_rows_and_columns() -> None:
    table = odds(continentals=3)
    assert len(table) == 12
    assert table[-1]["british_regulars"] == 12
    assert table["british_regulars"] == list(range(1, 13))
    assert table[2:4] == list(table)[2:4]
    assert table[0]["trials"] is None
    assert table.to_pandas().dtypes["british_regulars"] == "int64"
    with pytest.raises(IndexError):
        table[12]
    with pytest.raises(KeyError):
        table["regulars"]


def test_a_wide_frame_takes_a_new_column_without_a_warning() -> None:
    frame = coinsim.simulate("1778", games=1).to_pandas()
    frame["mine"] = 1
    assert len(frame.columns) > 100


def test_a_table_shows_itself(program: Program) -> None:
    assert repr(coinsim.victory("1778")) == program("victory 1778").stdout
    table = coinsim.victory(support=range(30))
    assert "30 rows" in repr(table)
    assert table._repr_html_().count("<tr>") == 1 + 10 + 1 + 10
    assert "all four play as" in coinsim.simulate("1778", games=1)._repr_html_()


@pytest.mark.parametrize("arguments", [next(iter(SAME)), "simulate 1778 --games 50 --by year,cbc"])
def test_a_table_gives_the_programs_plot(program: Program, arguments: str) -> None:
    program(arguments + " --plot program.svg")
    plot = SAME[arguments]().plot("python.svg")
    assert plot._repr_svg_() == Path("python.svg").read_text() == Path("program.svg").read_text()


def test_cases_can_be_a_dataframe() -> None:
    cases = pd.DataFrame({"id": [7, 8], "who": ["<b>", 'a, "b"'], "support": [20, None]})
    with pytest.warns(UserWarning, match="carried through and not used: 'id', 'who'"):
        table = coinsim.victory(cases=cases, crc=1)
    assert table["check_winner"] == ["british", "none"]
    pd.testing.assert_frame_equal(table.to_pandas()[["id", "who"]], cases[["id", "who"]])
    assert "&lt;b&gt;" in table._repr_html_()


def test_an_index_or_a_series_gives_its_inputs() -> None:
    frame = pd.DataFrame({"cbc": [1, 2], "crc": [5, 9], "support": [3, 3]})
    totals = coinsim.victory(cases=frame)["british_total"]
    assert totals == [3 + 5 - 1, 3 + 9 - 2]
    for cases in (
        frame.set_index("crc"),
        frame.set_index("crc", drop=False),
        frame.set_index(["cbc", "crc"]),
        frame.set_index(["cbc", "crc"])["support"],
        pd.MultiIndex.from_frame(frame),
    ):
        assert coinsim.victory(cases=cases)["british_total"] == totals
    assert coinsim.victory(cases=frame["crc"])["british_total"] == [5, 9]
    assert coinsim.victory(cases=frame.iloc[1])["british_total"] == totals[1:]
    with pytest.raises(coinsim.InputError, match="name the Series"):
        coinsim.victory(cases=pd.Series([1, 2]))


def test_positions_and_sessions_are_inputs() -> None:
    richer = coinsim.Position("1778").edit({"resources.french": 20})
    given = coinsim.simulate(richer, games=40)[0]
    changed = coinsim.simulate("1778", games=40, set={"resources.french": 20})[0]
    assert given["mean_french_total"] == changed["mean_french_total"]
    assert given["position"] == "position-1.toml"
    game = coinsim.Session("1776")
    assert coinsim.moves(game)["move"] == [move.text for move in game.legal()]


@pytest.mark.parametrize(
    ("arguments", "keywords"),
    [
        ("--support 100", {"support": 100}),
        ("--support 1.5", {"support": 1.5}),
        ("--support 0..1000000000000", {"support": range(10**12 + 1)}),
        ("--position nowhere.toml", {"position": Path("nowhere.toml")}),
        ("--seed -1", {"seed": -1}),
        ("--set rules.lead=1", {"set": {"rules.lead": 1}}),
    ],
)
def test_bad_input_has_the_programs_message(
    program: Program, arguments: str, keywords: dict[str, Any]
) -> None:
    with pytest.raises(coinsim.InputError) as refusal:
        coinsim.victory(**keywords)
    assert isinstance(refusal.value, ValueError)
    assert program("victory " + arguments).stderr == f"coinsim: error: {refusal.value}\n"


@pytest.mark.parametrize(
    ("message", "keywords"),
    [
        ("did you mean 'support'", {"suport": 1}),
        ("the list is empty", {"support": []}),
        ("over the limit of 100,000 values", {"support": itertools.repeat(1)}),
        ("cells in memory", {"support": range(99), "cbc": range(999), "crc": range(999)}),
        ("cannot sweep", {"seed": [1, 2]}),
        ("to_csv", {"output": "x.csv"}),
        ("not plain text", {"position": "1776\0"}),
        ("give a DataFrame", {"cases": 3}),
        ("give a dict", {"set": "cbc=1"}),
    ],
)
def test_what_only_python_can_get_wrong(message: str, keywords: dict[str, Any]) -> None:
    with pytest.raises(ValueError, match=message):
        coinsim.victory(**keywords)


def test_a_study_of_a_dialogue_is_refused() -> None:
    Path("study.toml").write_text('query = "play"')
    with pytest.raises(ValueError, match="is a dialogue"):
        coinsim.sweep("study.toml")


def test_a_file_that_cannot_be_written_is_an_os_error() -> None:
    with pytest.raises(OSError, match="No space"):
        coinsim.victory().to_csv("/dev/full")


def test_every_query_is_a_function_with_a_docstring_and_a_stub(program: Program) -> None:
    stub = ast.parse(Path(coinsim.__file__).with_suffix(".pyi").read_text())
    stubs = {node.name: node.args for node in stub.body if isinstance(node, ast.FunctionDef)}
    assert {"battle", "what_if", "evaluate", "train"} <= stubs.keys()
    for name, stated in stubs.items():
        function = getattr(coinsim, name)
        keywords = list(inspect.signature(function).parameters)
        assert [argument.arg for argument in stated.args + stated.kwonlyargs] == keywords
        text = program(name.replace("_", "-") + " --help").stdout
        flags = {flag.replace("-", "_") for flag in re.findall(r"^  --([\w-]+)", text, re.M)}
        assert flags - {"format", "plot", "shard", "help"} == {
            word.rstrip("_") for word in keywords
        }
        assert all(f"    {keyword}: " in function.__doc__ for keyword in keywords)


def test_the_manuals_examples_run() -> None:
    names: dict[str, Any] = {}
    pages = (ROOT / "README.md").read_text() + (ROOT / "docs/reference/python.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", pages, re.S)
    assert len(examples) > 3
    for example in examples:
        exec(example, names)
    assert names["result"][0]["share"] > 0, "the sample player should win some games"
