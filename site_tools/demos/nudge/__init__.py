from site_tools.demos.nudge.demo import Nudge

__all__ = ["Nudge"]
