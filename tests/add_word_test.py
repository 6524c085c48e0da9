"""Task 3: add_word, which must never damage the wordbank."""

import errno
import io

import pytest

import helpers
from jumble import add_word, jumble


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
def test_words_are_appended_in_the_files_own_form(bank, typing, old, added, encoding):
    bank.write_bytes(old.encode(encoding))
    typing("Mango, cafe\u0301", "")
    assert add_word(bank) is None
    assert bank.read_bytes() == (old + added).encode(encoding)
    assert jumble.load_words(bank) == [
        *old.lstrip("\ufeff").split(),
        "mango",
        "caf\u00e9",
    ]


def test_a_missing_file_is_created(bank, typing):
    bank.unlink()
    typing("mango", "fig", "")
    add_word(str(bank))
    assert bank.read_bytes() == b"mango\nfig\n"


def test_every_word_is_accounted_for(bank, typing, capsys):
    typing("LEMON fig 42 it's aaa fig", ",", "")
    add_word(bank)
    assert capsys.readouterr().out.replace("New words: ", "").splitlines()[1:] == [
        "Left out lemon: it is already there.",
        "Added fig.",
        "Left out 42: it is not a word. Use letters only.",
        "Left out it's: it is not a word. Use letters only.",
        "Left out aaa: there is nothing to jumble.",
        "Left out fig: it is already there.",
        "Left out ,: it is not a word. Use letters only.",
    ]
    assert bank.read_bytes() == b"lemon\nfig\n"


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_keeps_what_was_accepted(bank, typing, leaving):
    typing("fig", leaving)
    assert add_word(bank) == 0
    assert bank.read_bytes() == b"lemon\nfig\n"


@pytest.mark.parametrize("data", [b"PK\x03\x04", b"{\\rtf1 lemon}", b"l\0e\0"])
def test_a_file_that_is_not_text_is_left_alone(bank, typing, capsys, data):
    bank.write_bytes(data)
    unread = typing("fig", "")
    add_word(bank)
    assert "is not plain text" in capsys.readouterr().err
    assert (bank.read_bytes(), unread) == (data, ["fig", ""])


def test_a_word_that_the_encoding_cannot_hold(bank, typing, capsys):
    bank.write_bytes(b"caf\xe9\n")
    typing("\u017cubr fig", "")
    add_word(bank)
    assert "Save the file as UTF-8" in capsys.readouterr().out
    assert bank.read_bytes() == b"caf\xe9\nfig\n"


def test_the_wordbank_never_grows_too_large_to_read(bank, typing, capsys, monkeypatch):
    monkeypatch.setattr(jumble, "MAX_BYTES", 10)
    typing("mango fig", "")
    add_word(bank)
    assert "would pass 20 MB" in capsys.readouterr().out
    assert bank.read_bytes() == b"lemon\nfig\n"


def test_a_read_only_file(bank, typing, capsys, monkeypatch):
    def refuse(name, mode, **_):  # Permission bits would not stop the root user.
        if mode == "rb":
            return io.FileIO(name)
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(jumble, "open", refuse, raising=False)
    typing("fig", "")
    add_word(bank)
    out = capsys.readouterr().out
    assert f"Left out fig: {bank} cannot be written (Permission denied)" in out


def test_a_full_disk_leaves_no_half_word(bank):
    pytest.importorskip("resource")
    script = (
        "import jumble, resource, sys;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (13, 13));"
        "jumble.add_word(sys.argv[1])"
    )
    _, out, err = helpers.run(
        "-Bc", script, bank, cwd=helpers.ROOT, typed="fig mango\n"
    )
    assert err == ""
    assert f"Added fig.\nLeft out mango: {bank} cannot be written" in out
    assert bank.read_bytes() == b"lemon\nfig\n"


@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize("failure", ["full disk", "Ctrl-C"])
def test_a_failed_add_keeps_other_peoples_words(
    bank, typing, monkeypatch, when, failure
):
    def someone_adds(now):
        if now == when:
            with io.FileIO(bank, "a") as other:
                other.write(b"\nfig\n")

    class Failing(io.FileIO):
        def write(self, data):
            someone_adds("before")
            written = super().write(data[:2] if failure == "full disk" else data)
            someone_adds("after")
            if failure == "Ctrl-C":
                raise KeyboardInterrupt
            return written

    typing("mango", "")
    monkeypatch.setattr(jumble, "open", lambda *a, **_: Failing(*a), raising=False)
    add_word(bank)
    assert {b"lemon", b"fig"} <= set(bank.read_bytes().split())


if __name__ == "__main__":
    helpers.run_as_script(__file__)
