from functools import partial

import pygame
import pytest

from game.problems import BadInputError, Problem
from game.ui.box import Box
from game.ui.intents import Device, Intent
from game.ui.scene import Scene
from tests.ui.driver import DEVICES


class Sampler(Scene):
    """One of each widget."""

    def __init__(self, app):
        super().__init__(app)
        self.done, self.presses, self.pointers = [], [], []
        self.gait, self.barded, self.oats, self.name = "walk", False, 50, "Ghost"

    def draw(self, ui):
        ui.surface.fill("black")
        left, right = ui.panel(Box(20, 20, 1100, 700)).columns(2, 20)
        row = partial(left.take_top, 52, 8)
        ui.button(row(), "Ride", lambda: self.done.append("Ride"), hotkey=Intent.SLOT_1, tip="Off we go.")
        ui.button(row(), "Fly", lambda: self.done.append("Fly"), hotkey=Intent.SLOT_2, why_not="No wings.")
        gaits = {"walk": "Walk", "trot": "Trot", "canter": "Canter"}
        ui.chooser(row(), "Gait", gaits, self.gait, partial(setattr, self, "gait"))
        ui.toggle(row(), "Barded", self.barded, partial(setattr, self, "barded"))
        ui.slider(row(), "Oats", range(0, 101, 10), self.oats, partial(setattr, self, "oats"))
        ui.entry(row(), "Name", self.name, partial(setattr, self, "name"), longest=12)
        ui.button(row(), "Break", self.fail)
        ui.paragraph(left, "Mind the rear arc.", terms=True)
        with ui.scroll(right, "Stalls") as column:
            for number in range(30):
                ui.button(column.take_top(52, 8), f"Stall {number}", partial(self.done.append, number))

    def fail(self):
        raise BadInputError(Problem("ford.tmx", "layer 2", "is upside down. Turn it over."))

    def on_press(self, press):
        self.presses.append(press)
        return False

    def on_pointer(self, pointer):
        self.pointers.append(pointer.kind)


class Board(Sampler):
    has_board = True


ON_THE_BOARD = (1100, 650)


@pytest.fixture
def sampler(open_window):
    return open_window(Sampler)


@pytest.fixture
def board(open_window):
    return open_window(Board)


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_works_every_widget(sampler, device):
    for label in ("Ride", "Gait", "Barded", "Stall 17", "Name", "Delete", "Shift", "y", "Done"):
        sampler.choose(label, device)
    scene = sampler.app.scene
    assert (scene.done, scene.gait, scene.barded, scene.name) == (["Ride", 17], "trot", True, "GhosY")


def test_everything_fits(sampler):
    sampler.assert_fits_everywhere()
    sampler.click("Name")
    sampler.assert_fits_everywhere()


def test_the_check_finds_what_does_not_fit(open_window):
    class Cramped(Scene):
        def draw(self, ui):
            ui.button(Box(0, 0, 60, 40), "Far too many words", print)
            ui.button(Box(5000, 0, 200, 40), "Lost", print)
            ui.text(Box(0, 100, 200, 30), "One")
            ui.text(Box(0, 104, 200, 30), "Two")

    kinds = {fault.split(":")[0] for fault in open_window(Cramped).faults()}
    assert kinds == {"clipped", "off the window", "overlap"}


def test_left_and_right_adjust_and_repeat_while_held(sampler):
    sampler.walk_to("Gait")
    sampler.key("Left")
    sampler.walk_to("Oats")
    sampler.key("Right", hold=1)
    assert (sampler.app.scene.gait, sampler.app.scene.oats) == ("canter", 100)


def test_a_slider_follows_a_drag(sampler):
    row = sampler.control("Oats").rect
    sampler.drag((row.centerx + 40, row.centery), (row.right + 200, row.centery))
    assert sampler.app.scene.oats == 100


def test_a_finger_scrolls_a_list_without_pressing_it(sampler):
    x, y = sampler.control("Stall 8").rect.center
    sampler.drag((x, y), (x, y - 200), touch=True)
    assert sampler.control("Stall 8").rect.centery == y - 200
    assert sampler.app.scene.done == []


def test_the_focus_stays_in_sight(sampler):
    sampler.walk_to("Stall 29")
    assert sampler.control("Stall 29").visible == sampler.control("Stall 29").rect


def test_a_disabled_button_says_why(sampler):
    sampler.key("2")
    assert "No wings." in sampler.words
    assert sampler.app.scene.done == []


def test_tooltips_come_by_focus_and_by_hover(sampler):
    sampler.wait(0.5)
    assert "Off we go." in sampler.words
    sampler.hover(sampler.control(("term", "Rear arc")).rect.center)
    sampler.wait(0.5)
    assert "behind a mount" in sampler.words
    assert "Off we go." not in sampler.words


def test_typed_letters_are_text_and_not_intents(sampler):
    sampler.choose("Name", "keyboard")
    sampler.key("Backspace")
    sampler.type(" mb Иван and more")
    sampler.key("Return")
    assert sampler.app.scene.name == "Ghos mb Иван"


def test_nothing_is_drawn_while_nothing_happens(sampler):
    sampler.wait(1)
    assert not any(sampler.step() for _ in range(10))


def test_bad_input_becomes_a_message_with_a_way_back(sampler):
    sampler.app.push(Sampler(sampler.app))
    sampler.step()
    sampler.click("Break")
    assert "ford.tmx: layer 2 is upside down. Turn it over." in sampler.words
    sampler.click("Main menu")
    assert len(sampler.app.scenes) == 1


def test_a_scene_that_cannot_draw_is_closed(sampler):
    class Broken(Sampler):
        def draw(self, ui):
            self.fail()

    sampler.app.push(Broken(sampler.app))
    sampler.step()
    assert "upside down" in sampler.words
    sampler.key("Escape")
    assert len(sampler.app.scenes) == 1


def test_the_focus_moves_between_a_board_and_its_widgets(board):
    scene = board.app.scene
    board.pad("D-pad up")
    board.pad("X")
    assert board.focus == "Ride"
    board.pad("A")
    board.pad("A")
    assert scene.done == ["Ride"]
    assert [press.intent for press in scene.presses] == [Intent.UP, Intent.ACTION_BAR, Intent.CONFIRM]


def test_a_board_gets_the_gestures_that_miss_its_panels(board):
    board.click(ON_THE_BOARD)
    board.drag(ON_THE_BOARD, (1000, 650))
    board.click("Ride")
    assert board.app.scene.pointers == ["move", "press", "click", "move", "press", "drag", "release", "leave"]


def test_a_right_click_cancels_but_a_right_drag_does_not(board):
    board.drag(ON_THE_BOARD, (1000, 650), button=3)
    board.click(ON_THE_BOARD, button=3)
    assert [press.intent for press in board.app.scene.presses] == [Intent.CANCEL]


def test_each_press_knows_its_gamepad(board):
    board.pad("RT", number=3)
    board.pad("Y", number=4)
    assert board.app.scene.presses == [
        (Intent.END_TURN, Device("pad", 3)),
        (Intent.SWITCH_TARGET, Device("pad", 4)),
    ]
    assert board.app.inputs.label(Intent.END_TURN) == "RT"
    board.key("T")
    assert board.app.inputs.label(Intent.END_TURN) == "Space"


def test_a_trembling_stick_is_one_press(board):
    for share in (0.3, 0.62, 0.55, 0.65, 0.1):
        board.tilt(pygame.CONTROLLER_AXIS_LEFTX, share)
    assert [press.intent for press in board.app.scene.presses] == [Intent.RIGHT]


def test_unplugging_a_gamepad_lets_go_of_its_sticks(board):
    board.tilt(pygame.CONTROLLER_AXIS_RIGHTX, 1)
    board.tilt(pygame.CONTROLLER_AXIS_LEFTY, 1)
    assert board.app.inputs.pan == (1, 0)
    board.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    board.wait(1)
    assert board.app.inputs.pan == (0, 0)
    assert len(board.app.scene.presses) == 1
