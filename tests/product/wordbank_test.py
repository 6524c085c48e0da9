"""Our add_word: what it says, and that it never harms the wordbank."""

from unittest.mock import Mock

import pytest

import helpers
from jumble import add_word


@pytest.fixture
def add(bank, monkeypatch):
    """Type lines into a wordbank of the given bytes; return its bytes afterwards."""

    def to_wordbank(data, *lines, result=None):
        bank.write_bytes(data)
        monkeypatch.setattr("builtins.input", Mock(side_effect=lines))
        assert add_word(str(bank)) == result
        assert input.call_count == len(lines)
        return bank.read_bytes()

    return to_wordbank


def test_every_word_is_accounted_for(add, capsys):
    lines = ["LEMON fig 42 it's aaa fig", ",", "ox", ""]
    assert add(b"lemon\n", *lines) == b"lemon\nfig\nox\n"
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Left out lemon: it is already there.",
        "Added fig.",
        "Left out 42: it is not a word. Use letters only.",
        "Left out it's: it is not a word. Use letters only.",
        "Left out aaa: there is nothing to jumble.",
        "Left out fig: it is already there.",
        "Left out ,: it is not a word. Use letters only.",
        "Added ox.",
    ]


def test_a_word_is_known_in_any_layout_but_not_as_part_of_another(add):
    old = "1. Figs;'PLUM',[cafe\u0301] kiwi's\n".encode()
    assert add(old, "plum caf\u00e9 figs fig kiwi", "") == old + b"fig\nkiwi\n"


@pytest.mark.parametrize("line", ["\x1b[Amango", "fig grpe\x1b[D\x1b[Da", "fig \x1bOA"])
def test_a_line_with_an_arrow_key_adds_nothing(add, capsys, line):
    assert add(b"lemon\n", line, "grape", "") == b"lemon\ngrape\n"
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Arrow keys do not work here. Nothing was added: type it again.",
        "Added grape.",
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


def test_the_wordbank_never_grows_too_large_to_read(bank, typing, capsys):
    old = b"lemon\n".rjust(20_000_000 - len("fig\n"))
    bank.write_bytes(old)
    typing("mango fig", "")
    add_word(bank)
    assert f"mango: {bank} would pass 20 MB" in capsys.readouterr().out
    assert bank.read_bytes()[len(old) :] == b"fig\n"


def test_a_read_only_wordbank_gives_its_cause(bank, typing, capsys, monkeypatch):
    def read_only(name, mode="r", real=open, **options):
        if mode != "r":  # Permission bits would not stop the root user.
            raise PermissionError(13, "Permission denied")
        return real(name, mode, **options)

    monkeypatch.setattr("builtins.open", read_only)
    typing("fig", "")
    add_word(bank)
    out = capsys.readouterr().out
    assert f"Left out fig: {bank} cannot be written (Permission denied)" in out


def test_a_wordbank_lost_during_an_add_is_reported(bank, monkeypatch, capsys):
    def player():
        bank.unlink()
        bank.mkdir()
        yield from ["fig", ""]

    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    add_word(bank)
    assert f"Left out fig: {bank} cannot be read" in capsys.readouterr().out


def test_on_a_full_disk_the_player_is_told_and_no_old_word_is_cut(bank):
    pytest.importorskip("resource")
    script = (
        "import jumble, resource, sys;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (13, 13));"
        "jumble.add_word(sys.argv[1])"
    )
    _, out, err = helpers.run("-Bc", script, bank, cwd=helpers.ROOT, typed="fig mango")
    assert err == ""
    assert f"Added fig.\nLeft out mango: {bank} cannot be written" in out
    assert bank.read_bytes().startswith(b"lemon\nfig\n")


@pytest.mark.parametrize(
    ("before", "saved", "added"),
    [
        (b"caf\xe9\n", b"caf\xc3\xa9\r\nfig", b"\r\ncr\xc3\xaape\r\nplum\r\n"),
        (b"apple\n", b"apple\nplum", b"\ncr\xc3\xaape\n"),
        (b"apple\n", b"{\\rtf1 apple}", b""),
    ],
    ids=["another form", "another word, in as many bytes", "not as text"],
)
def test_what_an_editor_saves_during_an_add_is_kept(
    bank, monkeypatch, before, saved, added
):
    def player():
        yield "fig"
        bank.write_bytes(saved)
        yield from ["cr\u00eape plum", ""]

    bank.write_bytes(before)
    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    add_word(bank)
    assert bank.read_bytes() == saved + added
