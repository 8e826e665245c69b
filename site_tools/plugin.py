"""Joins the model, the bundle, the blocks and the outputs to MkDocs's events."""

import logging
from pathlib import Path
from typing import Literal

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from site_tools.bundle.cache import BundleError
from site_tools.bundle.paths import (
    SHARED_PACKAGES,
    FileContents,
    browser_sources,
    forget_shared_python,
    shared_python,
)
from site_tools.bundle.site_assets import is_needless, site_assets
from site_tools.markup.extension import CourseExtension
from site_tools.menu import read_menu
from site_tools.model.course import read_course
from site_tools.model.mistakes import Mistakes
from site_tools.model.page_text import MenuEntry, read_page
from site_tools.model.sheet import addresses, sheets_of
from site_tools.outputs.class_page import questions_for
from site_tools.outputs.offline.release import write_release
from site_tools.outputs.offline.web_app import web_app_files, web_app_links
from site_tools.outputs.outline import outline
from site_tools.outputs.paper.documents import Site, documents
from site_tools.outputs.site_folder import list_files_for_check, record_files
from site_tools.starter.own_demos import OwnDemos
from site_tools.theme.link_warnings import LinkLines
from site_tools.theme.page_script import with_page_script
from site_tools.theme.palette import with_palette
from site_tools.theme.templates import CompiledTemplates

log = logging.getLogger("mkdocs.plugins.nncourse")


class CourseConfig(Config):  # type: ignore[no-untyped-call]
    leave_out = config_options.Type(str, default="")
    """Modules of bundle/data to build without, separated by commas."""
    id = config_options.Type(str, default="")
    """Keeps this course's saved work apart from another's, when both are opened from a disk."""


class CoursePlugin(BasePlugin[CourseConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self.own_demos: OwnDemos | None = None
        self.python: FileContents = {}
        self.mistakes, self.extension = Mistakes(), CourseExtension()
        self.is_preview = False
        self.templates = CompiledTemplates()

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        """Having this event keeps one plugin object through all the rebuilds of `mkdocs serve`."""
        self.is_preview = command == "serve"  # an author must see each edit, so nothing is kept

    @event_priority(-50)  # after the offline plugin, whose script from a CDN this replaces
    def on_config(self, config: MkDocsConfig) -> None:
        self.own_demos = OwnDemos(Path(config.config_file_path).parent)
        try:
            before, self.python = self.python, self.own_demos.added_to(shared_python())
            if before not in ({}, self.python):
                forget_shared_python()
            self.assets = site_assets(self.python, self.config.leave_out.replace(",", " ").split())
            from site_tools.runtime.data import use_index  # it may just have been forgotten

            use_index(self.assets.data_index)
            self.own_demos.load()
            about = config.site_name, config.site_description, Path(config.docs_dir)
            self.web_app = {} if self.is_preview else web_app_files(*about)
        except BundleError as error:  # MkDocs shows any other kind as a traceback
            raise PluginError(str(error)) from None
        if not config.site_url:  # a page that is shown at any address cannot find the site without
            config.theme.static_templates.discard("404.html")
        config.extra["polyfills"] = []
        config.extra_css.insert(0, self.assets.style_sheet)
        config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]
        watched = *SHARED_PACKAGES, self.own_demos.folder, *browser_sources()
        config.watch += [str(path) for path in watched if path.exists()]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if is_needless(file.src_uri, config.theme["language"]):
                files.remove(file)
        for address, path in self.assets.files.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))
        for address, content in self.web_app.items():
            files.append(File.generated(config, address, content=content))
        menu, left_out = read_menu(config.nav, files, config.docs_dir)
        for file in left_out:
            log.info(f"{file.src_uri} is not in the menu, so it is left out of the course")
            files.remove(file)
        omitted = [file.src_uri for file in left_out]
        self.course = read_course(Path(config.docs_dir), menu, omitted, self.mistakes)
        LinkLines().watch(self.course)
        # These are filled in later, but links to them are checked as each page is drawn.
        for sheet in sheets_of(self.course):
            for address in addresses(sheet.page.source):
                files.append(File.generated(config, address, content=""))

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str | None:
        read = self.course.pages.get(page.file.src_uri)
        return "\n".join(read.lines) if read else None

    @event_priority(100)  # before any other plugin changes the text
    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        # A draft, or a page that another plugin makes, is not part of the course.
        read = self.course.pages.get(page.file.src_uri) or read_page(
            MenuEntry(page.file.src_uri, page.url), markdown, self.mistakes
        )
        skipped = len(read.lines) - markdown.count("\n") - 1
        return self.extension.turn_to(self.course, read, self.mistakes, skipped)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has now been drawn, and none has been written."""
        env.bytecode_cache = self.templates
        if self.mistakes:  # these views would only meet the same mistakes again
            return
        site = Site(config.site_name, self.assets.paper_style_sheet, self.course)
        for sheet in sheets_of(self.course):
            with self.mistakes.at(sheet.page.source, 1):
                for address, html in documents(sheet, site).items():
                    files.src_uris[address].content_string = html
        progress = outline(self.course, self.config.id)
        for source, read in self.course.pages.items():
            if page := files.src_uris[source].page:
                page.content = f"{page.content}{questions_for(read, self.course)}{progress}"

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        output = with_palette(output, config.theme.get("palette"))
        address = get_relative_url(self.assets.script, page.url)
        read = self.course.pages.get(page.file.src_uri)
        has_demos = read is not None and read.has("demo")
        links = web_app_links(get_relative_url(".", page.url)) if self.web_app else ""
        return with_page_script(output, address, self.assets.browser_test, has_demos, links)

    def on_build_error(self, *, error: Exception) -> None:
        self.report_mistakes()
        # An author needs the fix, not a traceback.
        if self.own_demos and (mistake := self.own_demos.explain(error)):
            raise Abort(mistake)

    @event_priority(-200)  # after every other plugin has written its files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        list_files_for_check(Path(config.site_dir))
        if self.web_app:
            titles = {page.address: page.title for page in self.course.pages.values()}
            write_release(Path(config.site_dir), config.site_name, titles)
        record_files(Path(config.site_dir))
        # Last of all, so that MkDocs has reported every broken link too.
        if self.report_mistakes():
            raise Abort("Nothing was published. Fix each mistake above, then build again.")

    def report_mistakes(self) -> bool:
        found, self.mistakes = sorted(self.mistakes), Mistakes()
        for mistake in found:
            log.error(str(mistake))
        return bool(found)
