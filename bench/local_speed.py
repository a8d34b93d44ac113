"""Tokens a second of --service local, beside llama-batched-bench on the same model, slots and lengths.

Usage: local_speed.py PDFTX MODEL.gguf   (llama.cpp's programs must be on PATH)
"""
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import synthetic

SLOTS = 5
FILES = 40


def main() -> None:
    pdftx, model = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        sources = synthetic.write_all(Path(folder) / "sources", map(synthetic.one_sentence, range(FILES)))
        start = time.monotonic()
        run = subprocess.run([pdftx, "translate", sources, "--service", "local", "--model", model, "--json",
                              "--max-concurrent", str(SLOTS), "--cache-dir", f"{folder}/cache", "--output-dir",
                              f"{folder}/out", "--failed-list", f"{folder}/failed", "--from", "en", "--to", "fr"],
                             stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        seconds = time.monotonic() - start
    summary = json.loads(run.stdout.splitlines()[-1])
    read, written, requests = summary["input_tokens"], summary["output_tokens"], summary["requests"]
    ours = (read + written) / seconds
    bench = subprocess.check_output(
        ["llama-batched-bench", "--model", model, "--ctx-size", str(SLOTS * 2048), "-npl", str(SLOTS), "-npp",
         str(read // requests), "-ntg", str(written // requests), "--threads", str(len(os.sched_getaffinity(0))),
         "--output-format", "jsonl"], stderr=subprocess.DEVNULL, text=True)
    theirs = next(json.loads(line) for line in bench.splitlines() if line.startswith("{"))["speed"]
    print(f"{requests} requests, {read} tokens read and {written} written in {seconds:.1f} s: {ours:.0f} tokens a "
          f"second, {ours / theirs:.0%} of llama-batched-bench's {theirs:.0f}")


if __name__ == "__main__":
    main()
