"""The menu, and the command line that starts it."""

from __future__ import annotations

import os
import sys

from .console import EXIT, LEAVING, prepare_console
from .puzzle import play
from .wordbank import WORDBANK, add_word

MENU = """
Jumble
  1. Play
  2. Add words to the wordbank
  0. Exit"""


def get_user_command() -> int:
    """Show the menu and return 1 to play, 2 to add words or 0 to exit."""
    print(MENU)
    try:
        while (choice := input("Your choice: ").strip()) not in ("1", "2", "0"):
            print("That is not on the menu. Type 1, 2 or 0.")
    except LEAVING:
        print()
        return EXIT
    return int(choice)


def path_argument() -> str | None:
    """Return the wordbank named on the command line, if there is one."""
    if len(sys.argv) < 2:
        return None
    import argparse  # Slow to load, so a plain start does without it.

    parser = argparse.ArgumentParser("jumble", description="Unscramble a word.")
    parser.add_argument("wordbank", nargs="?", help="a text file to play and add to")
    path: str | None = parser.parse_args().wordbank
    return path


def run_menu(filepath: str, can_add: bool = True) -> None:
    """Do what the player chooses, until they choose to exit."""
    prepare_console()
    try:
        while (command := get_user_command()) != EXIT:
            action = play if command == 1 else add_word
            if action is add_word and not can_add:
                print("To add words, start again with a file of your own: jumble FILE")
            elif action(filepath) == EXIT:
                break
        print("Goodbye!", flush=True)
    except KeyboardInterrupt:  # Between prompts, as while a long list loads.
        print("\nGoodbye!")
    except BrokenPipeError:
        os._exit(1)  # Whatever was reading the output has gone, so stop quietly.


def main() -> None:
    """Start the menu on the named wordbank, or else the bundled one."""
    run_menu(path_argument() or WORDBANK)
