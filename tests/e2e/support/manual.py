"""The shell commands and the links in the manual."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from gpu_sandbox.broker import ROOT

DOCS = ROOT / "docs"
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
# These change the machine, or need a container engine or Cloud Foundry.
_NOT_RUN = re.compile(r"^(sudo apt|sudo systemctl|docker|cf) .*\n", re.MULTILINE)


def shell_blocks(text: str) -> str:
    return "".join(textwrap.dedent(block) for language, block in FENCE.findall(text)
                   if language == "sh")


def steps(page: str, heading: str, changes: Mapping[str, str] | None = None) -> str:
    """The commands between that heading and the next, with the examples' names replaced."""
    sections = re.split(r"^#+ (.*)\n", (DOCS / page).read_text(), flags=re.MULTILINE)
    script = _NOT_RUN.sub("", shell_blocks(sections[sections.index(heading) + 1]))
    for example, real in (changes or {}).items():
        assert example in script, f"{page} no longer has {example}"
        script = script.replace(example, real)
    assert script
    return script


def prose_of(page: Path) -> str:
    return FENCE.sub("", page.read_text())


def _anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_of(page: Path) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each relative link."""
    for link in re.findall(r"\]\((?!https?://)([^)\s]+)\)", prose_of(page)):
        path, _, anchor = link.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def dead_links(pages: Iterable[Path]) -> list[str]:
    return [f"{page.name}: {target}#{anchor}" for page in pages for target, anchor in links_of(page)
            if not target.exists() or (anchor and anchor not in _anchors_of(target))]
