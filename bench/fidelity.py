#!/usr/bin/python3
"""Judges PDFs translated through standin.py against their sources, using MuPDF as an outside reader.

Needs Debian's python3-fitz, python3-numpy and qpdf. For SOURCES/x.pdf it reads RESULTS/x.LANG.pdf.
Sources that are locked or have next to no Latin prose are passed over. The last line is JSON.

  translated  source prose words (not code, not maths) that are gone from the result
  complete    translated letters on the page, over those the missing words should have become
  collide     translated glyphs that lie on another glyph
  intrude     translated glyphs off the page, in its margin, or on a rule or picture where the source had no text
  size, tiny  mean type size against the source at the same spot; the share under 60% of it
  maths       glyphs of maths fonts that are still there
  styles      bold and coloured prose that is still bold or coloured, by amount on the page
  repainted   pages that changed away from all text
  whole       segments in the --log that do not start in mid-sentence
  clean       pages with translated >= 90%, complete >= 80%, collide and intrude <= 1%, tiny <= 5%, not repainted

The figures find faults; they do not prove a page good. Look at the --pictures as well.
"""
import argparse
import json
import re
import subprocess
import sys
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import fitz
import numpy as np

sys.dont_write_bytecode = True
from standin import SCRIPTS, rewrite  # noqa: E402

MATHS_FONT = re.compile(r"CMMI|CMSY|CMEX|MSAM|MSBM|Math|MTMI|MTSY|[tp]x(mi|sy|ex)", re.I)
CODE_FONT = re.compile(r"Mono|Courier|Consol|CMTT|SFTT|Typewriter|Menlo|NimbusMon|txtt|Code", re.I)
BOLD_FONT = re.compile(r"Bold|Black|Heavy|CMBX|SFBX|-Medi$|-MediItal", re.I)
PROSE_WORD = re.compile(r"(?<![\w/@.])[A-Za-z][a-z]{2,}(?![\w/@]|\.\w)")
TEXT_FLAGS = fitz.TEXT_PRESERVE_WHITESPACE
fitz.TOOLS.set_small_glyph_heights(True)
fitz.TOOLS.mupdf_display_errors(False)


@dataclass
class PageText:
    glyphs: list[tuple[str, tuple, float]] = field(default_factory=list)  # character, box, size
    lines: list[tuple[tuple, float]] = field(default_factory=list)  # box, commonest size
    styled: defaultdict[str, str] = field(default_factory=lambda: defaultdict(str))  # style -> its text
    prose: int = 0
    maths: int = 0
    text: str = ""


def styles(span: dict) -> list[str]:
    is_bold = span["flags"] & 16 or BOLD_FONT.search(span["font"])
    is_coloured = max(fitz.sRGB_to_rgb(span["color"])) > 96
    return ["bold"] * bool(is_bold) + ["coloured"] * is_coloured


def read(page: fitz.Page) -> PageText:
    found = PageText()
    for block in page.get_text("rawdict", flags=TEXT_FLAGS)["blocks"]:
        for line in block["lines"]:
            sizes: Counter = Counter()
            prose = ""
            for span in line["spans"]:
                chars = [c for c in span["chars"] if not c["c"].isspace()]
                text = unicodedata.normalize("NFKC", "".join(c["c"] for c in span["chars"]))
                found.glyphs += [(c["c"], c["bbox"], span["size"]) for c in chars]
                found.text += text
                sizes[span["size"]] += len(chars)
                is_maths = MATHS_FONT.search(span["font"])
                found.maths += len(chars) if is_maths else 0
                if is_maths or CODE_FONT.search(span["font"]):
                    text = " "
                prose += text
                for style in styles(span):
                    found.styled[style] += text + " "
            found.text += "\n"
            found.prose += len(PROSE_WORD.findall(prose))
            found.lines += [(line["bbox"], size) for size, count in sizes.most_common(1) if count]
    return found


def region(box: tuple, margin: float = 0) -> tuple[slice, slice]:
    x0, y0, x1, y1 = (max(0, round(v + d)) for v, d in zip(box, (-margin, -margin, margin, margin)))
    return slice(y0, max(y1, y0 + 1)), slice(x0, max(x1, x0 + 1))


def core(box: tuple) -> tuple:
    x0, y0, x1, y1 = box
    dx, dy = (x1 - x0) * 0.2, (y1 - y0) * 0.2
    return x0 + dx, y0 + dy, x1 - dx, y1 - dy


def collisions(glyphs: list, alphabet: str) -> int:
    cells: defaultdict[tuple[int, int], list] = defaultdict(list)
    hit: set[int] = set()
    for index, (_, box, _) in enumerate(glyphs):
        a = core(box)
        for x in range(int(a[0] // 12), int(a[2] // 12) + 1):
            for y in range(int(a[1] // 12), int(a[3] // 12) + 1):
                for other, b in cells[x, y]:
                    if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
                        hit.update((index, other))
                cells[x, y].append((index, a))
    return sum(glyphs[index][0] in alphabet for index in hit)


def pixels(page: fitz.Page) -> np.ndarray:
    picture = page.get_pixmap(colorspace=fitz.csGRAY, annots=False)
    return np.frombuffer(picture.samples, np.uint8).reshape(picture.h, picture.w).astype(int)


def judge_page(source: fitz.Page, result: fitz.Page, lang: str) -> Counter:
    for page in (source, result):
        page.set_rotation(0)
    alphabet = SCRIPTS[lang][0]
    before, after = read(source), read(result)
    old, new = pixels(source), pixels(result)
    if old.shape != new.shape:
        return Counter(pages=1, repainted=1, prose=before.prose, left=before.prose)

    old_size, near_text = np.zeros(old.shape), np.zeros(old.shape, bool)
    for box, size in before.lines:
        old_size[region(box, 2)] = size
    for box, size in before.lines + after.lines:
        near_text[region(box, 3 + size / 2)] = True

    def letters(text: str) -> int:
        return sum(c in alphabet for c in text)

    n = Counter(pages=1, prose=before.prose, left=min(after.prose, before.prose), maths=before.maths)
    n["maths_kept"] = after.maths
    n["drawn"] = letters(after.text) - letters(before.text)
    plain = str.maketrans("<>{}&", "     ")
    due_before, due_after = (letters(rewrite(page.text.translate(plain), lang)) for page in (before, after))
    n["due"] = due_before - due_after + n["drawn"]
    for style, text in before.styled.items():
        due = letters(rewrite(" ".join(PROSE_WORD.findall(text)), lang))
        n.update(styled=due, styled_kept=min(due, letters(after.styled[style])))
    n["collide"] = collisions(after.glyphs, alphabet)
    n["repainted"] = int(((abs(old - new) > 48) & ~near_text).sum() > 40)
    right_edge = old.shape[1]
    if before.prose > 100:
        right_edge = min(right_edge, max(box[2] for box, _ in before.lines) + 24)
    for char, box, size in after.glyphs:
        if char not in alphabet:
            continue
        spot = region(core(box))
        if old[spot].size == 0 or min(box[:2]) < -1 or box[2] > right_edge + 1:
            n["intrude"] += 1
        elif was := old_size[spot].max():
            n.update(sized=1, size_sum=min(size / was, 1), tiny=int(size / was < 0.6))
        elif np.ptp(old[spot]) > 96:
            n["intrude"] += 1
    drawn = max(n["drawn"], 1)
    n["clean"] = int(n["left"] <= max(2, 0.1 * n["prose"]) and max(n["collide"], n["intrude"]) <= 0.01 * drawn
                     and n["tiny"] <= 0.05 * drawn and not n["repainted"] and n["drawn"] >= 0.8 * n["due"] - 5)
    return n


def is_sound(path: Path) -> bool:
    return subprocess.run(["qpdf", "--check", path], capture_output=True).returncode == 0


def bookmarks(document: fitz.Document) -> int:
    outlines = subprocess.run(["qpdf", "--json", "--json-key=outlines", document.name], capture_output=True)
    return outlines.stdout.count(b'"destpageposfrom1"')


def annotations(document: fitz.Document) -> int:
    return sum(len(page.annot_xrefs()) for page in document)


def structure_faults(source: fitz.Document, result: fitz.Document) -> list[str]:
    checks = {"pages": len, "bookmarks": bookmarks, "links or annotations": annotations}
    faults = [f"lost {name}" for name, count in checks.items() if count(result) < count(source)]
    if not is_sound(Path(result.name)) and is_sound(Path(source.name)):
        faults.append("fails qpdf --check")
    return faults


def save_picture(source: fitz.Page, result: fitz.Page, path: Path) -> None:
    sheet, size = fitz.open(), source.rect
    page = sheet.new_page(width=2 * size.width, height=size.height)
    for index, half in enumerate((source, result)):
        page.insert_image(size + (index * size.width, 0) * 2, pixmap=half.get_pixmap(dpi=100))
    page.get_pixmap(dpi=100).save(path)


def figures(n: Counter) -> dict[str, float]:
    def share(part: str, whole: str, empty: float) -> float:
        return round(min(n[part] / n[whole], 1), 4) if n[whole] > 0 else empty

    return {"clean": share("clean", "pages", 0), "translated": round(1 - share("left", "prose", 1), 4),
            "complete": share("drawn", "due", 0), "collide": share("collide", "drawn", 0),
            "intrude": share("intrude", "drawn", 0), "size": share("size_sum", "sized", 0),
            "tiny": share("tiny", "sized", 0), "maths": share("maths_kept", "maths", 1),
            "styles": share("styled_kept", "styled", 1), "repainted": share("repainted", "pages", 0)}


def whole_segments(log: Path) -> float:
    texts = (re.sub(r"<[^<>]*>", "", json.loads(row)["q"]).strip() for row in log.open(encoding="utf-8"))
    sentences = [text for text in texts if len(text.split()) >= 6]
    return round(sum(not text[0].islower() for text in sentences) / max(len(sentences), 1), 4)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--to", choices=["zh", "ru"], default="zh", help="zh runs short, ru runs long")
    parser.add_argument("--max-pages", type=int, default=8, help="judge this many pages of each file")
    parser.add_argument("--log", type=Path, help="the file written by standin.py --log")
    parser.add_argument("--pictures", type=Path, help="folder for each judged page beside its source")
    options = parser.parse_args()

    total: Counter = Counter()
    broken = 0
    print(f"{'':40}", *(f"{name:>10}" for name in figures(total)))
    for path in sorted(options.sources.glob("*.pdf")):
        source = fitz.open(path)
        if source.needs_pass or path.name.startswith(("scan-", "lang-")):
            continue
        numbers = range(min(len(source), options.max_pages))
        prose = sum(read(source[number]).prose for number in numbers)
        if prose < 20:
            continue
        result_path = options.results / f"{path.stem}.{options.to}.pdf"
        result = fitz.open(result_path) if result_path.exists() else None
        faults = structure_faults(source, result) if result else ["no result"]
        n: Counter = Counter()
        if result and len(result) == len(source):
            for number in numbers:
                if options.pictures:
                    options.pictures.mkdir(parents=True, exist_ok=True)
                    save_picture(source[number], result[number], options.pictures / f"{path.stem}-{number + 1}.png")
                n.update(judge_page(source[number], result[number], options.to))
        else:
            n.update(pages=len(numbers), prose=prose, left=prose)
        n["maths_kept"], n["drawn"] = min(n["maths_kept"], n["maths"]), min(n["drawn"], max(n["due"], 0))
        print(f"{path.name[:40]:40}", *(f"{value:10.3f}" for value in figures(n).values()), *faults)
        total.update(n)
        broken += bool(faults)
    summary: dict[str, float] = {"pages": total["pages"], **figures(total), "broken_files": broken}
    if options.log:
        summary["whole"] = whole_segments(options.log)
    print(json.dumps(summary))


if __name__ == "__main__":
    main()
