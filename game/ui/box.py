"""Layout by cutting pieces off a rectangle."""

from pygame import FRect


class Box(FRect):
    """A rectangle in interface units. `take_…` returns a piece and leaves the rest in this box."""

    def take_top(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.y, self.width, height)
        self.y += height + gap
        self.height -= height + gap
        return piece

    def take_bottom(self, height: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.bottom - height, self.width, height)
        self.height -= height + gap
        return piece

    def take_left(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.x, self.y, width, self.height)
        self.x += width + gap
        self.width -= width + gap
        return piece

    def take_right(self, width: float, gap: float = 0) -> "Box":
        piece = Box(self.right - width, self.y, width, self.height)
        self.width -= width + gap
        return piece

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def place(self, width: float, height: float, x: float = 0.5, y: float = 0.5) -> "Box":
        """A box inside this one, and no larger. `x` and `y` run from 0 (left, top) to 1 (right, bottom)."""
        width, height = min(width, self.width), min(height, self.height)
        return Box(self.x + (self.width - width) * x, self.y + (self.height - height) * y, width, height)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        rest = Box(self)
        return [rest.take_left((self.width + gap) / count - gap, gap) for _ in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        rest = Box(self)
        return [rest.take_top((self.height + gap) / count - gap, gap) for _ in range(count)]
