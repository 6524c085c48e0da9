"""Task 3: add_word."""

import sys
from pathlib import Path
from unittest.mock import Mock

try:
    import pytest
except ImportError:
    sys.exit("These tests need pytest. Install it with: python -m pip install pytest")

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))  # To run from tests/.
from jumble import add_word


@pytest.fixture
def add(tmp_path, monkeypatch):
    """Type lines into a wordbank of the given bytes; return its bytes afterwards."""

    def to_wordbank(data, *lines, result=None):
        bank = tmp_path / "bank.txt"
        if data is not None:
            bank.write_bytes(data)
        monkeypatch.setattr("builtins.input", Mock(side_effect=lines))
        assert add_word(str(bank)) == result
        assert input.call_count == len(lines)
        return bank.read_bytes()

    return to_wordbank


def test_new_words_go_at_the_end(add):
    assert add(b"lemon\n", "mango", "fig", "") == b"lemon\nmango\nfig\n"


def test_a_line_may_hold_several_words(add):
    assert add(b"lemon\n", "Mango, fig", "") == b"lemon\nmango\nfig\n"


def test_a_missing_file_is_created(add):
    assert add(None, "mango", "fig", "") == b"mango\nfig\n"


def test_every_word_is_accounted_for(add, capsys):
    assert add(b"lemon\n", "LEMON fig 42 it's aaa fig", ",", "") == b"lemon\nfig\n"
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Left out lemon: it is already there.",
        "Added fig.",
        "Left out 42: it is not a word. Use letters only.",
        "Left out it's: it is not a word. Use letters only.",
        "Left out aaa: there is nothing to jumble.",
        "Left out fig: it is already there.",
        "Left out ,: it is not a word. Use letters only.",
    ]


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_keeps_what_was_accepted(add, leaving):
    assert add(b"lemon\n", "fig", leaving, result=0) == b"lemon\nfig\n"


@pytest.mark.parametrize(
    ("old", "added", "encoding"),
    [
        ("lemon\n", "mango\ncaf\u00e9\n", "utf-8"),
        ("lemon", "\nmango\ncaf\u00e9\n", "utf-8"),
        ("lemon\r\n", "mango\r\ncaf\u00e9\r\n", "utf-8"),
        ("lemon\rfig", "\rmango\rcaf\u00e9\r", "utf-8"),
        ("\ufefflemon", "\nmango\ncaf\u00e9\n", "utf-8"),
        ("\ufefflemon\r\n", "mango\r\ncaf\u00e9\r\n", "utf-16-le"),
        ("\ufefflemon", "\nmango\ncaf\u00e9\n", "utf-16-be"),
        ("p\u00e2t\u00e9", "\nmango\ncaf\u00e9\n", "cp1252"),
        ("lemon fig", "\nmango\ncaf\u00e9\n", "utf-8"),
        ("lemon\nice cream\n", "mango\ncaf\u00e9\n", "utf-8"),
        ("", "mango\ncaf\u00e9\n", "utf-8"),
    ],
)
def test_words_are_appended_in_the_files_own_form(add, old, added, encoding):
    stored = add(old.encode(encoding), "Mango, cafe\u0301", "")
    assert stored == (old + added).encode(encoding)


def test_a_word_that_the_encoding_cannot_hold_is_left_out(add, capsys):
    assert add(b"caf\xe9\n", "\u017cubr fig", "") == b"caf\xe9\nfig\n"
    assert "Save the file as UTF-8" in capsys.readouterr().out


@pytest.mark.parametrize("data", [b"PK\x03\x04", b"{\\rtf1 lemon}", b"l\0e\0"])
def test_a_file_that_is_not_text_is_left_alone(add, capsys, data):
    assert add(data) == data
    assert "is not plain text" in capsys.readouterr().err


if __name__ == "__main__":
    sys.exit(pytest.main([__file__, *sys.argv[1:]]))
