"""Our add_word: what it says, and that it never harms the wordbank."""

import errno
import io
from unittest.mock import Mock

import pytest

import helpers
from jumble import add_word, jumble

COPIED = "Copied to the end, so that the same words are played:"


@pytest.fixture
def add(bank, monkeypatch):
    """Type lines into a wordbank of the given bytes; return its bytes afterwards."""

    def to_wordbank(data, *lines):
        bank.write_bytes(data)
        monkeypatch.setattr("builtins.input", Mock(side_effect=lines))
        assert add_word(str(bank)) is None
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


def test_an_add_names_the_words_that_it_copies(add, capsys):
    stored = add(b"Our spelling list", "fig plum", "")
    assert stored == b"Our spelling list\nlist\nour\nspelling\nfig\nplum\n"
    assert capsys.readouterr().out.splitlines()[1:] == [
        f"{COPIED} 'list', 'our', 'spelling' (3 in all)",
        "Added fig.",
        "Added plum.",
    ]


def test_an_add_names_only_four_of_many_copies(add, capsys):
    stored = add(b"yam pea ox nut kiwi date\n", "fig", "")
    assert stored == b"yam pea ox nut kiwi date\ndate\nkiwi\nnut\nox\npea\nyam\nfig\n"
    assert capsys.readouterr().out.splitlines()[1:] == [
        f"{COPIED} 'date', 'kiwi', 'nut', 'ox' (6 in all)",
        "Added fig.",
    ]


def test_quotes_and_brackets_round_typed_words_are_dropped(add):
    line = '["fig", \u201cplum\u201d]'
    assert add(b"lemon\n", line, "") == b"lemon\nfig\nplum\n"


def test_a_word_is_known_in_any_layout_but_not_as_part_of_another(add):
    old = "1. Figs\n'PLUM',\ncafe\u0301\nkiwi's\n# fig\n".encode()
    assert add(old, "plum caf\u00e9 figs fig kiwi", "") == old + b"fig\nkiwi\n"


@pytest.mark.parametrize("line", ["\x1b[Amango", "fig grpe\x1b[D\x1b[Da", "fig \x1bOA"])
def test_a_line_with_an_arrow_key_adds_nothing(add, capsys, line):
    assert add(b"lemon\n", line, "grape", "") == b"lemon\ngrape\n"
    assert capsys.readouterr().out.splitlines()[1:] == [
        "Arrow keys do not work here. Nothing was added: type it again.",
        "Added grape.",
    ]


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_keeps_what_was_accepted(add, bank, leaving):
    with pytest.raises(leaving):
        add(b"lemon\n", "fig", leaving)
    assert bank.read_bytes() == b"lemon\nfig\n"


@pytest.mark.parametrize(
    ("old", "first"),
    [
        ("", ""),
        ("lemon\n", ""),
        ("lemon", "\n"),
        ("lemon\r\n", ""),
        ("lemon\rfig", "\n"),
        ("\ufefflemon", "\n"),
        ("1. Lemon\n2. Fig\n", ""),
        ("lemon\n# no figs", "\n"),
        ("lemon # sour\nfig # sweet", "\n"),
        ("lemon,\nfig,\n", ""),
        ("lemon fig", "\nfig\nlemon\n"),
        ("['lemon', 'fig',\n 'plum']\n", "fig\nlemon\nplum\n"),
        ("Lemon\n", "lemon\n"),
        ("words\n", "words\n"),
    ],
)
def test_an_add_appends_what_keeps_every_word_played(add, bank, old, first):
    bank.write_bytes(old.encode())
    words, _ = jumble.load_wordbank(bank)
    stored = add(old.encode(), "Mango;cafe\u0301,", "")
    assert stored == f"{old}{first}mango\ncaf\u00e9\n".encode()
    played, left_out = jumble.load_wordbank(bank)
    assert (set(played), left_out) == ({*words, "mango", "caf\u00e9"}, "")


@pytest.mark.parametrize(
    ("old", "typed", "played"),
    [
        (b"", "words fig", "fig words"),
        (b"", "word words", "word words"),
        (b"lemon, fig,\n", "plum kiwi", "fig kiwi lemon plum"),
        (b"yam words", "fig", "fig words yam"),
        (b"Fruit words yam", "fig", "fig fruit words yam"),
        (b"Lemon\nyam\n\nParis", "fig", "fig lemon paris yam"),
        (b"Lemon,\nyam", "fig", "fig lemon yam"),
        (b"Fruit,\nlemon,\nyam,", "fig", "fig lemon yam"),
        (b"lemon;\nyam;\nplum;soft;\n# end\n", "fig", "fig lemon yam"),
        (b"Week 7,Year 2,Mr Li,\nyam,,,\n", "fig", "fig yam"),
        ("yam\n\n\u2102at".encode(), "fig", "fig yam \u2102at"),
        (b"Fruit\nlemon\nfig\n", "fruit", "fig fruit lemon"),
        (b"ab, cd,\nef, gh,\ni j,\nk l,\nm n,\no p", "fig", "ab cd ef fig gh"),
    ],
)
def test_no_add_changes_which_old_words_are_played(add, bank, old, typed, played):
    assert add(old, typed, "").startswith(old)
    assert sorted(jumble.load_wordbank(bank)[0]) == played.split()


@pytest.mark.parametrize("old", [b"lemon\nmango\n", b"1. lemon\n2. mango", b"ab, cd,"])
def test_more_words_need_no_more_searches_of_the_whole_wordbank(add, monkeypatch, old):
    searches = []
    for line in "fig ox", "fig ox plum kiwi lime date pear yam nut pea fig 42":
        spy = Mock(wraps=jumble.find_words)
        with monkeypatch.context() as patch:
            patch.setattr(jumble, "find_words", spy)
            add(old, line, "")
        searches.append(spy.call_count)
    assert searches[0] == searches[1] > 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04", "is not plain text"),
        (b"{\\rtf1 lemon}", "is not plain text"),
        (b"l\0e\0", "is not plain text"),
        (b"caf\xe9\n", "is not UTF-8"),
        (b"lemon,tangy\nmango,sweet\n", "Put one word, all letters, on a line"),
    ],
)
def test_a_refused_file_is_left_alone(add, bank, data, cause):
    with pytest.raises(ValueError, match=cause):
        add(data)
    assert bank.read_bytes() == data


def test_the_wordbank_never_grows_too_large_to_read(bank, typing, capsys):
    old = b"lemon\n".rjust(20_000_000 - len("fig\n"))
    bank.write_bytes(old)
    typing("2", "mango", "2", "fig")
    jumble.main(bank)
    assert capsys.readouterr().err.startswith(f"{bank} would pass 20 MB")
    assert bank.read_bytes()[len(old) :] == b"fig\n"


def test_a_read_only_wordbank_gives_its_cause(bank, typing, capsys, monkeypatch):
    def read_only(name, mode="r", real=open, **options):
        if mode != "r":  # Permission bits would not stop the root user.
            raise PermissionError(13, "Permission denied", str(name))
        return real(name, mode, **options)

    monkeypatch.setattr("builtins.open", read_only)
    typing("2", "fig")
    jumble.main(bank)
    assert f"{bank} cannot be written (Permission denied)" in capsys.readouterr().err


def test_a_wordbank_lost_during_an_add_is_reported(bank, monkeypatch, capsys):
    def player():
        yield "2"
        bank.unlink()
        bank.mkdir()
        yield from ["fig", "0"]

    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    jumble.main(bank)
    assert capsys.readouterr().err.startswith(f"{bank} cannot be written (")


@pytest.mark.parametrize("room", [0, 1, 4, 5])
def test_a_full_disk_is_reported_and_leaves_no_part_of_a_word(bank, room):
    pytest.importorskip("resource")
    size = len("lemon\nfig\n") + room
    script = (
        "import jumble, resource;"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}));"
        "jumble.main()"
    )
    typed = "2\nfig caf\u00e9\n0\n"
    status, out, err = helpers.run("-Bc", script, bank, cwd=helpers.ROOT, typed=typed)
    assert (status, err.count("\n")) == (0, 1)
    assert err.startswith(f"{bank} cannot be written (")
    assert f"Added fig.\n{helpers.MENU}" in out
    assert bank.read_bytes() == b"lemon\nfig\n"


@pytest.mark.parametrize("room", [0, 2])
def test_a_failed_write_takes_back_no_word_of_another_jumble(
    bank, typing, monkeypatch, room
):
    class FillingUp(io.FileIO):
        def write(self, data):
            bank.write_bytes(b"lemon\nplum\n")  # The other one gets there first.
            if not room:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(data[:room])

    def filling_up(name, mode="r", real=open, **options):
        return real(name, **options) if mode == "r" else FillingUp(name, mode)

    monkeypatch.setattr("builtins.open", filling_up)
    typing("2", "fig", "0")
    jumble.main(str(bank))
    assert bank.read_bytes() == b"lemon\nplum\n"


@pytest.mark.parametrize(
    ("before", "saved", "added"),
    [
        (b"apple\n", b"apple fig", b"\napple\nfig\ncr\xc3\xaape\nplum\n"),
        (b"apple\n", b"apple\nplum", b"\ncr\xc3\xaape\n"),
        (b"apple\n", b"{\\rtf1 apple}", b""),
        (b"apple\n", b"apple,red\nfig,green\n", b""),
    ],
    ids=["another form", "another word, in as many bytes", "not as text", "a table"],
)
def test_what_an_editor_saves_during_an_add_is_kept(
    bank, monkeypatch, before, saved, added
):
    def player():
        yield from ["2", "fig"]
        bank.write_bytes(saved)
        yield from ["cr\u00eape plum", "", "0"]

    bank.write_bytes(before)
    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    jumble.main(bank)
    assert bank.read_bytes() == saved + added
