"""Shows one Qt dialog after another, and reports its widgets."""

import sys
import time
from collections.abc import Iterator
from typing import Any

from PyQt6 import QtWidgets as W
from PyQt6 import sip
from PyQt6.QtCore import QEvent, QObject, QSocketNotifier, QStringListModel, Qt
from PyQt6.QtGui import QColor, QFont, QIcon, QPalette, QTextDocumentFragment
from qt_files import build
from qt_text import LEFT, Align, aligned_lines, box_of, caption, entry_lines, view_lines
from wire import Content, Look, Report, Undescribed, Value, Widget, answer, common, number

Role, Part, Control = W.QDialogButtonBox.ButtonRole, W.QStyle.SubElement, W.QStyle.SubControl
Area = W.QTextEdit | W.QPlainTextEdit
UNDESCRIBED = (W.QCalendarWidget, W.QToolBox, W.QLCDNumber, W.QCommandLinkButton, W.QDockWidget, W.QWizard)
FRAME_S = 0.012


def is_select(widget: Any) -> bool:
    return isinstance(widget, W.QComboBox) and not widget.isEditable()


def is_tick(widget: Any) -> bool:
    return isinstance(widget, W.QCheckBox | W.QRadioButton) or (
        isinstance(widget, W.QGroupBox) and widget.isCheckable()
    )


def entry_of(widget: Any) -> Any:
    if isinstance(widget, W.QAbstractSpinBox | W.QComboBox):
        return widget.findChild(W.QLineEdit)
    return widget if isinstance(widget, W.QLineEdit) else None


def texts_of(model: Any) -> list[str]:
    return [model.index(row, 0).data() or "" for row in range(model.rowCount())]


def value_of(widget: Any) -> Value | None:
    if is_tick(widget):
        return bool(widget.isChecked())
    if isinstance(widget, W.QComboBox):
        return str(widget.currentText())
    if isinstance(widget, Area):
        return str(widget.toPlainText())
    if isinstance(widget, W.QSpinBox | W.QDoubleSpinBox):
        return number(widget.cleanText())
    return widget.text() if entry_of(widget) else None


def children(widget: Any) -> list[Any]:
    """A control's own parts are left out."""
    whole = isinstance(widget, W.QAbstractItemView) or (value_of(widget) is not None and not is_tick(widget))
    return [] if whole else [one for one in widget.children() if one.isWidgetType() and not one.isWindow()]


def descendants(widget: Any) -> Iterator[Any]:
    yield widget
    for child in children(widget):
        yield from descendants(child)


def make_plain(widget: Any) -> None:
    """Takes out what would move text to a place that cannot be worked out: markup, icons beside it and style sheets."""
    widget.setToolTip("")
    widget.setStyleSheet("")
    if isinstance(widget, W.QLabel):
        if Qt.mightBeRichText(widget.text()) or widget.textFormat() == Qt.TextFormat.RichText:
            widget.setText(QTextDocumentFragment.fromHtml(widget.text()).toPlainText())
        widget.setTextFormat(Qt.TextFormat.PlainText)
        widget.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        widget.setIndent(0)
        widget.setMargin(0)
    elif isinstance(widget, W.QToolButton) and widget.text() in {"", "..."}:
        widget.setIcon(widget.style().standardIcon(W.QStyle.StandardPixmap(20 + len(widget.objectName()) % 30)))
        widget.setText("")
    elif isinstance(widget, W.QAbstractButton):
        widget.setIcon(QIcon())
    elif isinstance(widget, Area):
        text = widget.toPlainText()
        widget.clear()
        widget.setPlainText(text)
        widget.setPlaceholderText("")
    elif isinstance(widget, W.QComboBox):
        widget.setSizeAdjustPolicy(W.QComboBox.SizeAdjustPolicy.AdjustToContents)
        widget.setItemDelegate(W.QStyledItemDelegate(widget))
        widget.setPlaceholderText("")
    elif isinstance(widget, W.QListWidget):
        widget.clear()
        widget.setViewMode(W.QListView.ViewMode.ListMode)
    elif isinstance(widget, W.QTableView | W.QTreeView):
        widget.model() and widget.model().removeRows(0, widget.model().rowCount())
        for header in widget.findChildren(W.QHeaderView):
            header.hide()
    elif isinstance(widget, W.QTabWidget):
        widget.setTabPosition(W.QTabWidget.TabPosition.North)
        widget.setElideMode(Qt.TextElideMode.ElideNone)
        widget.setTabsClosable(False)
    elif isinstance(widget, W.QProgressBar):
        widget.setTextVisible(False)
    elif isinstance(widget, W.QMenuBar | W.QToolBar):
        widget.hide()


def settle() -> None:
    for _ in range(3):
        W.QApplication.sync()
        time.sleep(FRAME_S)
    W.QApplication.sync()


class Host(QObject):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.window: Any = None
        self.close()

    def close(self) -> None:
        if self.window:
            sip.delete(self.window)
        self.window = None
        self.ids: dict[Any, str] = {}
        self.holders: list[Any] = []
        self.pressed: list[str] = []
        self.closers: list[str] = []
        self.clicked: Any = None
        W.QApplication.sync()

    def id_of(self, widget: Any) -> str:
        return self.ids.setdefault(widget, f"{widget.objectName()}-{len(self.ids)}")

    def field_of(self, widget: Any) -> str:
        if isinstance(widget, W.QRadioButton):
            return f"{self.id_of(widget.group() or widget.parent())}/choice"
        return self.id_of(widget)

    def eventFilter(self, watched: Any, event: Any) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.clicked = watched
        return False

    def open(self, file: str, _index: int, look: Look) -> Report:
        self.close()
        self.look, (style, colour) = look, look["theme"].split()
        font = QFont(look["font"])
        font.setPointSizeF(look["points"])
        W.QApplication.setStyle(style)
        W.QApplication.setPalette(QPalette(QColor(colour)))
        W.QApplication.setFont(font)
        self.window = build(file)
        self.window.setModal(False)
        for widget in list(descendants(self.window)):
            # This also keeps its wrapper, and the slots on that, from the garbage collector.
            self.id_of(widget)
            make_plain(widget)
            if isinstance(widget, W.QCheckBox):
                widget.setTristate(False)
            elif isinstance(widget, W.QTabWidget):
                widget.setCurrentIndex(int(look["page"] * widget.count()))
            elif isinstance(widget, W.QAbstractButton) and not widget.isCheckable():
                widget.clicked.connect(lambda _, button=widget: self.press(button))
            elif typed := widget.viewport() if isinstance(widget, Area) else entry_of(widget):
                typed.installEventFilter(self)
        self.holders = [widget for widget in descendants(self.window) if value_of(widget) is not None]
        self.window.show()
        return self.report()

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
            widget, value, options = widgets[name], content.get("value"), content.get("options", [])
            if isinstance(widget, W.QComboBox | W.QListWidget):
                widget.addItems(options)
            elif isinstance(widget, W.QListView):
                widget.setModel(QStringListModel(options, widget))
            if "chosen" in content:
                at = content["chosen"]
                widget.setCurrentIndex(at if is_select(widget) else widget.model().index(at, 0))
            elif isinstance(value, bool):
                widget.setChecked(value)
            elif value is not None:
                widget.setPlainText(value) if isinstance(widget, Area) else entry_of(widget).setText(value)
        settle()
        screen, size = self.window.screen().size(), self.window.size().expandedTo(self.window.sizeHint())
        width = min(int(size.width() * self.look["stretch"]), screen.width() - 40)
        self.window.resize(width, min(size.height(), screen.height() - 40))
        spare = screen - self.window.size()
        x, y = (spare.width() - 4) * self.look["x"], (spare.height() - 30) * self.look["y"]
        self.window.move(max(0, int(x)), max(0, int(y)))
        self.window.activateWindow()
        return self.report()

    def describe(self, widget: Any, around: Widget) -> Iterator[Widget]:
        """`around` has what its ancestors decide: its clip and its heading."""
        if not widget.isVisible():
            return
        if isinstance(widget, UNDESCRIBED):
            raise Undescribed(type(widget).__name__)
        outer = box_of(widget)
        around = {**around, "clip": common(around["clip"], outer)}
        own: Widget = {**around, "id": self.id_of(widget), "box": outer, "lines": [], "enabled": widget.isEnabled()}
        if isinstance(widget, W.QGroupBox):
            yield self.describe_group(widget, own)
            around = {**around, "heading": own["id"]} if widget.title() else around
        elif isinstance(widget, W.QLabel):
            buddy = widget.buddy()
            text = widget.text() if buddy is None else caption(widget.text())
            area = box_of(widget, widget.contentsRect())
            own["lines"] = aligned_lines(widget, text, area, widget.alignment(), widget.wordWrap())
            yield own if buddy is None else {**own, "labelFor": self.id_of(buddy)}
        elif value_of(widget) is not None:
            yield self.describe_field(widget, own)
        elif isinstance(widget, W.QAbstractButton):
            lines = aligned_lines(widget, caption(widget.text()), outer, Align.AlignCenter)
            holder = widget.parent()
            role = holder.buttonRole(widget) if isinstance(holder, W.QDialogButtonBox) else None
            submits = role in {Role.AcceptRole, Role.ApplyRole, Role.YesRole}
            yield {**own, "kind": "button" if lines else "icon", "lines": lines, "submits": submits}
        elif isinstance(widget, W.QTabBar):
            for at in range(widget.count()):
                area = box_of(widget, widget.tabRect(at))
                lines = aligned_lines(widget, caption(widget.tabText(at)), area, Align.AlignCenter)
                yield {**own, "kind": "tab", "lines": lines, "checked": at == widget.currentIndex()}
        elif isinstance(widget, W.QListView):
            yield {**own, "kind": "list", "options": texts_of(widget.model()) if widget.model() else []}
            yield from self.describe_rows(widget, own)
        elif isinstance(widget, W.QAbstractItemView | W.QSlider):
            yield {**own, "kind": "icon" if isinstance(widget, W.QSlider) else "list"}
        for child in children(widget):
            yield from self.describe(child, around)

    def describe_rows(self, view: Any, own: Widget) -> Iterator[Widget]:
        inset = view.style().pixelMetric(W.QStyle.PixelMetric.PM_FocusFrameHMargin) + 1
        clip = common(own["clip"], box_of(view.viewport()))
        for row, text in enumerate(texts_of(view.model()) if view.model() else []):
            index = view.model().index(row, 0)
            area = box_of(view.viewport(), view.visualRect(index))
            lines = aligned_lines(view, text, {**area, "x": area["x"] + inset}, LEFT)
            for line in lines:
                line["inexact"] = line["box"]["w"] > area["w"] - 2 * inset
            seen: Widget = {"box": area, "clip": clip, "lines": lines}
            checked = view.selectionModel().isSelected(index)
            yield {**own, **seen, "id": f"{own['id']}/{row}", "kind": "option", "checked": checked}

    def describe_group(self, group: Any, own: Widget) -> Widget:
        option = W.QStyleOptionGroupBox()
        group.initStyleOption(option)
        mark, title = (
            box_of(group, group.style().subControlRect(W.QStyle.ComplexControl.CC_GroupBox, option, part, group))
            for part in (Control.SC_GroupBoxCheckBox, Control.SC_GroupBoxLabel)
        )
        align = LEFT if self.look["theme"].startswith("Fusion") else Align.AlignCenter
        own["lines"] = aligned_lines(group, caption(group.title()), title, align)
        if not group.isCheckable():
            return own
        return {**own, "kind": "checkbox", "box": mark, "field": own["id"], "checked": group.isChecked()}

    def describe_field(self, widget: Any, own: Widget) -> Widget:
        entry, style = entry_of(widget), widget.style()
        typed = widget.viewport() if isinstance(widget, Area) else entry
        own.update({"name": widget.objectName(), "focused": widget.hasFocus(), "clicked": typed is self.clicked})
        if not isinstance(widget, W.QDateTimeEdit) and not (typed and (entry or widget).isReadOnly()):
            own["field"] = self.field_of(widget)
        if is_tick(widget):
            radio, option = isinstance(widget, W.QRadioButton), W.QStyleOptionButton()
            widget.initStyleOption(option)
            mark, text = (
                box_of(widget, style.subElementRect(Part[f"SE_{'RadioButton' if radio else 'CheckBox'}{part}"], option))
                for part in ("Indicator", "Contents")
            )
            lines = aligned_lines(widget, caption(widget.text()), text, LEFT)
            kind = "radio" if radio else "checkbox"
            return {**own, "kind": kind, "box": mark, "lines": lines, "checked": widget.isChecked()}
        if is_select(widget):
            option = W.QStyleOptionComboBox()
            widget.initStyleOption(option)
            area = style.subControlRect(W.QStyle.ComplexControl.CC_ComboBox, option, Control.SC_ComboBoxEditField)
            text = box_of(widget, area.adjusted(1, 0, -1, 0))
            lines = aligned_lines(widget, widget.currentText(), text, LEFT)
            return {**own, "kind": "select", "options": texts_of(widget.model()), "lines": lines, "textClip": text}
        if isinstance(widget, Area):
            return {**own, "kind": "area", "lines": view_lines(widget), "textClip": box_of(typed)}
        own["kind"] = "date" if isinstance(widget, W.QDateTimeEdit) else "field"
        own.update({"lines": entry_lines(entry), "textClip": box_of(entry)})
        if isinstance(widget, W.QSpinBox | W.QDoubleSpinBox):
            return {**own, "format": "number", "limits": {"min": widget.minimum(), "max": widget.maximum()}}
        hidden = entry.echoMode() != W.QLineEdit.EchoMode.Normal
        return {**own, "format": "password" if hidden else "text", "limits": {"maxLength": entry.maxLength()}}

    def report(self) -> Report:
        settle()
        window = box_of(self.window) if self.window.isVisible() else None
        widgets = list(self.describe(self.window, {"kind": "text", "clip": window})) if window else []
        values: dict[str, Value] = {}
        popup = None
        for widget in self.holders:
            value, field = value_of(widget), self.field_of(widget)
            if isinstance(widget, W.QRadioButton):
                value = self.id_of(widget) if value else values.get(field, "")
            values[field] = "" if value is None else value
            if isinstance(widget, W.QComboBox) and widget.view().isVisible():
                popup = box_of(widget.view().window())
                widgets += self.describe_rows(widget.view(), {"id": field, "optionOf": field, "clip": popup})
        scale = self.window.devicePixelRatioF()
        seen: Report = {
            "widgets": widgets,
            "values": values,
            "pressed": self.pressed,
            "window": window,
            "popup": popup,
            "scale": scale,
        }
        return seen


if __name__ == "__main__":
    application = W.QApplication(["dialog"])
    application.setQuitOnLastWindowClosed(False)
    application.setCursorFlashTime(0)
    application.setEffectEnabled(Qt.UIEffect.UI_General, False)
    # Without a hook of its own, PyQt ends the process on an error in a form's slot.
    sys.excepthook = lambda *error: sys.__excepthook__(*error)
    host = Host()
    questions = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read)
    questions.activated.connect(lambda: answer(host) or application.exit())
    print("{}", flush=True)
    application.exec()
