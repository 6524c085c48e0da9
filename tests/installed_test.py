"""The installed jumble command's own wordbank. CI also plays a real install."""

import shutil
import sys
from pathlib import Path

import pytest

from jumble import installed


@pytest.fixture
def command(tmp_path, bank, typing, capsys, monkeypatch):
    """Run the command with `bank` as the bundled wordbank; return what it printed."""
    monkeypatch.setattr(installed.jumble, "WORDBANK", str(bank))
    monkeypatch.setattr(installed, "data_folder", lambda: str(tmp_path / "data"))

    def start(*lines, arguments=()):
        monkeypatch.setattr(sys, "argv", ["jumble", *arguments])
        unread = typing(*lines)
        installed.main()
        assert not unread
        return capsys.readouterr()

    return start


def test_added_words_go_to_the_users_copy_and_survive_a_reinstall(command, bank):
    command("2", "fig", "", "0")
    assert bank.read_bytes() == b"lemon\n"
    bank.write_text("mango\n")
    command("2", "plum", "", "0")
    assert Path("data/jumble/wordbank.txt").read_bytes() == b"lemon\nfig\nplum\n"


def test_two_first_runs_keep_each_others_words(command, monkeypatch):
    def overtaken(*names, real=shutil.copyfile):
        monkeypatch.setattr(shutil, "copyfile", real)
        command("2", "fig", "", "0")
        return real(*names)

    monkeypatch.setattr(shutil, "copyfile", overtaken)
    assert command().err == ""
    assert list(Path("data/jumble").iterdir()) == [Path("data/jumble/wordbank.txt")]
    assert Path("data/jumble/wordbank.txt").read_bytes() == b"lemon\nfig\n"


def test_a_named_wordbank_needs_no_copy(command):
    command("2", "fig", "", "0", arguments=["mine.txt"])
    assert Path("mine.txt").read_bytes() == b"fig\n"
    assert not Path("data").exists()


def test_without_a_data_folder_it_plays_but_does_not_add(command):
    Path("data").touch()
    out, err = command("2", "1", "lemon", "0")
    assert "cannot be created" in err
    assert "a file of your own" in out
    assert "you win" in out


@pytest.mark.parametrize(
    ("platform", "settings", "folder"),
    [
        ("linux", {}, "~/.local/share"),
        ("linux", {"XDG_DATA_HOME": "relative"}, "~/.local/share"),
        ("linux", {"XDG_DATA_HOME": str(Path.home())}, "~"),
        ("darwin", {}, "~/Library/Application Support"),
        ("win32", {"APPDATA": "roaming"}, "roaming"),
    ],
)
def test_the_data_folder_is_the_platforms(monkeypatch, platform, settings, folder):
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys, "platform", platform)
    assert Path(installed.data_folder()) == Path(folder).expanduser()
