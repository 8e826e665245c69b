"""What the worker calls. It keeps a session for each demo on the page."""

import json
from typing import Any

from site_tools import demos
from site_tools.runtime.session import Session

sessions: dict[int, Session] = {}


def session_for(request: dict[str, Any]) -> Session:
    if request["id"] not in sessions:
        sessions[request["id"]] = Session(demos.find(request["demo"])(request["options"]))
    return sessions[request["id"]]


def update(request_json: str) -> str:
    """Take an `Update` from browser/python/protocol.ts, and give back a `Frame`."""
    request = json.loads(request_json)
    events, seconds = request["events"], request["seconds"]
    return json.dumps(session_for(request).update(events, seconds, draft=bool(events)))


def catch_up(request_json: str) -> str:
    """Take an `Update` whose events are a journal, and give back the share of it that is done."""
    request = json.loads(request_json)
    return str(session_for(request).catch_up(request["events"]))


def close(session_id: int) -> None:
    sessions.pop(session_id, None)
