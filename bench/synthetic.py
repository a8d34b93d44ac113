"""Made-up PDFs of a chosen size, no two of whose paragraphs are alike."""
import random
import textwrap
from collections.abc import Iterable
from pathlib import Path

WORDS = """the of and a in to is was that for with by as on from this which were each we sample method result value
measured between during after before system water morning model number change shows found larger smaller because
temperature pressure experiment laboratory difference important following against several another through""".split()

# A column of a paper: its text, and its size in points.
LINE_LETTERS = 50
PARAGRAPH_LINES = 8
COLUMN_PARAGRAPHS = 5
LEADING = 12
COLUMN_WIDTH = 260
COLUMN_HEIGHT = COLUMN_PARAGRAPHS * (PARAGRAPH_LINES + 1) * LEADING
MARGIN = 46


def pdf(contents: list[str], width: int = 612, height: int = 792, entries: str = "") -> bytes:
    """One page for each content stream, with further `entries` in its dictionary."""
    kids = " ".join(f"{4 + 2 * page} 0 R" for page in range(len(contents)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(contents)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for content in contents:
        objects.append(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {width} {height}] /Contents {len(objects) + 2} 0 R"
                       f" /Resources << /Font << /F1 3 0 R >> >> {entries}>>")
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    body, table = bytearray(b"%PDF-1.4\n"), f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, source in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{source}\nendobj\n".encode()
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    return bytes(body) + (table + trailer).encode()


def one_sentence(number: int) -> bytes:
    word = "".join(chr(ord("a") + int(digit)) for digit in f"{number:04}")
    return pdf([f"BT /F1 11 Tf 72 720 Td (The sample {word} was weighed in the morning.) Tj ET"])


def column(chance: random.Random, left: int, top: int) -> str:
    content = f"BT /F1 10 Tf {LEADING} TL {left} {top} Td\n"
    for _ in range(COLUMN_PARAGRAPHS):
        words = " ".join(chance.choices(WORDS, k=LINE_LETTERS * PARAGRAPH_LINES // 4))
        lines = textwrap.wrap(words.capitalize(), LINE_LETTERS)[:PARAGRAPH_LINES]
        content += ") '\n".join(f"({line}" for line in lines) + ".) ' T*\n"
    return content + "ET\n"


def paper(pages: int, seed: int = 0, columns: int = 2, rows: int = 1, entries: str = "") -> bytes:
    """A column holds about 1,900 glyphs. Pages are as large as their grid of columns needs."""
    chance = random.Random(seed)
    contents = ["".join(column(chance, MARGIN + across * COLUMN_WIDTH, MARGIN + (up + 1) * COLUMN_HEIGHT)
                        for across in range(columns) for up in reversed(range(rows))) for _ in range(pages)]
    return pdf(contents, 2 * MARGIN + columns * COLUMN_WIDTH, 2 * MARGIN + rows * COLUMN_HEIGHT, entries)


def links(columns: int, rows: int) -> bytes:
    """One page like a paper's, with two links on every line."""
    boxes = [(MARGIN + across * COLUMN_WIDTH + shift, MARGIN + line * LEADING)
             for across in range(columns) for line in range(rows * COLUMN_HEIGHT // LEADING) for shift in (30, 120)]
    annotations = "".join(f"<< /Subtype /Link /Rect [{x} {y - 2} {x + 40} {y + 9}] "
                          f"/A << /S /URI /URI (https://example.org/{x}/{y}) >> >>" for x, y in boxes)
    return paper(1, 0, columns, rows, f"/Annots [{annotations}]")


def write_all(folder: Path, pdfs: Iterable[bytes]) -> Path:
    folder.mkdir(exist_ok=True)
    for number, contents in enumerate(pdfs):
        (folder / f"{number}.pdf").write_bytes(contents)
    return folder
