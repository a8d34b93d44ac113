"""What the benchmarks share: the stand-in service, and measured runs of a program."""
import json
import subprocess
import sys
import urllib.request
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
DEFAULT_BINARY = HERE.parent / "build/pdftx"

# Linux counts a parent's memory into its child's peak, so programs are started from a parent that holds nothing.
METER = """
import os, sys, time
start = time.monotonic()
_, status, used = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
print()
print(os.waitstatus_to_exitcode(status), time.monotonic() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


@dataclass(frozen=True)
class Measured:
    exit_code: int
    seconds: float
    cpu_seconds: float  # Its child processes' included.
    megabytes: float  # The peak of its largest process.
    lines: list[str]
    errors: str


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str
    met: bool


def print_table(figures: Iterable[Figure]) -> int:
    """Returns the exit code: 1 if a figure misses its target."""
    print("| Figure | Measured | Target | |\n|---|---|---|---|")
    all_met = True
    for figure in figures:
        print(f"| {figure.name} | {figure.value} | {figure.target} | {'met' if figure.met else 'MISSED'} |", flush=True)
        all_met &= figure.met
    return 0 if all_met else 1


def measured(command: Sequence[str | Path], folder: Path, environment: dict[str, str] | None = None) -> Measured:
    done = subprocess.run([sys.executable, "-I", "-S", "-c", METER, *command], cwd=folder, env=environment,
                          capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        sys.exit(f"cannot run {command[0]}: {done.stderr}")
    *lines, figures = filter(None, done.stdout.split("\n"))
    exit_code, seconds, cpu_seconds, kibibytes = figures.split()
    return Measured(int(exit_code), float(seconds), float(cpu_seconds), int(kibibytes) * 1024 / 1e6, lines, done.stderr)


@contextmanager
def running(command: list[str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def serving(command: list[str]) -> Iterator[str]:
    """Yields the endpoint of a server that prints its port first."""
    with running(command) as process:
        assert process.stdout
        yield f"http://127.0.0.1:{int(process.stdout.readline())}"


def standin(flags: str = "") -> AbstractContextManager[str]:
    return serving([sys.executable, str(HERE / "standin.py"), *flags.split()])


def stats_of(endpoint: str) -> Counter[str]:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{endpoint}/stats") as reply:
        return Counter(json.load(reply))
