"""The pages and the map, in Chromium and Firefox. In Chromium, any script error or request to the
network fails a test."""

import base64
import json
import os
import re
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.support.wait import WebDriverWait

PHONE = (390, 750)
LAPTOP = (1366, 700)
SCREENS = pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
PAPERS = pytest.mark.parametrize("paper", [(8.27, 11.69), (8.5, 11)], ids=["A4", "Letter"])
WIDEST_FONT = "document.body.style.fontFamily = 'DejaVu Sans'"  # that a machine may fall back on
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
    service = ChromeService(shutil.which("chromedriver"))
    with webdriver.Chrome(service=service, options=options) as driver:
        driver.set_page_load_timeout(60)
        yield driver


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    service = FirefoxService(shutil.which("geckodriver"), log_path=os.devnull)
    with webdriver.Firefox(service=service, options=options) as driver:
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
    return errors + [
        url for url in asked if not re.match(r"file:.*\.(html|svg)$|data:|chrome", url)
    ]


@pytest.fixture
def browser(chromium, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chromium.get("about:blank")
    faults_of(chromium)
    yield chromium
    assert faults_of(chromium) == []


@pytest.fixture(params=["browser", "firefox"], ids=["chromium", "firefox"])
def either(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return request.getfixturevalue(request.param)


def coinsim(*words, typed=""):
    return subprocess.run(
        ["coinsim", *words], input=typed, capture_output=True, text=True, check=True, timeout=300
    ).stdout


def visit(browser, path, screen=PHONE):
    """In a frame of the screen's size, since a browser's window cannot be as narrow as a phone."""
    frame = path.with_name("frame.html")
    width, height = screen
    frame.write_text(
        f'<body style="margin: 0"><iframe src="{path.name}" width={width} height={height} '
        'style="border: 0"></iframe>'
    )
    browser.set_window_size(1500, 1000)
    browser.get(frame.as_uri())
    browser.switch_to.frame(0)
    assert browser.execute_script("return document.documentElement.scrollWidth") <= width


def click(browser, selector):
    browser.find_element(By.CSS_SELECTOR, selector).click()


def box_of(browser, selector):
    return browser.execute_script(
        "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector
    )


# Each text of a map that is too small to read, leaves its space or picture, or touches another.
UNREADABLE = """
const faults = [];
const shrunk = ({ left, top, right, bottom }, x, y) => [left + x, top + y, right - x, bottom - y];
const texts = [...document.querySelectorAll(".map text, .board text")];
const boxes = texts.map((text) => shrunk(text.getBoundingClientRect(), 1, 2));
texts.forEach((text, at) => {
  const [left, top, right, bottom] = boxes[at];
  const home = text.closest("g[id]")?.querySelector("rect") ?? text.ownerSVGElement;
  const room = home.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  if (size < arguments[0]) faults.push(`${text.textContent} is ${size} px`);
  if (left < room.left || right > room.right || top < room.top || bottom > room.bottom)
    faults.push(`${text.textContent} is cut off`);
  boxes.slice(0, at).forEach(([l, t, r, b], other) => {
    if (l < right && left < r && t < bottom && top < b)
      faults.push(`${text.textContent} covers ${texts[other].textContent}`);
  });
});
const fewest = document.querySelector(".map") ? 100 : 50;  // Gaul has fewer labels
return texts.length < fewest ? ["there is no map"] : faults;
"""


def text_of(browser, selector):
    return browser.execute_script(f"return document.querySelector('{selector}').textContent")


def sheets(browser, path, paper, script=""):
    browser.get(path.as_uri())
    browser.execute_script(script)
    size = {"paperWidth": paper[0], "paperHeight": paper[1]}
    printed = base64.b64decode(browser.execute_cdp_cmd("Page.printToPDF", size)["data"])
    return len(re.findall(rb"/Type\s*/Page\b", printed))


def test_a_faulty_page_is_noticed(browser, tmp_path):
    (tmp_path / "bad.html").write_text("<script>nothing()</script><img src='absent.png'>")
    visit(browser, tmp_path / "bad.html")
    faults = " ".join(faults_of(browser))
    assert "nothing is not defined" in faults
    assert "absent.png" in faults


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    """The page, and its game's record."""
    folder = tmp_path_factory.mktemp("review")
    record = coinsim("simulate", "1776", "--all", "non-player", "--game", "1")
    (folder / f"{MARKUP}.game").write_text(record)
    coinsim("review", folder / f"{MARKUP}.game", "--games", "12", "-o", folder / "game.html")
    return folder / "game.html", record


@SCREENS
def test_a_review_steps_through_every_card_with_all_in_view(either, review, screen):
    page, record = review
    assert page.stat().st_size < 3_000_000
    visit(either, page, screen)
    assert text_of(either, "h1") == f"Review of {MARKUP}.game"
    assert re.match(r"The \w+ win.* had (Support|Opposition) \d+", text_of(either, "#result"))
    assert box_of(either, "#result")["bottom"] <= box_of(either, "#words")["bottom"]

    click(either, "h1")  # the frame then gets the keys
    either.execute_script("document.getElementById('map').scrollTop = 90")
    fixed = ("#on", "#map", "#space-boston rect", "#space-georgia rect")
    places = [box_of(either, selector) for selector in fixed]
    cards = re.findall(r"^card (\d+)", record, re.MULTILINE)
    for card in cards:
        assert text_of(either, "#caption h2").startswith(f"As card {card} ")
        assert text_of(either, ".moment").startswith(f"As card {card} ")
        assert either.execute_script(UNREADABLE, 9.5) == []
        webdriver.ActionChains(either).send_keys(Keys.ARROW_RIGHT).perform()
        assert [box_of(either, selector) for selector in fixed] == places
        words, heading = box_of(either, "#words"), box_of(either, "#caption h2")
        assert words["top"] - 1 <= heading["top"] < heading["bottom"] <= words["bottom"]
    assert max(place["bottom"] for place in places[:3]) <= screen[1]
    assert "The game is over" in text_of(either, "#map")
    for button, card in (("#back", cards[-1]), ("#first", cards[0]), ("#on", cards[1])):
        click(either, button)
        assert text_of(either, "#caption h2").startswith(f"As card {card} ")
    boston = either.find_element(By.CSS_SELECTOR, "#space-boston rect")
    webdriver.ActionChains(either).click(boston).perform()
    assert text_of(either, "#space").startswith("Boston, a City of Population 1")


@SCREENS
def test_a_review_leads_to_each_mistake_and_keeps_the_place(either, review, screen):
    visit(either, review[0], screen)
    dot = either.find_elements(By.CSS_SELECTOR, "#chart circle")[-1]
    faction = dot.get_attribute("textContent").split()[0]
    dot.click()
    assert text_of(either, "#caption h2").startswith(f"The {faction}, on card ")
    assert either.find_elements(By.CSS_SELECTOR, "#worst button")
    for button in either.find_elements(By.CSS_SELECTOR, "#worst button"):
        button.click()
        assert text_of(either, "#caption h2").startswith(f"The {button.text}, on card ")
        assert text_of(either, ".moment").endswith("the played turn")
        assert f"Better{button.text}: " in text_of(either, "#caption")
        click(either, "#caption [aria-pressed=false]")
        assert text_of(either, ".moment").endswith("the better turn")
        assert either.execute_script(UNREADABLE, 9.5) == []

    either.execute_script("document.getElementById('map').scrollTop = 200")
    before = text_of(either, "#caption"), box_of(either, "#space-boston")
    either.execute_script("window.stale = true; location.reload()")
    fresh = "return !window.stale && document.readyState == 'complete'"
    patient(either).until(lambda b: b.execute_script(fresh))
    assert (text_of(either, "#caption"), box_of(either, "#space-boston")) == before


def patient(browser):
    """A page that is reloading may fail any request, or in Firefox answer it with None."""
    return WebDriverWait(browser, 60, 0.1, [WebDriverException])


def test_the_board_follows_a_game_and_stays_where_it_was(either, tmp_path):
    game = ("play", f"{MARKUP}.game", "--position", "1776", "--all", "human", "--map", "b.html")
    coinsim(*game, typed="card 2 next 3\n")
    visit(either, tmp_path / "b.html")
    scroll = "document.getElementById('map').scrollTop = 300; return true"
    patient(either).until(lambda b: b.execute_script(scroll))
    place = patient(either).until(lambda b: box_of(b, "#space-georgia rect"))
    assert place["bottom"] < PHONE[1]

    coinsim(*game, typed='adjust georgia = "3 tories"\n')
    for holds in (
        lambda b: "3 Tories" in (text_of(b, "#space-georgia title") or ""),
        lambda b: "Georgia" in (text_of(b, "#moves") or ""),
        lambda b: text_of(b, "h1") == f"{MARKUP}.game",
        lambda b: len(b.find_elements(By.CLASS_NAME, "marked")) == 1,
        lambda b: box_of(b, "#space-georgia rect") == place,
    ):
        patient(either).until(holds)


@SCREENS
@pytest.mark.parametrize("space", ["massachusetts", "northwest"])
def test_a_crowded_map_can_be_read(either, tmp_path, screen, space):
    crowd = (
        "12 regulars, 11 tories, 10 continentals, 10 french regulars, 5 militia, 5 active militia, "
        "5 wp, 5 active wp, 1 village, 1 patriot fort, 2 propaganda, 2 raids, "
        "clinton, washington, rochambeau, dragging canoe"
    )
    level = "" if space == "northwest" else ", passive opposition"
    (tmp_path / "p.toml").write_text(
        f'treaty = true\nrules.battle.most_dice = 4\n[spaces]\n{space} = "{crowd}{level}"'
    )
    coinsim("show", "p.toml", "--map", "m.svg")
    visit(either, tmp_path / "m.svg", screen)
    assert either.execute_script(UNREADABLE, 10) == []
    assert (box_of(either, ".tracks")["top"] < 100) == (screen == LAPTOP)


@SCREENS
def test_a_review_of_falling_sky_can_be_read_at_every_card(either, tmp_path, screen):
    record = coinsim("simulate", "great-revolt", "--all", "non-player", "--game", "1")
    (tmp_path / "g.game").write_text(record)
    coinsim("review", tmp_path / "g.game", "--games", "4", "-o", tmp_path / "g.html")
    visit(either, tmp_path / "g.html", screen)
    click(either, "h1")
    for card in re.findall(r"^card (\d+)", record, re.MULTILINE):
        assert text_of(either, "#caption h2").startswith(f"As card {card} ")
        assert either.execute_script(UNREADABLE, 9.5) == []
        webdriver.ActionChains(either).send_keys(Keys.ARROW_RIGHT).perform()
    assert "the game is over" in text_of(either, "#map")


@PAPERS
@pytest.mark.parametrize("rule", ["victory_lead=8", "battle.most_dice=4", "battle.fort_modifier=2"])
def test_the_aid_is_one_sheet(browser, tmp_path, paper, rule):
    coinsim("aid", "--set", f"rules.{rule}", "-o", "aid.html")
    visit(browser, tmp_path / "aid.html")
    assert rule.replace("=", " = ") in text_of(browser, "body")
    assert sheets(browser, tmp_path / "aid.html", paper) == 1
    assert sheets(browser, tmp_path / "aid.html", paper, WIDEST_FONT) == 1


@PAPERS
def test_the_aid_of_falling_sky_is_one_sheet(browser, tmp_path, paper):
    coinsim("falling-sky", "aid", "-o", "aid.html")
    visit(browser, tmp_path / "aid.html")
    assert "Counterattack" in text_of(browser, "body")
    assert sheets(browser, tmp_path / "aid.html", paper) == 1
    assert sheets(browser, tmp_path / "aid.html", paper, WIDEST_FONT) == 1
