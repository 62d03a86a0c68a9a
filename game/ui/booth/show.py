"""What the booth shows while nobody plays: a battle, its captions and an invitation."""

import math
from itertools import cycle
from typing import TYPE_CHECKING, Final

from game.drawing import palette as c
from game.drawing import plates
from game.drawing.liveries import badge
from game.ui.booth.captions import Caption
from game.ui.booth.screening import BOTTOM, TOP, Screening
from game.ui.booth.sweeping import sweep
from game.ui.box import Box
from game.ui.gamepads import Switch
from game.ui.intents import Pointer
from game.ui.scene import Scene
from game.ui.school.coaching import write_large
from game.ui.stage.words import lettering
from game.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ui.booth.app import BoothApp

_MARGIN: Final = 14
_AUDITIONS: Final = 3
"""For every battle but the first, which must be on the screen at once."""


class Show(Scene):
    def __init__(self, app: "BoothApp") -> None:
        super().__init__(app)
        self._booth = app
        bill = app.programme.show
        self._bill = cycle(app.chance.sample(bill, len(bill)))
        self.screening: Screening | None = None
        self._seconds = 0.0

    def _playing(self) -> Screening:
        if self.screening and self.screening.over:
            self.on_close()
        if self.screening is None:
            sweep()
            self.screening = Screening(self._booth, next(self._bill), _AUDITIONS if self._seconds else 1)
        return self.screening

    def on_close(self) -> None:
        if self.screening:
            self.screening.stage.close()
        self.screening = None

    def update(self, dt: float) -> bool:
        self._playing().update(dt)
        self._seconds += dt
        return True

    def on_switch(self, switch: Switch) -> bool:
        self.app.inputs.device = switch.device
        self._invite_in()
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind in ("click", "release"):
            self._invite_in()

    def back(self) -> None:
        self._invite_in()

    def _invite_in(self) -> None:
        self.on_close()
        self._booth.welcome()

    def draw(self, ui: Ui) -> None:
        screening = self._playing()
        screening.stage.draw(ui.surface)
        room = ui.screen.inset(_MARGIN)
        self._draw_invitation(ui, room.take_top(TOP - _MARGIN))
        if screening.commentary.caption:
            _draw_caption(ui, room.take_bottom(BOTTOM - _MARGIN), screening.commentary.caption)

    def _draw_invitation(self, ui: Ui, top: Box) -> None:
        name, best = top.take_left(350, 16), top.take_right(350, 16)
        ui.plate(name, plates.PANEL)
        ui.text(name.inset(12, 0), "Caracole", 56, c.GOLD, "title", 0.5)
        ui.plate(best, plates.PANEL)
        if scores := self._booth.scoreboard.today():
            above, below = best.inset(14, 8).rows(2)
            ui.text(above, f"Today’s best: {scores[0].points}", 32, c.GOLD, "bold", 0.5)
            ui.text(below, scores[0].name, 26, align=0.5, shorten=True)
        else:
            ui.stamp(badge(0, round(52 * ui.scale)), best.inset(14, 0).take_left(56).center)
            ui.text(best.inset(14, 0).move(28, 0), "A 5-minute battle", 34, face="bold", align=0.5)
        button = top.place(900, top.height).inset(0, 4).move(0, 4 * math.sin(self._seconds * 4))
        ui.plate(button, plates.PRIMARY._replace(corner=14, width=3))
        ui.text(button.inset(20, 0), "Touch or press any button to ride!", 50, c.INK, "bold", 0.5)


def _draw_caption(ui: Ui, box: Box, caption: Caption) -> None:
    ui.plate(box, plates.PANEL)
    body = box.inset(28, 12)
    left = body.take_left(body.width * 0.3, 24)
    size = min(92, 92 * (left.width - 16) / ui.width_of(caption.headline, 92, "bold"))
    ui.stamp(lettering(caption.headline, round(size * ui.scale), c.GOLD), left.center)
    ui.rule(body.take_left(2, 28), c.BRASS)
    write_large(ui, body, caption.words, (60, 54, 48, 42, 34), terms=False)
