from site_tools.demos.digits.demo import LearnDigits

__all__ = ["LearnDigits"]
