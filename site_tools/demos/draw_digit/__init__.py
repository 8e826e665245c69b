from site_tools.demos.draw_digit.demo import DrawDigit

__all__ = ["DrawDigit"]
