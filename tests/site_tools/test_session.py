import pytest

from site_tools.drawing.markup import Markup, tag
from site_tools.runtime.controls import Choice, Slider, Switch
from site_tools.runtime.demo import Player, action
from site_tools.runtime.session import Session
from site_tools.runtime.view import Panel, View

drawn = []


def draw(value):
    drawn.append(value)
    return tag("p", str(value))


class Counter(Player):
    pace = 10
    size = Slider("Size", 0, 1, step=0.1, default=0.5)
    loud = Switch("Loud")
    colour = Choice("Colour", {"red": "Red", "blue": "Blue"})

    def start(self):
        self.count = 0

    def advance(self):
        self.count += 1

    def view(self):
        return View("", [Panel("size", draw, self.size), Panel("count", draw, self.count)])


def event(kind, name, **details):
    return {"kind": kind, "name": name, **details}


@pytest.fixture
def session():
    session = Session(Counter())
    session.update()
    drawn.clear()
    return session


def test_only_panels_whose_inputs_changed_are_drawn_and_sent(session):
    frame = session.update([event("set", "size", value=0.2)])
    assert (list(frame["panels"]), frame["order"], drawn) == (["size"], ["size", "count"], [0.2])


def test_drags_snap_to_the_slider_and_arrow_keys_all_count(session):
    assert session.update([event("drag", "size", value=0.333)])["settings"]["size"] == 0.3
    assert session.update([event("shift", "size", steps=1)] * 4)["settings"]["size"] == 0.7
    assert session.update([event("drag", "size", value=9)])["settings"]["size"] == 1


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("size", 7, "between 0 and 1"),
        ("size", "big", "must be a number"),
        ("loud", 1, "true or false"),
        ("colour", "green", "one of: red, blue"),
        ("shape", 1, "no setting called 'shape'"),
    ],
)
def test_a_bad_value_is_explained_and_changes_nothing(session, name, value, message):
    before = dict(session.demo.settings)
    restore = {"kind": "restore", "settings": {"loud": True, name: value}}
    for bad in event("set", name, value=value), restore:
        frame = session.update([bad])
        assert message in frame["problem"]
        assert frame["settings"] == before


def test_only_actions_can_be_pressed(session):
    with pytest.raises(ValueError, match="cannot handle"):
        session.update([event("press", "advance", arguments=[])])


def test_playing_keeps_its_pace_and_does_not_rush_after_a_rest(session):
    session.update([event("press", "play", arguments=[])])
    for _ in range(16):
        session.update(seconds=1 / 16)
    assert session.demo.count == 10
    session.update(seconds=3600)
    assert session.demo.count == 12


def test_text_stays_text():
    html = tag("p", "<b>&", Markup("<i></i>"), title='"><x')
    assert html == '<p title="&quot;&gt;&lt;x">&lt;b&gt;&amp;<i></i></p>'


def test_a_link_carries_any_demo_s_settings_and_is_sent_once(session):
    frame = session.update(
        [event("set", "colour", value="blue"), event("press", "share", arguments=[])]
    )
    opened = Session(Counter()).update([{"kind": "link", "link": frame["link"]}])
    assert opened["settings"] == frame["settings"] != Counter().settings
    assert session.update()["link"] == ""


def test_a_refusal_stays_through_playing_until_the_next_event(session):
    session.update([event("press", "play", arguments=[]), event("set", "size", value=7)])
    assert "between 0 and 1" in session.update(seconds=0.1)["problem"]
    assert session.update([event("set", "size", value=1)])["problem"] == ""


def test_a_slow_panel_is_drawn_roughly_in_a_hurry_and_then_finished():
    class Slow(Counter):
        def view(self):
            slow = Panel("size", draw, value=self.size).rough(value="rough")
            return View("", [slow, Panel("loud", draw, self.loud)])

    session = Session(Slow())
    assert not session.update()["rough"]
    assert not session.update([event("set", "loud", value=True)], draft=True)["rough"]
    drafted = session.update([event("set", "size", value=1)], draft=True)
    assert drafted["rough"] and "<p>rough</p>" in drafted["panels"]["size"]
    finished = session.update()
    assert not finished["rough"] and list(finished["panels"]) == ["size"]
    assert "<p>1.0</p>" in finished["panels"]["size"]


def test_an_action_cannot_hide_what_every_demo_needs():
    with pytest.raises(TypeError, match="already has 'follow'"):
        type("Clash", (Counter,), {"follow": action(lambda self: None)})


def test_pace_can_be_a_control_and_start_and_advance_can_be_buttons():
    class Stepped(Counter):
        pace = Slider("Pace", 1, 20, step=1, default=8)

        @action
        def start(self):
            super().start()

        @action
        def advance(self):
            super().advance()

    session = Session(Stepped())
    session.update([event("press", name, arguments=[]) for name in ("advance", "start", "play")])
    session.update(seconds=0.25)
    assert session.demo.count == 2


def test_a_crowded_panel_skips_frames_only_while_the_demo_plays_on():
    class Crowded(Counter):
        def view(self):
            return View("", [Panel("count", draw, self.count).while_playing(every=3)])

    session = Session(Crowded())
    session.update([event("press", "play", arguments=[])])
    frames = [session.update(seconds=0.1)["panels"] for _ in range(7)]
    assert [bool(panels) for panels in frames] == [False, False, True] * 2 + [False]
    assert f">{session.demo.count}<" in session.update([{"kind": "pause"}])["panels"]["count"]
