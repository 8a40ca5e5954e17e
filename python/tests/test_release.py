import runpy
from pathlib import Path


def test_a_program_written_for_the_second_release_still_passes() -> None:
    runpy.run_path(str(Path(__file__).parents[2] / "tests/fixtures/v2/program.py"))
