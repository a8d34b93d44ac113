"""Checks the manual's links and anchors, the paths that it names, and the pages that other files name.

Usage: links.py ROOT
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

FOLDERS = (".ci", "bench", "cmake", "config", "docs", "examples", "include", "scripts", "src", "tests")
LINK = re.compile(r"\]\(([^)\s]+)\)")
NAMED_PATH = re.compile(rf"`((?:{'|'.join(map(re.escape, FOLDERS))})/[a-z0-9_./-]*)[` ]")
NAMED_PAGE = re.compile(r"\bdocs/[\w-]+\.(?:md|png)(?:#[\w-]+)?")


def prose_of(page: Path) -> str:
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(link: str, folder: Path, own_page: Path) -> bool:
    name, _, anchor = link.partition("#")
    target = folder / name if name else own_page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def faults(root: Path) -> Iterator[str]:
    manual = sorted(root.glob("docs/*.md"))
    for page in [*sorted(root.glob("*.md")), *manual]:
        prose = prose_of(page)
        for link in LINK.findall(prose):
            if "://" not in link and not resolves(link, page.parent, page):
                yield f"{page}: the link to {link} leads nowhere"
        for path in NAMED_PATH.findall(prose):
            if not (root / path).exists():
                yield f"{page}: there is no {path}"

    listed = LINK.findall(prose_of(root / "README.md"))
    for page in manual:
        if f"docs/{page.name}" not in listed:
            yield f"README.md does not list {page}"

    for file in [root / "CMakeLists.txt", *(file for folder in FOLDERS for file in (root / folder).rglob("*"))]:
        if file.is_file() and file.suffix != ".md":
            for link in NAMED_PAGE.findall(file.read_text(encoding="latin-1")):
                if not resolves(link, root, file):
                    yield f"{file}: there is no {link}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]))) or 0)
