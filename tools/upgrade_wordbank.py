"""Rewrite an older wordbank as format 3: UTF-8, with one word to a line."""

from __future__ import annotations

import argparse
import os
import re
import stat
import sys
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


def copy_access(descriptor: int, like: os.stat_result) -> None:
    """Give the open file another's permissions and, where allowed, group and owner."""
    if sys.platform != "win32":  # There a new file takes its folder's permissions.
        with suppress(OSError):
            os.fchown(descriptor, -1, like.st_gid)  # Any member of the group may.
        with suppress(OSError):
            os.fchown(descriptor, like.st_uid, -1)  # Usually only root may.
        os.fchmod(descriptor, stat.S_IMODE(like.st_mode))


@contextmanager
def draft(path: Path, data: bytes) -> Iterator[str]:
    """Give the name of a temporary file like the wordbank, with the data on disk."""
    # On Windows, a file moved out of a private temporary folder can stay private.
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    try:
        with open(descriptor, "wb") as file:
            copy_access(descriptor, path.stat())
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        yield name
    finally:
        Path(name).unlink(missing_ok=True)


def free_name(path: Path) -> Path:
    """Return the first name such as wordbank-old-1.txt that is not in use."""
    number = 1
    while os.path.lexists(path.parent / f"{path.stem}-old-{number}{path.suffix}"):
        number += 1
    return path.parent / f"{path.stem}-old-{number}{path.suffix}"


def replace(path: Path, data: bytes) -> Path:
    """Swap the data in at one stroke, once a copy is safe. Return the copy's path."""
    copy = free_name(path)
    with draft(path, path.read_bytes()) as old, draft(path, data) as new:
        os.rename(old, copy)
        os.replace(new, path)
    return copy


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
    copy = replace(path.resolve(), new.encode())  # A link keeps leading to the words.
    print(f"{path} is now UTF-8, with one word to a line ({len(words)} in all).")
    print(f"The old file is kept as {copy}.")
    print("The words of any title, clue or comment are now words: delete those lines.")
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
