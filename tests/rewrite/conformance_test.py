"""LibreOffice's exports, translated and judged by veraPDF. Exits 77 where those are not installed."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BINARY, EXTRAS = sys.argv[1:]
SEARCH_PATH = EXTRAS + os.pathsep + os.environ["PATH"]
SENTENCE = "The keeper opens the gates of the lock every morning, and closes them again when the last boat has gone. "
DOCUMENT = f"""<?xml version="1.0" encoding="UTF-8"?>
<office:document office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text"
  xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:dc="http://purl.org/dc/elements/1.1/"
  xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
  xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0">
<office:meta><dc:title>The river in winter</dc:title><dc:language>en-GB</dc:language></office:meta>
<office:body><office:text>
<text:h text:outline-level="1">The river in winter</text:h>
<text:p>{SENTENCE * 3}</text:p>
<text:list><text:list-item><text:p>Large boats go first.</text:p></text:list-item>
<text:list-item><text:p>Small boats wait for their turn.</text:p></text:list-item></text:list>
<table:table><table:table-column table:number-columns-repeated="2"/>
<table:table-row><table:table-cell><text:p>Large boats</text:p></table:table-cell>
<table:table-cell><text:p>120</text:p></table:table-cell></table:table-row></table:table>
{f"<text:p>{SENTENCE * 8}</text:p>" * 10}
</office:text></office:body></office:document>"""


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, env={**os.environ, "PATH": SEARCH_PATH})


def broken_rules(profile, files):
    report = json.loads(run("verapdf", "--flavour", profile, "--format", "json", *files).stdout)["report"]
    return {Path(job["itemDetails"]["name"]).name:
            {(rule["clause"], rule["testNumber"]) for rule in job["validationResult"][0]["details"]["ruleSummaries"]}
            for job in report["jobs"]}


class Conformance(unittest.TestCase):
    def test_archives_stay_archives(self):
        self.expect_results_to_pass("2b", {"SelectPdfVersion": {"type": "long", "value": "2"}})

    def test_accessible_files_stay_accessible(self):
        self.expect_results_to_pass("ua1", {"PDFUACompliance": {"type": "boolean", "value": "true"}})

    def expect_results_to_pass(self, profile, settings):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "river.fodt").write_text(DOCUMENT)
            settings["UseTaggedPDF"] = {"type": "boolean", "value": "true"}
            run("soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless", "--convert-to",
                "pdf:writer_pdf_Export:" + json.dumps(settings), "--outdir", folder, folder / "river.fodt")
            for flags in ([], ["--layout", "side-by-side"], ["--layout", "alternate", "--pages", "1"],
                          ["--pages", "1", "--excerpt"]):
                done = run(BINARY, "translate", folder / "river.pdf", "--to", "es", "--service", "apertium",
                           "--output-dir", folder / "out", "--cache-dir", folder / "cache",
                           "--failed-list", folder / "failed", *flags)
                self.assertEqual(done.returncode, 0, done.stderr)
            files = [folder / "river.pdf", *(folder / "out").glob("*.pdf")]
            self.assertEqual(len(files), 5)
            self.assertIn("invierno", run("pdfinfo", "-struct-text", folder / "out/river.es.pdf").stdout)
            self.assertEqual(broken_rules(profile, files), {file.name: set() for file in files})


if __name__ == "__main__":
    office = shutil.which("soffice")
    has_writer = office and (Path(office).resolve().parent / "libswlo.so").exists()
    if not has_writer or not shutil.which("verapdf", path=SEARCH_PATH):
        sys.exit(77)
    unittest.main(argv=sys.argv[:1])
