"""How long each game takes to start, and how it copes with very large word files."""

from __future__ import annotations

import itertools
import os
import re
import shutil
import statistics
import string
import subprocess
import tempfile
import time
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HANGMAN = "Surname_FirstName_Hangman.py"
TURNS = 101

# A launch is Python's arguments, what is typed, and the output that stops the clock.
STARTS = {
    "bare Python": (["-c", "input('> ')"], "", "> "),
    "hangman": ([HANGMAN], "", "guess: "),
    "wordle": (["wordle.py"], "", "random one: "),
    "jumble": (["jumble"], "", "choice: "),
    "-m jumble": (["-m", "jumble"], "", "choice: "),
}
LOADS = {
    "hangman": ([HANGMAN], "", "guess: "),
    "wordle": (["wordle.py"], "word_list.txt\n\n\n", "Guess: "),
    "jumble": (["jumble", "word_list.txt"], "1\n", "answer: "),
}


def peak_memory(pid: int) -> str:
    """Return the most memory that a live process has held, where Linux can tell."""
    status = Path(f"/proc/{pid}/status")
    found = re.search(r"VmHWM:\s*(\d+)", status.read_text() if status.exists() else "")
    return f"{int(found[1]) * 1024 / 1e6:.0f} MB" if found else "-"


def launch(
    folder: Path, arguments: list[str], typed: str, goal: str
) -> tuple[float, str]:
    """Return the seconds and the memory that a game takes to print the goal."""
    python = folder / "env" / ("Scripts/python" if os.name == "nt" else "bin/python")
    plain = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    start = time.perf_counter()
    with subprocess.Popen(
        [str(python), *arguments],
        bufsize=0,
        cwd=folder,
        env=plain,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as game:
        assert game.stdin and game.stdout
        game.stdin.write(typed.encode())
        screen = b""
        while goal.encode() not in screen:
            if not (more := game.stdout.read(4096)):
                raise RuntimeError(f"{arguments} never printed {goal!r}: {screen!r}")
            screen += more
        figures = time.perf_counter() - start, peak_memory(game.pid)
        game.kill()
    return figures


def report_starts(folder: Path) -> None:
    """Print each median time to the first prompt, measured in turns."""
    seconds: dict[str, list[float]] = {name: [] for name in STARTS}
    for _, (name, start) in itertools.product(range(TURNS), STARTS.items()):
        seconds[name].append(launch(folder, *start)[0])
    bare = statistics.median(seconds["bare Python"])
    for name, times in seconds.items():
        median = statistics.median(times)
        print(f"{name:12} {median * 1000:5.1f} ms  {median / bare:.2f} times")


def report_loads(folder: Path) -> None:
    """Print the time and memory to the first move on large files, or to a refusal."""
    (folder / "guessWords.txt").write_text("fakes")  # Makes Wordle ask for files.
    for count in 100_000, 1_000_000, 3_500_000:  # The last is 21 MB, over the limit.
        words = itertools.islice(
            itertools.permutations(string.ascii_lowercase, 5), count
        )
        data = "\n".join(map("".join, words)).encode()
        (folder / "word_list.txt").write_bytes(data)
        refused = len(data) > 20_000_000
        for name, (arguments, typed, goal) in LOADS.items():
            goal = "larger than 20 MB" if refused else goal
            runs = sorted(launch(folder, arguments, typed, goal) for _ in range(5))
            seconds, memory = runs[2]
            result = "refused" if refused else memory
            print(f"{count:9,} words  {name:8} {seconds:5.2f} s  {result}")


def report() -> None:
    """Measure copies of the games, in an environment with nothing installed."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", symlinks=os.name != "nt")
        shutil.copytree(ROOT / "jumble", folder / "jumble")
        for file in HANGMAN, "word_list.txt", "wordle.py":
            shutil.copy(ROOT / file, folder)
        report_starts(folder)
        report_loads(folder)
