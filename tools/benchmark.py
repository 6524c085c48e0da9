"""Measure start-up and Wordle's hint, for docs/figures.md."""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import wordle

ROOT = Path(__file__).resolve().parent.parent
HANGMAN = min(ROOT.glob("*_Hangman.py")).name
TURNS = 301
LOST = wordle.MOVES + 1  # What a lost game counts as in the mean.

# Python's arguments, and the prompt that stops the clock.
STARTS = {
    "bare Python": (["-c", "input('> ')"], b"> "),
    "hangman": ([HANGMAN], b"guess: "),
    "wordle": (["wordle.py"], b"random one: "),
    "jumble": (["jumble"], b"choice: "),
    "-m jumble": (["-m", "jumble"], b"choice: "),
    "jumble.py": (["jumble/jumble.py"], b"choice: "),
}


def launch(folder: Path, arguments: list[str], prompt: bytes) -> float:
    """Return the seconds that a program takes to print the prompt."""
    python = folder / "env" / ("Scripts/python" if os.name == "nt" else "bin/python")
    plain = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
    command, pipe = [str(python), *arguments], subprocess.PIPE
    start = time.perf_counter()
    with subprocess.Popen(
        command, bufsize=0, cwd=folder, env=plain, stdin=pipe, stdout=pipe
    ) as game:
        screen = b""
        while prompt not in screen:
            if not (game.stdout and (more := game.stdout.read(4096))):
                sys.exit(f"{arguments} never printed {prompt!r}: {screen!r}")
            screen += more
        seconds = time.perf_counter() - start
        game.kill()
    return seconds


def report_starts() -> None:
    """Print each median time to the first prompt, with nothing installed."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", symlinks=os.name != "nt")
        shutil.copytree(ROOT / "jumble", folder / "jumble")
        for file in HANGMAN, "word_list.txt", "wordle.py":
            shutil.copy(ROOT / file, folder)
        turns = [[launch(folder, *s) for s in STARTS.values()] for _ in range(TURNS)]
    medians = [statistics.median(times) for times in zip(*turns)]
    for name, median in zip(STARTS, medians):
        print(f"{name:12} {median * 1000:5.1f} ms  {median / medians[0]:.2f} times")


def scores(
    source: list[str], history: list[tuple[str, str]], hard: bool, seconds: list[float]
) -> Iterator[int]:
    """Yield the guesses used for each secret that fits, noting each hint's time.

    Games with the same history get the same hint, so it is worked out once for all.
    """
    start = time.perf_counter()
    guess = wordle.hint(source, history, hard)
    seconds.append(time.perf_counter() - start)
    replies = [wordle.mark(guess, word) for word in wordle.still_fit(source, history)]
    for marks in set(replies):
        if marks == guess.upper():
            yield len(history) + 1
        elif len(history) + 1 == wordle.MOVES:
            yield from [LOST] * replies.count(marks)
        else:
            yield from scores(source, [*history, (guess, marks)], hard, seconds)


def report_hints(source: list[str]) -> None:
    """Print how the hint plays every secret of the list, in normal and hard mode."""
    print("mode    games    mean  worst  lost  slowest hint")
    for mode in "normal", "hard":
        seconds: list[float] = []
        used = list(scores(source, [], mode == "hard", seconds))
        worst = "X" if LOST in used else max(used)
        print(
            f"{mode:6}  {len(used):5}  {sum(used) / len(used):.4f}  "
            f"{worst:>5}  {used.count(LOST):4}  {max(seconds):10.2f} s"
        )


def word_list(name: str) -> list[str]:
    """Return a file's playable words, for the command line."""
    try:
        return wordle.load_words(name)
    except wordle.WordFileError as error:
        raise argparse.ArgumentTypeError(f"{name} {error}") from error


def main() -> None:
    """Measure start-up, then the hint on the named lists or the built-in words."""
    secrets = wordle.SECRET_WORDS.split()
    guesses = wordle.OTHER_WORDS.split()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "secrets", nargs="?", type=word_list, default=secrets, help="file of answers"
    )
    parser.add_argument(
        "guesses", nargs="?", type=word_list, default=guesses, help="file of guesses"
    )
    parser.add_argument(
        "--typed", action="store_true", help="let any guess be the secret (minutes)"
    )
    parser.add_argument("--only", choices=["speed", "hints"], help="run one part")
    options = parser.parse_args()
    if options.only != "hints":
        report_starts()
    if options.only != "speed":
        dictionary = list(dict.fromkeys(options.secrets + options.guesses))
        report_hints(dictionary if options.typed else options.secrets)


if __name__ == "__main__":
    main()
