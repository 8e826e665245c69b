"""What the worker calls. It keeps a session for each demo on the page."""

import json

from site_tools import demos
from site_tools.runtime.session import Session

sessions: dict[int, Session] = {}


def update(request_json: str) -> str:
    """Take an `Update` from browser/protocol.ts, and give back a `Frame`."""
    request = json.loads(request_json)
    if request["id"] not in sessions:
        sessions[request["id"]] = Session(demos.find(request["demo"])(request["options"]))
    events, seconds = request["events"], request["seconds"]
    return json.dumps(sessions[request["id"]].update(events, seconds, hurry=bool(events)))


def close(session_id: int) -> None:
    sessions.pop(session_id, None)
