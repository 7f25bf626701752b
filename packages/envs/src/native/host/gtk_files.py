"""Builds one dialog of a Gtk.Builder file, with stock widgets in place of its program's own and no signal handlers."""

import gettext
import re
from functools import cache
from typing import Any
from xml.etree import ElementTree

from gi.repository import GObject, Gtk

# A file chooser's button would show this machine's files.
STAND_INS = {"Entry$": "GtkEntry", "(TextView|TextEditor)$": "GtkTextView", "Button$": "GtkButton"}
REPLACED = {"GtkFileChooserButton", "GtkFontButton", "GtkColorButton"}


@cache
def properties_of(name: str) -> set[str]:
    """Empty for a class that GTK does not have."""
    known = getattr(Gtk, name.removeprefix("Gtk"), None) if name.startswith("Gtk") else None
    return {one.name for one in GObject.list_properties(known)} | {""} if known and name not in REPLACED else set()


def clean(node: ElementTree.Element) -> None:
    if node.tag == "object" and not properties_of(node.attrib["class"]):
        matching = (stock for ending, stock in STAND_INS.items() if re.search(ending, node.attrib["class"]))
        node.set("class", next(matching, "GtkBox"))
        for child in node.findall("child"):
            node.remove(child)
    for child in list(node):
        own = node.tag == "object" and child.tag == "property"
        unknown = own and child.attrib["name"].replace("_", "-") not in properties_of(node.attrib["class"])
        unused = child.tag in {"signal", "requires", "accessibility", "accelerator"}
        if unknown or unused or child.get("internal-child") == "accessible":
            node.remove(child)
        else:
            clean(child)


def translate(root: ElementTree.Element, catalogue: str) -> None:
    with open(catalogue, "rb") as file:
        messages = gettext.GNUTranslations(file)
    for node in root.iterfind(".//*[@translatable='yes']"):
        if text := node.text:
            context = node.get("context")
            node.text = messages.pgettext(context, text) if context else messages.gettext(text)


def build(file: str, index: int, catalogue: str | None) -> Any:
    """`index` counts the file's top-level objects. A page that is no window gets a dialog around it."""
    root = ElementTree.parse(file).getroot()
    clean(root)
    if catalogue:
        translate(root, catalogue)
    objects = root.findall("object")
    for one in objects:
        for setting in one.findall("property"):
            if setting.get("name") in {"visible", "modal", "type"} and one.get("class") != "GtkImage":
                one.remove(setting)
    name = objects[index].attrib.setdefault("id", "shown")
    builder = Gtk.Builder()
    builder.add_from_string(ElementTree.tostring(root, encoding="unicode"))
    made = builder.get_object(name)
    if isinstance(made, Gtk.Window):
        return made
    dialog = Gtk.Dialog(title="Options")
    dialog.add_buttons("_Cancel", Gtk.ResponseType.CANCEL, "_OK", Gtk.ResponseType.OK)
    dialog.get_content_area().pack_start(made, True, True, 4)
    made.show()
    return dialog
