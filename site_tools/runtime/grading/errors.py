"""Python's errors, put in words that a beginner can act on."""

import re
import traceback

LEARNER_FILE = "<your code>"
EARLIER_FILE = "<your earlier code>"


class Halt(BaseException):
    """Ends a run with a message. It is no Exception, so that `except Exception` cannot catch it."""


TOO_MUCH_MEMORY = "Your code asked for more memory than this page has. Try a smaller list or array."

# The first whose type and pattern fit is used. {0} is what the pattern's brackets matched.
ADVICE: list[tuple[type[BaseException], str, str]] = [
    (KeyboardInterrupt, "", "Your code ran for too long, so it was stopped. Look for a loop that never ends."),
    (SystemExit, "", "Your code called exit(), which ended it early. You do not need it here."),
    (RecursionError, "", "A function kept calling itself and never stopped."),
    (MemoryError, "", TOO_MUCH_MEMORY),
    (ValueError, "array is too big|Maximum allowed", TOO_MUCH_MEMORY),
    (OverflowError, "index-sized|too large to convert to C|too long", TOO_MUCH_MEMORY),
    (OverflowError, "", "A number grew too large for Python to hold."),
    (IndentationError, "", "The spaces at the start of this line do not fit. Lines inside a def, for or if go four spaces further in."),
    (SyntaxError, "expected ':'", "This line needs a colon (:) at the end."),
    (SyntaxError, "never closed|unmatched|does not match", "The brackets do not pair up."),
    (SyntaxError, "invalid character '(.)'", "Python does not know the character {0}. Use plain ones: - * / and straight quotes."),
    (SyntaxError, r"non-printable character (U\+\w+)", "This line has a character that cannot be seen ({0}). Delete the line, and type it again."),
    (SyntaxError, "outside function", "This return is outside the function. Move it in with spaces."),
    (SyntaxError, "", "Python cannot read this line. Look for a missing bracket, comma or sign."),
    (UnboundLocalError, "variable '(.+?)'", "{0} is used before it has a value. Give it one first, or choose another name."),
    (NameError, "name '(np)'", "Python does not know np yet. Put 'import numpy as np' at the top."),
    (NameError, "name '(math|random|numpy)'", "Python does not know {0} yet. Put 'import {0}' at the top."),
    (NameError, "name '(.+?)'", "Python does not know the name {0}. Check its spelling, and that it has a value by this line."),
    (ModuleNotFoundError, "named '(.+?)'", "There is no module called {0} here. You have numpy, nncore and most of Python's own."),
    (ZeroDivisionError, "", "This divides by zero."),
    (IndexError, "", "This asks for a position that is not there. Positions start at 0 and end at the length minus 1."),
    (TypeError, r"operand type\(s\) for \^", "In Python, a power is written ** and not ^."),
    (TypeError, "NoneType", "Something here is None. A function with no return gives None."),
    (TypeError, "not callable", "Brackets here try to call something that is not a function. Is a * missing, or has a variable taken a function's name?"),
    (TypeError, "multiply sequence|concatenate list|operand type.*'list'", "This does arithmetic on a whole list. Work on one item at a time, or use np.array(...)."),
    (TypeError, "not iterable|not subscriptable|has no len", "This treats a single value as if it were a list."),
    (TypeError, "positional argument", "A function was called with the wrong number of values. Check its def line."),
    (TypeError, "", "A value here is the wrong kind for what is done with it."),
    (AttributeError, "attribute '(.+?)'", "The thing before the dot has no {0}. Check its spelling."),
    (ValueError, "broadcast|mismatch|not aligned", "These arrays have shapes that do not fit together."),
    (ValueError, "unpack", "The number of names before the = or 'in' is not the number of values."),
]  # fmt: skip


def explain(error: BaseException) -> tuple[str, int | None, str]:
    """What went wrong, the learner's own line, and Python's words for it where they help."""
    line, earlier, raised_in = None, "", ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        raised_in = frame.f_globals.get("__name__", "")
        if frame.f_code.co_filename == LEARNER_FILE:
            line, earlier = number, ""
        elif frame.f_code.co_filename == EARLIER_FILE and not earlier:
            earlier = f" It happened inside {frame.f_code.co_name}, which you wrote earlier."
    said = str(error.msg if isinstance(error, SyntaxError) else error)[:400]
    if isinstance(error, SyntaxError) and error.filename == LEARNER_FILE:
        line = error.lineno
    # nncore's own messages are whole sentences, and plain already.
    if isinstance(error, Halt) or (raised_in.startswith("nncore.") and said.endswith((".", "?"))):
        return said, line, ""
    original = f"{type(error).__name__}: {said}" if isinstance(error, Exception) and said else ""
    for kind, pattern, advice in ADVICE:
        if isinstance(error, kind) and (found := re.search(pattern, said)):
            return advice.format(*found.groups()) + earlier, line, original
    return f"Python stopped here.{earlier}", line, original
