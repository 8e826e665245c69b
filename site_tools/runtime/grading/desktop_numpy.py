"""Makes the browser's numpy answer learners as it would on a desktop.

WebAssembly differs in two ways, both silent. Its whole numbers have 32 bits, so they overflow at about
two thousand million. And it has no flags for floating-point faults, so numpy never warns of one.
"""

import ast
import builtins
import operator
import sys
import warnings
from collections.abc import Callable
from functools import wraps
from types import CodeType, ModuleType
from typing import Any

import numpy as np

IN_A_BROWSER = sys.platform == "emscripten"
MAKERS = {
    "arange",
    "array",
    "asarray",
    "empty",
    "eye",
    "full",
    "identity",
    "linspace",
    "ones",
    "zeros",
}
ARITHMETIC = {
    "convolve",
    "cumprod",
    "cumsum",
    "dot",
    "inner",
    "outer",
    "prod",
    "sum",
    "trace",
    "vdot",
}
OPERATORS = {ast.Div: "truediv", ast.Pow: "pow"}
"""The ones that most often give infinity or nan."""


def widened(value: Any) -> Any:
    return value.astype(np.int64) if getattr(value, "dtype", None) == np.int32 else value


def making_wide(make: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(make)
    def made(*arguments: Any, **options: Any) -> Any:
        given = [*arguments, *options.values()]
        on_purpose = any(
            each is np.int32 or isinstance(each, np.ndarray | np.dtype | str) for each in given
        )
        result = make(*arguments, **options)
        return result if on_purpose else widened(result)

    return made


class Watched:
    """One of numpy's calculations. Python's own whole numbers go in wide, and faults are warned of."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self.__name__, self.__doc__ = function.__name__, function.__doc__

    def __getattr__(self, name: str) -> Any:
        return getattr(self._function, name)

    def __repr__(self) -> str:
        return repr(self._function)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        if arguments and isinstance(first := arguments[0], list | tuple | range):
            arguments = widened(np.asarray(first)), *arguments[1:]
        elif all(type(each) is int for each in arguments):
            arguments = tuple(np.int64(each) if abs(each) < 2**63 else each for each in arguments)
        return checked(self._function(*arguments, **options), self.__name__, arguments)


def checked(result: Any, name: str, inputs: tuple[Any, ...]) -> Any:
    is_float = isinstance(result, np.ndarray | np.generic) and result.dtype.kind == "f"
    if not is_float or np.isfinite(result).all():
        return result
    if all(np.isfinite(each).all() for each in inputs if each is not None):
        by_zero = name in ("divide", "log", "log2", "log10") and not np.all(inputs[-1])
        kind, words = ("divide", "divide by zero") if by_zero else ("over", "overflow")
        if np.isnan(result).any():
            kind, words = "invalid", "invalid value"
        if np.geterr()[kind] != "ignore":  # type: ignore[literal-required]
            warnings.warn(f"{words} encountered in {name}", RuntimeWarning, stacklevel=3)
    return result


def operate(name: str, left: Any, right: Any) -> Any:
    result = getattr(operator, name)(left, right)
    if type(result) is float:
        return result
    return checked(result, "divide" if name == "truediv" else "power", (left, right))


class WatchingOperators(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if type(node.op) not in OPERATORS:
            return node
        operands = [ast.Constant(OPERATORS[type(node.op)]), node.left, node.right]
        return ast.copy_location(ast.Call(ast.Name("__operate__", ast.Load()), operands, []), node)


class Numpy(ModuleType):
    """What `import numpy` gives a learner. The course's own code keeps the real one."""

    def __getattr__(self, name: str) -> Any:
        member = getattr(np, name)
        if name in MAKERS:
            member = making_wide(member)
        elif name in ARITHMETIC or isinstance(member, np.ufunc):
            member = Watched(member)
        setattr(self, name, member)
        return member

    def __dir__(self) -> list[str]:
        return dir(np)


def compile_for_numpy(tree: ast.Module, file: str) -> tuple[CodeType, dict[str, Any]]:
    """The compiled code, and the names that it must be given."""
    if not IN_A_BROWSER:
        return compile(tree, file, "exec"), {}
    numpy = Numpy("numpy", np.__doc__)

    def importing(*arguments: Any, **options: Any) -> ModuleType:
        module = __import__(*arguments, **options)
        return numpy if module is np else module

    tree = ast.fix_missing_locations(WatchingOperators().visit(tree))
    own = vars(builtins) | {"__import__": importing, "__operate__": operate}
    return compile(tree, file, "exec"), {"__builtins__": own}
