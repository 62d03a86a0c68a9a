"""HTML built as a tree, so that whatever a map says can only ever be text."""

from base64 import b64encode
from xml.etree.ElementTree import Element, tostring

from pygame import Surface

from game.drawing.pictures import encoded


def tag(name: str, *children: Element | str, **attributes: str) -> Element:
    """`class_` stands for `class`."""
    element = Element(name, {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()})
    for child in children:
        if isinstance(child, Element):
            element.append(child)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element


def image(surface: Surface, description: str) -> Element:
    source = f"data:image/jpeg;base64,{b64encode(encoded(surface, '.jpg')).decode()}"
    return tag("img", src=source, alt=description, width=str(surface.width), height=str(surface.height))


def page(title: str, style: str, *body: Element) -> bytes:
    """It may load nothing and run nothing."""
    policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        Element("meta", {"name": "viewport", "content": "width=device-width, initial-scale=1"}),
        tag("title", title),
        tag("style", style),
    )
    html = tag("html", head, tag("body", tag("main", *body)), lang="en-GB")
    return f"<!doctype html>\n{tostring(html, 'unicode', method='html')}\n".encode()
