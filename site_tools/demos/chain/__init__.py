from site_tools.demos.chain.demo import Chain

__all__ = ["Chain"]
