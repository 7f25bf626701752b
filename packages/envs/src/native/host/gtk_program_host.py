"""Shows one invented program after another in GTK, and reports its widgets and its state."""

from collections.abc import Iterator
from typing import Any

import gi

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})

from gi.repository import Gdk, Gtk  # noqa: E402
from gtk_host import Host, descendants, is_select, serve, settle  # noqa: E402
from gtk_program import Program, Spec  # noqa: E402
from gtk_text import box_of, cell_lines, drawn_box, within  # noqa: E402
from wire import Look, Widget, box, common  # noqa: E402

EXPANDER = 16


def rows_of(view: Any, rows: Any) -> Iterator[Any]:
    for row in rows:
        yield row
        if view.row_expanded(row.path):
            yield from rows_of(view, row.iterchildren())


class ProgramHost(Host):
    program: Program

    def close(self) -> None:
        for window in Gtk.Window.list_toplevels():
            if isinstance(window.get_child(), Gtk.Menu):
                window.get_child().destroy()
        super().close()

    def id_of(self, widget: Any) -> str:
        return str(self.program.specs.get(widget, {}).get("id", ""))

    def show(self, described: Spec, icons: dict[str, str], look: Look, style: Spec) -> None:
        self.close()
        self.dress(look)
        self.program = Program(described, icons, style)
        window, screen = self.program.window, Gdk.get_default_root_window()
        if look["titled"]:
            window.set_titlebar(Gtk.HeaderBar(title=window.get_title(), show_close_button=True, has_subtitle=False))
        spare_x, spare_y = screen.get_width() * style["spare"], screen.get_height() * style["spare"]
        window.set_default_size(screen.get_width() - spare_x - 10, screen.get_height() - spare_y - 80)
        window.move(int(spare_x * look["x"]), int(spare_y * look["y"]))
        window.show_all()
        settle()
        window.get_window().focus(Gdk.CURRENT_TIME)
        window.set_focus(None)
        for dialog in described["dialogs"]:
            if dialog.get("open"):
                self.program.open_dialog(dialog["id"], {})

    def describe(self, widget: Any, around: Widget) -> Iterator[Widget]:
        spec = self.program.specs.get(widget, {})
        if spec.get("type") == "button" and spec.get("look") in {"bare", "flat"} and widget.get_mapped():
            # It has no outline, so only its caption and its icon are there to be found.
            for one in self.describe(widget.get_child(), {**around, "kind": "link"}):
                yield {**one, "id": spec["id"]} if (one["kind"] == "link") == ("text" in spec) else one
        elif not isinstance(widget, Gtk.MenuItem):
            for one in super().describe(widget, around):
                pictured = one["kind"] == "icon" and isinstance(widget, Gtk.Button | Gtk.Image)
                icons = (
                    [self.program.pictures[part] for part in descendants(widget) if part in self.program.pictures]
                    if pictured
                    else []
                )
                yield {**one, "icon": icons[0]} if icons else one
        elif widget.get_mapped() and widget.get_child():
            kind = "tab" if isinstance(widget.get_parent(), Gtk.MenuBar) else "option"
            unfolded = bool(widget.get_submenu() and widget.get_submenu().get_mapped())
            for one in self.describe(widget.get_child(), around):
                caption = one["kind"] == "text" and not one["id"]
                yield {**one, "id": self.id_of(widget), "kind": kind, "checked": unfolded} if caption else one

    def describe_list(self, view: Any, own: Widget) -> Iterator[Widget]:
        _, x, y = view.get_bin_window().get_origin()
        for row in rows_of(view, view.get_model()):
            spec, tree = row[0], row[0]["type"] == "node"
            checked = view.row_expanded(row.path) if tree else view.get_selection().path_is_selected(row.path)
            for at, column in enumerate(view.get_columns()):
                cell = within(box(x, y, 0, 0), view.get_cell_area(row.path, column))
                indent = column.cell_get_position(column.get_cells()[-1])[0]
                lines = cell_lines(view, row[at + 2], {**cell, "x": cell["x"] + indent})
                name = spec["children"][at]["id"] if spec["type"] == "row" else spec["id"]
                yield {**own, "id": name, "kind": "section" if tree else "option", "lines": lines, "checked": checked}
            middle = cell["y"] + cell["h"] / 2
            if tree and spec.get("icon"):
                side = self.program.style["icon"]
                place = box(cell["x"] + (indent - side) / 2, middle - side / 2, side, side)
                yield {**own, "id": "", "kind": "icon", "icon": spec["icon"], "box": place}
            if tree and "children" in spec:
                place = box(cell["x"] - EXPANDER - 2, middle - EXPANDER / 2, EXPANDER, EXPANDER)
                icon = "chevron down" if checked else "chevron right"
                yield {**own, "id": spec["children"][0]["id"], "kind": "icon", "icon": icon, "box": place}

    def state(self) -> Spec:
        settle()
        program, specs = self.program, self.program.specs
        layers = [program.window, *([program.dialog] if program.dialog else []), *program.menus]
        covers = [drawn_box(one) if isinstance(one, Gtk.Menu) else box_of(one) for one in layers[1:]]
        screen = Gdk.get_default_root_window()
        whole = box(0, 0, screen.get_width(), screen.get_height())
        widgets = [
            one
            for layer, top in enumerate(layers)
            for one in self.describe(top, {"kind": "text", "clip": common(whole, box_of(top)), "layer": layer})
        ]
        shown = [spec["id"] for one, spec in specs.items() if spec.get("type") in {"pane", "menu"} and one.get_mapped()]
        for select in [one for one in specs if is_select(one) and one.props.popup_shown]:
            menu, listed = Gtk.Menu.get_for_attach_widget(select)[0], specs[select]["menu"]
            options = zip(self.describe_menu(select, menu), listed["children"], strict=True)
            widgets += [{**one, "id": item["id"], "layer": len(layers)} for one, item in options]
            covers.append(drawn_box(menu))
            shown.append(listed["id"])
        shown += [one["id"] for one in widgets if one["kind"] == "section" and one["checked"]]
        dialog = next((spec["id"] for spec in specs.values() if spec.get("type") == "dialog"), None)
        focus = (program.dialog or program.window).get_focus()
        turn = program.scroller.get_vadjustment()
        return {
            "widgets": widgets,
            "covers": covers,
            "window": box_of(program.window),
            "main": box_of(program.scroller),
            "more": turn.get_value() + turn.get_page_size() < turn.get_upper() - 40,
            "open": shown + ([dialog] if dialog else []),
            "dialog": dialog and {"id": dialog, **({"opener": program.opener["id"]} if program.opener else {})},
            "changed": program.changed,
            "inputs": program.inputs,
            "typing": program.typing if focus and self.id_of(focus) == program.typing else "",
            "scale": program.window.get_scale_factor(),
        }


if __name__ == "__main__":
    serve(ProgramHost())
