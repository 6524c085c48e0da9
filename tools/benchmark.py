"""Measure the figures in docs/figures.md."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import hint_figures
import speed_figures
import wordle


def word_list(name: str) -> list[str]:
    """Return a file's playable words, for the command line."""
    try:
        return wordle.load_words(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{name} {error}") from error


def main() -> None:
    """Measure speed, then the hint on the named lists or the built-in words."""
    secrets, guesses = wordle.built_in_words()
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
        speed_figures.report()
    if options.only != "speed":
        hint_figures.report(options.secrets, options.guesses, options.typed)


if __name__ == "__main__":
    main()
