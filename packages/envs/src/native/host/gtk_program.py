"""Builds a program's description, of `subtasks/program.ts`, from GTK's own widgets, and keeps what is done to it."""

from typing import Any

from gi.repository import Gdk, GdkPixbuf, Gtk, Pango
from wire import Value

Spec = dict[str, Any]

ROWS = {"line", "toolbar", "body", "status"}
KEY_NAMES = {"RETURN": "ENTER", "ISO_LEFT_TAB": "TAB", "PRIOR": "PAGE_UP", "NEXT": "PAGE_DOWN"}
MODIFIERS = {
    "CTRL": Gdk.ModifierType.CONTROL_MASK,
    "ALT": Gdk.ModifierType.MOD1_MASK,
    "SHIFT": Gdk.ModifierType.SHIFT_MASK,
}
EDITING = {"CTRL_A", "BACKSPACE", "DELETE", "HOME", "END", "LEFT", "RIGHT"}


class Program:
    def __init__(self, described: Spec, icons: dict[str, str], style: Spec) -> None:
        self.dialogs = {one["id"]: one for one in described["dialogs"]}
        self.icons, self.style = icons, style
        self.specs: dict[Any, Spec] = {}
        self.made: dict[str, Any] = {}
        self.pictures: dict[Any, str] = {}
        self.pixbufs: dict[str, Any] = {}
        self.removers: dict[str, Any] = {}
        self.menus: list[Any] = []
        self.inputs: list[Spec] = []
        self.changed: dict[str, Value] = {}
        self.dialog: Any = None
        self.opener: Spec = {}
        self.about = self.typing = ""
        self.status: Any = None
        self.window = Gtk.Window(title=described["root"]["text"])
        self.window.connect("key-press-event", self.key)
        self.window.connect("delete-event", lambda *_: True)
        self.window.add(self.build(described["root"]))

    def log(self, how: str, name: str, at: str | None = None) -> None:
        self.inputs.append({"how": how, "id": name, "changed": dict(self.changed), **({"at": at} if at else {})})

    def set(self, spec: Spec, value: Value) -> None:
        self.changed[spec["id"]] = value
        if value == spec["value"]:
            del self.changed[spec["id"]]

    def activate(self, spec: Spec, how: str = "single") -> None:
        self.typing = ""
        self.log(how, spec["id"], self.opener.get("id"))
        effect = spec.get("effect", {}) if how == ("double" if spec["type"] == "row" else "single") else {}
        self.about = effect.get("about", self.about)
        if "shows" in spec:
            self.show(self.made[spec["shows"]])
        asked = self.opener.get("effect", {}) if effect.get("ends") == "accept" else {}
        if "ends" in effect:
            self.close_dialog(effect["ends"] == "accept")
        if "opens" in effect:
            self.open_dialog(effect["opens"], spec)
            return
        self.removers.pop((asked or effect).get("removes", ""), lambda: None)()
        self.say(asked.get("says") or effect.get("says"))

    def say(self, text: str | None) -> None:
        if text and self.status:
            self.status.set_text(text)

    def show(self, pane: Any) -> None:
        for other in pane.get_parent().get_children():
            if self.specs.get(other, {}).get("type") == "pane":
                other.hide()
        self.fill(pane)
        self.scroller.get_vadjustment().set_value(0)

    def fill(self, pane: Any) -> None:
        if not pane.get_children():
            self.pack(pane, self.specs[pane].get("children", []))
        for child in pane.get_children():
            child.show_all()
        pane.show()

    def open_dialog(self, name: str, opener: Spec) -> None:
        self.opener = opener
        self.dialog = Gtk.Window(transient_for=self.window, modal=True, decorated=False, default_width=420)
        self.dialog.add(Gtk.Frame(child=self.build(self.dialogs[name])))
        self.dialog.connect("key-press-event", self.key)
        (x, y), (w, h) = self.window.get_position(), self.window.get_size()
        self.dialog.move(x + w // 2 - 210, y + h // 4)
        self.dialog.show_all()
        self.dialog.get_window().focus(Gdk.CURRENT_TIME)

    def close_dialog(self, accepted: bool) -> None:
        if not self.dialog:
            return
        for widget, spec in list(self.specs.items()):
            if widget.get_toplevel() is self.dialog:
                del self.specs[widget]
                if not accepted:
                    self.changed.pop(spec["id"], None)
        self.dialog.destroy()
        self.dialog, self.opener = None, {}
        self.window.get_window().focus(Gdk.CURRENT_TIME)

    def key(self, window: Any, event: Any) -> bool:
        bare = (Gdk.keyval_name(event.keyval) or "").upper()
        held = [name for name, mask in MODIFIERS.items() if event.state & mask]
        name, focus = "_".join([*held, KEY_NAMES.get(bare, bare)]), self.specs.get(window.get_focus(), {})
        typed = focus if focus.get("type") in {"field", "editor"} else {}
        character = Gdk.keyval_to_unicode(event.keyval) >= ord(" ") and bare != "DELETE" and held in ([], ["SHIFT"])
        if event.is_modifier or bare.endswith(("_L", "_R")) or (character and (typed or bare != "SPACE")):
            return False
        accepts = [spec for spec in self.specs.values() if spec.get("effect", {}).get("ends") == "accept"]
        if name == "ENTER" and accepts:
            self.activate(accepts[0])
            return True
        self.log("key", name, typed.get("id"))
        if name == "ESCAPE":
            self.close_dialog(False)
        self.say("Saved" if name == "CTRL_S" else "3 results" if name == "ENTER" and typed else None)
        return not (typed and name in EDITING)

    def pixbuf(self, icon: str) -> Any:
        if icon not in self.pixbufs:
            ink = self.window.get_style_context().get_color(Gtk.StateFlags.NORMAL).to_string()
            loader = GdkPixbuf.PixbufLoader.new_with_type("svg")
            loader.set_size(self.style["icon"], self.style["icon"])
            loader.write(self.icons[icon].replace("currentColor", ink).encode())
            loader.close()
            self.pixbufs[icon] = loader.get_pixbuf()
        return self.pixbufs[icon]

    def image(self, icon: str) -> Any:
        image = Gtk.Image.new_from_pixbuf(self.pixbuf(icon))
        self.pictures[image] = icon
        return image

    def pack(self, box: Any, specs: list[Spec]) -> Any:
        for spec in specs:
            grows = spec["type"] in {"gap", "body", "main"}
            box.pack_start(self.build(spec), grows, True, 0)
        return box

    def build(self, spec: Spec) -> Any:
        widget = getattr(self, f"build_{spec['type']}", self.build_box)(spec)
        if spec["id"] not in self.made or self.made[spec["id"]] not in self.specs:
            self.keep(widget, spec)
        widget.set_sensitive(not spec.get("disabled"))
        return widget

    def keep(self, widget: Any, spec: Spec) -> Any:
        self.specs[widget], self.made[spec["id"]] = spec, widget
        return widget

    def build_box(self, spec: Spec) -> Any:
        kind, children, gap = spec["type"], spec.get("children", []), self.style["gap"]
        if spec.get("look") == "notebook":
            return self.build_notebook(*children)
        tight = kind in {"window", "bars", "body", "toolbar"} or spec.get("look") == "split"
        way = Gtk.Orientation.HORIZONTAL if kind in ROWS else Gtk.Orientation.VERTICAL
        box = self.pack(Gtk.Box(orientation=way, spacing=1 if tight else gap), children)
        box.props.margin = {"dialog": 14, "toolbar": 3, "status": 3}.get(kind, 0)
        if kind == "status":
            self.status = box.get_children()[0]
        return box

    def build_pane(self, spec: Spec) -> Any:
        pane = self.keep(
            Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=self.style["gap"], no_show_all=True), spec
        )
        if spec.get("open"):
            self.fill(pane)
        return pane

    def build_main(self, spec: Spec) -> Any:
        content = self.build_box(spec)
        content.props.margin = self.style["gap"]
        # The viewport that it would make for itself jumps to whatever takes the focus.
        self.scroller = Gtk.ScrolledWindow(child=Gtk.Viewport(child=content), overlay_scrolling=False)
        self.scroller.set_policy(Gtk.PolicyType.NEVER, Gtk.PolicyType.AUTOMATIC)
        return self.scroller

    def build_sidebar(self, spec: Spec) -> Any:
        side = Gtk.ScrolledWindow(
            child=self.build(spec["children"][0]), width_request=190, shadow_type=Gtk.ShadowType.IN
        )
        side.set_policy(Gtk.PolicyType.NEVER, Gtk.PolicyType.EXTERNAL)
        return side

    def build_card(self, spec: Spec) -> Any:
        content = self.build_box(spec)
        content.props.margin = self.style["gap"]
        return content if spec.get("look") else Gtk.Frame(child=content)

    def build_notebook(self, tabs: Spec, *panes: Spec) -> Any:
        notebook = Gtk.Notebook()
        for tab, pane in zip(tabs["children"], panes, strict=True):
            page = self.build({**pane, "open": True})
            page.props.margin = self.style["gap"]
            notebook.append_page(page, self.keep(Gtk.Label(label=tab["text"]), tab))
        notebook.set_current_page(next(at for at, pane in enumerate(panes) if pane["open"]))
        notebook.connect("switch-page", lambda _, __, at: self.log("single", tabs["children"][at]["id"]))
        return notebook

    def build_text(self, spec: Spec) -> Any:
        label = self.keep(Gtk.Label(label=spec["text"].replace("{}", self.about), xalign=0), spec)
        if spec.get("look") in {"title", "heading", "strong"}:
            label.set_attributes(Pango.AttrList.from_string("0 -1 weight bold"))
        if spec.get("look") == "muted":
            label.get_style_context().add_class("dim-label")
        if spec.get("look") == "label":
            label.set_size_request(130, -1)
        if "of" not in spec:
            return label
        around = Gtk.EventBox(child=label)
        around.connect("button-press-event", lambda *_: self.made[spec["of"]].activate())
        return around

    def build_rule(self, _: Spec) -> Any:
        return Gtk.Separator(margin=3)

    def build_tick(self, spec: Spec) -> Any:
        # Without a child, some themes draw the mark elsewhere.
        tick = Gtk.Switch() if spec["look"] == "switch" else Gtk.CheckButton(child=Gtk.Box())
        tick.set_active(spec["value"])
        tick.props.valign, tick.props.halign = Gtk.Align.CENTER, Gtk.Align.START
        tick.connect("notify::active", lambda *_: self.set(spec, tick.get_active()))
        return tick

    def build_field(self, spec: Spec) -> Any:
        entry = (Gtk.SearchEntry if spec.get("look") == "search" else Gtk.Entry)(text=spec["value"], width_chars=24)
        entry.props.placeholder_text, entry.props.halign, entry.props.valign = (
            spec.get("hint"),
            Gtk.Align.START,
            Gtk.Align.CENTER,
        )
        entry.connect("changed", lambda _: self.set(spec, entry.get_text()))
        entry.connect("button-press-event", lambda *_: setattr(self, "typing", spec["id"]))
        return entry

    def build_editor(self, spec: Spec) -> Any:
        view = self.keep(
            Gtk.TextView(height_request=300 if spec.get("look") else 90, left_margin=4, top_margin=4), spec
        )
        view.get_buffer().connect("changed", lambda buffer: self.set(spec, buffer.props.text))
        view.connect("button-press-event", lambda *_: setattr(self, "typing", spec["id"]))
        return Gtk.Frame(child=view)

    def build_select(self, spec: Spec) -> Any:
        select, options = Gtk.ComboBoxText(halign=Gtk.Align.START), [one["text"] for one in spec["menu"]["children"]]
        for text in options:
            select.append_text(text)
        select.set_active(options.index(spec["value"]))
        select.connect("changed", lambda _: self.set(spec, select.get_active_text()))
        return select

    def build_button(self, spec: Spec) -> Any:
        look = spec.get("look")
        if look == "select":
            return self.build_select(spec)
        face = Gtk.Box(spacing=4, halign=Gtk.Align.CENTER)
        for part in [spec.get("icon") and self.image(spec["icon"]), spec.get("text") and Gtk.Label(label=spec["text"])]:
            if part:
                face.add(part)
        if "menu" in spec and "text" in spec:
            face.add(self.image("chevron down"))
        button = Gtk.LinkButton() if look == "link" else Gtk.Button()
        button.add(face)
        button.props.valign, button.props.halign, button.props.can_focus = Gtk.Align.CENTER, Gtk.Align.START, False
        named = {"bare": "flat", "flat": "flat", "primary": "suggested-action", "danger": "destructive-action"}
        button.get_style_context().add_class(named.get(look or "", "plain"))
        if "text" not in spec:
            button.get_style_context().add_class("image-button")
        if look == "link":
            button.connect("activate-link", lambda _: True)
        if "menu" in spec:
            button.connect("button-press-event", lambda _, event: self.pop_up(spec, "single", event, button))
        else:
            button.connect("clicked", lambda _: self.activate(spec))
        return button

    def pop_up(self, owner: Spec, how: str, event: Any, under: Any = None) -> bool:
        self.log(how, owner["id"])
        menu = self.build_menu(owner["menu" if under else "context"])
        if under:
            menu.popup_at_widget(under, Gdk.Gravity.SOUTH_WEST, Gdk.Gravity.NORTH_WEST, event)
        else:
            menu.popup_at_pointer(event)
        return True

    def build_menu(self, spec: Spec) -> Any:
        menu = self.keep(Gtk.Menu(), spec)
        for child in spec["children"]:
            menu.append(Gtk.SeparatorMenuItem() if child["type"] == "rule" else self.build_item(child))
        menu.connect("map", self.menus.append)
        menu.connect("unmap", self.menus.remove)
        menu.show_all()
        return menu

    def build_item(self, spec: Spec) -> Any:
        item = self.keep(Gtk.MenuItem(sensitive=not spec.get("disabled")), spec)
        face = Gtk.Box(spacing=6)
        if spec.get("icon"):
            face.add(self.image(spec["icon"]))
        face.add(Gtk.Label(label=spec["text"]))
        if spec.get("hint"):
            face.pack_end(
                self.build_text({"id": f"{spec['id']}/hint", "text": spec["hint"], "look": "muted"}), False, False, 0
            )
            face.set_spacing(12)
        item.add(face)
        if "menu" in spec:
            item.set_submenu(self.build_menu(spec["menu"]))
        item.connect("activate", lambda _: self.activate(spec))
        return item

    def build_menubar(self, spec: Spec) -> Any:
        bar = Gtk.MenuBar()
        for title in spec["children"]:
            bar.append(self.build_item(title))
        return bar

    def build_table(self, spec: Spec) -> Any:
        head, *rows = spec["children"]
        if spec["look"] == "files":
            return self.build_view(rows, [one["text"] for one in head["children"]])
        grid = Gtk.Grid(row_spacing=3, column_spacing=2 * self.style["gap"] + 8)
        for top, row in enumerate([head, *rows]):
            cells = [self.build({**cell, "look": "strong"} if row is head else cell) for cell in row["children"]]
            for left, cell in enumerate(cells):
                grid.attach(cell, left, top, 1, 1)
            self.removers[row["id"]] = lambda cells=cells: [cell.hide() for cell in cells]
        return grid

    def build_tree(self, spec: Spec) -> Any:
        return self.build_view(spec["children"])

    build_nav = build_tree

    def build_view(self, rows: list[Spec], titles: list[str] | None = None) -> Any:
        """The first column of its model has each row's description, the second its icon, and the others its texts."""
        store = Gtk.TreeStore(object, GdkPixbuf.Pixbuf, *[str for _ in titles or [""]])
        branches = any(row["type"] == "node" for row in rows)
        view = Gtk.TreeView(model=store, headers_visible=bool(titles), show_expanders=branches, enable_search=False)
        for at, title in enumerate(titles or [""]):
            column = Gtk.TreeViewColumn(title)
            column.set_min_width(140 if titles else -1)
            for cell, source in [(Gtk.CellRendererPixbuf(), {"pixbuf": 1})] * (at == 0) + [
                (Gtk.CellRendererText(), {"text": at + 2})
            ]:
                column.pack_start(cell, False)
                column.set_attributes(cell, **source)
            view.append_column(column)

        def add(row: Spec, parent: Any) -> None:
            texts = [one["text"] for one in row["children"]] if titles else [row["text"]]
            at = store.append(parent, [row, self.pixbuf(row["icon"]) if row.get("icon") else None, *texts])
            self.removers[row["id"]] = lambda: store.remove(at)
            for inner in [] if titles else row.get("children", [])[1:]:
                add(inner, at)
            if row.get("open"):
                view.expand_row(store.get_path(at), False)

        for row in rows:
            add(row, None)
        view.connect("button-press-event", self.press_row)
        return view

    def press_row(self, view: Any, event: Any) -> bool:
        hit = view.get_path_at_pos(int(event.x), int(event.y))
        if not hit or event.window is not view.get_bin_window():
            return False
        row = view.get_model()[hit[0]][0]
        if event.button != Gdk.BUTTON_SECONDARY:
            self.activate(row, "double" if event.type == Gdk.EventType.DOUBLE_BUTTON_PRESS else "single")
            return False
        view.get_selection().select_path(hit[0])
        return "context" in row and self.pop_up(row, "right", event)
