from site_tools.demos.anatomy.demo import Anatomy

__all__ = ["Anatomy"]
