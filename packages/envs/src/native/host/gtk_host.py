"""Shows one GTK dialog after another, and reports its widgets."""

import os
import sys
import time
from collections.abc import Iterator
from typing import Any

import gi

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})

from gi.repository import Gdk, GLib, Gtk  # noqa: E402
from gtk_files import build  # noqa: E402
from gtk_text import box_of, cell_lines, drawn_box, entry_lines, label_lines, mark_of, view_lines, within  # noqa: E402
from wire import Box, Content, Look, Report, Undescribed, Value, Widget, answer, box, common, number  # noqa: E402

SENDING = {Gtk.ResponseType.OK, Gtk.ResponseType.ACCEPT, Gtk.ResponseType.APPLY, Gtk.ResponseType.YES}
UNDESCRIBED = (Gtk.Calendar, Gtk.FileChooser)
FRAME_S = 0.02


def children(widget: Any) -> list[Any]:
    found: list[Any] = []
    if isinstance(widget, Gtk.Container):
        widget.forall(found.append)
    # A combo box has its entry both as a child and within its own parts.
    return [child for child in found if child.get_parent() is widget]


def descendants(widget: Any) -> Iterator[Any]:
    yield widget
    for child in children(widget):
        yield from descendants(child)


def is_select(widget: Any) -> bool:
    return isinstance(widget, Gtk.ComboBox) and not widget.get_has_entry()


def is_tick(widget: Any) -> bool:
    return isinstance(widget, Gtk.Switch) or (isinstance(widget, Gtk.CheckButton) and widget.get_mode())


def texts_of(model: Any) -> list[str]:
    return [text for row in model or [] if (text := next((one for one in row if isinstance(one, str)), ""))]


def set_rows(widget: Any, texts: list[str]) -> None:
    """One plain column, since only its text can be placed."""
    store, cell = Gtk.ListStore(str), Gtk.CellRendererText()
    for text in texts:
        store.append([text])
    if isinstance(widget, Gtk.TreeView):
        titles = [column.get_title() or "" for column in widget.get_columns()]
        for column in widget.get_columns():
            widget.remove_column(column)
        widget.append_column(Gtk.TreeViewColumn(next(filter(None, titles), ""), cell, text=0))
        widget.set_headers_visible(widget.get_headers_visible() and any(titles))
        widget.set_show_expanders(False)
    else:
        widget.clear()
        widget.set_id_column(-1)
        widget.pack_start(cell, True)
        widget.add_attribute(cell, "text", 0)
    widget.set_model(store)


def hide_rivals(grid: Any) -> None:
    """Of several widgets in one cell, the program would show one."""
    taken: set[tuple[int, int]] = set()
    for child in filter(Gtk.Widget.get_visible, reversed(grid.get_children())):
        left, top, width, height = grid.child_get(child, "left-attach", "top-attach", "width", "height")
        cells = {(left + across, top + down) for across in range(width) for down in range(height)}
        if cells & taken:
            child.hide()
        else:
            taken |= cells


def value_of(widget: Any) -> Value | None:
    if is_tick(widget):
        return bool(widget.get_active())
    if is_select(widget):
        return str(widget.get_model()[widget.get_active()][0]) if widget.get_active() >= 0 else ""
    if isinstance(widget, Gtk.TextView):
        return str(widget.get_buffer().props.text)
    if isinstance(widget, Gtk.SpinButton):
        return number(widget.get_text())
    return widget.get_text() if isinstance(widget, Gtk.Entry) else None


def settle() -> None:
    """Until a frame's time has passed with nothing to do."""
    for turn in range(25):
        Gdk.Display.get_default().sync()
        if turn > 0 and not Gtk.events_pending():
            return
        while Gtk.events_pending():
            Gtk.main_iteration()
        time.sleep(FRAME_S)


class Host:
    def __init__(self) -> None:
        self.window: Any = None
        self.close()

    def close(self) -> None:
        for window in Gtk.Window.list_toplevels():
            if window.get_window_type() == Gtk.WindowType.TOPLEVEL:
                window.destroy()
        self.ids: dict[Any, str] = {}
        self.holders: list[Any] = []
        self.pressed: list[str] = []
        self.closers: list[str] = []
        self.clicked: Any = None
        Gdk.Display.get_default().sync()

    def id_of(self, widget: Any) -> str:
        return self.ids.setdefault(widget, f"{widget.get_name()}-{len(self.ids)}")

    def field_of(self, widget: Any) -> str:
        return self.id_of(widget.get_group()[-1] if isinstance(widget, Gtk.RadioButton) else widget)

    def dress(self, look: Look) -> None:
        self.look, settings = look, Gtk.Settings.get_default()
        os.environ["GTK_DATA_PREFIX"] = f"{look.get('themeFolder', '')}/usr"
        wanted = {"gtk-theme-name": look["theme"], "gtk-font-name": f"{look['font']}, {look['points']}"}
        for name, value in {**wanted, "gtk-enable-animations": False, "gtk-cursor-blink": False}.items():
            if settings.get_property(name) != value:
                settings.set_property(name, value)

    def open(self, file: str, index: int, look: Look) -> Report:
        self.close()
        self.dress(look)
        self.window = build(file, index, look.get("catalogue"))
        if look["titled"] and not self.window.get_titlebar():
            bar = Gtk.HeaderBar(title=self.window.get_title(), show_close_button=True, has_subtitle=False, visible=True)
            self.window.set_titlebar(bar)
        self.window.connect("delete-event", lambda window, _: window.hide_on_delete())
        for widget in list(descendants(self.window)):
            self.prepare(widget)
        self.holders = [widget for widget in descendants(self.window) if value_of(widget) is not None]
        self.window.set_position(Gtk.WindowPosition.NONE)
        self.window.show()
        return self.report()

    def prepare(self, widget: Any) -> None:
        widget.set_has_tooltip(False)
        if isinstance(widget, Gtk.Notebook):
            pages = [at for at, page in enumerate(widget.get_children()) if page.get_visible()] or [0]
            widget.set_current_page(pages[int(self.look["page"] * len(pages))])
        elif isinstance(widget, Gtk.Grid):
            hide_rivals(widget)
        elif is_select(widget):
            chosen, texts = widget.get_active(), texts_of(widget.get_model())
            set_rows(widget, texts)
            widget.set_active(min(chosen, len(texts) - 1))
        elif isinstance(widget, Gtk.TreeView):
            set_rows(widget, texts_of(widget.get_model()))
        elif isinstance(widget, Gtk.SpinButton) and widget.get_range().max == widget.get_range().min:
            widget.set_range(0, 100)
        elif isinstance(widget, Gtk.ToggleButton):
            widget.set_inconsistent(False)
        elif isinstance(widget, Gtk.Scale):
            widget.set_draw_value(False)
            widget.clear_marks()
        elif isinstance(widget, Gtk.ProgressBar):
            widget.set_show_text(False)
        if isinstance(widget, Gtk.Label | Gtk.LinkButton):
            widget.connect("activate-link", lambda *_: True)
        if isinstance(widget, Gtk.Entry | Gtk.TextView):
            widget.connect("button-press-event", lambda one, _: setattr(self, "clicked", one))
        if isinstance(widget, Gtk.Button) and not isinstance(widget, Gtk.ToggleButton):
            widget.connect("clicked", self.press)

    def press(self, button: Any) -> None:
        self.pressed.append(self.id_of(button))
        if self.pressed[-1] in self.closers:
            self.window.hide()

    def close_on(self, buttons: list[str]) -> None:
        self.closers = buttons

    def fill(self, contents: dict[str, Content]) -> Report:
        """Puts in what the program would have, and then gives the window its size and place."""
        widgets = {name: widget for widget, name in self.ids.items()}
        for name, content in contents.items():
            widget, value = widgets[name], content.get("value")
            for text in content.get("options", []):
                widget.get_model().append([text])
            if "chosen" in content and is_select(widget):
                widget.set_active(content["chosen"])
            elif "chosen" in content:
                widget.get_selection().select_path(Gtk.TreePath(content["chosen"]))
            elif isinstance(value, bool):
                widget.set_active(value)
            elif value is not None:
                (widget.get_buffer() if isinstance(widget, Gtk.TextView) else widget).set_text(value)
        screen, (width, height) = Gdk.get_default_root_window(), self.window.get_size()
        self.window.resize(min(int(width * self.look["stretch"]), screen.get_width() - 40), height)
        settle()
        size = self.window.get_allocation()
        spare_x, spare_y = screen.get_width() - size.width - 4, screen.get_height() - size.height - 30
        self.window.move(max(0, int(spare_x * self.look["x"])), max(0, int(spare_y * self.look["y"])))
        self.window.get_window().focus(Gdk.CURRENT_TIME)
        return self.report()

    def describe(self, widget: Any, around: Widget) -> Iterator[Widget]:
        """`around` has what its ancestors decide: its clip, its heading, and the kind of its labels."""
        if not widget.get_mapped():
            return
        if isinstance(widget, UNDESCRIBED) or (isinstance(widget, Gtk.Label) and widget.get_angle()):
            raise Undescribed(type(widget).__name__)
        outer = box_of(widget)
        own: Widget = {**around, "id": self.id_of(widget), "box": outer, "lines": [], "enabled": widget.is_sensitive()}
        if isinstance(widget, Gtk.Label):
            own["lines"] = label_lines(widget)
            if target := widget.get_mnemonic_widget():
                edited = isinstance(target, Gtk.ComboBox) and target.get_has_entry()
                own["labelFor"] = self.id_of(target.get_child() if edited else target)
            yield own
        elif value_of(widget) is not None:
            yield from self.describe_field(widget, own)
        elif isinstance(widget, Gtk.Button) and not isinstance(widget.get_parent(), Gtk.TreeView):
            yield self.describe_button(widget, own)
        elif isinstance(widget, Gtk.Scale):
            yield {**own, "kind": "icon"}
        elif isinstance(widget, Gtk.Image) and widget.get_storage_type() != Gtk.ImageType.EMPTY:
            w, h = widget.get_preferred_width()[0], widget.get_preferred_height()[0]
            w, h = w - widget.get_margin_start() - widget.get_margin_end(), min(h, outer["h"])
            middle = box(outer["x"] + (outer["w"] - w) / 2, outer["y"] + (outer["h"] - h) / 2, w, h)
            yield {**own, "kind": "icon", "box": middle}
        else:
            if isinstance(widget, Gtk.TreeView):
                yield from self.describe_list(widget, own)
            for child in children(widget):
                yield from self.describe(child, {**around, **self.passed_on(widget, child, around["clip"])})

    def passed_on(self, parent: Any, child: Any, clip: Box) -> Widget:
        if isinstance(parent, Gtk.ScrolledWindow):
            return {"clip": common(clip, box_of(parent))}
        if isinstance(parent, Gtk.Notebook) and parent.page_num(child) < 0:
            current = parent.get_tab_label(parent.get_nth_page(parent.get_current_page()))
            return {"kind": "tab", "checked": child is current}
        title = parent.get_label_widget() if isinstance(parent, Gtk.Frame | Gtk.Expander) else None
        if child is title and isinstance(parent, Gtk.Expander):
            return {"kind": "section", "checked": parent.get_expanded()}
        return {"heading": self.id_of(title)} if title and child is not title else {}

    def describe_button(self, button: Any, own: Widget) -> Widget:
        labels = [one for one in descendants(button) if isinstance(one, Gtk.Label) and one.get_mapped()]
        lines = [line for label in labels for line in label_lines(label)]
        bare = "close" if button.get_style_context().has_class("close") else "icon"
        kind = "link" if isinstance(button, Gtk.LinkButton) else "button" if lines else bare
        submits = isinstance(self.window, Gtk.Dialog) and self.window.get_response_for_widget(button) in SENDING
        return {**own, "kind": kind, "lines": lines, "submits": submits, "checked": False}

    def describe_list(self, view: Any, own: Widget) -> Iterator[Widget]:
        yield {**own, "kind": "list", "options": texts_of(view.get_model())}
        _, x, y = view.get_bin_window().get_origin()
        for row in view.get_model():
            cell = within(box(x, y, 0, 0), view.get_cell_area(row.path, view.get_column(0)))
            lines, checked = cell_lines(view, row[0], cell), view.get_selection().path_is_selected(row.path)
            yield {**own, "id": f"{own['id']}/{row.path}", "kind": "option", "lines": lines, "checked": checked}

    def describe_field(self, widget: Any, own: Widget) -> Iterator[Widget]:
        outer, inner = own["box"], [one for one in descendants(widget) if one.get_mapped()]
        icon: Widget = {**own, "kind": "icon", "id": f"{own['id']}/icon"}
        own.update({"name": Gtk.Buildable.get_name(widget) or "", "focused": any(one.has_focus() for one in inner)})
        own["clicked"] = widget is self.clicked
        if not isinstance(widget, Gtk.Entry | Gtk.TextView) or widget.get_editable():
            own["field"] = self.field_of(widget)
        if is_tick(widget):
            own["kind"] = "radio" if isinstance(widget, Gtk.RadioButton) else "checkbox"
            own["lines"] = [line for one in inner if isinstance(one, Gtk.Label) for line in label_lines(one)]
            own["box"] = outer if isinstance(widget, Gtk.Switch) else mark_of(widget)
            own["checked"] = widget.get_active()
        elif is_select(widget):
            cell = next(one for one in inner if isinstance(one, Gtk.CellView))
            lines = cell_lines(cell, str(value_of(widget)), box_of(cell))
            own.update({"kind": "select", "options": texts_of(widget.get_model()), "lines": lines})
            own["textClip"] = box_of(cell)
        elif isinstance(widget, Gtk.TextView):
            own.update({"kind": "area", "lines": view_lines(widget), "textClip": outer})
        else:
            text = within(outer, widget.get_text_area())
            own.update({"kind": "field", "lines": entry_lines(widget), "textClip": text})
            own["format"] = "text" if widget.get_visibility() else "password"
            own["limits"] = {"maxLength": widget.get_max_length()} if widget.get_max_length() else {}
            if isinstance(widget, Gtk.SpinButton):
                own.update({"format": "number", "limits": dict(zip(("min", "max"), widget.get_range(), strict=True))})
                # Its two buttons can take up more than half of it, so they are no part of the field.
                width = text["w"] + 2 * (text["x"] - outer["x"])
                own["box"], side = {**outer, "w": width}, (outer["w"] - width) / 2
                if widget.get_orientation() == Gtk.Orientation.VERTICAL:
                    raise Undescribed("an upright spin button")
                for left in (width, width + side):
                    yield {**icon, "box": {**outer, "x": outer["x"] + left, "w": side}}
        yield own

    def describe_menu(self, select: Any, menu: Any) -> Iterator[Widget]:
        for item, text in zip(menu.get_children(), texts_of(select.get_model()), strict=True):
            view, cell = item.get_parent_window().get_parent(), item.get_child()
            _, x, y = view.get_origin()
            yield {
                "id": self.id_of(item),
                "kind": "option",
                "optionOf": self.id_of(select),
                "box": box_of(item),
                "clip": box(x, y, view.get_width(), view.get_height()),
                "lines": cell_lines(cell, text, box_of(cell)),
                "enabled": True,
                "checked": item is menu.get_selected_item(),
            }

    def report(self) -> Report:
        settle()
        window = box_of(self.window) if self.window.get_mapped() else None
        widgets = list(self.describe(self.window, {"kind": "text", "clip": window})) if window else []
        values: dict[str, Value] = {}
        popup = None
        for widget in self.holders:
            value = value_of(widget)
            if not isinstance(widget, Gtk.RadioButton):
                values[self.id_of(widget)] = "" if value is None else value
            elif value:
                values[self.field_of(widget)] = self.id_of(widget)
            if is_select(widget) and widget.props.popup_shown:
                menu = Gtk.Menu.get_for_attach_widget(widget)[0]
                widgets += self.describe_menu(widget, menu)
                popup = drawn_box(menu)
        seen: Report = {
            "widgets": widgets,
            "values": values,
            "pressed": self.pressed,
            "window": window,
            "popup": popup,
            "scale": self.window.get_scale_factor(),
        }
        return seen


def serve(host: Host) -> None:
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, lambda *_: answer(host) or sys.exit())
    print("{}", flush=True)
    Gtk.main()


if __name__ == "__main__":
    serve(Host())
