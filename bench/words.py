#!/usr/bin/env python3
"""Measures how well pdftx tells wrong replies from sound ones, and what that costs. Prints a Markdown table.

FOLDER holds PDFs in English. It exits 1 if a figure misses its target. The row neural needs scripts/install-extras.
"""
import argparse
import json
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness import DEFAULT_BINARY, HERE, Figure, measured, print_table, serving, standin, stats_of
from standin import JUNK

EXTRAS = HERE.parent / "build-extras"
SENTENCE_END = re.compile(r"(?<=[.!?:;])\W*\s")
NOT_WORDS = re.compile(r"</?b\d+>|\{\d+\}|\b[A-Z]\d+\b|\[\d+\]")
OPENING = 12  # This many letters tell where a text starts.


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options, self.scratch = options, scratch

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def run(self, *arguments: str | Path, home: Path | None = None, binary: Path | None = None) -> list[Any]:
        home = home or self.new_folder()
        command = [(binary or self.options.pdftx).resolve(), *arguments]
        done = measured(command, home, {"HOME": str(home), "PATH": "/usr/bin:/bin"})
        if done.exit_code not in (0, 3):
            sys.exit(f"pdftx ended with {done.exit_code}: {done.errors}")
        return [json.loads(line) for line in done.lines]

    def translate(self, *flags: str, sources: list[Path] | None = None, **where: Path) -> list[Any]:
        """A cold run, unless `home` is an earlier run's. The summary comes last."""
        return self.run("translate", *(sources or [self.options.folder.resolve()]), "--from", "en", "--json", *flags,
                        **where)


def through(endpoint: str, target: str) -> list[str]:
    return ["--service", "libretranslate", "--endpoint", endpoint, "--to", target]


def count_flagged(files: list[Any]) -> int:
    return sum(finding["level"] == "check" and "source" in finding and finding["kind"] != "small_type"
               for file in files for finding in file.get("findings", []))


def junk(bench: Bench) -> Iterator[Figure]:
    for target in ("zh", "ru"):
        for kind in JUNK:
            with standin(f"--junk {kind}") as endpoint:
                bench.translate(*through(endpoint, target))
                stats = stats_of(endpoint)
            share = stats[f"caught_{kind}"] / stats[f"junk_{kind}"]
            yield Figure(f"Wrong answers caught: {kind}, {target}", f"{share:.1%} of {stats[f'junk_{kind}']}", "≥ 95%",
                         share >= 0.95)


def sound(bench: Bench) -> Iterator[Figure]:
    for target in ("zh", "ru", "ar"):
        with standin() as endpoint:
            *files, summary = bench.translate(*through(endpoint, target))
            again = stats_of(endpoint)["segments"] - summary["cache_misses"]
        share = (again + count_flagged(files)) / summary["cache_misses"]
        yield Figure(f"Sound paragraphs asked for again or flagged: stand-in, {target}", f"{share:.2%}", "< 0.5%",
                     share < 0.005)


def apertium(bench: Bench) -> Iterator[Figure]:
    """Apertium keeps no count, so the characters that were sent again stand for the paragraphs."""
    flags = ["--service", "apertium", "--to", "es"]
    planned = bench.translate(*flags, "--dry-run")[-1]["characters"]
    *files, summary = bench.translate(*flags)
    share = summary["characters"] / planned - 1 + count_flagged(files) / summary["cache_misses"]
    yield Figure("The same with Apertium", f"{share:.2%}", "< 2%", share < 0.02)


def letters_of(text: str) -> str:
    return "".join(filter(str.isalpha, NOT_WORDS.sub("", text)))


def neural(bench: Bench) -> Iterator[Figure]:
    """A fragment is a text that starts inside one of the source's sentences, and not with a placeholder."""
    sources = sorted(bench.options.folder.resolve().glob(bench.options.neural_files))
    log = bench.new_folder() / "sent.jsonl"
    with serving(["env", f"HF_HOME={EXTRAS}/models", f"{EXTRAS}/bin/python", f"{HERE}/neural.py", "--log",
                  str(log)]) as endpoint:
        planned = bench.translate(*through(endpoint, "de"), "--dry-run", sources=sources)[-1]["characters"]
        bench.translate(*through(endpoint, "de"), sources=sources)
        ratio = stats_of(endpoint)["characters"] / planned
    yield Figure("Characters sent to the neural model, over the dry run's", f"{ratio:.2f}×", "≤ 1.25×", ratio <= 1.25)

    openings = set()
    for row in (row for source in sources for row in bench.run("inspect", source) if row["type"] == "segment"):
        for start in [0, *(end.end() for end in SENTENCE_END.finditer(row["text"]))]:
            letters = letters_of(row["text"][start:])
            openings |= {letters[:length] for length in range(OPENING + 1)}
    sent = [json.loads(line)["text"] for line in log.read_text().splitlines()]
    share = sum(letters_of(text)[:OPENING] not in openings and not NOT_WORDS.match(text) for text in sent) / len(sent)
    yield Figure("Texts sent to it that are fragments", f"{share:.1%}", "< 3%", share < 0.03)


def refresh(bench: Bench) -> Iterator[Figure]:
    if not bench.options.first_release:
        sys.exit("the row refresh needs --first-release")
    home = bench.new_folder()
    with standin() as endpoint:
        flags = through(endpoint, "zh")
        cold = bench.translate(*flags)[-1]["characters"]
        bench.translate(*flags, home=home, binary=bench.options.first_release)
        requests = bench.translate(*flags, home=home)[-1]["requests"]
        share = bench.translate(*flags, "--refresh", home=home)[-1]["characters"] / cold
    yield Figure("Requests for the first release's results", str(requests), "0", requests == 0)
    yield Figure("`--refresh` of them, over a cold run's characters", f"{share:.1%}", "< 25%", share < 0.25)


ROWS = {row.__name__: row for row in (junk, sound, apertium, neural, refresh)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), help="measure only these")
    parser.add_argument("--neural-files", default="*.pdf", metavar="GLOB", help="the files for the slow row, neural")
    parser.add_argument("--pdftx", type=Path, default=DEFAULT_BINARY, help="the binary")
    parser.add_argument("--first-release", type=Path, metavar="BINARY", help="a build of commit 342bae5")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options, Path(scratch))
        return print_table(figure for row in options.rows for figure in ROWS[row](bench))


if __name__ == "__main__":
    sys.exit(main())
