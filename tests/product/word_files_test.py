"""One table of word files, run against all three readers to keep them alike."""

import itertools
import tracemalloc
from pathlib import Path
from unittest.mock import Mock, mock_open

import pytest

import jumble
from helpers import HANGMAN, hangman, run

NAME = "word_list.txt"
BOTH = ["lemon", "mango"]
LIMIT = 20_000_000
TEXT = "lemon\r\nmango\r\n"
ACCENTED = "lemon\ncaf\u00e9s\nmango"
LINES = (
    "Check line {} (lines in doubt: {}). A line should hold one plain word. All plain"
    " words are played, and the rest left out. Delete any title, clue or label."
)
FIRST = LINES.format(1, 1)
ONLY = "Only {} can be played: five different letters, a to z."
NOT_TEXT = "is not plain text. Use Save As"

# Each row is a file, the words played from it, and what standard error says.
TABLE = {
    "lf": ("lemon\nmango\n", BOTH, ""),
    "crlf": (TEXT, BOTH, ""),
    "cr, no final line end": ("lemon\rmango", BOTH, ""),
    "mixed line ends": ("lemon\r\nmango\rpeach\n", [*BOTH, "peach"], ""),
    "blank lines and spaces": ("\n lemon \n\n\u00a0mango", BOTH, ""),
    "utf-8 mark": (TEXT.encode("utf-8-sig"), BOTH, ""),
    "two utf-8 files joined": ("\ufefflemon\n\ufeffmango", BOTH, ""),
    "utf-16-le": (f"\ufeff{TEXT}".encode("utf-16-le"), BOTH, ""),
    "utf-16-be": (f"\ufeff{TEXT}".encode("utf-16-be"), BOTH, ""),
    "capitals": ("Lemon\nMANGO", BOTH, ""),
    "a word twice": ("lemon\nLemon\nmango\nlemon", BOTH, ""),
    "each separator": ("lemon;mango\tpeach grape", [*BOTH, "peach", "grape"], FIRST),
    "a word said twice": ("lemon\nmango mango", BOTH, LINES.format(2, 1)),
    "commas and quotes": ('"lemon","mango"', BOTH, FIRST),
    "windows quotes and spaces": (b"\x93lemon\x94\xa0mango", BOTH, FIRST),
    "a python list": ("['lemon', 'mango']", BOTH, FIRST),
    "a json list, a word to a line": ('[\n  "lemon",\n  "mango"\n]', BOTH, ""),
    "curly single quotes": ("\u2018lemon\u2019\n\u2018mango\u2019", BOTH, ""),
    "bullets and rules": ("=====\n- lemon\n\u2022 mango\n* * *\n###", BOTH, ""),
    "a one-word title": ("Fruit\nlemon\nmango", ["fruit", *BOTH], ""),
    "words, but not first": ("lemon\nwords", ["lemon", "words"], ""),
    "a dotted capital i": ("KED\u0130M\nKEDI\u0307M", ["kedim"], ""),
    "a very long line": ("1 " * 99_999 + "lemon\nmango", BOTH, ""),
    "list numbers": ("1. lemon\n2.\tmango\n10) peach", [*BOTH, "peach"], ""),
    "composed": (ACCENTED, ACCENTED.split(), ""),
    "decomposed": ("lemon\ncafe\u0301s\nmango", ACCENTED.split(), ""),
    "not words": (
        "lemon\nISO9000\nwell-known\nit's\na*b\nmango",
        BOTH,
        LINES.format(2, 4),
    ),
    "title": ("Fruit words\n\nlemon\nmango", ["fruit", "words", *BOTH], FIRST),
    "phrase": ("lemon\npolar bears", ["lemon", "polar", "bears"], LINES.format(2, 1)),
    "table": (
        "lemon,tangy\nmango,tangy",
        ["lemon", "tangy", "mango"],
        LINES.format(1, 2),
    ),
    "lines as an editor counts": (
        "\r\n\r\x0c\n'lemon' 'mango'\r1",
        BOTH,
        LINES.format(4, 1),
    ),
    "label": ("Fruit: lemon\nFruit: mango", BOTH, LINES.format(1, 2)),
    "comment": ("# fruit\nlemon\nmango", ["fruit", *BOTH], FIRST),
    "later comments": ("lemon\n  ## mango ##\n#peach", BOTH, LINES.format(2, 2)),
    "column heading": (
        "\n1\nWords\nlemon\nmango",
        ["words", *BOTH],
        LINES.format(3, 1),
    ),
    "at the limit": (
        lambda path: path.write_bytes(b"lemon\nmango".ljust(LIMIT)),
        BOTH,
        "",
    ),
    "over the limit": (
        lambda path: path.write_text("lemon".ljust(LIMIT + 1)),
        [],
        "20 MB",
    ),
    "missing": (lambda path: None, [], "cannot be read"),
    "folder": (Path.mkdir, [], "cannot be read"),
    "empty": ("", [], "has no words"),
    "no playable word": ("123 a*b\n", [], "has no words"),
    "docx": (b"PK\x03\x04 lemon mango", [], NOT_TEXT),
    "doc": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0 lemon", [], NOT_TEXT),
    "rtf": ("{\\rtf1\\ansi lemon mango }", [], NOT_TEXT),
    "pdf": ("%PDF-1.4 lemon", [], NOT_TEXT),
    "utf-16 without a mark": (TEXT.encode("utf-16-le"), [], NOT_TEXT),
    "utf-16 cut short": (TEXT.encode("utf-16")[:-1], [], NOT_TEXT),
    "utf-32": (TEXT.encode("utf-32"), [], NOT_TEXT),
    "no known encoding": (b"lemon \x81\x8d", [], NOT_TEXT),
}


def as_said_by(game, note):
    """Wordle cannot play every plain word, so its note must not say that it does."""
    if game == "wordle":
        return note.replace("All plain words", "Words that fit the rules")
    return note


@pytest.fixture(params=["hangman", "wordle", "jumble"])
def game(request):
    return request.param


@pytest.fixture
def start(game, tmp_path, typing, picks, wordle_game, capsys, monkeypatch):
    """Start the game on the file; return the words it picks from, and its complaint."""
    monkeypatch.setattr(hangman, "__file__", str(tmp_path / "hangman.py"))

    def words_and_complaint():
        typing()
        if game == "wordle":
            Path("guessWords.txt").write_text("fakes")
            err = wordle_game(NAME, "", "").err
        elif game == "jumble":
            typing("1")
            jumble.main(NAME)
            err = capsys.readouterr().err
        else:
            try:
                hangman.main()
                err = capsys.readouterr().err
            except SystemExit as refusal:
                err = f"{refusal.code}\n"
        return picks[0] if picks else [], err

    return words_and_complaint


@pytest.mark.parametrize(
    ("content", "words", "complaint"), TABLE.values(), ids=list(TABLE)
)
def test_every_reader_follows_the_table(game, start, content, words, complaint):
    if callable(content):
        content(Path(NAME))
    else:
        Path(NAME).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
    played, err = start()
    assert played == [word for word in words if word.isascii() or game != "wordle"]
    if played != words:
        complaint = ONLY.format(len(played))
    if complaint:
        assert err.startswith(NAME)
        assert as_said_by(game, complaint) in err
        assert err.count("\n") == 1
        assert "*" not in err
    else:
        assert err == ""


def test_every_word_of_a_long_list_is_offered_to_the_pick_once(start):
    words = list(map("".join, itertools.permutations("abcdefghijk", 5)))
    Path(NAME).write_text("\n".join(words))
    assert start() == (words, "")


def test_a_heading_of_word_is_pointed_out(game, start):
    Path(NAME).write_text("Word\nlemon\nmango")
    words = BOTH if game == "wordle" else ["word", *BOTH]
    only = f" {ONLY.format(2)}" if game == "wordle" else ""
    assert start() == (words, f"{NAME}: {as_said_by(game, FIRST)}{only}\n")


@pytest.mark.parametrize(
    ("word", "encoding", "played"),
    [("caf\u00e9s", "cp1252", "caf\u00e9s"), ("don\u2019t", "mac-roman", "don\u00f5t")],
)
def test_a_guessed_encoding_is_pointed_out(game, start, word, encoding, played):
    Path(NAME).write_text(f"lemon\n{word}", encoding=encoding)
    note = f"{NAME}: If words look wrong, save the file as UTF-8.\n"
    only = f"{NAME}: {ONLY.format(1)}\n"
    expected = (["lemon"], only) if game == "wordle" else (["lemon", played], note)
    assert start() == expected


@pytest.fixture
def memory():
    """Return a way to get the bytes in use now, and the most used so far."""
    tracemalloc.start()
    yield tracemalloc.get_traced_memory
    tracemalloc.stop()


def test_memory_stays_at_a_rate_that_fits_20_mb_into_1_gib(start, memory):
    Path(NAME).write_text("ab," * 300_000 + "\nlemon")
    assert "lemon" in start()[0]
    assert memory()[1] / 900_000 < 2**30 / LIMIT


def test_jumbles_menu_holds_no_words(memory, monkeypatch):
    Path(NAME).write_text("\n".join(map("".join, itertools.permutations("abcdefgh"))))
    in_use = []

    def player():
        in_use.append(memory()[0])
        yield "0"

    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    jumble.main(NAME)
    assert in_use[0] < 1_000_000  # The words take 2.5 MB.


def test_an_unreadable_file_is_refused(start, monkeypatch):
    denied = PermissionError(13, "Permission denied")  # No real file stops root.
    monkeypatch.setattr("builtins.open", Mock(side_effect=denied))
    played, err = start()
    assert played == []
    assert err.startswith(f"{NAME} cannot be read (Permission denied).")


def test_text_can_stand_in_for_the_file(start, monkeypatch):
    monkeypatch.setattr("builtins.open", mock_open(read_data=TEXT))
    assert start() == (BOTH, "")


def test_an_empty_list_ends_hangman_with_status_1_and_says_how_to_mend_it():
    Path(NAME).touch()
    refusal = f"{NAME} has no words. Add some, one to a line.\n"
    assert run(HANGMAN, cwd=".") == (1, "", refusal)
