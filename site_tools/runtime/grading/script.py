"""Joins a project, and every function that it builds on, into one file for plain Python."""

import ast
import json
import re
import symtable
import sys
from collections.abc import Iterator, Mapping

from site_tools.runtime.grading.exercise import Exercise, with_all_used
from site_tools.runtime.grading.whitespace import normalise_whitespace

SHARED_IMPORT = re.compile(r"import (\w+|numpy as np)")
"""Imports that mean the same in every answer, so that they cannot clash."""


def write(request_json: str) -> str:
    """Take a `Request` from browser/code/sandbox.ts. None of the code in it is run."""
    request = json.loads(request_json)
    project, code = request["project"], normalise_whitespace(request["code"])
    own = {name: normalise_whitespace(each) for name, each in request["own"].items()}
    exercises = with_all_used(Exercise(name, request["sources"]) for name in project["uses"])
    codes = {each.name: own.get(each.name) or each.code_of("solution") for each in exercises}
    joining = project["joining"].split('"""', 2)[2]  # without its docstring
    program = [project["tools"], code]
    parts = [
        introduction(project["file"], codes, own, code),
        section("Joining the functions together", joining),
    ]
    for each in exercises:
        others = [joining, *program, *(text for name, text in codes.items() if name != each.name)]
        whose = "yours" if each.name in own else "from the course"
        parts.append(section(f"{each.name} ({whose})", defined(each, codes[each.name], others)))
    parts.append(section("Examples and tools", project["tools"]))
    if replaces_a_name(code, "\n".join(parts)):
        code = f"exec({quoted(code)}, dict(globals()))"
    parts.append(section("The program", code))
    return "\n\n\n".join(parts) + "\n"


def introduction(file: str, codes: Mapping[str, str], own: Mapping[str, str], program: str) -> str:
    imported = {module for code in (*codes.values(), program) for module in modules_in(code)}
    needed = ", ".join(sorted(imported - sys.stdlib_module_names))
    yours = sum(name in own for name in codes)
    return (
        f"# From Neural Networks by Hand. You wrote {yours} of its {len(codes)} functions.\n"
        f"# Run it with: python {file}\n"
        f"# It needs Python 3.10 or later, and {needed or 'nothing else'}."
    )


def modules_in(code: str) -> Iterator[str]:
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError):  # a program that is half written can still be saved
        return
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def section(title: str, code: str) -> str:
    return f"# ---- {title} ----\n\n{code.strip(chr(10)).rstrip()}"


def defined(exercise: Exercise, code: str, others: list[str]) -> str:
    """An answer as ordinary code where that is safe, and otherwise as text that is run apart."""
    name, code = exercise.name, code.rstrip()
    if can_share_a_file(name, code, others):
        return code
    uses = "".join(f", {used.name}={used.name}" for used in exercise.all_used())
    return f'{name} = kept_apart("{name}", {quoted(code)}{uses})'


def quoted(code: str) -> str:
    """As a string that can still be read, line by line, wherever that is possible."""
    quotes = next((each for each in ("'''", '"""') if each not in code), None)
    return f"r{quotes}\n{code}\n{quotes}" if quotes else repr(code)


def replaces_a_name(program: str, before: str) -> bool:
    """Whether a line such as `sum = 0`, harmless on the page, would break the code before it."""
    try:
        symbols = list(globals_in(symtable.symtable(program, "program", "exec")))
    except (SyntaxError, ValueError):
        return False
    replaced = {each.get_name() for each in symbols if each.is_assigned() or each.is_imported()}
    used = globals_in(symtable.symtable(before, "script", "exec"))
    return "import *" in program or any(each.get_name() in replaced for each in used)


def globals_in(scope: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    yield from (each for each in scope.get_symbols() if each.is_global())
    for inner in scope.get_children():
        yield from globals_in(inner)


def can_share_a_file(name: str, code: str, others: list[str]) -> bool:
    """Whether it only imports and defines things, quietly, under names that no other code uses."""
    if re.search(r"\b(print|plot|global|__future__)\b", code):
        return False
    defines = set()
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef):
            defines.add(node.name)
        elif isinstance(node, ast.ImportFrom):
            defines |= {alias.asname or alias.name for alias in node.names}
        elif not SHARED_IMPORT.fullmatch(ast.unparse(node)):
            return False
    taken = {"*", *re.findall(r"\w+", " ".join(others))}
    return not (defines - {name}) & taken
