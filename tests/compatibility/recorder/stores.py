"""Has a release fill every store, and notes what it reported."""
import os
import subprocess
import tempfile
from pathlib import Path

from release import HOME, LIBRETRANSLATE, REDIS, Json, Release
from service import ENDPOINT

MODEL = ["--service", "openai", "--endpoint", f"{ENDPOINT}/v1", "--model", "small", "--to", "es"]
DOCUMENTS = ["--service", "pdftranslator", "--endpoint", ENDPOINT, "--to", "es"]

# Between them, these runs use every setting that is part of a key. Each has an output folder of its name.
RUNS = {
    "defaults": ["mixed"],
    "apertium": ["letters", "--from", "en"],
    "plain": ["letters", *LIBRETRANSLATE],
    "glossary": ["letters", *LIBRETRANSLATE, "--glossary", "glossary.csv"],
    "pages": ["letters", *LIBRETRANSLATE, "--pages", "2-"],
    "bilingual": ["letters", *LIBRETRANSLATE, "--layout", "side-by-side,alternate"],
    "skip_and_font": ["letters", *LIBRETRANSLATE, "--skip", "tables,references", "--font", "Liberation Serif"],
    "model": ["letters", *MODEL],
    "prompt_and_terms": ["letters", *MODEL, "--prompt", "Use a formal tone.", "--glossary", "glossary.csv"],
    "ocr": ["scans", *LIBRETRANSLATE, "--ocr"],
    "document": ["letters", *DOCUMENTS],
}


def record_run(release: Release, name: str) -> Json:
    arguments = ["translate", *RUNS[name], "--output-dir", f"results/{name}"]
    # The example is there for its result. A later layout need not find the same paragraphs in it.
    sharing = [] if name == "defaults" else ["--redis", REDIS]
    files = [line for line in release.lines(arguments + sharing) if line["type"] == "file"]
    return {"arguments": arguments, "files": sorted(files, key=lambda line: (line["path"], line["layout"]))}


def leave_failed_list(release: Release) -> None:
    """Two jobs on one list: a result with a refused paragraph, and a file that cannot be read."""
    jobs = [["unlucky", *LIBRETRANSLATE, "--output-dir", "results/unlucky", "--pages", "1"],
            ["broken", *LIBRETRANSLATE, "--output-dir", "results/broken", "--layout", "alternate"]]
    for job in jobs:
        release.run(["translate", *job], 3)


def record_ticket(release: Release) -> Json:
    arguments = ["translate", "unlucky", *DOCUMENTS, "--output-dir", "results/ticket", "--failed-list", "ticket.txt"]
    release.service.has_document = False
    release.run([*arguments, "--retries", "0"], 3)
    release.service.has_document = True
    return {"arguments": arguments}


def record_culprit(release: Release) -> Json:
    """A Tesseract that never answers takes the file over its limit. Without --ocr the file is harmless."""
    arguments = ["translate", "culprits", *LIBRETRANSLATE, "--output-dir", "results/culprit", "--max-file-time", "10s",
                 "--failed-list", "culprit.txt"]
    with tempfile.TemporaryDirectory() as folder:
        tesseract = Path(folder, "tesseract")
        tesseract.write_text("#!/bin/sh\ncase $1 in --*) echo eng ;; *) sleep 60 ;; esac\n")
        tesseract.chmod(0o700)
        release.run([*arguments, "--ocr"], 3, PATH=f"{folder}:{os.environ['PATH']}")
    return {"arguments": arguments}


def record_stores(release: Release) -> Json:
    stores = {
        "home": str(HOME),
        "version": release.run(["--version"]).splitlines()[0],
        "tesseract": subprocess.check_output(["tesseract", "--version"], text=True).splitlines()[0],
        "runs": {name: record_run(release, name) for name in RUNS},
        "ticket": record_ticket(release),
        "culprit": record_culprit(release),
    }
    leave_failed_list(release)
    record_run(release, "plain")  # So that the tallies count a hit on a file.
    return stores | {"stats": release.lines(["cache", "stats"])[0]}


def record_redis(release: Release) -> Json:
    return {key: release.ask_redis("get", key) for key in sorted(release.ask_redis("keys", "*").split())}
