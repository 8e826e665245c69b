"""Runs inside Pyodide: finds which import statements fail there."""


def fails(statement: str) -> bool:
    try:
        exec(statement, {})
    except ImportError:
        return True
    return False


def run(statements: list[str]) -> list[str]:
    return [each for each in statements if fails(each)]
