"""Where GTK draws its widgets and their lines of text, on the screen."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from gi.repository import GObject, Gtk, Pango
from wire import Box, Line, box, phrases


def box_of(widget: Any) -> Box:
    area = widget.get_allocation()
    _, x, y = (widget.get_parent_window() if widget.get_parent() else widget.get_window()).get_origin()
    return box(x + area.x, y + area.y, area.width, area.height)


def drawn_box(widget: Any) -> Box:
    """Without the margin that its theme leaves around it."""
    outer, gap = box_of(widget), widget.get_style_context().get_margin(Gtk.StateFlags.NORMAL)
    w, h = outer["w"] - gap.left - gap.right, outer["h"] - gap.top - gap.bottom
    return box(outer["x"] + gap.left, outer["y"] + gap.top, w, h)


def within(outer: Box, area: Any) -> Box:
    return box(outer["x"] + area.x, outer["y"] + area.y, area.width, area.height)


def font_size(widget: Any) -> float:
    font, per_point = widget.get_pango_context().get_font_description(), widget.get_screen().get_resolution() / 72
    return float(font.get_size() / Pango.SCALE * (1 if font.get_size_is_absolute() else per_point))


def layout_lines(widget: Any, layout: Any, x: float, y: float) -> Iterator[Line]:
    def x_at(row: Any, text: str, left: float, index: int) -> float:
        return float(x + (left + row.index_to_x(row.start_index + len(text[:index].encode()), False)) / Pango.SCALE)

    whole, rows = layout.get_text().encode(), layout.get_iter()
    usual = widget.create_pango_layout("x").get_size().height
    for row in layout.get_lines_readonly():
        _, extent = rows.get_line_extents()
        text = whole[row.start_index : row.start_index + row.length].decode()
        # Markup can change the font's size, which shows in the row's height.
        ratio = extent.height / usual
        size = font_size(widget) * (1 if abs(ratio - 1) < 0.1 else ratio)
        for line in phrases(text, partial(x_at, row, text, extent.x), y + rows.get_baseline() / Pango.SCALE, size):
            line["inexact"] = line.get("inexact", False) or layout.is_ellipsized()
            yield line
        rows.next_line()


def label_lines(label: Any) -> list[Line]:
    (x, y), area, outer = label.get_layout_offsets(), label.get_allocation(), box_of(label)
    return list(layout_lines(label, label.get_layout(), outer["x"] + x - area.x, outer["y"] + y - area.y))


def entry_lines(entry: Any) -> list[Line]:
    (x, y), outer = entry.get_layout_offsets(), box_of(entry)
    lines = list(layout_lines(entry, entry.get_layout(), outer["x"] + x, outer["y"] + y))
    for line in lines:
        line["placeholder"] = not entry.get_text()
        if entry.get_text() and not entry.get_visibility():
            line["text"] = "•" * len(line["text"])
    return lines


def cell_lines(widget: Any, text: str, cell: Box) -> list[Line]:
    """As a plain CellRendererText draws it."""
    layout = widget.create_pango_layout(text)
    top = cell["y"] + (cell["h"] - layout.get_pixel_size().height) // 2
    return list(layout_lines(widget, layout, cell["x"] + 2, top))


def view_lines(view: Any) -> list[Line]:
    lines: list[Line] = []
    start, outer = view.get_buffer().get_start_iter(), box_of(view)
    while not start.is_end():
        end, place = start.copy(), view.get_iter_location(start)
        if not view.forward_display_line(end):
            end.forward_to_end()
        x, y = view.buffer_to_window_coords(Gtk.TextWindowType.WIDGET, place.x, place.y)
        layout = view.create_pango_layout(start.get_text(end).rstrip())
        lines += layout_lines(view, layout, outer["x"] + x, outer["y"] + y)
        start = end
    return lines


def mark_of(button: Any) -> Box:
    """The square or circle of a check button is no widget, so its place is worked out from the theme."""
    own, state, outer = button.get_style_context(), Gtk.StateFlags.NORMAL, box_of(button)
    path = button.get_path().copy()
    path.append_type(GObject.TYPE_NONE)
    path.iter_set_object_name(-1, "radio" if isinstance(button, Gtk.RadioButton) else "check")
    mark = Gtk.StyleContext()
    mark.set_path(path)
    mark.set_parent(own)
    side = mark.get_property("min-width", state) + 2 * mark.get_border(state).left
    insets = [own.get_margin, own.get_border, own.get_padding, mark.get_padding]
    left = sum(inset(state).left for inset in insets) + (mark.get_margin(state).left if button.get_child() else 0)
    return box(outer["x"] + left, outer["y"] + (outer["h"] - side) // 2, side, side)
