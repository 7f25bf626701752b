"""Shows one of eric's dialogs, and answers the evaluator's questions about it: one JSON line in, one out.

Usage: show.py UI_MODULE START_VALUES. The dialog is as its author laid it out, without the IDE's code behind it.
"""

import json
import runpy
import sys

import PySide6
from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QGroupBox,
    QLineEdit,
    QPlainTextEdit,
    QRadioButton,
    QSpinBox,
    QStyle,
    QTextEdit,
    QWidget,
)

Value = str | bool


def value_of(widget: QWidget) -> Value | None:
    if isinstance(widget, QCheckBox) or (isinstance(widget, QGroupBox) and widget.isCheckable()):
        return widget.isChecked()
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QSpinBox):
        return str(widget.value())
    if isinstance(widget, QTextEdit | QPlainTextEdit):
        return widget.toPlainText()
    return widget.text() if isinstance(widget, QLineEdit | QtWidgets.QAbstractSpinBox) else None


def caption_of(widget: QWidget) -> str:
    return (widget.title() if isinstance(widget, QGroupBox) else widget.text()).replace("&", "")


def put(widget: QWidget, value: Value | list[str]) -> None:
    if isinstance(value, list):
        widget.addItems(value)
    elif isinstance(value, bool):
        widget.setChecked(value)
    elif isinstance(widget, QComboBox):
        widget.setCurrentText(value)
    elif isinstance(widget, QSpinBox):
        widget.setValue(int(value))
    elif isinstance(widget, QTextEdit | QPlainTextEdit):
        widget.setPlainText(value)
    else:
        widget.setText(str(value))


class Dialog:
    """Widgets go by their names, a button as `buttonBox/Ok`, a tab as `tabs/1`, and radios as `PARENT/choice`."""

    def __init__(self, module: str, start: dict[str, Value | list[str]]) -> None:
        # The modules were generated for PyQt6, whose interface PySide6 shares.
        PySide6.QtCore, PySide6.QtGui, PySide6.QtWidgets = QtCore, QtGui, QtWidgets
        sys.modules["PyQt6"] = PySide6
        [layout] = [made() for name, made in runpy.run_path(module).items() if name.startswith("Ui_")]
        self.window = QtWidgets.QDialog()
        layout.setupUi(self.window)
        self.widgets = {name: one for name, one in vars(layout).items() if isinstance(one, QWidget)}
        for name, value in start.items():
            put(self.widgets[name], value)
        self.end = "open"
        self.pressed: list[str] = []
        for button in self.window.findChildren(QtWidgets.QAbstractButton):
            if not button.isCheckable():
                button.clicked.connect(lambda *_, one=button: self.pressed.append(caption_of(one) or one.toolTip()))
        self.window.finished.connect(self.finish)
        self.window.show()

    def finish(self, accepted: int) -> None:
        self.end = "sent" if accepted else "left"

    def state(self) -> dict[str, Value]:
        state = {name: value_of(widget) for name, widget in self.widgets.items()}
        for name, radio in self.widgets.items():
            if isinstance(radio, QRadioButton):
                group = f"{radio.parent().objectName()}/choice"
                state[group] = name if radio.isChecked() else state.get(group, "")
        return {name: value for name, value in state.items() if value is not None}

    def outcome(self) -> dict[str, object]:
        return {"end": self.end, "state": self.state(), "pressed": self.pressed, "over": self.end != "open"}

    def label_of(self, widget: QWidget) -> str:
        """Its own caption, or else that of the nearest label to its left or above it."""
        if isinstance(widget, QCheckBox | QGroupBox):
            return caption_of(widget)
        box = widget.geometry()
        labels = [one for one in widget.parent().children() if isinstance(one, QtWidgets.QLabel)]
        before = [one for one in labels if one.x() <= box.left() and one.y() < box.bottom()]
        nearest = min(before, key=lambda one: (abs(one.y() - box.top()) // 12, -one.x()), default=None)
        return caption_of(nearest) if nearest else ""

    def controls(self) -> list[dict[str, object]]:
        controls = []
        for name, value in self.state().items():
            owner = name.removesuffix("/choice")
            widget = self.widgets.get(owner, self.window)
            control = {"id": name, "value": value, "labels": [] if widget is self.window else [self.label_of(widget)]}
            if owner != name:
                control["choices"] = {one.objectName(): caption_of(one) for one in widget.findChildren(QRadioButton)}
            controls.append(control)
        return controls

    def find(self, target: str) -> tuple[QWidget, QtCore.QRect]:
        name, _, part = target.partition("/")
        widget = self.widgets[name]
        if isinstance(widget, QDialogButtonBox):
            widget = widget.button(QDialogButtonBox.StandardButton[part])
        if not (widget.isVisible() and widget.isEnabled()):
            raise LookupError(f"A person could not use {target}.")
        if isinstance(widget, QtWidgets.QTabWidget):
            return widget.tabBar(), widget.tabBar().tabRect(int(part))
        if isinstance(widget, QCheckBox | QRadioButton):
            # The widget can be far wider than the mark and text that take a click.
            option = QtWidgets.QStyleOptionButton()
            widget.initStyleOption(option)
            parts = QStyle.SubElement
            clickable = parts.SE_CheckBoxClickRect if isinstance(widget, QCheckBox) else parts.SE_RadioButtonClickRect
            return widget, widget.style().subElementRect(clickable, option, widget)
        return widget, widget.rect()

    def click(self, target: str) -> None:
        widget, area = self.find(target)
        if isinstance(widget, QtWidgets.QTabBar):
            widget.setCurrentIndex(widget.tabAt(area.center()))
        else:
            widget.click()

    def enter(self, values: dict[str, Value]) -> None:
        for name, value in values.items():
            if name.endswith("/choice"):
                self.click(value)
            else:
                put(self.find(name)[0], value)

    def spoil(self) -> None:
        box = next(one for one in self.widgets.values() if isinstance(one, QLineEdit) and one.isVisible())
        box.setText(f"x{box.text()}")

    def box(self, target: str) -> dict[str, int]:
        widget, area = self.find(target)
        corner = widget.mapToGlobal(area.topLeft())
        lengths = {"x": corner.x(), "y": corner.y(), "w": area.width(), "h": area.height()}
        return {name: round(length * widget.devicePixelRatioF()) for name, length in lengths.items()}


def answer(dialog: Dialog) -> None:
    line = sys.stdin.readline()
    if not line:
        QtWidgets.QApplication.exit()
        return
    method, *arguments = json.loads(line)
    try:
        reply = {"result": getattr(dialog, method)(*arguments)}
    except Exception as error:  # The evaluator is waiting for a line, whatever went wrong.
        reply = {"error": repr(error)}
    print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    application = QtWidgets.QApplication(["eric7"])
    application.setQuitOnLastWindowClosed(False)
    shown = Dialog(sys.argv[1], json.loads(sys.argv[2]))
    questions = QtCore.QSocketNotifier(sys.stdin.fileno(), QtCore.QSocketNotifier.Type.Read)
    questions.activated.connect(lambda: answer(shown))
    application.exec()
