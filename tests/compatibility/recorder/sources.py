"""The files that a release is given. Paragraphs are single lines far apart, which any layout segments alike."""
import shutil
import subprocess
import zlib
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[3] / "examples/pdfs"

# Each paragraph, with asterisks around its bold words.
LETTER = [["The children are reading in the garden behind the house.",
           "The library has 250 books and opens at 9 every morning.",
           "Please bring the *red umbrella* to the station tomorrow."],
          ["The ferry leaves the harbour when the weather is good.",
           "You can read the timetable at https://example.org/times today."]]
MARKET = [["The baker sells fresh bread in the square every day.",
           "The market closes early on the last day of the month."]]
SPANISH = [["Los trenes salen de la ciudad todos los días por la mañana.",
            "Mi hermana trabaja en una escuela que está cerca del río."]]
SCANNED = [["The horses are waiting in the field next to the river."]]
TAGS = "/MarkInfo << /Marked true >> /StructTreeRoot << /Type /StructTreeRoot >>"
SCAN_DPI = 300  # That of OCR, so that no renderer has to scale the picture.


def stream(entries: str, data: bytes) -> bytes:
    return f"<< {entries} /Length {len(data)} >>\nstream\n".encode() + data + b"\nendstream"


def make_pdf(contents: list[str], picture: bytes = b"", catalog: str = "") -> bytes:
    """Pages of 432 by 216 points, in which /Picture is the image `picture`."""
    fonts = " ".join(f"/{name} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
                     for name in ("Helvetica", "Helvetica-Bold"))
    resources = f"/Font << {fonts} >>" + (" /XObject << /Picture 3 0 R >>" if picture else "")
    kids = " ".join(f"{5 + 2 * page} 0 R" for page in range(len(contents)))
    objects = [f"<< /Type /Catalog /Pages 2 0 R {catalog} >>".encode(),
               f"<< /Type /Pages /Kids [{kids}] /Count {len(contents)} >>".encode(), picture or b"null"]
    for content in contents:
        objects.append(stream("", content.encode("cp1252")))
        objects.append(f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 432 216] /Contents {len(objects)} 0 R "
                       f"/Resources << {resources} >> >>".encode())
    body, table = b"%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, value in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n".encode() + value + b"\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    return body + (table + trailer).encode()


def page_of(paragraphs: list[str]) -> str:
    content = "BT 30 170 Td\n"
    for paragraph in paragraphs:
        for index, run in enumerate(paragraph.split("*")):
            content += f"/Helvetica{'-Bold' if index % 2 else ''} 10 Tf ({run}) Tj "
        content += "0 -50 Td\n"
    return content + "ET"


def text_pdf(pages: list[list[str]], catalog: str = "") -> bytes:
    return make_pdf([page_of(page) for page in pages], catalog=catalog)


def picture_of(pdf: bytes) -> bytes:
    bitmap = subprocess.run(["pdftoppm", "-mono", "-r", str(SCAN_DPI)], input=pdf, capture_output=True, check=True)
    _, size, pixels = bitmap.stdout.split(b"\n", 2)
    width, height = map(int, size.split())
    return stream(f"/Subtype /Image /Width {width} /Height {height} /ColorSpace /DeviceGray /BitsPerComponent 1 "
                  "/Decode [1 0] /Filter /FlateDecode", zlib.compress(pixels))


def certificate() -> bytes:
    """For --ca-bundle. Its key is thrown away."""
    return subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-keyout", "/dev/null",
                           "-subj", "/CN=example"], capture_output=True, check=True).stdout


def write_sources(home: Path) -> None:
    picture, scan = picture_of(text_pdf(SCANNED)), "432 0 0 216 0 0 cm /Picture Do"
    files = {
        "letters/letter.pdf": text_pdf(LETTER),
        "mixed/spanish.pdf": text_pdf(SPANISH),
        "mixed/more/tagged.pdf": text_pdf(LETTER[1:], TAGS),
        "mixed/with-scan.pdf": make_pdf([page_of(LETTER[0]), scan], picture, TAGS),
        "scans/scan.pdf": make_pdf([scan], picture),
        "culprits/slow.pdf": make_pdf([page_of(LETTER[1]), scan], picture),
        "unlucky/market.pdf": text_pdf(MARKET),
        "broken/empty.pdf": b"",
        "glossary.csv": b"source,target\nferry,transbordador\n",
        "passwords.txt": b"sesame\n",
        "list.txt": b"letters/letter.pdf\n",
        "empty.toml": b"",
        "certificate.pem": certificate(),
    }
    for name, content in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(content)
    shutil.copy(EXAMPLES / "contract.pdf", home / "mixed")
