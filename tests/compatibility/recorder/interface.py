"""Finds out what a release accepts and prints. It changes the stores, so they are saved first."""
import json
import re
import shutil
import signal
from typing import Any

from release import HOME, LIBRETRANSLATE, REDIS, Json, Release
from service import ENDPOINT

# A value for each option, other than its default. True is a switch.
VALUES: Json = {
    "to": "es", "from": "en", "service": "openai", "endpoint": f"{ENDPOINT}/missing", "model": "small",
    "prompt": "Be brief.", "glossary": "glossary.csv", "pages": "1-3,7-", "skip": "references,tables,figures,headers",
    "ocr": True, "font": "Liberation Serif", "layout": "mono,side-by-side,alternate", "api-key": "sesame",
    "region": "westeurope", "app-id": "12345", "ca-bundle": "certificate.pem", "output-dir": "out",
    "password-file": "passwords.txt", "max-file-time": "1.5h", "max-file-memory": "1TB", "shard": "0/1",
    "files-from": "list.txt", "failed-list": "list.txt", "force": True, "retry-crashed": True, "dry-run": True,
    "max-chars": 500000, "max-duration": "2w", "min-age": "0", "max-concurrent": 3, "jobs": 1, "qps": 20.5,
    "batch-chars": 2000, "retries": 0, "timeout": "90s", "give-up-after": "250ms", "cache-dir": "another-cache",
    "redis": REDIS, "redis-expiry": "30d", "redis-min-chars": 10, "redis-locked": True, "json": True, "quiet": True,
    "verbose": True, "log-file": "log.txt", "metrics-file": "metrics.prom", "older-than": "90d", "files": True,
    "paragraphs": True, "boxes": "boxes.pdf", "config": "empty.toml",
}

# Each command's words, the flags in its help that it refuses, and its exit code with all the others.
COMMANDS: list[tuple[list[str], list[str], int]] = [
    (["translate", "letters"], [], 0),
    (["retry"], ["files-from"], 0),
    (["doctor"], [], 1),
    (["inspect", "letters/letter.pdf"], [], 0),
    (["cache", "stats"], ["older-than", "files", "paragraphs"], 0),
    (["cache", "prune"], ["files", "paragraphs"], 0),
    (["cache", "clear"], ["older-than"], 0),
]

# OPENAI_API_KEY is missing, since it is read only for OpenAI's own endpoint.
KEY_VARIABLES = {"azure": "AZURE_TRANSLATOR_KEY", "baidu": "BAIDU_SECRET_KEY", "deepl": "DEEPL_AUTH_KEY",
                 "deepl-document": "DEEPL_AUTH_KEY", "google": "GOOGLE_API_KEY",
                 "libretranslate": "LIBRETRANSLATE_API_KEY", "pdftranslator": "PDFTRANSLATOR_API_KEY"}

LETTERS = ["translate", "letters", *LIBRETRANSLATE]
EXITS = [(0, ["--help"]), (0, ["--version"]), (0, ["help", "translate"]), (0, ["translate", "--help-all"]),
         (0, LETTERS), (1, [*LETTERS, "--endpoint", f"{ENDPOINT}/missing"]), (2, ["translate", "--no-such-flag"]),
         (2, ["translate", "letters", "--api-key", "sesame"]), (3, ["translate", "broken"]),
         (3, ["inspect", "broken/empty.pdf"]), (5, ["translate", "unlucky", *LIBRETRANSLATE, "--max-chars", "1"])]

REPORTS = [(3, ["translate", "mixed", "broken", "--output-dir", "reported"]), (0, [*LETTERS, "--pages", "1"]),
           (0, ["inspect", "letters/letter.pdf"]), (0, ["doctor"]), (0, ["cache", "stats"]),
           (0, ["cache", "prune", "--older-than", "5200w"])]

NAMINGS = [["letters"], ["letters/letter.pdf"], ["letters", "mixed/more"], ["--files-from", "list.txt"],
           ["letters", "--pages", "1,3-"], ["letters", "--layout", "mono,side-by-side,alternate"],
           ["letters", "--pages", "2", "--layout", "alternate"]]


def as_typed(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def record_commands(release: Release) -> list[Json]:
    commands = []
    for words, refused, exit_code in COMMANDS:
        names = re.findall(r"^ +--([a-z-]+)", release.run([words[0], "--help-all"]), re.MULTILINE)
        flags = [f"--{name}" if VALUES[name] is True else f"--{name}={as_typed(VALUES[name])}"
                 for name in dict.fromkeys(names) if name not in [*refused, "help", "help-all"]]
        release.run(words + flags, exit_code)
        commands.append({"words": words, "flags": flags, "exit_code": exit_code})
    return commands


def settings_shown(lines: list[Json]) -> Json:
    return {line["name"]: line["value"] for line in lines if line["type"] == "setting"}


def record_settings(release: Release) -> Json:
    """The variables and config keys are those that doctor shows. It shows nothing when it is quiet."""
    values = VALUES | {"quiet": False}
    variables = {name: "PDFTX_" + name.upper().replace("-", "_") for name in values}
    shown = settings_shown(release.lines(["doctor"], 1, **{variables[name]: as_typed(values[name]) for name in values}))
    settings = {name: {"variable": variables[name], "is_config_key": name != "config", "value": values[name]}
                for name in shown}
    keys = [name for name in settings if settings[name]["is_config_key"]]
    (HOME / "all.toml").write_text(release.with_redis("".join(f"{key} = {json.dumps(values[key])}\n" for key in keys)))
    assert settings_shown(release.lines(["doctor", "--config", "all.toml"], 1)).keys() >= set(keys)
    return settings


def record_key_variables(release: Release) -> Json:
    for service, variable in KEY_VARIABLES.items():
        doctor = release.start(["doctor", "--service", service, "--endpoint", f"{ENDPOINT}/missing", "--json"],
                               **{variable: "sesame"})
        assert "api-key" in settings_shown([json.loads(line) for line in doctor.communicate()[0].splitlines()])
    return KEY_VARIABLES


def record_exits(release: Release) -> list[Json]:
    for exit_code, arguments in EXITS:
        release.run(arguments, exit_code)
    return [{"arguments": arguments, "exit_code": exit_code} for exit_code, arguments in EXITS]


def record_exits_of_a_waiting_run(release: Release) -> Json:
    arguments = [*LETTERS, "--endpoint", f"{ENDPOINT}/silent"]
    codes = {}
    for stop in (signal.SIGINT, signal.SIGTERM):
        release.service.has_silent_request.clear()
        waiting = release.start(arguments)
        assert release.service.has_silent_request.wait(60)
        codes["second_run"] = release.start(arguments).wait()
        waiting.send_signal(stop)
        codes[stop.name] = waiting.wait()
    return codes


def types_of(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: types_of(member) for key, member in value.items()}
    if isinstance(value, list):
        return [types_of(member) for member in value[:1]]
    return {str: "string", bool: "boolean", int: "integer", float: "number"}[type(value)]


def record_report(release: Release, exit_code: int, arguments: list[str]) -> Json:
    """One entry for each kind of line, with the words that tell it from the others."""
    kinds: dict[str, Json] = {}
    for line in release.lines(arguments, exit_code):
        words = ["type", "status", "kind"] + (["name"] if line["type"] == "check" else [])
        which = {key: line[key] for key in words if key in line}
        kind = kinds.setdefault(json.dumps(which), {"which": which, "keys": {}})
        kind["keys"] |= {key: types_of(value) for key, value in line.items() if value != []}
    return {"arguments": arguments, "lines": [kinds[name] for name in sorted(kinds)]}


def record_metrics(release: Release) -> list[str]:
    """The lines of types, and those of samples without their values."""
    release.run([*LETTERS, "--metrics-file", "metrics.prom"])
    lines = (HOME / "metrics.prom").read_text().splitlines()
    return [line if line.startswith("#") else line.rpartition(" ")[0] for line in lines if "# HELP" not in line]


def record_names(release: Release, operands: list[str]) -> Json:
    folder = HOME / "translated"
    shutil.rmtree(folder, ignore_errors=True)
    release.run(["translate", *operands])
    results = sorted(str(path.relative_to(folder)) for path in folder.rglob("*.pdf"))
    return {"arguments": ["translate", *operands], "results": results}


def record_interface(release: Release) -> Json:
    return {"json": [record_report(release, *report) for report in REPORTS],
            "exit_codes": record_exits(release),
            "exit_codes_of_a_waiting_run": record_exits_of_a_waiting_run(release),
            "metrics": record_metrics(release),
            "result_names": [record_names(release, operands) for operands in NAMINGS],
            "settings": record_settings(release),
            "key_variables": record_key_variables(release),
            "commands": record_commands(release)}
