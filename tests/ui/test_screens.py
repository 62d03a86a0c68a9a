import random

import pytest

from game.content.catalogue import shipped_battles
from game.content.painting import Draft, Mark, paint
from game.drawing.prose import plain
from game.storage.medals import MEDALS, award
from game.storage.settings import load_settings
from game.ui import glossary
from game.ui.bindings import KEYS
from game.ui.gamepads import BUTTONS
from game.ui.intents import Intent
from game.ui.screens.battles import Battles
from game.ui.screens.pages import Diagram, Paragraph, Subheading, Table, read_sections
from game.ui.screens.rulebook import Rulebook, sections
from game.ui.screens.settings import SettingsPage
from game.ui.screens.title import MENU
from tests.ui.driver import DEVICES


@pytest.fixture
def started(monkeypatch):
    """The battles that the menus ask for, in place of playing them."""
    calls = []

    def stand_in(app, loaded, players, seed, scenario=None):
        calls.append((loaded, players))

    # The skirmish binds the name as it is imported, so it comes first, or it would keep the stand-in.
    for module in ("game.ui.skirmish.deployment", "game.ui.battle"):
        monkeypatch.setattr(f"{module}.start_battle", stand_in)
    return calls


def write_map(path, kind="lancer", sides=("blue", "red"), **properties):
    marks = [Mark("unit", (2 * x, 1), {"side": side, "kind": kind}) for x, side in enumerate(sides)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(paint(Draft([["grass"] * 8] * 4, marks=marks, properties=properties)), "utf-8")
    return path


def test_the_title_fits_and_asks_before_it_quits(driver):
    driver.assert_fits_everywhere()
    driver.key("Escape")
    driver.key("Return")
    assert driver.app.running
    driver.key("Escape")
    driver.choose("Quit", "pad")
    assert not driver.app.running


def test_the_fullest_title_keeps_its_buttons_easy_to_hit(open_window, monkeypatch):
    everything = [entry._replace(offered=lambda: True) for entry in MENU]
    monkeypatch.setattr("game.ui.screens.title.MENU", everything)
    driver = open_window()
    driver.assert_fits_everywhere()
    driver.app.change_settings(text_size="largest")
    driver.resize((1280, 720))
    assert min(driver.control(entry.label).rect.height for entry in MENU) >= 44


@pytest.mark.parametrize("label", ["Battles", "Rulebook", "Settings"])
def test_each_page_fits_and_leads_back(driver, label):
    driver.click(label)
    driver.assert_fits_everywhere()
    driver.click("Back")
    assert len(driver.app.scenes) == 1


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_chooses_a_battle_and_its_players(driver, started, device):
    for label in ("Battles", "The Ford", ("player", "red"), "To battle"):
        driver.choose(label, device)
    [(loaded, players)] = started
    assert (loaded.path, players) == (shipped_battles()["the_ford"], {"blue": "human", "red": "knight"})


def test_the_enemy_is_a_squire_until_a_medal_has_been_won(driver, started):
    for _ in range(2):
        for label in ("Battles", "To battle", "Back"):
            driver.choose(label)
        award("the_ford", MEDALS[0])
    assert [players["red"] for _, players in started] == ["squire", "knight"]


def test_the_battle_that_starts_is_the_one_marked_however_quick_the_player(driver, started):
    driver.click("Battles")
    driver.key("Down")
    marked = driver.app.scene.focus
    driver.click("To battle")
    assert started[0][0].path == marked


def test_every_shipped_battle_fits_the_tightest_window(driver):
    driver.app.change_settings(text_size="largest")
    driver.step()
    driver.click("Battles")
    for path in shipped_battles().values():
        driver.click(driver.control(path).label)
        assert not driver.faults()


def test_own_maps_are_listed_and_a_broken_one_says_why(driver, home, started):
    path = write_map(home / "maps" / "my_raid" / "battle.tmx", kind="lanser")
    driver.click("Battles")
    driver.click("My Raid")
    driver.click("To battle")
    assert 'Did you mean "lancer"?' in driver.words
    assert not started
    write_map(path)
    driver.click("My Raid")
    driver.click("To battle")
    assert started[0][0].path == path.resolve()


def test_a_dropped_map_opens_and_is_remembered(driver, tmp_path):
    sides = ("Орда", "騎士団", "the companions of the marches", "red")
    path = write_map(
        tmp_path / "far away" / "брод.tmx", sides=sides, title="**Брод** " * 20, briefing="On. " * 400
    )
    driver.drop(path)
    assert "**Брод**" in driver.words
    driver.assert_fits_everywhere()
    driver.wait(1)
    assert load_settings().recent_maps == (str(path.resolve()),)


def test_a_dropped_file_that_is_no_map_gets_a_message(driver, tmp_path):
    (tmp_path / "notes.tmx").write_text("Buy oats.")
    driver.drop(tmp_path / "notes.tmx")
    assert "notes.tmx" in driver.words
    driver.click("Back")
    assert len(driver.app.scenes) == 1


@pytest.mark.parametrize("device", DEVICES)
def test_settings_are_remembered(driver, device):
    for label in ("Settings", "Reprisal", "Reduced motion", "Text size"):
        driver.choose(label, device)
    driver.wait(1)
    settings = load_settings()
    assert (settings.reprisal, settings.reduced_motion, settings.text_size) == ("ask", True, "large")


def test_a_rebound_key_trades_places_with_its_old_owner(driver):
    for label in ("Settings", "Keyboard", "End turn"):
        driver.click(label)
    driver.key("T")
    label = driver.app.inputs.label
    assert (label(Intent.END_TURN), label(Intent.THREATS)) == ("T", "Space")
    driver.assert_fits_everywhere()
    driver.click("Restore the defaults")
    assert (label(Intent.END_TURN), label(Intent.THREATS)) == ("Space", "T")


def test_a_gamepad_cannot_rebind_its_way_out_of_the_menus(driver):
    for label in ("Settings", "Gamepad", "Hint"):
        driver.choose(label, "pad")
    driver.pad("A")
    assert "A is needed for Confirm" in driver.words
    driver.pad("A")
    driver.wait(7)
    driver.pad("A")
    driver.pad("LT")
    assert driver.app.settings.pad_buttons == {"hint": ("LT",), "threats": ()}


def test_every_section_of_the_rulebook_fits_and_reads_to_its_end(driver):
    driver.app.change_settings(text_size="largest")
    driver.choose("Rulebook", "keyboard")
    for title in sections():
        driver.walk_to(title)
        assert not driver.faults()
        while (text := driver.app.scene.scrolls["Text", title]).offset < text.limit:
            driver.key("PageDown")
            assert not driver.faults()
    assert max(glossary.definitions(), key=str.lower) in driver.words


def test_markdown_becomes_blocks():
    page = "# Empty\n## Dice\nRoll **two**\ndice.\n### Odds\n"
    page += "1. One\n   - Inner\n\n|a|b|\n|-|-|\n|1|2|\n\n```\n.x\n```"
    [(title, (text, subheading, one, inner, table, diagram))] = read_sections(page).items()
    assert (title, plain(text.words), text.words[1].face) == ("Dice", "Roll two dice.", "bold")
    assert (subheading, diagram) == (Subheading("Odds"), Diagram((".x",)))
    assert [(type(item), item.depth, item.marker) for item in (one, inner)] == [
        (Paragraph, 1, "1."),
        (Paragraph, 2, "•"),
    ]
    assert isinstance(table, Table)
    assert [[plain(cell) for cell in row] for row in table.rows] == [["a", "b"], ["1", "2"]]


def test_random_input_breaks_no_menu(driver, started):
    chance = random.Random(1)
    keys = [name for names in KEYS.values() for name in names]

    def pixel():
        return chance.randrange(1280), chance.randrange(720)

    gestures = (
        lambda: driver.key(chance.choice(keys)),
        lambda: driver.pad(chance.choice([*BUTTONS.values(), "RT"]), chance.randrange(2)),
        lambda: driver.click(pixel(), chance.choice([1, 1, 1, 2, 3]), touch=chance.random() < 0.2),
        lambda: driver.click(chance.choice(list(driver.layout.controls.values())).rect.center),
        lambda: driver.drag(pixel(), pixel()),
        lambda: driver.wheel(chance.randint(-3, 3)),
    )
    for page in (Battles, Rulebook, SettingsPage) * 2:
        driver.app.go_home()
        driver.app.push(page(driver.app))
        driver.step()
        for _ in range(25):
            chance.choice(gestures)()
            assert driver.app.scene.has_board or driver.app.router.focused
