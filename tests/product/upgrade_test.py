"""The wordbank's upgrade harms no file. released_test.py pins the words it gives."""

import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from helpers import ROOT, link, run
from tools import upgrade_wordbank

OLD = b"Caf\xe9 words\r\nlemon fig"
NEW = "caf\u00e9\nwords\nlemon\nfig\n".encode()
STOPS = [KeyboardInterrupt(), OSError(28, "Disk full")]


def upgrade(name="bank.txt"):
    return run(ROOT / "tools/upgrade_wordbank.py", name, cwd=".")


def failed_upgrade(monkeypatch):
    """Run the command here, where its steps can be patched; return its last words."""
    monkeypatch.setattr("sys.argv", ["upgrade_wordbank.py", "bank.txt"])
    with pytest.raises(SystemExit) as stop:
        upgrade_wordbank.main()
    return stop.value.code


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_the_old_file_is_kept_beside_any_earlier_copy_and_the_user_is_told(bank):
    bank.write_bytes(OLD)
    Path("bank-old-1.txt").write_bytes(b"plum")
    assert upgrade() == (
        0,
        "bank.txt is now UTF-8, with one word to a line (4 in all).\n"
        f"The old file is kept as {Path('bank-old-2.txt').resolve()}.\n"
        "The words of any title, clue or comment are now words: delete those lines.\n"
        "A phrase like ice cream is split up, and a word like it's is dropped.\n"
        "It was read as Windows-1252, as before, so check any accented letters.\n",
        "",
    )
    assert files() == {
        "bank.txt": NEW,
        "bank-old-1.txt": b"plum",
        "bank-old-2.txt": OLD,
    }


def test_a_phrase_is_split_and_a_word_with_a_sign_dropped_as_it_says(bank):
    bank.write_bytes(b"ice cream\nit's\nfig\n")
    assert upgrade()[0] == 0
    assert bank.read_bytes() == b"ice\ncream\nfig\n"


@pytest.mark.parametrize("old", [OLD, b"words fig"])
def test_a_second_run_changes_nothing(bank, old):
    bank.write_bytes(old)
    upgrade()
    before = files()
    status, out, _ = upgrade()
    assert (status, files()) == (0, before)
    assert "already" in out


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"123 it's",
        b"{\\rtf1 lemon }",
        b"l\0e\0",
        b"lemon \x81",
        b"a " * 10_000_001,
    ],
    ids=["empty", "no word", "rtf", "nulls", "no encoding", "too large"],
)
def test_a_file_that_format_1_refused_is_left_alone(bank, data):
    bank.write_bytes(data)
    status, out, err = upgrade()
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.endswith("so it was left alone.\n")
    assert files() == {"bank.txt": data}


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_name_that_cannot_be_opened_gets_one_line(name):
    status, _, err = upgrade(name)
    assert (status, err.count("\n"), files()) == (1, 1, {})
    assert err.startswith(f"{name} cannot be upgraded (")


def test_the_copy_is_on_the_disk_before_the_wordbank_changes(bank, monkeypatch):
    def fsync(descriptor):
        is_wordbank = os.path.samestat(os.fstat(descriptor), bank.stat())
        synced.append((is_wordbank, files()))

    synced = []
    bank.write_bytes(OLD)
    monkeypatch.setattr(os, "fsync", fsync)
    upgrade_wordbank.upgrade(bank)
    assert synced == [
        (False, {"bank.txt": OLD, "bank-old-1.txt": OLD}),
        (True, {"bank.txt": NEW, "bank-old-1.txt": OLD}),
    ]


@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.parametrize("files_written", [0, 1])
def test_a_stop_leaves_just_the_old_wordbank(bank, monkeypatch, files_written, stop):
    bank.write_bytes(OLD)
    steps = [*[None] * files_written, stop, None]
    monkeypatch.setattr(os, "fsync", Mock(side_effect=steps))
    assert failed_upgrade(monkeypatch).endswith("No word is lost.")
    assert files() == {"bank.txt": OLD}


@pytest.mark.parametrize("room", [0, 5, 10], ids=["none", "half a copy", "a copy"])
def test_a_full_disk_leaves_just_the_old_wordbank(bank, room):
    pytest.importorskip("resource")
    old = b"caf\xe9 p\xe2t\xe9\n"  # These 10 bytes take 13 in UTF-8.
    bank.write_bytes(old)
    script = (
        "import resource; from tools.upgrade_wordbank import main;"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room})); main()"
    )
    status, out, err = run("-Bc", script, bank, cwd=ROOT)
    assert (status, out, files()) == (1, "", {"bank.txt": old})
    assert err == f"{bank} cannot be upgraded (File too large). No word is lost.\n"


def test_the_wordbank_is_never_emptied_so_it_keeps_its_space(bank):
    sizes = set()
    bank.write_bytes(OLD)
    sys.setprofile(lambda *_: sizes.add(bank.stat().st_size))  # Around every call.
    try:
        upgrade_wordbank.upgrade(bank)
    finally:
        sys.setprofile(None)
    assert (sizes, bank.read_bytes()) == ({len(OLD), len(NEW)}, NEW)


@pytest.mark.parametrize("stop", STOPS)
def test_if_the_undo_fails_too_the_copy_is_kept_and_named(bank, monkeypatch, stop):
    bank.write_bytes(OLD)
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[None, stop, stop]))
    message = failed_upgrade(monkeypatch)
    copy = Path("bank-old-1.txt").resolve()
    assert message.endswith(f"is damaged, restore it from {copy}.")
    assert copy.read_bytes() == OLD


def test_a_read_only_wordbank_is_refused_before_any_copy(bank, monkeypatch):
    def read_only(name, mode="r", real=open, **options):
        if mode not in ("r", "rb") and bank.samefile(name):  # No real file stops root.
            assert files() == {"bank.txt": OLD}
            raise PermissionError(13, "Permission denied")
        return real(name, mode, **options)

    bank.write_bytes(OLD)
    monkeypatch.setattr("builtins.open", read_only)
    refusal = "bank.txt cannot be upgraded (Permission denied). No word is lost."
    assert (failed_upgrade(monkeypatch), files()) == (refusal, {"bank.txt": OLD})


def test_a_copy_never_replaces_a_file_that_has_just_taken_its_name(bank, monkeypatch):
    bank.write_bytes(OLD)
    Path("bank-old-1.txt").write_bytes(b"plum")
    monkeypatch.setattr(os.path, "lexists", lambda _: False)
    assert failed_upgrade(monkeypatch).endswith("No word is lost.")
    assert files() == {"bank.txt": OLD, "bank-old-1.txt": b"plum"}


def test_a_link_is_kept_and_the_copy_goes_beside_the_wordbank(bank):
    bank.write_bytes(OLD)
    Path("elsewhere").mkdir()
    shortcut = link(bank, "elsewhere/link.txt")
    assert upgrade(shortcut)[0] == 0
    assert (shortcut.is_symlink(), bank.read_bytes()) == (True, NEW)
    assert Path("bank-old-1.txt").read_bytes() == OLD


def test_a_hard_link_gets_the_new_text(bank):
    bank.write_bytes(OLD)
    os.link(bank, "link.txt")
    assert upgrade()[0] == 0
    assert files() == {"bank.txt": NEW, "link.txt": NEW, "bank-old-1.txt": OLD}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions.")
def test_the_permissions_are_kept_and_the_copy_is_private(bank):
    bank.write_bytes(OLD)
    bank.chmod(0o640)
    assert upgrade()[0] == 0
    modes = {path.name: path.stat().st_mode & 0o777 for path in Path().iterdir()}
    assert modes == {"bank.txt": 0o640, "bank-old-1.txt": 0o600}


@pytest.mark.skipif(os.name == "nt" or os.getuid() != 0, reason="It takes root.")
def test_the_owner_and_group_are_kept_and_the_copys_mode_is_no_wider(bank):
    bank.write_bytes(OLD)
    os.chown(bank, 12, 34)
    bank.chmod(0o400)
    assert upgrade()[0] == 0
    assert files() == {"bank.txt": NEW, "bank-old-1.txt": OLD}
    assert (bank.stat().st_uid, bank.stat().st_gid) == (12, 34)
    assert {path.stat().st_mode & 0o777 for path in Path().iterdir()} == {0o400}
