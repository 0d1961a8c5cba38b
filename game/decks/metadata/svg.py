"""Rewrites an SVG with only the shapes and gradients that the game draws.

SDL draws no text and no embedded picture, so those go too, with whatever they hold.
"""

import re
from html import escape
from xml.parsers import expat

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_GRADIENTS = {"linearGradient", "radialGradient"}
_ELEMENTS = {"svg", "g", "defs", "style", "stop", *_SHAPES, *_GRADIENTS}
# Each of these may be an attribute, or part of a style.
_PROPERTIES = {
    *("fill", "fill-opacity", "fill-rule", "opacity", "display", "transform", "font-size"),
    *("stroke", "stroke-width", "stroke-opacity", "stroke-linecap", "stroke-linejoin"),
    *("stroke-dasharray", "stroke-dashoffset", "stroke-miterlimit"),
    *("stop-color", "stop-opacity", "offset", "background-color"),
}
_GEOMETRY = {
    *("d", "points", "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "fx", "fy", "r", "rx", "ry"),
    *("width", "height", "viewBox", "preserveAspectRatio"),
    *("gradientUnits", "gradientTransform", "spreadMethod"),
}
_SVG = "http://www.w3.org/2000/svg"
_XLINK = "http://www.w3.org/1999/xlink"
_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_CLASS_SELECTOR = re.compile(r"\.[\w-]+")
_HIDDEN = re.compile(r"\bdisplay\s*:\s*none")


def without_metadata(svg: bytes) -> bytes:
    """The drawing alone. Raises `ValueError` if it is not well-formed XML."""
    cleaner = _Cleaner()
    parser = expat.ParserCreate()
    parser.StartElementHandler = cleaner.start
    parser.EndElementHandler = cleaner.end
    parser.CharacterDataHandler = cleaner.text
    try:
        parser.Parse(svg, True)
    except expat.ExpatError as error:
        raise ValueError(error) from error
    return "".join([*cleaner.output, "\n"]).encode()


class _Cleaner:
    """Writes out the parts to keep, as the parser meets them."""

    def __init__(self) -> None:
        self.output: list[str] = []
        self._open: list[str] = []  # the elements that the parser is inside
        self._undrawn = 0  # how many of those are, or lie in, an element that is not drawn
        self._definitions = 0  # how many of them are <defs>
        self._css = ""
        self._names: dict[str, str] = {}

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        style = attributes.get("style", "")
        is_hidden = attributes.get("display") == "none" or _HIDDEN.search(style)
        if self._undrawn or (self._open and is_hidden) or (self._definitions and tag in _SHAPES):
            self._undrawn += 1
            return
        # SDL passes over any other element, and still draws the shapes inside it.
        if tag in _ELEMENTS:
            kept = self._attributes(tag, attributes)
            written = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
            self.output += [f"<{tag}{written}", ">"]
        self._open.append(tag)
        self._definitions += tag == "defs"

    def end(self, tag: str) -> None:
        if self._undrawn:
            self._undrawn -= 1
            return
        if tag == "style":
            self.output.append(escape(self._class_rules(self._css)))
            self._css = ""
        if tag in _ELEMENTS and self.output[-1] == ">":  # nothing was written inside it
            self.output[-1] = "/>"
        elif tag in _ELEMENTS:
            self.output.append(f"</{tag}>")
        self._open.pop()
        self._definitions -= tag == "defs"

    def text(self, text: str) -> None:
        if self._open[-1] == "style":
            self._css += text
        elif text == "\n":
            self.output.append(text)

    def _attributes(self, tag: str, attributes: dict[str, str]) -> dict[str, str]:
        kept = {"xmlns": _SVG} if tag == "svg" else {}
        for name, value in attributes.items():
            if name in _PROPERTIES or name in _GEOMETRY:
                kept[name] = self._value(value)
            elif name == "style":
                kept[name] = self._declarations(value)
            elif name == "class":
                kept[name] = " ".join(map(self._neutral, value.split()))
            elif name == "id" and tag in _GRADIENTS:
                kept[name] = self._neutral(value)
            elif name == "xlink:href" and tag in _GRADIENTS:
                kept["xmlns:xlink"] = _XLINK
                kept[name] = f"#{self._neutral(value.rpartition('#')[2])}"
        return kept

    def _class_rules(self, css: str) -> str:
        """The rules of a style sheet that select by class, which are all that SDL obeys."""
        rules = []
        for rule in _CSS_COMMENT.sub("", css).split("}"):
            selectors, _brace, declarations = rule.partition("{")
            names = filter(_CLASS_SELECTOR.fullmatch, map(str.strip, selectors.split(",")))
            if classes := ",".join(f".{self._neutral(name[1:])}" for name in names):
                rules.append(f"{classes}{{{self._declarations(declarations)}}}")
        return "".join(rules)

    def _declarations(self, style: str) -> str:
        parts = (part.partition(":") for part in _CSS_COMMENT.sub("", style).split(";"))
        return ";".join(
            f"{name.strip()}:{self._value(value.strip())}"
            for name, _colon, value in parts
            if name.strip() in _PROPERTIES
        )

    def _value(self, value: str) -> str:
        """The value as it is, or, for a `url(…)`, with no path and a neutral name."""
        if "url(" not in value:
            return value
        name = value.rpartition("#")[2].partition(")")[0].strip("'\" ")
        return f"url(#{self._neutral(name)})"

    def _neutral(self, name: str) -> str:
        """A stand-in for an id or a class, which editors make from the names of layers."""
        return self._names.setdefault(name, f"n{len(self._names) + 1}")
