import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

import coinsim


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(coinsim.__file__).parents[1]), prepend=os.pathsep)


@pytest.fixture
def program() -> Callable[[str], subprocess.CompletedProcess[str]]:
    """Runs the program of the same build, with arguments as typed in a shell."""
    path = Path(coinsim.__file__).parents[2] / "coinsim"
    return lambda arguments: subprocess.run(
        f"'{path}' {arguments}", shell=True, capture_output=True, text=True
    )
