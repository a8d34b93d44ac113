"""A release's binary, with its home folder, a service and a Redis server."""
import json
import os
import socket
import subprocess
from pathlib import Path
from typing import Any

from service import ENDPOINT, Service

# Stores hold full paths. These begin with a folder that is nobody's own, which the tests replace.
HOME = Path("/tmp/pdftx-home")
REDIS = "$REDIS"  # In arguments, it stands for the server's URL.
LIBRETRANSLATE = ["--service", "libretranslate", "--endpoint", ENDPOINT, "--to", "es"]

Json = dict[str, Any]


class Release:
    def __init__(self, binary: Path) -> None:
        self.binary = binary
        self.service = Service()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.redis_port = str(free.getsockname()[1])
        self.redis = subprocess.Popen(["redis-server", "--bind", "127.0.0.1", "--port", self.redis_port, "--save", ""],
                                      stdout=subprocess.PIPE, text=True)
        assert self.redis.stdout and any("Ready to accept" in line for line in self.redis.stdout)

    def close(self) -> None:
        self.redis.kill()

    def with_redis(self, text: str) -> str:
        return text.replace(REDIS, f"redis://127.0.0.1:{self.redis_port}")

    def ask_redis(self, *command: str) -> str:
        return subprocess.check_output(["redis-cli", "-p", self.redis_port, *command], text=True).removesuffix("\n")

    def start(self, arguments: list[str], **variables: str) -> "subprocess.Popen[str]":
        environment = {"HOME": str(HOME), "PATH": os.environ["PATH"], "http_proxy": self.service.url} | variables
        return subprocess.Popen([self.binary, *map(self.with_redis, arguments)], cwd=HOME, text=True,
                                env={name: self.with_redis(value) for name, value in environment.items()},
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def run(self, arguments: list[str], expecting: int = 0, **variables: str) -> str:
        process = self.start(arguments, **variables)
        output, errors = process.communicate()
        if process.returncode != expecting:
            raise RuntimeError(f"{arguments} ended with {process.returncode}:\n{output}{errors}")
        return output

    def lines(self, arguments: list[str], expecting: int = 0, **variables: str) -> list[Json]:
        return [json.loads(line) for line in self.run([*arguments, "--json"], expecting, **variables).splitlines()]
