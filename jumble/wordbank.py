"""The wordbank: picking a word from it, and adding words without ever harming it."""

from __future__ import annotations

import os
import random

from . import reader
from .console import EXIT, LEAVING, printable

WORDBANK = os.path.join(os.path.dirname(os.path.abspath(__file__)), "wordbank.txt")


def select_word(filepath: str | os.PathLike[str]) -> str:
    """Return a random word; raise OSError or ValueError if the file gives none."""
    return random.choice(reader.load_words(filepath))


def stored_text(filepath: str | os.PathLike[str]) -> tuple[str, str]:
    """Return the wordbank's text and encoding. A missing one counts as empty."""
    try:
        return reader.read_text(filepath)
    except FileNotFoundError:
        return "", "utf-8"


def stored_words(filepath: str | os.PathLike[str]) -> set[str]:
    """Return the words in the wordbank, if any."""
    text, _ = stored_text(filepath)
    return set(reader.words_in(text))


def addition(text: str, words: list[str]) -> str:
    """Return what to put after the text to add the words in the text's own style."""
    gap = next((end for end in ("\r\n", "\r") if end in text), "\n")
    sizes = reader.first_line_sizes(text)
    if sizes and sizes[0] > 1 and not reader.has_title(text):
        gap = " "  # Lone words below a line of several would make it look like a title.
    start = gap if text and not text.endswith(("\n", "\r", gap)) else ""
    return start + "".join(word + gap for word in words)


def append_words(filepath: str | os.PathLike[str], words: list[str]) -> None:
    """Append the words whole, or raise an error and leave the file as it was."""
    text, encoding = stored_text(filepath)
    data = addition(text, words).encode(encoding)
    with open(filepath, "ab", buffering=0) as file:
        size = file.tell()
        if size + len(data) > reader.MAX_BYTES:
            raise ValueError(f"{filepath} would pass 20 MB. Start another wordbank.")
        try:
            while data:  # A disk that is nearly full takes only a part.
                data = data[file.write(data) :]
        except (OSError, KeyboardInterrupt):
            file.truncate(size)
            raise


def save_word(filepath: str | os.PathLike[str], word: str, known: set[str]) -> str:
    """Save the word and return "", or return why it was left out."""
    if not word.isalpha():
        return "it is not a word. Use letters only."
    if word in known:
        return "it is already there."
    if len(set(word)) < 2:
        return "there is nothing to jumble."
    try:
        append_words(filepath, [word])
    except UnicodeEncodeError:
        return f"the encoding of {filepath} cannot hold it. Save the file as UTF-8."
    except OSError as error:
        fix = "Check its folder, its permissions and the free space."
        return f"{filepath} cannot be written ({error.strerror}). {fix}"
    except ValueError as error:
        return str(error)
    known.add(word)
    return ""


def add_word(filepath: str | os.PathLike[str]) -> int | None:
    """Save each word typed until an empty line. Return EXIT if the player leaves."""
    try:
        known = stored_words(filepath)
    except (OSError, ValueError) as error:
        reader.report(filepath, error)
        return None
    print("Type new words, one or several to a line. An empty line finishes.")
    try:
        while line := input("New words: ").strip():
            for word in reader.split(line) or [line]:
                problem = save_word(filepath, word, known)
                shown = printable(word)
                print(f"Left out {shown}: {problem}" if problem else f"Added {shown}.")
    except LEAVING:
        print()
        return EXIT
    return None
