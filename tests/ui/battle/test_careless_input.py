"""Whatever is pressed, the screen offers only legal orders and stays in step with the rules."""

import os
from random import Random

import pytest

from game.content.plain_maps import map_from_terrain
from game.model.components import Health, Place
from game.rules.battle import Battle
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.intents import Intent
from tests.fields import field, seeds

INPUTS = int(os.environ.get("CARACOLE_INPUTS", "150"))
LEAVING = {Intent.MENU, Intent.RULEBOOK, Intent.FULLSCREEN, Intent.HINT}
INTENTS = [intent for intent in Intent if intent not in LEAVING] + [Intent.CONFIRM] * 8


def poke(driver, scene, random):
    camera = scene.stage.camera
    units = [unit.at for unit in scene.tableau.units()]
    anywhere = [(random.randrange(camera.columns), random.randrange(camera.rows)) for _ in units]
    here, there = (camera.centre(random.choice(units + anywhere)) for _ in range(2))
    match random.randrange(8):
        case 0 | 1 | 2:
            driver.press(random.choice(INTENTS))
        case 3 | 4 | 5 if not driver.layout.covers(here):
            driver.click(here, touch=random.random() < 0.2)
        case 6 if not driver.layout.covers(here):
            driver.drag(here, there)
        case _:
            driver.step(2)


@pytest.mark.parametrize("seed", seeds(3))
def test_random_input_breaks_nothing(driver, seed):
    random, scenario = Random(seed), field(seed)
    standing = {name: random.choice(("auto", "ask")) for name in ("defend", "intercept", "reprisal")}
    driver.app.change_settings(**standing)
    players = {side.name: random.choice(("human", "human", "knight")) for side in scenario.sides}
    battle = Battle.begin(scenario, seed)
    scene = BattleScene(driver.app, Session(map_from_terrain(scenario), battle, players))
    driver.app.push(scene)
    for _ in range(INPUTS):
        while driver.app.scene is not scene:
            driver.app.pop()
        if battle.verdict:
            break
        poke(driver, scene, random)
        if scene.planner and scene.planner.plan:
            assert battle.check(scene.planner.plan.order) is None
    scene.stage.skip()
    for who, piece in scene.tableau.pieces.items():
        place = battle.state.find(who, Place)
        assert piece.health == battle.state.get(who, Health).now
        assert (place and place.at) == (piece.at if piece.present and not piece.down else None)
