"""Records what a release stores, accepts and prints, for the tests of later builds. See docs/testing.md."""
import argparse
import json
import shutil
from contextlib import closing
from pathlib import Path

from interface import record_interface
from release import HOME, Json, Release
from sources import write_sources
from stores import record_redis, record_stores


def save(file: Path, content: Json) -> None:
    file.write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def record(release: Release, folder: Path) -> None:
    write_sources(HOME)
    stores = record_stores(release)
    shutil.copytree(HOME, folder / "home", ignore=shutil.ignore_patterns("fontconfig"))
    save(folder / "stores.json", stores)
    save(folder / "redis.json", record_redis(release))
    save(folder / "interface.json", record_interface(release))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="the release's pdftx")
    parser.add_argument("folder", type=Path, help="a new folder for the recording")
    arguments = parser.parse_args()
    HOME.mkdir(mode=0o700)
    try:
        with closing(Release(arguments.binary.resolve())) as release:
            record(release, arguments.folder)
    finally:
        shutil.rmtree(HOME)


if __name__ == "__main__":
    main()
