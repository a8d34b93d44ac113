"""Compares the segments of each example and fixture PDF with its golden file, or rewrites those files."""
import argparse
import difflib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

GOLDEN = Path(__file__).resolve().parent
ROOT = GOLDEN.parent.parent
FOLDERS = {"examples": ROOT / "examples/pdfs", "fixtures": ROOT / "tests/fixtures"}
CANNOT_BE_TRANSLATED = 3


def describe(segment: dict[str, Any]) -> str:
    """Without its number or place, so that a diff shows only the segments that changed."""
    pages = dict.fromkeys(str(part["page"]) for part in segment["parts"])
    roles = dict.fromkeys(part["role"] for part in segment["parts"])
    label = f"page {'+'.join(pages)} {'+'.join(roles)}" if pages else segment["kind"]
    lines = [f"{label}: {segment['text']}"]
    for number, content in enumerate(segment["placeholders"], 1):
        lines.append(f"    {{{number}}} = {json.dumps(content, ensure_ascii=False)}")
    return "".join(line + "\n" for line in lines)


def segments_of(binary: Path, pdf: Path) -> str:
    with tempfile.TemporaryDirectory() as home:
        # The user's own settings must not reach it.
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("PDFTX_", "XDG_"))}
        run = subprocess.run([binary, "inspect", pdf], env=environment | {"HOME": home}, stdout=subprocess.PIPE)
    if run.returncode == CANNOT_BE_TRANSLATED:
        return "cannot be translated\n"
    run.check_returncode()
    return "".join(describe(json.loads(line)) for line in run.stdout.splitlines())


def golden_files() -> dict[Path, Path]:
    """Each golden file, with its PDF."""
    return {GOLDEN / name / pdf.relative_to(folder).with_suffix(".txt"): pdf
            for name, folder in FOLDERS.items() for pdf in folder.rglob("*.pdf")}


def update(binary: Path) -> None:
    wanted = golden_files()
    for golden, pdf in wanted.items():
        golden.parent.mkdir(parents=True, exist_ok=True)
        golden.write_text(segments_of(binary, pdf), encoding="utf-8")
    for name in FOLDERS:
        for orphan in set((GOLDEN / name).rglob("*.txt")) - wanted.keys():
            orphan.unlink()


def compare(binary: Path, pdf: Path) -> None:
    golden = next(golden for golden, source in golden_files().items() if source.samefile(pdf))
    name = str(golden.relative_to(ROOT))
    if not golden.exists():
        sys.exit(f"{name} is missing; scripts/update-golden writes it")
    expected = golden.read_text(encoding="utf-8").splitlines(keepends=True)
    found = segments_of(binary, pdf).splitlines(keepends=True)
    if found != expected:
        sys.stdout.buffer.write("".join(difflib.unified_diff(expected, found, name, "this build")).encode())
        sys.stdout.flush()
        sys.exit("The segments have changed. If that is meant, run scripts/update-golden")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path)
    action = parser.add_mutually_exclusive_group(required=True)
    action.add_argument("--compare", type=Path, metavar="PDF")
    action.add_argument("--update", action="store_true")
    arguments = parser.parse_args()
    if arguments.update:
        update(arguments.binary.resolve())
    else:
        compare(arguments.binary.resolve(), arguments.compare)


if __name__ == "__main__":
    main()
