"""What a host tells of a dialog, and how it is asked: one JSON line in, one out. `../host.ts` has the same types."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from typing import NotRequired, TypedDict

Value = str | bool


class Box(TypedDict):
    x: float
    y: float
    w: float
    h: float


class Line(TypedDict):
    box: Box
    text: str
    inexact: NotRequired[bool]
    placeholder: NotRequired[bool]


class Widget(TypedDict, total=False):
    id: str
    kind: str
    box: Box
    clip: Box
    lines: list[Line]
    textClip: Box
    name: str
    enabled: bool
    focused: bool
    checked: bool
    clicked: bool
    field: str
    format: str
    limits: dict[str, float]
    options: list[str]
    heading: str
    labelFor: str
    optionOf: str
    submits: bool
    icon: str
    layer: int


class Look(TypedDict):
    theme: str
    themeFolder: NotRequired[str]
    catalogue: NotRequired[str]
    font: str
    points: float
    titled: bool
    page: float
    stretch: float
    x: float
    y: float


class Content(TypedDict, total=False):
    options: list[str]
    chosen: int
    value: Value


class Report(TypedDict):
    widgets: list[Widget]
    values: dict[str, Value]
    pressed: list[str]
    window: Box | None
    popup: Box | None
    scale: float


class Undescribed(Exception):
    """The dialog draws text whose place the host cannot tell."""


def box(x: float, y: float, w: float, h: float) -> Box:
    return {"x": x, "y": y, "w": w, "h": h}


def common(a: Box, b: Box) -> Box:
    x, y = max(a["x"], b["x"]), max(a["y"], b["y"])
    right, bottom = min(a["x"] + a["w"], b["x"] + b["w"]), min(a["y"] + a["h"], b["y"] + b["h"])
    return box(x, y, max(0, right - x), max(0, bottom - y))


def phrases(text: str, x_at: Callable[[int], float], baseline: float, size: float) -> Iterator[Line]:
    """One row of text, parted at wide gaps. As on web pages, a box is placed by the baseline and the font's size."""
    for found in re.finditer(r"\S+(?:\s\S+)*", text.replace("\t", "\0")):
        left, right = x_at(found.start()), x_at(found.end())
        line: Line = {"box": box(left, baseline - 0.9 * size, right - left, 1.2 * size), "text": found.group()}
        if "\0" in line["text"]:
            line.update({"text": line["text"].replace("\0", " "), "inexact": True})
        yield line


def number(text: str) -> str:
    """A spin box adds decimals to what was typed."""
    return re.sub(r"\.0*$", "", text.strip())


def answer(host: object) -> bool:
    """Calls the method that the next line names. False once there are no more lines."""
    line = sys.stdin.readline()
    if not line:
        return False
    method, *arguments = json.loads(line)
    try:
        reply = {"result": getattr(host, method)(*arguments)}
    except Exception as error:  # The caller is waiting for a line, whatever went wrong.
        reply = {"error": repr(error)}
    print(json.dumps(reply), flush=True)
    return True
