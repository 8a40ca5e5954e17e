"""The HTML pages, in a browser. Any script error or request to the network fails a test."""

import base64
import csv
import json
import os
import re
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

PHONE = 390
PAPERS = pytest.mark.parametrize("paper", [(8.27, 11.69), (8.5, 11)], ids=["A4", "Letter"])
MARKUP = "<img src=x onerror=alert(1)>&amp;{{title}}"


@pytest.fixture(scope="module")
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-background-networking", "no-first-run"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        driver.set_page_load_timeout(60)
        yield driver


def faults_of(driver):
    """Those since it was last asked."""
    errors = [entry["message"] for entry in driver.get_log("browser") if entry["level"] == "SEVERE"]
    events = [json.loads(entry["message"])["message"] for entry in driver.get_log("performance")]
    asked = [
        event["params"]["request"]["url"]
        for event in events
        if event["method"] == "Network.requestWillBeSent"
    ]
    return errors + [url for url in asked if not re.match(r"file:.*\.html$|data:|chrome", url)]


@pytest.fixture
def browser(chromium, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    size = {"width": PHONE, "height": 800, "deviceScaleFactor": 1, "mobile": False}
    chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    chromium.get("about:blank")
    faults_of(chromium)
    yield chromium
    assert faults_of(chromium) == []


def coinsim(*words, typed=""):
    return subprocess.run(
        ["coinsim", *words], input=typed, capture_output=True, text=True, check=True, timeout=300
    ).stdout


def visit(browser, path):
    browser.get(path.as_uri())
    assert browser.execute_script("return document.documentElement.scrollWidth") <= PHONE


def text_of(browser, selector):
    return browser.execute_script(f"return document.querySelector('{selector}').textContent")


def sheets(browser, paper):
    size = {"paperWidth": paper[0], "paperHeight": paper[1]}
    printed = base64.b64decode(browser.execute_cdp_cmd("Page.printToPDF", size)["data"])
    return len(re.findall(rb"/Type\s*/Page\b", printed))


def test_a_faulty_page_is_noticed(browser, tmp_path):
    (tmp_path / "bad.html").write_text("<script>nothing()</script><img src='absent.png'>")
    visit(browser, tmp_path / "bad.html")
    faults = " ".join(faults_of(browser))
    assert "nothing is not defined" in faults
    assert "absent.png" in faults


def test_a_review_steps_through_every_card(browser, tmp_path):
    name = f"{MARKUP}.game"
    record = coinsim("simulate", "1775", "--game", "1")
    (tmp_path / name).write_text(record)
    coinsim("review", name, "--faction", "british", "--games", "24", "-o", "game.html")
    assert (tmp_path / "game.html").stat().st_size < 3_000_000
    visit(browser, tmp_path / "game.html")
    assert text_of(browser, "h1") == f"Review of {name}"

    body = browser.find_element(By.TAG_NAME, "body")
    cards = re.findall(r"^card (\d+)", record, re.MULTILINE)
    for card in cards:
        assert text_of(browser, "#caption h2").startswith(f"As card {card} ")
        assert len(browser.find_elements(By.CSS_SELECTOR, "#map g[id^=space-]")) == 23
        body.send_keys(Keys.ARROW_RIGHT)
    assert "The game is over" in text_of(browser, "#map")
    for button, card in (("back", cards[-1]), ("first", cards[0]), ("on", cards[1])):
        browser.find_element(By.ID, button).click()
        assert text_of(browser, "#caption h2").startswith(f"As card {card} ")

    browser.find_element(By.ID, "space-boston").click()
    assert text_of(browser, "#space").startswith("Boston, a City of Population 1")
    for button in browser.find_elements(By.CSS_SELECTOR, ".mistake button"):
        browser.execute_script("arguments[0].click()", button)
        assert "Better: " in text_of(browser, "#caption")
    assert "gave up" in text_of(browser, "#caption")


def test_the_board_follows_a_game(browser, tmp_path):
    game = ("play", f"{MARKUP}.game", "--position", "1776", "--all", "human", "--map", "b.html")
    coinsim(*game, typed="card 2 next 3\n")
    visit(browser, tmp_path / "b.html")
    assert text_of(browser, "h1") == f"{MARKUP}.game"
    assert not browser.find_elements(By.CSS_SELECTOR, ".marked")

    coinsim(*game, typed='adjust georgia = "3 tories"\n')
    marked = WebDriverWait(browser, 60).until(lambda b: b.find_elements(By.CLASS_NAME, "marked"))
    assert len(marked) == 1
    assert "3 Tories" in text_of(browser, "#space-georgia title")
    assert "Georgia" in text_of(browser, "#moves")


@PAPERS
def test_the_aid_is_its_table_on_one_sheet(browser, tmp_path, paper):
    rules = ("--defender-loss-bonus", "1", "--set", "rules.victory_lead=8")
    coinsim("aid", *rules, "-o", "aid.html")
    visit(browser, tmp_path / "aid.html")
    shown = browser.execute_script(
        "return [...document.querySelectorAll('#wins td')].map(cell => +cell.textContent)"
    )
    cells = csv.DictReader(coinsim("aid", *rules, "--format", "csv").splitlines())
    assert shown == pytest.approx([100 * float(c["p_attacker_wins"]) for c in cells], abs=1)
    assert "by over 8" in text_of(browser, "body")
    assert sheets(browser, paper) == 1


@PAPERS
def test_the_aid_of_falling_sky_is_one_sheet(browser, tmp_path, paper):
    coinsim("falling-sky", "aid", "-o", "aid.html")
    visit(browser, tmp_path / "aid.html")
    assert "Counterattack" in text_of(browser, "body")
    assert sheets(browser, paper) == 1
    # The widest font that a machine may fall back on.
    browser.execute_script("document.body.style.fontFamily = 'DejaVu Sans'")
    assert sheets(browser, paper) == 1
