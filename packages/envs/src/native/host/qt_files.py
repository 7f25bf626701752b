"""Builds the dialog of a Qt Designer file or of a compiled form, with stock widgets in place of its program's own."""

import ast
import io
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from PyQt6 import QtGui, QtWidgets, uic

STAND_INS = {
    "Combo|Chooser|LanguagesEdit|PaperSizes|RatingEditor": "QComboBox",
    "LineEdit": "QLineEdit",
    "TabWidget": "QTabWidget",
    "ListWidget": "QListWidget",
    "ListView": "QListView",
    "TableWidget": "QTableWidget",
    "ResultsView": "QTreeView",
    "CodeEditor": "QPlainTextEdit",
    "DateTimeEdit": "QDateTimeEdit",
}
TYPED_COMBOS = "History|Complete|SearchBox"


class TypedCombo(QtWidgets.QComboBox):  # type: ignore[misc]
    """For a program's own text box that remembers what was typed."""

    def __init__(self, parent: Any = None) -> None:
        super().__init__(parent)
        self.setEditable(True)
        self.setClearButtonEnabled = self.lineEdit().setClearButtonEnabled


def from_designer(file: str) -> Any:
    root = ElementTree.parse(file).getroot()
    bases = {one.findtext("class"): one.findtext("extends", "QWidget") for one in root.iter("customwidget")}
    # A list of fonts draws each name in its own.
    bases["QFontComboBox"] = "QComboBox"
    for widget in root.iter("widget"):
        if re.search(TYPED_COMBOS, widget.attrib["class"]) and bases.get(widget.get("class")) == "QComboBox":
            widget.insert(0, ElementTree.fromstring('<property name="editable"><bool>true</bool></property>'))
        widget.set("class", bases.get(widget.attrib["class"], widget.attrib["class"]))
    for part in [*root.findall("customwidgets"), *root.findall("resources")]:
        root.remove(part)
    return uic.loadUi(io.BytesIO(ElementTree.tostring(root)))


def from_compiled(file: str) -> Any:
    """Only the form's own class runs: none of the program's modules is imported."""
    module = ast.parse(Path(file).read_text())
    names: dict[str, Any] = {"_": str}
    for statement in list(module.body):
        if isinstance(statement, ast.ImportFrom) and statement.module != "PyQt6":
            for imported in statement.names:
                matching = (stock for part, stock in STAND_INS.items() if re.search(part, imported.name))
                plain = getattr(QtWidgets, next(matching, "QWidget"))
                names[imported.name] = TypedCombo if re.search(TYPED_COMBOS, imported.name) else plain
        elif isinstance(statement, ast.ClassDef | ast.ImportFrom):
            continue
        module.body.remove(statement)
    # calibre's forms get their icons through this addition to Qt.
    QtGui.QIcon.ic = lambda _: QtGui.QIcon()
    exec(compile(module, file, "exec"), names)
    [form] = [made() for name, made in names.items() if name.startswith("Ui_")]
    dialog = QtWidgets.QDialog()
    form.setupUi(dialog)
    return dialog


def build(file: str) -> Any:
    """A page that has no buttons of its own gets a dialog around it."""
    made = from_designer(file) if file.endswith(".ui") else from_compiled(file)
    if isinstance(made, QtWidgets.QDialog) and made.findChild(QtWidgets.QDialogButtonBox):
        return made
    dialog, standard = QtWidgets.QDialog(), QtWidgets.QDialogButtonBox.StandardButton
    dialog.setWindowTitle(made.windowTitle())
    dialog.resize(made.size())
    if not made.layout():
        made.setMinimumSize(made.size())
    made.setParent(dialog)
    layout = QtWidgets.QVBoxLayout(dialog)
    layout.addWidget(made)
    if not any(
        button.text().replace("&", "") in {"OK", "Close"} for button in made.findChildren(QtWidgets.QPushButton)
    ):
        layout.addWidget(QtWidgets.QDialogButtonBox(standard.Ok | standard.Cancel))
    # As a dialog within a dialog, it would hide itself alone on Escape.
    if isinstance(made, QtWidgets.QDialog):
        made.finished.connect(dialog.done)
    return dialog
