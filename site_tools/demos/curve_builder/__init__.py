from site_tools.demos.curve_builder.demo import CurveBuilder

__all__ = ["CurveBuilder"]
