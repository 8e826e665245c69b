"""The `nncourse` command."""

import gc
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import yaml
from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config import load_config

from site_tools.bundle.cache import BundleError
from site_tools.bundle.paths import COURSE
from site_tools.bundle.scratch import scratch_folder
from site_tools.model.mistakes import Mistakes
from site_tools.model.option_ids import add_option_ids
from site_tools.outputs.site_folder import publish, require_replaceable, sole_use_of
from site_tools.outputs.usb_zip import START, add_zip
from site_tools.starter.new_course import new_course


@click.group()
@click.version_option(package_name="neural-networks-by-hand")
def main() -> None:
    """Build, serve or copy the course Neural Networks by Hand.

    build and serve use the course in the current folder. If there is none, they use the original.
    """
    gc.set_threshold(500_000)  # a build keeps most of what it makes, so frequent sweeps are wasted
    logging.basicConfig(format="%(message)s")
    logging.getLogger("mkdocs").setLevel(logging.INFO)


@main.command()
@click.option("--out", type=Path, default="site", show_default=True, help="The folder to fill.")
@click.option("--url", help="Where it will be hosted. Python then stays running between pages.")
@click.option(
    "--zip/--no-zip",
    "zipped",
    default=None,
    help="Add a zip of the site, for a USB stick. A hosted site has one unless you say --no-zip.",
)
def build(out: Path, url: str | None, zipped: bool | None) -> None:
    """Build the site. If anything fails, the folder is left as it was."""
    settings = chosen_course()
    # MkDocs empties its folder before it starts, so it is given one of its own.
    with plain_errors(), sole_use_of(out), scratch_folder() as aside:
        require_replaceable(out)
        config = load_config(settings, site_dir=str(aside), site_url=url)
        if out.resolve().is_relative_to(Path(config.docs_dir).resolve()):
            raise BundleError(f"{out} is among the lessons. Give --out a folder outside docs.")
        mkdocs_build(config)
        zipped = bool(config.site_url) if zipped is None else zipped
        archive = add_zip(aside, config.site_name) if zipped else None
        publish(aside, out)
    click.echo(f"The course is ready. Open {out.resolve() / 'index.html'}")
    if archive:
        click.echo(f"For a USB stick, unpack {out.resolve() / archive} and open '{START}'.")


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def serve(port: int) -> None:
    """Build the site and serve it to this computer only, rebuilding when a file changes."""
    settings = chosen_course()
    try:
        with scratch_folder() as aside:
            tempfile.tempdir = str(aside)  # where MkDocs will build the site
            mkdocs_serve(settings, dev_addr=f"127.0.0.1:{port}")
    except OSError as error:
        raise click.ClickException(
            f"{error}. If port {port} is in use, try another with --port."
        ) from None


@main.command()
@click.argument("folder", type=Path)
def new(folder: Path) -> None:
    """Make a copy of the course that you can change and publish."""
    with plain_errors():
        new_course(folder)
    click.echo(f"Your copy is in {folder.resolve()}\nIn that folder, run: nncourse serve")


@main.command("add-ids")
def add_ids() -> None:
    """Give each option of each question an id, so that saved answers survive its rewording."""
    if not (docs := Path("docs")).is_dir():
        raise click.ClickException(
            "There is no docs folder here. Run this in your course's folder."
        )
    mistakes = Mistakes()
    for file in add_option_ids(docs, mistakes):
        click.echo(f"Added ids to {file}")
    if mistakes:
        listed = "\n".join(map(str, sorted(mistakes)))
        raise click.ClickException(f"Pages with a mistake were left as they were.\n{listed}")


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (BundleError, OSError) as error:
        raise click.ClickException(str(error)) from None


def chosen_course() -> str:
    """The settings file to build from. It says which, so that nobody edits the wrong one."""
    here = [path for path in map(Path, ("mkdocs.yml", "mkdocs.yaml")) if path.is_file()]
    with plain_errors():
        if here and is_course(here[0].read_bytes()):
            click.echo(f"Building the course in {Path.cwd()}")
            return str(here[0].resolve())
    reason = f"{here[0]} does not list the nncourse plugin" if here else "this folder has none"
    click.echo(f"Building the original course, because {reason}.")
    return str(COURSE / "mkdocs.yml")


def is_course(settings: bytes) -> bool:
    """Someone else's settings can name code to run, so they are read only as plain text."""
    try:
        match yaml.load(settings, yaml.BaseLoader):
            case {"plugins": list(plugins) | dict(plugins)}:
                return any(
                    "nncourse" in (each if isinstance(each, dict) else [each]) for each in plugins
                )
    except yaml.YAMLError:
        return b"nncourse" in settings  # a course with a slip in it, which MkDocs will point out
    return False
