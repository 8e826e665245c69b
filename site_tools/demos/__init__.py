"""A file or a package for each demo: `neuron-steps` is the Demo class in neuron_steps.py.

A package exports its class, and shared/ holds what several demos use. A course's own demos join
this package (see starter/own_demos.py), and its files that are not demos start with an underscore.
"""

from importlib import import_module

from site_tools.runtime.controls import InputError
from site_tools.runtime.demo import Demo


def names() -> list[str]:
    from pkgutil import iter_modules  # slow to import, and the browser seldom needs it

    modules = {module.name for module in iter_modules(__path__)} - {"shared"}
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
