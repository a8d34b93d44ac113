#!/usr/bin/env python3
"""Translates distinct one-request PDFs through limited and faulty loopback services, and prints a Markdown table.

It exits 1 if a row misses its target.
"""
import argparse
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import synthetic
from harness import DEFAULT_BINARY, running, standin, stats_of

FILES = 200
LATENCY = 0.1
MAX_CONCURRENT = 10

NGINX_CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {{}}
http {{
    log_format status $status; access_log statuses status;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    limit_req_zone $server_port zone=all:1m rate=20r/s; limit_req_status {status};
    server {{
        listen 127.0.0.1:{port};
        location / {{ proxy_pass {upstream}; access_log off; }}
        location /translate {{ proxy_pass {upstream}; limit_req zone=all {burst}; }}
    }}
}}
"""


@dataclass(frozen=True)
class Row:
    standin: str
    rate: float  # The most requests a second that can succeed.
    most_refused: float
    most_seconds: float
    nginx_burst: str | None = None
    nginx_status: int = 429

    @property
    def name(self) -> str:
        if self.nginx_burst is None:
            return f"`{self.standin}`"
        return f"nginx `{f'20r/s {self.nginx_burst}'.strip()}`, {self.nginx_status}"


ROWS = [
    Row("--qps 20 --headers", 20, 0.05, 1.15 * FILES / 20),
    Row("--qps 20", 20, 0.12, 1.4 * FILES / 20),
    Row("--slots 3", 3 / LATENCY, 0.12, 1.4 * FILES * LATENCY / 3),
    Row("--fault-rate 0.2", MAX_CONCURRENT / LATENCY, 1, 40),
    Row("", 20, 0.12, 1.4 * FILES / 20, nginx_burst="burst=5 nodelay"),
    Row("", 20, 0.12, 1.4 * FILES / 20, nginx_burst=""),
    Row("", 20, 0.12, 1.4 * FILES / 20, nginx_burst="", nginx_status=503),
]


@contextmanager
def nginx(folder: Path, upstream: str, burst: str, status: int) -> Iterator[str]:
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        (folder / "nginx.conf").write_text(
            NGINX_CONFIG.format(port=port, upstream=upstream, burst=burst, status=status))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with running([program, "-p", str(folder), "-e", "stderr", "-c", "nginx.conf"]) as process:
            while not (folder / "nginx.pid").exists():
                if process.poll() is not None:
                    sys.exit("nginx did not start")
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"


def measure(row: Row, pdftx: Path, sources: Path, folder: Path) -> bool:
    """Prints the row, and returns whether it meets its targets."""
    with ExitStack() as servers:
        service = endpoint = servers.enter_context(standin(f"--latency {LATENCY} {row.standin}"))
        if row.nginx_burst is not None:
            endpoint = servers.enter_context(nginx(folder, service, row.nginx_burst, row.nginx_status))
        start = time.monotonic()
        subprocess.run([pdftx, "translate", sources, "--service", "libretranslate", "--endpoint", endpoint, "--quiet",
                        "--from", "en", "--to", "ru", "--batch-chars", "60", "--max-concurrent", str(MAX_CONCURRENT)],
                       cwd=folder, env={"HOME": str(folder)})
        seconds = time.monotonic() - start
        stats = stats_of(service)

    sent = stats["requests"] if row.nginx_burst is None else len((folder / "statuses").read_text().split())
    refused = 1 - stats["status_200"] / max(sent, 1)
    lost = FILES - len(list((folder / "translated").glob("*.pdf")))
    repeated = stats["repeated_segments"]
    met = lost == 0 and repeated == 0 and refused <= row.most_refused and seconds <= row.most_seconds
    print(f"| {row.name} | {lost} | {refused:.1%} | {seconds:.1f} s | {seconds * row.rate / FILES:.2f}× | {repeated} "
          f"| {'met' if met else 'MISSED'} |", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdftx", nargs="?", type=Path, default=DEFAULT_BINARY, help="the binary")
    pdftx = parser.parse_args().pdftx.resolve()
    print("| Service | Files lost | Requests refused | Time | Over the least | `repeated_segments` | Target |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        sources = synthetic.write_all(Path(scratch) / "sources", map(synthetic.one_sentence, range(FILES)))
        results = [measure(row, pdftx, sources, Path(tempfile.mkdtemp(dir=scratch))) for row in ROWS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
