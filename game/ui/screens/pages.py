"""A Markdown page as sections of blocks, and those blocks on the screen."""

from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.drawing import palette as c
from game.drawing import plates, prose
from game.drawing.prose import Span
from game.ui.box import Box
from game.ui.screens.backdrop import heading
from game.ui.widgets import Ui

Words = tuple[Span, ...]

_TEXT, _TABLE_TEXT = 23, 20
_INDENT = 28
_CELL_X, _CELL_Y = 12, 6
_STRIPE = c.mix(c.PANEL_LIT, c.SLATE, 0.2)


class Paragraph(NamedTuple):
    words: Words
    depth: int = 0
    """How many lists it is inside."""
    marker: str = ""


class Subheading(NamedTuple):
    words: str


class Table(NamedTuple):
    rows: tuple[tuple[Words, ...], ...]
    """The first names the columns."""


class Diagram(NamedTuple):
    lines: tuple[str, ...]


Block = Paragraph | Subheading | Table | Diagram


def read_sections(markdown: str) -> dict[str, list[Block]]:
    """The blocks under each heading of the first two levels."""
    sections: dict[str, list[Block]] = {}
    blocks: list[Block] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if node.type == "heading" and node.tag in ("h1", "h2"):
            blocks = sections.setdefault(prose.plain(_words(node)), [])
        else:
            blocks += _blocks(node, 0, "")
    return {title: blocks for title, blocks in sections.items() if blocks}


def draw_block(ui: Ui, column: Box, block: Block) -> None:
    """Take the block off the top of the column."""
    match block:
        case Subheading(words):
            column.take_top(8)
            heading(ui, column, words)
        case Paragraph(words, depth, marker):
            room = Box(column)
            gutter = room.take_left(depth * _INDENT).place(_INDENT, _TEXT * prose.LEADING, x=1, y=0)
            if marker[:1].isdigit():
                ui.text(gutter, marker, _TEXT, c.GOLD, "bold")
            elif marker:
                ui.pip((gutter.x + 9, gutter.centery), 5, c.BRASS)
            ui.paragraph(room, words, _TEXT, terms=True)
            column.take_top(room.y - column.y, 10)
        case Table():
            _draw_table(ui, column, block)
        case Diagram():
            _draw_diagram(ui, column, block)


def _draw_table(ui: Ui, column: Box, table: Table) -> None:
    widths = _column_widths(ui, table, column.width)
    for index, row in enumerate(table.rows):
        cells = list(zip(row, widths, strict=True))
        height = max(ui.size_of(words, width - 2 * _CELL_X, _TABLE_TEXT)[1] for words, width in cells)
        line = column.take_top(height + 2 * _CELL_Y).place(sum(widths), height + 2 * _CELL_Y, x=0)
        if index % 2 == 0:
            ui.rule(line, _STRIPE if index else c.SLATE)
        for words, width in cells:
            ui.paragraph(line.take_left(width).inset(_CELL_X, _CELL_Y), words, _TABLE_TEXT)
    column.take_top(16)


def _column_widths(ui: Ui, table: Table, room: float) -> list[float]:
    """Narrow columns get all that they want, and the wide ones share the rest."""
    columns = zip(*table.rows, strict=True)
    widths = [
        max(ui.size_of(words, room, _TABLE_TEXT)[0] for words in cells) + 2 * _CELL_X + 2 for cells in columns
    ]
    for done, index in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[index] = min(widths[index], room / (len(widths) - done))
        room -= widths[index]
    return widths


def _draw_diagram(ui: Ui, column: Box, diagram: Diagram) -> None:
    """Our fonts are proportional, so each letter is set in its own cell."""
    across = min(14, (column.width - 32) / max(1, *map(len, diagram.lines)))
    box = column.take_top(len(diagram.lines) * 26 + 24, 14)
    ui.plate(box, plates.WELL)
    for y, line in enumerate(diagram.lines):
        for x, letter in enumerate(line):
            if letter != " ":
                cell = Box(box.x + 16 + x * across, box.y + 12 + y * 26, across, 26)
                ui.text(cell.inset(-across, 0), letter, across * 1.35, align=0.5)


def _blocks(node: SyntaxTreeNode, depth: int, marker: str) -> Iterator[Block]:
    match node.type:
        case "heading":
            yield Subheading(prose.plain(_words(node)))
        case "paragraph" if words := _words(node):
            yield Paragraph(words, depth, marker)
        case "bullet_list" | "ordered_list" | "blockquote":
            for number, item in enumerate(node.children, 1):
                marker = {"bullet_list": "•", "ordered_list": f"{number}."}.get(node.type, "")
                yield from _blocks(item, depth + 1, marker)
        case "list_item":
            for index, child in enumerate(node.children):
                yield from _blocks(child, depth, "" if index else marker)
        case "table":
            rows = (row for part in node.children for row in part.children)
            yield Table(tuple(tuple(_words(cell) for cell in row.children) for row in rows))
        case "fence" | "code_block" if node.content.strip():
            yield Diagram(tuple(node.content.splitlines()))


def _words(node: SyntaxTreeNode, strong: bool = False) -> Words:
    strong = strong or node.type in ("strong", "th")
    match node.type:
        case "text" | "code_inline" if node.content:
            return (Span(node.content, None, "bold" if strong else "text"),)
        case "softbreak" | "hardbreak":
            return (Span(" "),)
        case "image":
            return ()
    return tuple(span for child in node.children for span in _words(child, strong))
