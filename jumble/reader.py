"""Reading a word file, however it was saved."""

from __future__ import annotations

import codecs
import os
import sys
import unicodedata

MAX_BYTES = 20_000_000
SEPARATORS = ',;"\u201c\u201d\ufeff'  # With curly quotes and the byte order mark.
DOCUMENT_STARTS = ("PK\x03\x04", "{\\rtf", "%PDF")  # Word, RTF and PDF.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


def tidy(text: str) -> str:
    """Return the text trimmed, in lower case, with accents joined to their letters."""
    return unicodedata.normalize("NFC", text.strip().lower())


def split(text: str) -> list[str]:
    """Return the tidied pieces of the text, words or not."""
    for separator in SEPARATORS:
        text = text.replace(separator, " ")
    return tidy(text).split()


def words_in(text: str) -> list[str]:
    """Return the pieces of the text that are all letters."""
    return [piece for piece in split(text) if piece.isalpha()]


def first_line_sizes(text: str) -> list[int]:
    """Return how many words are on each of the first three lines that have any."""
    sizes = [len(words_in(line)) for line in text.splitlines()[:20]]
    return [size for size in sizes if size > 0][:3]


def has_title(text: str) -> bool:
    """Return whether a line of several words tops two lines of one word each."""
    sizes = first_line_sizes(text)
    return sizes[1:] == [1, 1] and sizes[0] > 1


def read_text(filepath: str | os.PathLike[str]) -> tuple[str, str]:
    """Return the file's text and its encoding; raise ValueError if it is not text."""
    with open(filepath, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ValueError(f"{filepath} is larger than 20 MB. Use a shorter list.")
    marked = [name for mark, name in BYTE_ORDER_MARKS.items() if data.startswith(mark)]
    for encoding in marked or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not text.startswith(DOCUMENT_STARTS):
            return text, encoding
    fix = "Use Save As and choose Plain Text, UTF-8."
    raise ValueError(f"{filepath} is not plain text. {fix}")


def load_words(filepath: str | os.PathLike[str]) -> list[str]:
    """Return each word of the file once, after a note on anything that looks wrong."""
    text, _ = read_text(filepath)
    pieces = [piece for piece in split(text) if not piece.rstrip(".)").isdigit()]
    words = [piece for piece in pieces if piece.isalpha()]
    if not words:
        raise ValueError(f"{filepath} has no words. Add some, one to a line.")
    note = ""
    if len(words) < len(pieces):
        note += f" Left out {len(pieces) - len(words)} that had more than letters."
    if has_title(text):
        note += " The first line is played too; delete it if it is a title."
    if note:
        print(f"{filepath}:{note}", file=sys.stderr)
    return list(dict.fromkeys(words))


def report(filepath: str | os.PathLike[str], error: OSError | ValueError) -> None:
    """Print one line on why the file could not be read, and what to do."""
    message = str(error)
    if isinstance(error, OSError):
        fix = "Check its name and permissions."
        message = f"{filepath} cannot be read ({error.strerror}). {fix}"
    print(message, file=sys.stderr)
