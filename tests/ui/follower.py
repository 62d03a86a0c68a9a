"""A newcomer who does what the gold arrow says, through real events."""

from game.ui.intents import Intent
from game.ui.school.cues import cue_for

HANDS = ("mouse", "touch", "keyboard", "pad")


def pick_square(driver, scene, square, device, may_pan=False):
    if device in ("mouse", "touch"):
        camera = scene.stage.camera
        driver.step()
        while camera.moving:
            driver.step(0.25)
        at, (x, y) = camera.centre(square), camera.free.center
        if may_pan and (driver.layout.covers(at) or not camera.free.collidepoint(at)):
            driver.drag((x, y), (2 * x - at[0], 2 * y - at[1]), button=2)
            at = camera.centre(square)
        assert driver.app.window.surface.get_rect().collidepoint(at), f"{square} is off the screen"
        driver.hover(at, touch=device == "touch")
        assert not driver.layout.covers(at), f"{square} is under a panel"
        driver.click(at, touch=device == "touch")
        return
    if scene.focus is not None:
        driver.press(Intent.ACTION_BAR, device)
    for _ in range(60):
        if scene.cursor == square:
            break
        (x, y), (to_x, to_y) = scene.cursor, square
        across = Intent.RIGHT if to_x > x else Intent.LEFT
        driver.press(across if x != to_x else Intent.DOWN if to_y > y else Intent.UP, device)
    driver.press(Intent.CONFIRM, device)


def press_button(driver, label, device):
    if device in ("mouse", "touch"):
        driver.click(label, touch=device == "touch")
    else:
        driver.choose(label, device)


def follow_the_arrow(driver, scene, device):
    if scene.cue.square:
        pick_square(driver, scene, scene.cue.square, device)
    else:
        press_button(driver, scene.cue.button.title, device)


def give_order(driver, scene, order, device):
    """By the same picks that the arrow would lead to, unless the order turns into another on the way."""
    planner = scene.planner
    for _ in range(6):
        cue = cue_for(planner, order)
        if cue.square:
            pick_square(driver, scene, cue.square, device, may_pan=True)
        else:
            press_button(driver, cue.button.title, device)
        if scene.planner is not planner:
            return
    press_button(driver, "End turn", device)
