"""Rewrite an older wordbank as format 3: UTF-8, with one word to a line."""

from __future__ import annotations

import argparse
import os
import re
import sys
import unicodedata
from pathlib import Path

# The older formats. Stored wordbanks depend on this part: never let it find less.

MAX_SIZE = 20_000_000
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")
PUNCTUATION = str.maketrans(',;|[]"\u201c\u201d\ufeff\u2018\u2019', " " * 9 + "''")
BULLETS = "-*\u2022\u00b7\u2013"


def old_text(path: Path) -> tuple[str, str]:
    """Return the file's text and its encoding, or stop if no format took it."""
    for encoding in "utf-8", "utf-16", "cp1252":
        try:
            with open(path, encoding=encoding) as file:
                text = file.read(MAX_SIZE + 2)
        except UnicodeError:
            continue
        if len(text) > MAX_SIZE + 1:  # Format 2 did not count a byte order mark.
            sys.exit(f"{path} is larger than 20 MB, so it was left alone.")
        document = text.startswith(DOCUMENT_STARTS) and encoding != "utf-16"
        if "\0" not in text and not document:
            return text, encoding
    sys.exit(f"{path} is not plain text, so it was left alone.")


def old_words(text: str) -> list[str]:
    """Return each piece of the text that is all letters, once and in lower case."""
    text = text.translate(PUNCTUATION).lower().replace("i\u0307", "i")
    pieces = map(unmarked, unicodedata.normalize("NFC", text).split())
    return list(dict.fromkeys(filter(str.isalpha, pieces)))


def unmarked(piece: str) -> str:
    """Return the piece without its quotes, its bullet, or a number as in 1.lemon."""
    number = re.match(r".*[.)]", piece)
    if number and not any(map(str.isalpha, number[0])):
        piece = piece[number.end() :]
    return piece.lstrip("'" + BULLETS).rstrip("'")


# Format 3


def new_text(words: list[str]) -> str:
    """Return the words one to a line, so that Jumble plays them all."""
    if words[0] in ("word", "words"):  # Its first copy is taken for a heading.
        words = [words[0], *words]
    return "\n".join(words) + "\n"


def free_name(path: Path) -> Path:
    """Return the first name such as wordbank-old-1.txt that is not in use."""
    number = 1
    while os.path.lexists(path.parent / f"{path.stem}-old-{number}{path.suffix}"):
        number += 1
    return path.parent / f"{path.stem}-old-{number}{path.suffix}"


def write_over(path: Path, data: bytes) -> None:
    """Make the data the whole of an existing file, and wait until it is on the disk."""
    # Unlike "wb", this keeps the file's space, so the old bytes fit on a full disk.
    with open(path, "r+b") as file:
        file.write(data)
        file.truncate()  # This flushes, too.
        os.fsync(file.fileno())


def rewrite(path: Path, data: bytes) -> Path:
    """Write the data over the wordbank, once a copy is safe. Return the copy's path."""
    with open(path, "r+b") as file:  # A read-only file is refused before any copy.
        old = file.read()
    copy = free_name(path)
    # The copy is private, because its group may not be the wordbank's.
    copy.touch(path.stat().st_mode & 0o600, exist_ok=False)
    try:
        write_over(copy, old)
        write_over(path, data)  # It stays the same file, with its owner and links.
    except (OSError, KeyboardInterrupt):
        undo(path, old, copy)
        raise
    return copy


def undo(path: Path, old: bytes, copy: Path) -> None:
    """Give the wordbank its old bytes and delete the copy, or stop and name it."""
    try:
        if path.read_bytes() != old:
            write_over(path, old)
        copy.unlink()
    except (OSError, KeyboardInterrupt):
        sys.exit(f"The upgrade failed. If {path} is damaged, restore it from {copy}.")


def upgrade(path: Path) -> None:
    """Upgrade the wordbank, and say what was done."""
    text, encoding = old_text(path)
    words = old_words(text)
    if not words:
        sys.exit(f"{path} has no words, so it was left alone.")
    new = new_text(words)
    if len(new) > MAX_SIZE:
        sys.exit(f"{path} would pass 20 MB, so it was left alone. Split it in two.")
    if path.read_bytes() == new.encode():
        print(f"{path} is UTF-8 with one word to a line already, so it was left alone.")
        return
    copy = rewrite(path.resolve(), new.encode())  # Beside the file, not a link to it.
    print(f"{path} is now UTF-8, with one word to a line ({len(words)} in all).")
    print(f"The old file is kept as {copy}.")
    print("The words of any title, clue or comment are now words: delete those lines.")
    print("A phrase like ice cream is split up, and a word like it's is dropped.")
    if encoding == "cp1252":
        print("It was read as Windows-1252, as before, so check any accented letters.")


def main() -> None:
    """Upgrade the wordbank that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="the wordbank; close Jumble first")
    path = parser.parse_args().file
    try:
        upgrade(path)
    except OSError as error:
        sys.exit(f"{path} cannot be upgraded ({error.strerror}). No word is lost.")
    except KeyboardInterrupt:
        sys.exit("Stopped. No word is lost.")


if __name__ == "__main__":
    main()
