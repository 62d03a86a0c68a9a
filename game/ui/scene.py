"""One screen, or one dialog over a screen."""

from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.shelves import EXPEDITION_SUFFIX, SAVE_SUFFIX
from game.ui.gamepads import Switch
from game.ui.intents import Pointer, Press
from game.ui.layout import Scroll

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.widgets import Ui


class Scene:
    """Override `draw`, and whichever of the rest you need."""

    has_board = False
    """Whether the focus can rest on the scene itself, which then gets directions, confirm and cancel."""
    pans = False
    """Whether the pan keys move a map, although the focus stays on the widgets."""
    overlay = False
    """Whether the scene beneath shows through."""
    dims = True
    """Whether an overlay darkens the scene beneath."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: Hashable | None = None
        """The key of the focused control. None is the board, or else the control marked `first`."""
        self.scrolls: dict[Hashable, Scroll] = {}

    def draw(self, ui: "Ui") -> None:
        """Paint the whole scene and declare its widgets. It is called after any input, so keep it cheap."""
        raise NotImplementedError

    def update(self, dt: float) -> bool:
        """Let `dt` seconds pass. Return True to be drawn again, at 60 frames a second."""
        return False

    def on_press(self, press: Press) -> bool:
        """An intent that no widget took. Return True if it was used; an unused cancel calls `back`."""
        return False

    def on_pointer(self, pointer: Pointer) -> None:
        """A gesture that is not on a panel or a widget."""

    def on_switch(self, switch: Switch) -> bool:
        """A key or button going down, before it becomes an intent. Return True to keep it."""
        return False

    def on_text(self, typed: str) -> None:
        """Typed letters, once `pygame.key.start_text_input` has been called."""

    def on_file(self, path: Path) -> None:
        """A file dropped on the window."""
        if path.suffix.lower() == SAVE_SUFFIX:
            from game.ui.screens.saves import open_save

            open_save(self.app, path)
        elif path.suffix.lower() == EXPEDITION_SUFFIX:
            from game.ui.expedition import resume_expedition

            resume_expedition(self.app, path)
        else:
            self.on_map(path)

    def on_map(self, path: Path) -> None:
        """A dropped file that is no save."""
        from game.ui.screens.battles import open_map

        open_map(self.app, path)

    def on_resume(self) -> None:
        """The scene above this one has closed."""

    def on_close(self) -> None:
        """This scene has left the stack for good."""

    def back(self) -> None:
        self.app.pop()
