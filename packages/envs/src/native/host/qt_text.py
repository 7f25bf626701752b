"""Where Qt draws its widgets and their lines of text, on the screen."""

import re
from typing import Any

from PyQt6.QtCore import QPoint, Qt
from PyQt6.QtGui import QFontInfo, QFontMetricsF, QTextCursor, QTextLayout
from wire import Box, Line, box, phrases

Align = Qt.AlignmentFlag
LEFT = Align.AlignLeft | Align.AlignVCenter


def box_of(widget: Any, area: Any = None) -> Box:
    area = widget.rect() if area is None else area
    corner = widget.mapToGlobal(QPoint(area.x(), area.y()))
    return box(corner.x(), corner.y(), area.width(), area.height())


def caption(text: str) -> str:
    """Without the marks of its shortcut."""
    return re.sub("&(.)", r"\1", text)


def row_lines(widget: Any, text: str, x: float, top: float) -> list[Line]:
    metrics, size = QFontMetricsF(widget.font()), QFontInfo(widget.font()).pixelSize()
    return list(phrases(text, lambda at: x + metrics.horizontalAdvance(text[:at]), top + metrics.ascent(), size))


def wrapped(widget: Any, text: str, width: float) -> list[str]:
    layout, rows = QTextLayout(text, widget.font()), []
    layout.beginLayout()
    while (row := layout.createLine()).isValid():
        row.setLineWidth(width)
        rows.append(text[row.textStart() : row.textStart() + row.textLength()].rstrip())
    layout.endLayout()
    return rows


def aligned_lines(widget: Any, text: str, area: Box, align: Any, wrap: bool = False) -> list[Line]:
    metrics = QFontMetricsF(widget.font())
    rows = [row for part in text.split("\n") for row in (wrapped(widget, part, area["w"]) if wrap else [part])]
    pitch = -(-metrics.height() // 1) + metrics.leading()
    across = 1 if align & Align.AlignRight else 0.5 if align & Align.AlignHCenter else 0
    down = 1 if align & Align.AlignBottom else 0.5 if align & Align.AlignVCenter else 0
    top = area["y"] + down * (area["h"] - pitch * (len(rows) - 1) - metrics.height())
    lefts = [area["x"] + across * (area["w"] - metrics.horizontalAdvance(row)) for row in rows]
    return [line for at, row in enumerate(rows) for line in row_lines(widget, row, lefts[at], top + at * pitch)]


def entry_lines(entry: Any) -> list[Line]:
    """The caret tells where the text begins, however it is aligned or scrolled."""
    text, caret = entry.displayText(), entry.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle)
    at = box_of(entry, caret)
    before = QFontMetricsF(entry.font()).horizontalAdvance(text[: entry.cursorPosition()])
    lines = row_lines(entry, text or entry.placeholderText(), at["x"] + at["w"] // 2 - before, at["y"])
    for line in lines:
        line["placeholder"] = not text
        if text != entry.text():
            line["text"] = "•" * len(text)
    return lines


def view_lines(view: Any) -> list[Line]:
    lines: list[Line] = []
    block = view.document().begin()
    while block.isValid():
        for row in map(block.layout().lineAt, range(block.layout().lineCount())):
            cursor = QTextCursor(block)
            cursor.setPosition(block.position() + row.textStart())
            at = box_of(view.viewport(), view.cursorRect(cursor))
            lines += row_lines(view, block.text()[row.textStart() :][: row.textLength()], at["x"], at["y"])
        block = block.next()
    return lines
