"""One file for each demo: `neuron-steps` is the Demo class in neuron_steps.py.

A large demo is a package that exports its class. Files that start with an underscore hold what
several demos share. A course's own demos join this package: see bundle/own_demos.py.
"""

from importlib import import_module

from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import Demo


def names() -> list[str]:
    from pkgutil import iter_modules  # slow to import, and the browser seldom needs it

    modules = [module.name for module in iter_modules(__path__)]
    return sorted(name.replace("_", "-") for name in modules if not name.startswith("_"))


def find(name: str) -> type[Demo]:
    if demo := defined_in(name.replace("-", "_")):
        return demo
    raise InputError(f"There is no demo called '{name}'. Choose from: {', '.join(names())}.")


def defined_in(module: str) -> type[Demo] | None:
    module_name = f"{__name__}.{module}"
    try:
        members = vars(import_module(module_name)).values()
    except ModuleNotFoundError as error:
        if not f"{module_name}.".startswith(f"{error.name or module_name}."):
            raise
    else:
        for member in members:
            is_demo = isinstance(member, type) and issubclass(member, Demo)
            if is_demo and f"{member.__module__}.".startswith(f"{module_name}."):
                return member
    return None
