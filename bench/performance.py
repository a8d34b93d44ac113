#!/usr/bin/env python3
"""Measures pdftx's speed, memory and result size through the stand-in service, and prints a Markdown table.

The rows cpu, jobs, requests, memory and size use the PDFs of FOLDER; the others make their own.
It exits 1 if a figure misses its target. It needs pdftotext, and an otherwise idle machine.
"""
import argparse
import json
import os
import shutil
import sqlite3
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import synthetic
from harness import DEFAULT_BINARY, Figure, Measured, measured, print_table, standin, stats_of

NIGHT_FILES = 10_000
STORE_ROWS = 1_000_000
MOST_GROWTH = 12  # Of the time, for ten times the work.
FLAT = 1.25  # The growth that still counts as none.


@dataclass(frozen=True)
class Run:
    cost: Measured
    files: list[dict[str, Any]]
    summary: dict[str, Any]

    @property
    def translated(self) -> list[dict[str, Any]]:
        return [file for file in self.files if file["status"] == "translated"]


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path, endpoint: str) -> None:
        self.options, self.scratch, self.endpoint = options, scratch, endpoint

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def translate(self, sources: list[Path], *flags: str, home: Path | None = None, whole: bool = True) -> Run:
        """A cold run, unless `home` is an earlier run's. With `whole`, every file must succeed."""
        home = home or self.new_folder()
        usual = ["--service", "libretranslate", "--endpoint", self.endpoint, "--to", "zh", "--json", "--quiet"]
        cost = measured([self.options.pdftx.resolve(), "translate", *sources, *usual, *flags], home,
                        {"HOME": str(home)})
        if cost.exit_code not in ((0,) if whole else (0, 3)):
            sys.exit(f"pdftx ended with {cost.exit_code}: {cost.errors}")
        *files, summary = map(json.loads, cost.lines)
        if summary["translated"] + summary["cached"] < (len(files) if whole else 1):
            sys.exit(f"pdftx translated too few files: {cost.errors}")
        return Run(cost, files, summary)

    @cached_property
    def corpus(self) -> Run:
        return self.translate([self.options.folder.resolve()], whole=False)

    @cached_property
    def papers(self) -> list[Path]:
        """Only those that pdftx translates, so that a file which it refuses does not flatter it."""
        paths = [Path(file["path"]) for file in self.corpus.translated]
        return [path for path in paths if path.match(self.options.papers)] or paths

    def copy_of_papers(self) -> Path:
        folder = self.new_folder()
        for number, path in enumerate(self.papers):
            shutil.copy(path, folder / f"{number}.pdf")
        return folder


def cpu(bench: Bench) -> Iterator[Figure]:
    papers = bench.copy_of_papers()
    ours, theirs = [], []
    for _ in range(3):
        ours.append(bench.translate([papers]).cost.cpu_seconds)
        theirs.append(sum(measured(["pdftotext", path, os.devnull], papers).cpu_seconds for path in papers.iterdir()))
    ratio = min(ours) / min(theirs)
    yield Figure(f"CPU over pdftotext's, {len(bench.papers)} papers",
                 f"{ratio:.2f}× ({min(ours):.2f} s, {min(theirs):.2f} s)", "≤ 2×", ratio <= 2)


def speedup(name: str, one: Run, two: Run) -> Figure:
    ratio = one.cost.seconds / two.cost.seconds
    return Figure(f"`--jobs 2` against `--jobs 1`, {len(one.translated)} {name}",
                  f"{ratio:.2f}× ({one.cost.seconds:.1f} s, {two.cost.seconds:.1f} s)", "≥ 1.8×", ratio >= 1.8)


def jobs(bench: Bench) -> Iterator[Figure]:
    folder = bench.options.folder.resolve()
    yield speedup("files, cold", *(bench.translate([folder], "--jobs", count, whole=False) for count in "12"))

    # On two cores the stand-in competes with the second job. With every paragraph stored, it has nothing to do.
    many = synthetic.write_all(bench.new_folder(), (synthetic.paper(4, seed) for seed in range(200)))
    home = bench.new_folder()
    bench.translate([many], home=home)

    def again(count: str) -> Run:
        measured([bench.options.pdftx.resolve(), "cache", "clear", "--files"], home, {"HOME": str(home)})
        shutil.rmtree(home / "translated")
        return bench.translate([many], "--jobs", count, home=home)

    yield speedup("files whose paragraphs are stored", again("1"), again("2"))


def requests(bench: Bench) -> Iterator[Figure]:
    summary = bench.translate([bench.copy_of_papers()]).summary
    ratio = summary["requests"] / summary["pages"]
    yield Figure("Requests a page, on papers", f"{ratio:.2f} ({summary['requests']}, {summary['pages']} pages)",
                 "≤ 0.35", ratio <= 0.35)
    notes = synthetic.write_all(bench.new_folder(), map(synthetic.one_sentence, range(1000)))
    count = bench.translate([notes]).summary["requests"]
    yield Figure("Requests for 1,000 one-paragraph files", str(count), "≤ 100", count <= 100)


def permits(bench: Bench) -> Iterator[Figure]:
    """From the first request to the start of the last, as the service sees it."""
    shapes = {"100 one-page files": [synthetic.paper(1, seed) for seed in range(100)],
              "one 100-page file": [synthetic.paper(100)]}

    def measure(case: tuple[str, int]) -> Figure:
        shape, count = case
        with standin("--latency 1") as endpoint:
            bench.translate([synthetic.write_all(bench.new_folder(), shapes[shape])], "--endpoint", endpoint,
                            "--max-concurrent", str(count))
            stats = stats_of(endpoint)
        share = stats["busy_ms_until_last_request"] / max(stats["ms_until_last_request"], 1) / count
        return Figure(f"Busy of {count} permits at 1 s of latency, {shape}", f"{share:.1%}", "≥ 90%", share >= 0.9)

    # These runs mostly wait.
    with ThreadPoolExecutor(2) as pool:
        yield from pool.map(measure, [(shape, count) for count in (5, 10, 20) for shape in shapes])


def pad_store(database: Path) -> None:
    """Adds copies of a row to the tables that a night reads, under keys that spread among the real ones."""
    spread = f"printf('%08x%056x', n * {16 ** 8 // STORE_ROWS}, n)"
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, key, value in (("files", "key", spread), ("digests", "path", f"'/papers/' || {spread}")):
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            if columns:
                connection.execute(
                    f"WITH numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers LIMIT {STORE_ROWS}) "
                    f"INSERT INTO {table} SELECT {', '.join(value if name == key else name for name in columns)} "
                    f"FROM (SELECT * FROM {table} LIMIT 1) CROSS JOIN numbers")


def night(bench: Bench) -> Iterator[Figure]:
    """The store is filled by the whole-document route, which is quickest. A night treats both routes alike."""
    sources = synthetic.write_all(bench.new_folder(), map(synthetic.one_sentence, range(NIGHT_FILES)))
    home = bench.new_folder()

    def nights(count: int) -> list[Run]:
        return [bench.translate([sources], "--service", "pdftranslator", home=home) for _ in range(count)]

    def median_night() -> Measured:
        runs = nights(3)
        if any(run.summary["cached"] != NIGHT_FILES for run in runs):
            sys.exit("a night with nothing new translated something")
        return sorted((run.cost for run in runs), key=lambda cost: cost.seconds)[1]

    def words(cost: Measured) -> str:
        return f"{cost.seconds:.2f} s ({cost.cpu_seconds:.2f} s of CPU, {cost.megabytes:.0f} MB)"

    nights(1)
    small = median_night()
    listing = min(measured(["find", sources, home / "translated", "-type", "f", "-printf", "%s\\n"], home).cpu_seconds
                  for _ in range(3))
    ratio = small.cpu_seconds / listing
    yield Figure(f"CPU of a night with nothing new over `find`'s, {NIGHT_FILES:,} files",
                 f"{ratio:.1f}× ({small.cpu_seconds:.2f} s, {listing:.3f} s)", "≤ 5×", ratio <= 5)
    pad_store(home / ".cache/pdftx/cache.sqlite3")
    large = median_night()
    yield Figure(f"The same with {STORE_ROWS:,} rows in the store", words(large), f"≤ {FLAT}× the above",
                 large.seconds <= FLAT * small.seconds)


def memory(bench: Bench) -> Iterator[Figure]:
    book = synthetic.write_all(bench.new_folder(), [synthetic.paper(2000)])
    for what, run, most in ((f"{len(bench.papers)} papers", bench.translate([bench.copy_of_papers()]), 100),
                            ("one file of 2,000 pages", bench.translate([book]), 150),
                            (f"{len(bench.corpus.files)} files", bench.corpus, 300)):
        yield Figure(f"Peak memory, {what}", f"{run.cost.megabytes:.0f} MB", f"≤ {most} MB", run.cost.megabytes <= most)


def growth(bench: Bench, what: str, make: Callable[[int], list[bytes]], most_memory: float | None) -> Iterator[Figure]:
    """`make` gives the PDFs for a scale of 1 or 10."""
    small, large = (bench.translate([synthetic.write_all(bench.new_folder(), make(scale))]).cost for scale in (1, 10))
    ratio = large.seconds / small.seconds
    yield Figure(f"Time, {what}", f"{ratio:.1f}× ({small.seconds:.2f} s, {large.seconds:.2f} s; "
                 f"CPU {large.cpu_seconds / small.cpu_seconds:.1f}×)", f"≤ {MOST_GROWTH}×", ratio <= MOST_GROWTH)
    if most_memory:
        ratio = large.megabytes / small.megabytes
        yield Figure(f"Memory, {what}", f"{ratio:.2f}× ({small.megabytes:.0f} MB, {large.megabytes:.0f} MB)",
                     f"≤ {most_memory}×", ratio <= most_memory)


def files(bench: Bench) -> Iterator[Figure]:
    return growth(bench, "100 to 1,000 files", lambda scale: [*map(synthetic.one_sentence, range(100 * scale))], FLAT)


def pages(bench: Bench) -> Iterator[Figure]:
    return growth(bench, "200 to 2,000 pages", lambda scale: [synthetic.paper(200 * scale)], None)


def glyphs(bench: Bench) -> Iterator[Figure]:
    grids = {1: (5, 2), 10: (10, 10)}
    return growth(bench, "19,000 to 190,000 glyphs on a page",
                  lambda scale: [synthetic.paper(1, 0, *grids[scale])], None)


def links(bench: Bench) -> Iterator[Figure]:
    few, many = (bench.translate([synthetic.write_all(bench.new_folder(), [synthetic.links(*grid)])]).cost.cpu_seconds
                 for grid in ((5, 2), (10, 10)))
    yield Figure("CPU, 900 to 9,000 links on a page", f"{many / few:.1f}× ({few:.2f} s, {many:.2f} s)", "≤ 10×",
                 many <= 10 * few)


def size(bench: Bench) -> Iterator[Figure]:
    median = statistics.median(os.path.getsize(file["output"]) - os.path.getsize(file["path"])
                               for file in bench.corpus.translated) / 1000
    yield Figure("Result size over the source's, median", f"{median:+.0f} KB", "≤ +300 KB", median <= 300)


ROWS = {row.__name__: row for row in (cpu, jobs, requests, permits, night, memory, files, pages, glyphs, links,
                                      size)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="PDFs, at any depth")
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS), help="measure only these")
    parser.add_argument("--papers", default="paper*", metavar="GLOB",
                        help="the files for cpu and requests; all, if none matches (default: %(default)s)")
    parser.add_argument("--pdftx", type=Path, default=DEFAULT_BINARY, help="the binary")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, standin() as endpoint:
        bench = Bench(options, Path(scratch), endpoint)
        return print_table(figure for row in options.rows for figure in ROWS[row](bench))


if __name__ == "__main__":
    sys.exit(main())
