"""The downloads, unpacked as a user would, and the commands that start each."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    here = tmp_path / "mes parties à Łódź 🎲"
    here.mkdir()
    monkeypatch.chdir(here)
    return here


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """The folder of each download."""
    home = tmp_path_factory.mktemp("Téléchargements ")
    folders = {}
    for system in ("linux", "windows"):
        [archive] = ROOT.glob(f"build/dist/coinsim-*-{system}-x86_64.*")
        shutil.unpack_archive(archive, home)
        [folders[system]] = home.glob(f"*-{system}-x86_64")
    [wheel] = ROOT.glob("build/dist/coinsim-*.whl")
    folders["wheel"] = home / "wheel"
    shutil.unpack_archive(wheel, folders["wheel"], "zip")
    return folders


@pytest.fixture(scope="session")
def programs(unpacked):
    os.environ.update(
        WINEPREFIX=str(ROOT / "build/wine"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",  # it would offer to fetch these
        DISPLAY="",
        LC_ALL="C.UTF-8",
        TERM="xterm",
    )
    # Wine's services would otherwise start with each command, and hold its pipes open.
    (ROOT / "build/wine").mkdir(exist_ok=True)
    for start in (["wineserver", "--persistent"], ["wine", "wineboot"]):
        subprocess.run(start, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=ROOT)
    linux = str(unpacked["linux"] / "coinsim")
    yield {
        "usual": [str(ROOT / "build/release/coinsim")],
        "libcxx": [str(ROOT / "build/libcxx/coinsim")],
        "linux": [linux],
        "no-avx": ["qemu-x86_64", "-cpu", "qemu64", linux],
        "windows": ["wine", str(unpacked["windows"] / "coinsim.exe")],
    }
    subprocess.run(["wineserver", "--kill"])
