"""Plays the battle screen as a person would, with one device and nothing but real input events."""

from game.content.plain_maps import map_from_terrain
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.intents import DIRECTIONS, Intent

HUMANS = {"blue": "human", "red": "human"}


class Hands:
    def __init__(self, driver, device="mouse"):
        self.driver, self.device = driver, device
        self.scene = next(scene for scene in driver.app.scenes if isinstance(scene, BattleScene))

    @classmethod
    def on(cls, driver, board, letter, device="mouse", players=HUMANS):
        """Opens the screen on a board from `tests.boards`, at that unit's turn."""
        board.give_turn(letter)
        session = Session(map_from_terrain(board.battle.scenario), board.battle, players)
        driver.app.push(BattleScene(driver.app, session))
        hands = cls(driver, device)
        hands.settle()
        return hands

    def settle(self):
        """Waits until there is something to decide, or the battle is over."""
        scene = self.scene
        for _ in range(2000):
            self.driver.step(0.25)
            if scene.planner or scene.prompt or self.driver.app.scene is not scene:
                scene.stage.camera.settle()
                self.driver.step()
                return
        raise AssertionError("the screen never came back to the player")

    def pixel(self, square):
        """Brings the square out from under the panels by dragging, and finds a spot that means it."""
        camera, layout = self.scene.stage.camera, self.driver.layout
        for _ in range(4):
            cell = camera.cell(square).inflate(-6, -6)
            spots = (cell.center, cell.topleft, cell.topright, cell.bottomleft, cell.bottomright)
            for spot in spots:
                clear = camera.window.collidepoint(spot) and not layout.covers(spot)
                if clear and self.scene.square_under(spot) == square:
                    return spot
            x, y = camera.free.center
            self.driver.drag((x, y), (2 * x - cell.centerx, 2 * y - cell.centery), button=2)
            layout = self.driver.layout
        raise AssertionError(f"the pointer cannot reach {square}")

    def point(self, square):
        if self.device == "mouse":
            self.driver.hover(self.pixel(square))
            return
        while self.scene.cursor != square:
            x, y = self.scene.cursor or self.scene.planner.choices.at
            dx, dy = square[0] - x, square[1] - y
            step = ((dx > 0) - (dx < 0), 0) if dx else (0, 1 if dy > 0 else -1)
            self.driver.press(next(key for key, way in DIRECTIONS.items() if way == step), self.device)

    def pick(self, square):
        if self.device == "mouse":
            self.driver.click(self.pixel(square))
        else:
            self.point(square)
            self.driver.press(Intent.CONFIRM, self.device)

    def choose(self, label):
        self.driver.choose(label, self.device)

    def take_a_turn(self):
        """Attack if possible, or else close in. Then end the turn."""
        planner, pieces = self.scene.planner, self.scene.tableau.pieces
        choices, before = planner.choices, len(self.scene.battle.log)
        if choices.targets:
            square = pieces[choices.targets[0]].at
            self.pick(square)
            if len(self.scene.battle.log) == before:
                self.pick(square)
        elif choices.way_to and not self.scene.tableau.acting:
            x, y = pieces[planner.foes[0]].at
            self.pick(min(choices.way_to, key=lambda at: abs(at[0] - x) + abs(at[1] - y)))
        else:
            self.choose("End turn")
        assert len(self.scene.battle.log) > before
        self.settle()
