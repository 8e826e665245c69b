"""What each kind of `DemoEvent` in browser/python/protocol.ts does to a demo."""

from pathlib import Path

from site_tools.runtime.controls import Slider
from site_tools.runtime.demo import Demo, Upload
from site_tools.runtime.journal import Event


def apply(demo: Demo, event: Event) -> None:
    name = event.get("name", "")
    match event:
        case {"kind": "set", "value": value}:
            demo.change(name, value)
        case {"kind": "drag", "value": value}:
            demo.change(name, _slider(demo, name).nearest(value))
        case {"kind": "shift", "steps": steps}:
            slider = _slider(demo, name)
            demo.change(name, slider.nearest(demo.settings[name] + steps * slider.step))
        case {"kind": "press", "arguments": arguments} if name in demo.actions:
            getattr(demo, name)(*arguments)
        case {"kind": "press", "arguments": [value]}:
            demo.change(name, value)
        case {"kind": "file", "file": file, "size": size, "path": path} if name in demo.actions:
            content = None
            if path:
                content = Path(path).read_bytes()
                Path(path).unlink()
            getattr(demo, name)(Upload(file, size, content))
        case {"kind": "restore", "settings": settings}:
            demo.restore(settings)
        case {"kind": "link", "link": link}:
            demo.follow(link)
        case {"kind": "pause" | "resume" as kind}:
            demo.playing = kind == "resume"
        case _:
            raise ValueError(f"{type(demo).__name__} cannot handle {event}.")


def continues_a_stroke(event: Event) -> bool:
    match event:
        case {"kind": "press", "arguments": [list(), False]}:
            return True
    return False


def _slider(demo: Demo, name: str) -> Slider:
    control = demo.find(name)
    if not isinstance(control, Slider):
        raise TypeError(f"Only a Slider can be dragged, and {name} is not one.")
    return control
