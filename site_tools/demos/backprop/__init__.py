from site_tools.demos.backprop.demo import Backprop

__all__ = ["Backprop"]
