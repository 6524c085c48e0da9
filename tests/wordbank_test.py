"""Adding to Jumble's wordbank never harms it, whatever goes wrong."""

import errno
import io
import subprocess
import sys
from unittest.mock import Mock

import pytest

import helpers
from jumble import add_word


def on_append(monkeypatch, replacement):
    """Open files as usual, but through the replacement if it is to append."""

    def opener(name, mode="r", *rest, real=open, **options):
        return (
            replacement(name, mode)
            if "a" in mode
            else real(name, mode, *rest, **options)
        )

    monkeypatch.setattr("builtins.open", opener)


def test_it_never_grows_too_large_to_read(bank, typing, capsys):
    old = b"lemon\n".rjust(20_000_000 - len("fig\n"))
    bank.write_bytes(old)
    typing("mango fig", "")
    add_word(bank)
    assert f"mango: {bank} would pass 20 MB" in capsys.readouterr().out
    assert bank.read_bytes()[len(old) :] == b"fig\n"


def test_a_read_only_file(bank, typing, capsys, monkeypatch):
    denied = PermissionError(errno.EACCES, "Permission denied")
    on_append(monkeypatch, Mock(side_effect=denied))  # Root ignores permission bits.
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
    _, out, err = helpers.run("-Bc", script, bank, cwd=helpers.ROOT, typed="fig mango")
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

    on_append(monkeypatch, Failing)
    typing("mango", "")
    assert add_word(bank) == (0 if failure == "Ctrl-C" else None)
    assert {b"lemon", b"fig"} <= set(bank.read_bytes().split())


def test_another_copy_cannot_write_during_an_add(bank, typing, monkeypatch):
    pytest.importorskip("fcntl")
    attempt = "import os, sys; os.lockf(os.open(sys.argv[1], 1), os.F_TLOCK, 0)"
    statuses = []

    class Watched(io.FileIO):
        def write(self, data):
            command = [sys.executable, "-c", attempt, bank]
            statuses.append(subprocess.call(command, stderr=subprocess.DEVNULL))
            return super().write(data)

    on_append(monkeypatch, Watched)
    typing("mango", "")
    add_word(bank)
    assert statuses == [1]
    assert helpers.run("-c", attempt, bank, cwd=".") == (0, "", "")


def test_a_file_saved_afresh_during_an_add_keeps_its_new_form(bank, monkeypatch):
    def player():
        yield "fig"
        bank.write_bytes("caf\u00e9\r\nfig".encode())
        yield from ["cr\u00eape", ""]

    bank.write_bytes(b"caf\xe9\n")
    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    add_word(bank)
    assert bank.read_bytes() == "caf\u00e9\r\nfig\r\ncr\u00eape\r\n".encode()


def test_a_word_corrected_in_an_editor_is_not_fused_to_the_next(bank, monkeypatch):
    def player():
        yield "zebr"
        bank.write_bytes(b"apple\nzebra")  # As long as it was with "zebr\n".
        yield from ["mango", "zebra", ""]

    bank.write_bytes(b"apple\n")
    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    add_word(bank)
    assert bank.read_bytes() == b"apple\nzebra\nmango\n"


def test_a_drive_that_cannot_lock_still_takes_words(bank, typing, monkeypatch):
    no_locks = Mock(side_effect=OSError(errno.ENOLCK, "No locks available"))
    monkeypatch.setattr("os.lockf", no_locks, raising=False)
    typing("fig", "")
    add_word(bank)
    assert bank.read_bytes() == b"lemon\nfig\n"
