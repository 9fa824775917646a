"""Finds the commands that the manual shows, and runs each as commands.toml says. See run.sh."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 120
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
SPAN_OF_A_COMMAND = re.compile(r"zombs( |$)|(tools|tests)/\S+\.sh( |$)|(cmake|ctest|man|sudo) ")


class Failure(Exception):
    pass


@dataclass(frozen=True)
class Shown:
    place: str
    text: str
    is_in_prose: bool


@dataclass
class Treatment:
    """The keys of a [[command]], which commands.toml explains."""

    before: str = ""
    beside: str = ""
    instead: str = ""
    status: int = 0
    stop_after: float = 0
    run_by: str = ""
    run_as: str = ""
    left_out: str = ""


def commands_in_fence(language: str, body: str) -> Iterator[str]:
    joined = re.sub(r"(?:\\|(\||&&))\n", r"\1 ", body)
    for line in map(str.strip, joined.splitlines()):
        if language in ("sh", "bash", "shell") or line.startswith("$ "):
            command = " ".join(re.sub(r"(^|\s)# .*", "", line.removeprefix("$ ")).split())
            if command:
                yield command


def blocks_of(page: Path) -> Iterator[list[Shown]]:
    """Each fenced block's commands, and then on its own each command of the running text."""
    text = page.read_text(encoding="utf-8")

    def place(found: re.Match[str]) -> str:
        line = found.string.count("\n", 0, found.start()) + 1
        return f"{page.relative_to(ROOT)}:{line}"

    for fence in FENCE.finditer(text):
        yield [Shown(place(fence), line, False) for line in commands_in_fence(fence[1], fence[2])]
    prose = FENCE.sub(lambda fence: "\n" * fence[0].count("\n"), text)
    for span in re.finditer(r"`([^`]+)`", prose):
        words = " ".join(span[1].split())
        if SPAN_OF_A_COMMAND.match(words):
            yield [Shown(place(span), words, True)]


class Plan:
    """What commands.toml says."""

    def __init__(self, path: Path) -> None:
        table = tomllib.loads(path.read_text(encoding="utf-8"))
        self.setup: str = table["setup"]
        self.placeholders: dict[str, str] = table["placeholders"]
        self.rules: dict[str, dict[str, Any]] = {
            rule.pop("match"): rule for rule in table["command"]
        }
        self.unused = set(self.rules)

    def treatment_of(self, command: str) -> Treatment:
        keys: dict[str, Any] = {}
        for pattern, rule in self.rules.items():
            if found := re.search(pattern, command):
                self.unused.discard(pattern)
                for key, value in rule.items():
                    keys[key] = found.expand(value) if isinstance(value, str) else value
        return Treatment(**keys)

    def filled_in(self, command: str) -> str:
        # What may be left out is a flag or a placeholder. Any other bracket opens a list in JSON.
        needed = re.sub(r" \[[-A-Z][^]]*\]", "", command)
        return re.sub(
            r"\b[A-Z][A-Z:]*\b(\.\.\.)?", lambda word: self.placeholders.get(word[0], word[0]), needed
        )


class Running:
    """A command with all that it starts."""

    def __init__(self, command: str, status: int = 0, may_be_a_name: bool = False) -> None:
        self.command = command
        self.status = status
        self.may_be_a_name = may_be_a_name
        self.output = tempfile.TemporaryFile()
        self.process = subprocess.Popen(
            ["bash", "-eo", "pipefail", "-c", command],
            stdin=subprocess.DEVNULL,
            stdout=self.output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    def ends_within(self, seconds: float) -> bool:
        try:
            self.process.wait(seconds)
        except subprocess.TimeoutExpired:
            return False
        return True

    def signal(self, number: int) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, number)

    def finish(self, stop_after: float = 0) -> None:
        """Waits for it, with a Ctrl-C after so many seconds, if any, and judges how it ends."""
        try:
            if stop_after and not self.ends_within(stop_after):
                self.signal(signal.SIGINT)
            has_ended = self.ends_within(PATIENCE_SECONDS)
        finally:
            self.signal(signal.SIGKILL)
        self.output.seek(0)
        said = self.output.read().decode(errors="replace")
        if not has_ended:
            raise Failure(f"`{self.command}` has not ended in {PATIENCE_SECONDS} s\n{said[-1000:]}")
        is_a_name = self.may_be_a_name and re.search(r"command line: .* is required", said)
        if self.process.returncode != self.status and not is_a_name:
            raise Failure(f"`{self.command}` exits {self.process.returncode}\n{said[-1000:]}")


def follow(shown: Shown, plan: Plan, background: list[Running]) -> str:
    """Returns what was done."""
    treatment = plan.treatment_of(shown.text)
    if treatment.left_out:
        return f"left out: {treatment.left_out}"
    if treatment.run_by:
        wanted = treatment.run_as or shown.text
        if wanted not in (ROOT / treatment.run_by).read_text(encoding="utf-8"):
            raise Failure(f"{treatment.run_by} does not run `{wanted}`")
        return f"run by {treatment.run_by}"

    command = plan.filled_in(treatment.instead or shown.text)
    if re.search(r"\b(sudo|apt|apt-get|dpkg)\b", command):
        raise Failure("it would change this machine, so commands.toml must say who runs it")
    if treatment.beside:
        background.append(Running(treatment.beside))
    if treatment.before:
        Running(treatment.before).finish()
    may_be_a_name = shown.is_in_prose and bool(re.fullmatch(r"[a-z ]+", shown.text))
    running = Running(command.removesuffix(" &"), treatment.status, may_be_a_name)
    if command.endswith(" &"):
        background.append(running)
        return "started"
    began = time.monotonic()
    running.finish(treatment.stop_after)
    return f"{time.monotonic() - began:.1f} s" + (f" as `{command}`" if command != shown.text else "")


def failures_in(block: list[Shown], plan: Plan) -> Iterator[str]:
    background: list[Running] = []
    try:
        for shown in block:
            try:
                print(f"{shown.place}: {shown.text}: {follow(shown, plan, background)}", flush=True)
            except Failure as failure:
                yield f"{shown.place}: {shown.text}: {failure}"
        for running in background:
            try:
                running.finish(stop_after=1)
            except Failure as failure:
                yield f"{block[0].place}: {failure}"
    finally:
        for running in background:
            running.signal(signal.SIGKILL)


def move_into(scratch: Path) -> None:
    """Makes it look like the checkout, and keeps there all that the commands write."""
    checkout = scratch / "zombs"
    shutil.copytree(ROOT, checkout, ignore=shutil.ignore_patterns(".*", "build"))
    shutil.copytree(Path(__file__).with_name("files"), checkout, dirs_exist_ok=True)
    (checkout / "build").mkdir()
    for built in (ROOT / "build").iterdir():
        if built.name in ("release", "packages"):
            (checkout / "build" / built.name).symlink_to(built)
    os.chdir(checkout)
    for name in list(os.environ):
        if name.startswith("XDG_") or name == "WAYLAND_DISPLAY":
            del os.environ[name]
    path = f"{ROOT / 'build/release'}:{os.environ['PATH']}"
    os.environ.update(HOME=str(scratch), PATH=path, ALSOFT_DRIVERS="null")


def main(names: list[str]) -> int:
    plan = Plan(Path(__file__).with_name("commands.toml"))
    every_page = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
    pages = [ROOT / name for name in names] or every_page
    failures: list[str] = []
    done: set[tuple[str, ...]] = set()
    with tempfile.TemporaryDirectory() as scratch:
        move_into(Path(scratch))
        Running(plan.setup).finish()
        for block in (block for page in pages for block in blocks_of(page)):
            if (texts := tuple(shown.text for shown in block)) not in done:
                done.add(texts)
                failures += failures_in(block, plan)
    if not names:
        failures += [f"commands.toml: no command matches {match}" for match in sorted(plan.unused)]
    for failure in failures:
        print(f"\nFAIL {failure}", file=sys.stderr)
    print(f"{sum(map(len, done))} commands are shown, with {len(failures)} failures.")
    if failures:
        print("Mend the page, or say in tests/manual/commands.toml what the command needs.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
