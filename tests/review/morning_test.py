"""The report in a real browser, and exports in other people's tools. Exits 77 where those are not installed."""
import csv
import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "fixtures"))
from make import pdf, text  # noqa: E402

BINARY, SUITE = sys.argv[1:]
HOSTILE = "<img src=x onerror=alert(1)>"
SANITIZER_OPTIONS = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}


class Service(BaseHTTPRequestHandler):
    """Writes its replies backwards, and gives every dose a number that it never had."""

    def reply(self, value):
        body = json.dumps(value).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        self.reply([{"code": code, "name": code, "targets": ["es"]} for code in ("en", "es")])

    def do_POST(self):
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["q"]
        self.reply({"translatedText": [
            " ".join(word[::-1] if word.isalpha() else word for word in one.split()) + " 31" * one.startswith("Take")
            for one in texts]})

    def log_message(self, *_):
        pass


class Night(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.home)
        server = HTTPServer(("127.0.0.1", 0), Service)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        self.flags = ["--service", "libretranslate", "--endpoint", f"http://127.0.0.1:{server.server_port}",
                      "--from", "en", "--to", "es", "--json"]
        (self.home / "in").mkdir()
        dose = "BT /R 10 Tf 30 250 Td (Take it with ) Tj /C 10 Tf (water) Tj /R 10 Tf ( each morning.) Tj ET "
        (self.home / "in/dose.pdf").write_bytes(pdf([dose + text(30, 200, "=SUM of the tolls that were paid")]))

    def run_pdftx(self, command, *flags):
        done = subprocess.run([BINARY, command, "in", *self.flags, *flags], cwd=self.home, capture_output=True,
                              text=True, env={"HOME": str(self.home), **SANITIZER_OPTIONS})
        self.assertIn(done.returncode, (0, 3), done.stderr)
        return json.loads(done.stdout.splitlines()[-1])

    def result(self):
        return subprocess.check_output(["pdftotext", self.home / "translated/dose.es.pdf", "-"], text=True)


class Report(Night):
    def open_report(self):
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service as Driver
        options = webdriver.ChromeOptions()
        for flag in ("--headless=new", "--no-sandbox", "--disable-background-networking", "--window-size=1400,900"):
            options.add_argument(flag)
        options.add_experimental_option("prefs", {"download.default_directory": str(self.home)})
        self.browser = webdriver.Chrome(service=Driver(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)
        self.browser.get((self.home / "report.html").as_uri())

    def find(self, selector):
        return self.browser.find_elements("css selector", selector)

    def test_a_correction_goes_from_the_browser_into_the_pdf(self):
        from selenium.webdriver import ActionChains, Keys
        self.run_pdftx("translate")
        self.assertEqual(self.run_pdftx("translate", "--report", "report.html")["cached"], 1)
        self.open_report()
        self.assertEqual([image.get_property("naturalWidth") for image in self.find("img")], [1150, 1150])
        self.assertEqual(len(self.find(".source .outline")), 1)

        ActionChains(self.browser).key_down("f").perform()
        self.assertLess(self.find(".result")[0].rect["x"], self.find(".source")[0].rect["x"])
        ActionChains(self.browser).key_up("f").perform()
        for span, words in zip(self.find("[contenteditable]"), ["Tome con ", " cada día {1}."]):
            span.send_keys(Keys.END, Keys.BACKSPACE * 40, words)
        self.browser.refresh()
        self.assertEqual(self.find(".editor")[0].text, "Tome con water cada día {1}.")

        self.find("#download")[0].click()
        deadline = time.monotonic() + 60
        while not (self.home / "corrections.csv").exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        summary = self.run_pdftx("translate", "--memory", "corrections.csv")
        self.assertEqual((summary["requests"], summary["to_check"]), (0, 0))
        self.assertIn("Tome con water cada día {1}.", self.result())

    def test_names_stay_text_and_locked_files_stay_out(self):
        shutil.copy(self.home / "in/dose.pdf", self.home / "in/old.pdf")
        self.run_pdftx("translate")
        (self.home / "in/old.pdf").rename(self.home / f"in/{HOSTILE}.pdf")
        (self.home / "plain.pdf").write_bytes(pdf([text(30, 250, "Take the secret road each morning.")]))
        subprocess.run(["qpdf", "--encrypt", "key", "key", "256", "--", "plain.pdf", "in/locked.pdf"], cwd=self.home)
        (self.home / "passwords").write_text("key\n")
        (self.home / "in/broken.pdf").write_text("no PDF")
        self.run_pdftx("translate", "--report", "report.html", "--password-file", "passwords", "--price", "20")
        self.assertNotIn("secret", (self.home / "report.html").read_text())
        self.open_report()
        self.assertEqual([tile.text for tile in self.find(".tiles b")], ["1", "0", "2", "0", "1", "1"])
        self.assertEqual(len(self.find("img")), 4)
        self.assertIn(HOSTILE, self.find("h2")[0].text)

        self.find("body")[0].send_keys("ja")
        self.assertIn("dose.pdf", self.find(".current h2")[0].text)
        self.assertEqual(self.find("#download")[0].text, "Download 1 correction")
        self.find("#file")[0].send_keys("locked")
        self.assertEqual([card.is_displayed() for card in self.find("article")], [False, False, True])


class OtherTools(Night):
    def test_translate_toolkit_edits_both_xml_formats(self):
        from translate.storage import tmx, xliff
        self.run_pdftx("translate")
        for name, kind in (("all.tmx", tmx.tmxfile), ("all.xliff", xliff.xlifffile)):
            self.run_pdftx("export", "--output", name)
            store = kind.parsefile(str(self.home / name))
            self.assertEqual(store.units[1].source, "=SUM of the tolls that were paid")
            store.units[1].target = f"Suma de {name}"
            store.save()
            self.assertEqual(self.run_pdftx("translate", "--memory", name)["requests"], 0)
            self.assertIn(f"Suma de {name}", self.result())

    def test_libreoffice_keeps_every_cell_as_text(self):
        self.run_pdftx("translate")
        before = self.result()
        self.run_pdftx("export", "--output", "all.csv")
        subprocess.run(["soffice", f"-env:UserInstallation={(self.home / 'office').as_uri()}", "--headless",
                        "--infilter=CSV:44,34,76", "--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76",
                        "--outdir", "saved", "all.csv"], cwd=self.home, check=True, capture_output=True)
        with open(self.home / "saved/all.csv", encoding="utf-8-sig") as saved:
            self.assertIn("=SUM of the tolls", list(csv.reader(saved, delimiter=";"))[2][0])
        self.assertEqual(self.run_pdftx("translate", "--memory", "saved/all.csv")["memory_used"], 2)
        self.assertEqual(self.result(), before)


if __name__ == "__main__":
    module, program = {"Report": ("selenium", "chromedriver"), "OtherTools": ("translate", "soffice")}[SUITE]
    if not importlib.util.find_spec(module) or not shutil.which(program):
        print(f"skipped: {module} or {program} is missing; scripts/install-extras installs them")
        sys.exit(77)
    unittest.main(argv=[sys.argv[0], SUITE])
