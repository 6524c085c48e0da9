"""The words that earlier releases played from a text, to hold the upgrade to them."""

import unicodedata

QUOTES = "'\"\u2018\u2019\u201c\u201d\ufeff"
PUNCTUATION = str.maketrans(',;[]"\u201c\u201d\ufeff\u2018\u2019', " " * 8 + "''")


def tidy(text):
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def format_1(text):
    """As dd22ab1 read it."""
    pieces = [piece.strip("'") for piece in tidy(text.translate(PUNCTUATION)).split()]
    return set(filter(str.isalpha, pieces))


def format_2(text):
    """As be31ee6 read it, but with its headings, and refusing no table."""
    text = "\n".join(line.strip() for line in text.splitlines() if is_entry(line))
    text = text.strip("[]").replace(";", ",").replace("\t", ",")
    if text.count("\n") == text.count(",\n"):
        text = "\n".join(text.split(",") if "," in text else text.split())
    entries = filter(is_entry, text.split("\n"))
    return set(filter(str.isalpha, map(bare, entries)))


def is_entry(text):
    return any(map(str.isalpha, text.partition("#")[0]))


def bare(entry):
    pieces = entry.replace(",", " ").replace(".", ". ").replace(")", ") ").split()
    entry = " ".join(piece for piece in pieces if any(map(str.isalpha, piece)))
    return tidy(entry.lstrip(QUOTES + "-*\u2022\u00b7\u2013").rstrip(QUOTES))
