"""Each download works by itself, and gives the usual build's bytes. scripts/test-dist runs this."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pexpect
import pytest
from conftest import ROOT

BATTLE = 'battle "6 regulars, 3 tories" "4 continentals, 1 fort"'
SOLO = "--position 1778 --british human --cards dealt --dice rolled --seed 5"
LAST_YEAR = "1778 --set deck.last_year=1778"
EACH_GAME = "--per-game --format csv"

# Every game of tests/soak/signature_test.cpp, and so its sums too.
SIGNATURE = [
    f"simulate 1775,1776,1778 --all non-player --games 500 {EACH_GAME}",
    f"simulate 1778 --all non-player --british random --french random --games 500 {EACH_GAME}",
    f"simulate 1776 --all quick --games 20 {EACH_GAME}",
    f"simulate {LAST_YEAR} --all strong --patriots quick --french non-player --games 2 {EACH_GAME}",
    f"simulate {LAST_YEAR} --all non-player --patriots strong --games 1 {EACH_GAME}",
    f"simulate great-revolt,reconquest,pax-gallica --all non-player --games 300 {EACH_GAME}",
    f"simulate reconquest --all random --games 100 {EACH_GAME}",
    f"simulate great-revolt --all quick --games 10 {EACH_GAME}",
]
ANSWERS = [
    BATTLE,
    BATTLE + " --trials 100000 --format json",
    "evaluate 1775,1776,1778 --format csv",
    f"simulate {LAST_YEAR} --all quick --games 20 --format csv",
    f"advise {LAST_YEAR} --card 42 --games 8",
    "what-if 1778 --all non-player --set cbc=15..17 --games 100 --format csv --plot plot.svg",
    "simulate 1776 --all random --game 3 -o random.game",
    "show 1776 --map map.svg",
    "1775-rebellion simulate --games 20 --format csv",
    'falling-sky battle "caesar, 6 legions" "ambiorix, 8 warbands" --format csv',
    "advise great-revolt --card 42 --games 4",
]


def output(*words, **options):
    done = subprocess.run(words, capture_output=True, timeout=600, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout


@pytest.fixture
def run(programs):
    return lambda name, line, typed=b"": output(*programs[name], *shlex.split(line), input=typed)


def taken_files():
    files = {path.name: path.read_bytes() for path in Path().iterdir()}
    for name in files:
        Path(name).unlink()
    return files


@pytest.mark.parametrize("names", [("linux", "windows"), ("libcxx",)], ids="+".join)
@pytest.mark.parametrize("line", SIGNATURE + ANSWERS)
def test_a_seed_gives_the_same_bytes(run, line, names):
    usual = run("usual", line), taken_files()
    assert any(usual)
    for name in names:
        assert (run(name, line), taken_files()) == usual, name


@pytest.mark.parametrize("line", ANSWERS[:4])
def test_linux_needs_no_avx(run, line):
    assert run("no-avx", line) == run("usual", line)


def test_linux_runs_in_an_empty_root(run, unpacked):
    shutil.copy(unpacked["linux"] / "coinsim", ".")
    alone = ["unshare", "--map-root-user", "--root=.", "/coinsim"]
    for line in (SIGNATURE[2], f"play my.game {SOLO}"):
        answer = output(*alone, *shlex.split(line), input=b"1\n")
        Path("my.game").unlink(missing_ok=True)
        assert answer == run("usual", line, b"1\n")
        Path("my.game").unlink(missing_ok=True)


def test_nothing_is_needed_but_the_systems_own_libraries(unpacked):
    def needs(path):
        return set(re.findall(rb"(?:DLL Name:|NEEDED) +(\S+)", output("objdump", "-p", path)))

    assert needs(unpacked["windows"] / "coinsim.exe") == {b"KERNEL32.dll", b"msvcrt.dll"}
    glibc = {b"libc.so.6", b"libm.so.6", b"ld-linux-x86-64.so.2"}
    assert set().union(*map(needs, unpacked["wheel"].rglob("*.so"))) == glibc


def test_each_holds_its_licences_and_matches_its_checksum(unpacked):
    for name, home in unpacked.items():
        [licences] = home.rglob("licen[cs]es")
        own = ["mingw-w64-common"] if name == "windows" else ["libc6", "libedit2", "LGPL-2.1"]
        for held in ["coinsim", "libfmt", "libutf8proc", "libeigen3", "GPL-3", *own]:
            assert (licences / f"{held}.txt").stat().st_size > 500
    for name in ("linux", "windows"):
        guide = (unpacked[name] / "docs/guide/getting-started.html").read_text()
        assert 'href="../reference/install.html"' in guide
    assert output("sha256sum", "--check", "SHA256SUMS", cwd=ROOT / "build/dist").count(b"OK") == 3


def test_a_game_goes_from_system_to_system(run):
    run("usual", f"play whole.game {SOLO}", b"1\n" * 5000)
    game = "'première 🎲.game'"
    run("windows", f"play {game} {SOLO} --map carte.html", b"1\r\n" * 10)
    run("linux", f"play {game}", b"1\n" * 10)
    assert b"The game is over" in run("windows", f"play {game}", b"1\r\n" * 5000)
    assert Path("première 🎲.game").read_bytes() == Path("whole.game").read_bytes()
    for name in ("windows", "linux"):
        run(name, f"review {game} --games 4 -o {name}.html")
    assert Path("windows.html").read_bytes() == Path("linux.html").read_bytes()
    assert len(taken_files()) == 5


def test_shards_of_both_systems_merge(run):
    Path("études").mkdir()
    Path("études/Québec.toml").write_text("base = '1778'\ncbc = 14\n")
    job = "simulate études/Québec.toml --all non-player --games 4000"
    run("windows", job + " --shard 1/2 -o 1.shard")
    run("linux", job + " --shard 2/2 -o 2.shard")
    merged = run("linux", "merge 1.shard 2.shard")
    assert merged == run("windows", "merge *.shard") == run("usual", job + " --format csv")


def test_windows_passes_the_tests_of_files(programs, folder):
    program = folder.parent / "coinsim"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(programs["windows"])} "$@"\n')
    program.chmod(0o755)
    # These take Linux's links, locks, owners, devices or shell scripts.
    not_there = "*NoOutputRe*:*ALinkIs*:*InUse*:*ItsGroup:*AStreamIs*:*Outlives*:*MoreAreSaved*"
    passed = output(
        ROOT / "build/release/tests/coinsim_tests",
        f"--gtest_filter=Files.*:NewerWork.*:*/Stored.*-{not_there}",
        env=os.environ | {"COINSIM_PROGRAM": str(program)},
    )
    assert passed.count(b"[       OK ]") >= 25


def test_windows_loses_no_file(programs, unpacked):
    shutil.copy(unpacked["windows"] / "coinsim.exe", ".")
    Path("c.csv").write_text("cbc\n1\n")
    Path("hard.csv").hardlink_to("c.csv")
    game = Terminal(programs["windows"], f"play my.game {SOLO}")
    game.wait_for(">")
    for line, cause in [
        (r"victory --cases c.csv -o .\C.CSV", b"overwrite an input"),
        ("victory --cases c.csv -o hard.csv", b"overwrite an input"),
        ("victory --cases c.csv >> c.csv", b"overwrite an input"),
        ("victory --cases - -o c.csv < c.csv", b"cannot write c.csv"),
        ("bot 1776 --card 42 --save-position x.txt -o X.txt", b"two outputs"),
        ("play MY.game", b"already in use"),
        ("victory --format csv -o my.game", b"already in use"),
    ]:
        refused = subprocess.run(["wine", "cmd", "/c", f"coinsim {line}"], capture_output=True)
        assert cause in refused.stderr, line
    game.send("quit\r")
    assert game.exit_code() == 0
    assert Path("c.csv").read_text() == "cbc\n1\n"
    assert taken_files().keys() == {"coinsim.exe", "c.csv", "hard.csv", "my.game"}


def test_windows_writes_csv_for_excel_and_explains_a_png(run, programs):
    Path("cases.csv").write_text("name,cbc\nŁódź,3\n")
    run("windows", "victory --cases cases.csv -o out.csv")
    assert re.match("\ufeff.*Łódź", Path("out.csv").read_text(), re.S)
    png = subprocess.run([*programs["windows"], "show", "1776", "--map=m.png"], capture_output=True)
    assert png.returncode == 2
    assert b"MSYS2" in png.stderr


class Terminal(pexpect.spawn):
    def __init__(self, program, line=""):
        words = [*program[1:], *shlex.split(line)]
        super().__init__(
            program[0],
            words,
            encoding="utf-8",
            timeout=120,
            dimensions=(50, 120),
            # A job in the background ignores Ctrl-C, and so would the program.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

    def wait_for(self, words):
        """Wine draws its console with escapes, which may stand for spaces."""
        self.expect(r"(?:\s|\x1b\[[?\d;]*[A-Za-z])*".join(map(re.escape, words.replace(" ", ""))))

    def exit_code(self):
        self.expect(pexpect.EOF)
        return self.wait()


@pytest.mark.parametrize("name", ["linux", "windows"])
def test_the_prompt_has_history_and_takes_accents(programs, name):
    game = Terminal(programs[name], "play Łódź.game --position 1776 --british human")
    for keys, answer in [
        ("", "card"),
        ("card 25\r", "British"),
        ("muster québec-city 2 tories\r", "place 2 Tories"),
        ("undo\r", "\n"),
        ("\x1b[A\x1b[A\r", "place 2 Tories"),
    ]:
        game.send(keys)
        game.wait_for(answer)
        game.wait_for(">")
    game.sendintr()
    time.sleep(1)  # Wine shows nothing for it
    game.send("quit\r")
    game.wait_for("saved in Łódź.game")
    assert game.exit_code() == 0
    assert Path("Łódź.game").read_text().count("muster quebec-city 2 tories") == 1


@pytest.mark.parametrize("name", ["linux", "windows"])
def test_ctrl_c_saves(programs, run, name):
    alone = "--all strong --cards dealt --dice rolled"
    game = Terminal(programs[name], f"play my.game --position 1776 {alone}")
    game.wait_for("Type help")
    game.wait_for("Card")
    game.sendintr()
    game.wait_for("is saved")
    assert game.exit_code() == 130
    assert b"\ncard " in Path("my.game").read_bytes()
    run("usual", "replay my.game")

    job = Terminal(programs[name], "simulate 1776 --all non-player --games 1e9 -o a.csv")
    job.wait_for("left")
    job.sendintr()
    assert job.exit_code() == 130
    assert Path("a.partial.csv").exists()


def test_a_double_click_leaves_a_prompt_open(programs):
    window = Terminal(programs["windows"])
    window.wait_for("Welcome")
    window.wait_for(">")
    window.send(f"coinsim {BATTLE}\r")
    window.wait_for("74.1% ██████████████")
    window.wait_for(">")
    window.send("exit\r")
    assert window.exit_code() == 0


def installed(python):
    [wheel] = ROOT.glob("build/dist/*.whl")
    output(python, "-m", "pip", "install", "--no-index", wheel)
    return python


def test_the_wheel_runs_the_readme_in_a_fresh_python(run, tmp_path):
    fresh = tmp_path / "fresh"
    wanted = ["--override-channels", "--channel=conda-forge", "python=3.14", "pip", "pandas"]
    output("micromamba", "create", "--yes", "--prefix", fresh, *wanted)
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.S)
    output(installed(fresh / "bin/python"), "-I", "-c", example)
    assert output(fresh / "bin/coinsim", *shlex.split(BATTLE)) == run("usual", BATTLE)


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13", "3.14"])
def test_the_wheel_gives_the_same_bytes_in_each_python(run, version):
    output(ROOT / f"build/wheel/python{version}/bin/python", "-m", "venv", "venv")
    script = """
import coinsim, pickle
games = coinsim.simulate("1776", all="quick", games=20, per_game=True)
print(pickle.loads(pickle.dumps(games)).to_csv(), end="")
coinsim.Session("1778", all="quick").record()"""
    assert output(installed("venv/bin/python"), "-I", "-c", script) == run("usual", SIGNATURE[2])
