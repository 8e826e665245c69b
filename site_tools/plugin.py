"""Joins the bundle and the Markdown extensions to MkDocs's events."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import unescape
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
from site_tools.bundle.output import list_files_for_check, record_files
from site_tools.bundle.own_demos import OwnDemos
from site_tools.bundle.paths import SHARED_PACKAGES, browser_sources, shared_python
from site_tools.bundle.site_assets import is_needless, site_assets
from site_tools.markup.blocks import current
from site_tools.markup.built_page import BuiltPage
from site_tools.markup.class_questions import with_class_questions
from site_tools.markup.mistakes import AuthoringError
from site_tools.markup.outline import outline
from site_tools.markup.page_script import with_page_script
from site_tools.markup.paper.press import Press, foreseen
from site_tools.markup.question_text import Question
from site_tools.rebuilds import Rebuilds


@contextmanager
def plain_errors() -> Iterator[None]:
    """MkDocs shows a PluginError as a message, and any other as a traceback."""
    try:
        yield
    except (AuthoringError, BundleError) as error:
        raise PluginError(str(error)) from None


class CourseConfig(Config):  # type: ignore[no-untyped-call]
    leave_out = config_options.Type(str, default="")
    """Modules of bundle/data to build without, separated by commas."""
    id = config_options.Type(str, default="")
    """Keeps this course's saved work apart from another's, when both are opened from a disk."""


class CoursePlugin(BasePlugin[CourseConfig]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self.own_demos: OwnDemos | None = None
        self.rebuilds = Rebuilds()
        self.questions: dict[str, Question] = {}
        """Kept between rebuilds, as a page that has not changed is not read again."""

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        """Having this event keeps one plugin object through all the rebuilds of `mkdocs serve`."""

    @event_priority(-50)  # after the offline plugin, whose script from a CDN this replaces
    def on_config(self, config: MkDocsConfig) -> None:
        self.own_demos = OwnDemos(Path(config.config_file_path).parent)
        with plain_errors():
            python = self.own_demos.added_to(shared_python())
            self.rebuilds.use_python(python)
            self.assets = site_assets(python, self.config.leave_out.replace(",", " ").split())
            current("site_tools.runtime.data").use_index(self.assets.data_index)
            self.own_demos.load()
        if not config.site_url:  # a page that is shown at any address cannot find the site without
            config.theme.static_templates.discard("404.html")
        config.extra["polyfills"] = []
        config.extra_css.insert(0, self.assets.style_sheet)
        config.markdown_extensions.append("site_tools.markup")
        options = {"docs_dir": config.docs_dir, "questions": self.questions}
        config.mdx_configs["site_tools.markup"] = options
        watched = *SHARED_PACKAGES, self.own_demos.folder, *browser_sources()
        config.watch += [str(path) for path in watched if path.exists()]

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if is_needless(file.src_uri, config.theme["language"]):
                files.remove(file)
        for address, path in self.assets.files.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))
        with plain_errors():
            self.rebuilds.begin(files, config)
        self.paper = [
            File.generated(config, address, content="")
            for file in files.documentation_pages()
            for address in foreseen(file.src_uri, file.content_string)
        ]
        for file in self.paper:
            files.append(file)

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        skipped = page.file.content_string.count("\n") - markdown.count("\n")
        config.mdx_configs["site_tools.markup"] |= {"page": page.file.src_uri, "skipped": skipped}
        vars(page)["render"] = self.rebuilds.renderer(page)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has now been read, and none has been written."""
        env.bytecode_cache = self.rebuilds.templates
        pages = [file.page for file in files.documentation_pages() if file.page]
        # MkDocs keeps a heading's & as &amp; in the title.
        built = [
            BuiltPage(page.file.src_uri, page.url, unescape(str(page.title)), page.content or "")
            for page in pages
        ]
        with plain_errors():
            element = outline(built, self.config.id)
        press = Press(built, self.questions)
        printed = press.files(config.site_name, self.assets.paper_style_sheet)
        for file in self.paper:
            if file.src_uri in printed:
                file.content_string = printed[file.src_uri]
            else:
                files.remove(file)
        for page, read in zip(pages, built, strict=True):
            listed = press.with_listing(read)
            page.content = with_class_questions(listed, built, press.sheets).html + element

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        address = get_relative_url(self.assets.script, page.url)
        return with_page_script(output, address, self.assets.browser_test)

    def on_build_error(self, *, error: Exception) -> None:
        self.rebuilds.forget()
        # MkDocs has just logged the page's name. An author needs the fix, not a traceback.
        if isinstance(error, AuthoringError):
            raise Abort("Nothing was published. Fix the page above, then build again.")
        if self.own_demos and (mistake := self.own_demos.explain(error)):
            raise Abort(mistake)

    @event_priority(-200)  # after every other plugin has written its files
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        list_files_for_check(Path(config.site_dir))
        record_files(Path(config.site_dir))
