"""How well and how fast Wordle's hint plays, when it is always followed."""

from __future__ import annotations

import time
from collections.abc import Iterator

import wordle

LOST = wordle.MOVES + 1  # What a lost game counts as in the mean.


def scores(
    secrets: list[str],
    history: list[tuple[str, str]],
    hard: bool,
    seconds: list[float],
) -> Iterator[int]:
    """Yield the guesses used for each secret that fits, noting each hint's time.

    Games with the same history get the same hint, so it is worked out once for all.
    """
    start = time.perf_counter()
    guess = wordle.hint(secrets, history, hard)
    seconds.append(time.perf_counter() - start)
    replies = [wordle.mark(guess, word) for word in wordle.still_fit(secrets, history)]
    for marks in set(replies):
        if marks == guess.upper():
            yield len(history) + 1
        elif len(history) + 1 == wordle.MOVES:
            yield from [LOST] * replies.count(marks)
        else:
            longer = [*history, (guess, marks)]
            yield from scores(secrets, longer, hard, seconds)


def report(secrets: list[str], guesses: list[str], typed: bool) -> None:
    """Print the figures for normal and hard mode, with random or typed secrets."""
    dictionary = list(dict.fromkeys(secrets + guesses))
    possible = dictionary if typed else secrets
    print("mode    games    mean  worst  lost  slowest hint")
    for mode in "normal", "hard":
        seconds: list[float] = []
        used = list(scores(possible, [], mode == "hard", seconds))
        worst = "X" if LOST in used else max(used)
        print(
            f"{mode:6}  {len(used):5}  {sum(used) / len(used):.4f}  "
            f"{worst:>5}  {used.count(LOST):4}  {max(seconds):10.2f} s",
            flush=True,
        )
