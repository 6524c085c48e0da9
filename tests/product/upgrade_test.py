"""The wordbank's upgrade harms no file. released_test.py pins the words it gives."""

import os
from pathlib import Path
from unittest.mock import Mock

import pytest

from helpers import ROOT, link, run
from tools import upgrade_wordbank

OLD = b"Caf\xe9 words\r\nlemon fig"
NEW = "caf\u00e9\nwords\nlemon\nfig\n".encode()


def upgrade(name="bank.txt"):
    return run(ROOT / "tools/upgrade_wordbank.py", name, cwd=".")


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
        "It was read as Windows-1252, as before, so check any accented letters.\n",
        "",
    )
    assert files() == {
        "bank.txt": NEW,
        "bank-old-1.txt": b"plum",
        "bank-old-2.txt": OLD,
    }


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


@pytest.mark.parametrize("stop", [KeyboardInterrupt(), OSError(28, "Disk full")])
@pytest.mark.parametrize("step", ["fsync", "rename", "replace"])
def test_a_stop_at_any_step_leaves_only_whole_files(bank, monkeypatch, step, stop):
    bank.write_bytes(OLD)
    monkeypatch.setattr("sys.argv", ["upgrade_wordbank.py", "bank.txt"])
    monkeypatch.setattr(os, step, Mock(side_effect=stop))
    with pytest.raises(SystemExit, match="No word is lost"):
        upgrade_wordbank.main()
    assert {bank.read_bytes(), *files().values()} == {OLD}


def test_a_link_and_the_permissions_are_kept(bank):
    bank.write_bytes(OLD)
    bank.chmod(0o640)
    assert upgrade(link(bank, "link.txt"))[0] == 0
    assert (Path("link.txt").is_symlink(), bank.read_bytes()) == (True, NEW)
    assert {path.stat().st_mode & 0o777 for path in Path().iterdir()} == {0o640}


@pytest.mark.skipif(os.name == "nt" or os.getuid() != 0, reason="It takes root.")
@pytest.mark.parametrize(
    ("allowed", "owner"),
    [("owner group", (12, 34)), ("group", (0, 34)), ("", ())],
)
def test_the_owner_and_group_are_kept_where_allowed(bank, monkeypatch, allowed, owner):
    def fchown(file, user, group, real=os.fchown):
        if "group" not in allowed or (user != -1 and "owner" not in allowed):
            raise PermissionError(1, "Operation not permitted")
        real(file, user, group)

    bank.write_bytes(OLD)
    runner = bank.stat().st_uid, bank.stat().st_gid
    os.chown(bank, 12, 34)
    monkeypatch.setattr(os, "fchown", fchown)
    upgrade_wordbank.upgrade(bank)
    assert files() == {"bank.txt": NEW, "bank-old-1.txt": OLD}
    owners = {(path.stat().st_uid, path.stat().st_gid) for path in Path().iterdir()}
    assert owners == {owner or runner}


@pytest.mark.parametrize("step", ["rename", "replace"])
def test_new_files_are_made_in_the_wordbanks_own_folder(bank, monkeypatch, step):
    bank.write_bytes(OLD)
    move = Mock(wraps=getattr(os, step))
    monkeypatch.setattr(os, step, move)
    upgrade_wordbank.upgrade(bank)
    assert Path(move.call_args[0][0]).parent.samefile(bank.parent)
