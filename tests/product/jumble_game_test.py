"""Jumble as a whole program."""

import importlib.util
import shutil
import sys
from pathlib import Path
from unittest import mock

import pytest

from helpers import JUMBLE, MENU, copy_jumble, link, run
from jumble import jumble

WIN = f"""{MENU}
Your choice: 2
Type new words, one or several to a line. An empty line finishes.
New words: mango
Added mango.
New words:
{MENU}
Your choice:  1
Type ? to give up and see the word.

Unscramble: ngoma    (5 chances left)
Your answer: manor
  Right and in place:  m a n _ _
  Wrong for its place: _ _ _ o r

Unscramble: ngoma    (4 chances left)
Your answer: MANGO
Correct, you win! The word was mango.
{MENU}
Your choice: 0
Goodbye!
"""
LOSS = f"""{MENU}
Your choice: 1
Type ? to give up and see the word.

Unscramble: monle    (5 chances left)
Your answer: melon
  Right and in place:  _ e _ o n
  Wrong for its place: m _ l _ _

Unscramble: monle    (4 chances left)
Your answer: melon
  Right and in place:  _ e _ o n
  Wrong for its place: m _ l _ _

Unscramble: monle    (3 chances left)
Your answer: leg
  Right and in place:  l e _ _ _
  Wrong for its place: _ _ g _ _
  The word's length is 5; yours is 3.

Unscramble: monle    (2 chances left)
Your answer: lemons
  Right and in place:  l e m o n _
  Wrong for its place: _ _ _ _ _ s
  The word's length is 5; yours is 6.

Unscramble: monle    (1 chance left)
Your answer: 12345
  Right and in place:  _ _ _ _ _
  Wrong for its place: 1 2 3 4 5
No chances left, so you lose. The word was lemon.
{MENU}
Your choice: 0
Goodbye!
"""


def test_a_win_with_a_word_just_added(screen, bank):
    lines = ["2", "mango", " ", " 1 ", "manor", "MANGO", "0"]
    assert screen(lambda: jumble.main(bank), *lines) == WIN


def test_a_whole_loss_of_jumble(screen, bank):
    lines = ["1", "melon", "melon", "leg", "lemons", "12345", "0"]
    assert screen(lambda: jumble.main(bank), *lines) == LOSS


@pytest.mark.parametrize(
    ("folder", "start"),
    [
        ("jumble", ["-m", "jumble"]),
        ("jumble", ["jumble"]),
        ("my game.2", ["my game.2"]),
        ("my game.2", ["my game.2/jumble.py"]),
    ],
)
def test_the_folder_works_copied_out_alone(folder, start):
    copy = copy_jumble(folder)
    status, out, err = run(*start, cwd=".", typed="1\nlemon\n2\nfig\n\n0\n")
    assert (status, err) == (0, "")
    assert "you win" in out
    assert out.count("Your choice: ") == 3
    assert copy.read_bytes() == b"lemon\nfig\n"


def test_the_wordbank_is_beside_the_script_unless_only_the_working_folder_has_one():
    beside = copy_jumble("jumble")
    beside.unlink()
    run("jumble", cwd=".", typed="2\nfig")
    Path("wordbank.txt").write_text("plum")
    assert "The word was fig." in run("jumble", cwd=".", typed="1")[1]
    beside.unlink()
    assert "The word was plum." in run("jumble", cwd=".", typed="1")[1]
    beside.write_text("kiwi")
    assert "kiwi." in run(link("jumble/jumble.py", "link.py"), cwd=".", typed="1")[1]


@pytest.fixture
def handed_in(monkeypatch):
    """jumble.py as the module `jumble`, the way a course's test sees it."""
    Path("wordbank.txt").write_text("lemon\nmango\n")
    copy = shutil.copy(JUMBLE / "jumble.py", Path.cwd())
    spec = importlib.util.spec_from_file_location("jumble", copy)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.setitem(sys.modules, "jumble", module)
    return module


@pytest.mark.parametrize(
    ("name", "result", "shown"),
    [
        ("jumble.select_word", "plum", "you win! The word was plum."),
        ("jumble.jumble_word", "xyzzy", "Unscramble: xyzzy "),
        ("jumble.check_answer", True, "you win!"),
        ("jumble.random.choice", "plum", "you win! The word was plum."),
    ],
)
def test_play_obeys_a_courses_patches(handed_in, typing, capsys, name, result, shown):
    typing("plum", "?")
    with mock.patch(name, return_value=result):
        handed_in.play()
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize("filepath", ["missing.txt", "."])
def test_a_patched_word_needs_no_wordbank(handed_in, typing, capsys, filepath):
    typing("lump", "plum")
    with mock.patch("jumble.select_word", return_value="Plum"):
        handed_in.play(filepath)
    assert "(4 chances left)\nYour answer: Correct" in capsys.readouterr().out


def test_a_refused_wordbank_goes_back_to_the_menu():
    status, out, err = run(JUMBLE, "new.txt", cwd=".", typed="1\n2\nfig\n\n1\nfig\n0\n")
    assert status == 0
    assert err.startswith("new.txt cannot be read")
    assert err.count("\n") == 1
    assert "you win" in out


@pytest.mark.parametrize("name", ["no folder/fruit.txt", Path("no folder/fruit.txt")])
def test_the_menu_says_what_could_not_be_done_to_the_wordbank(typing, capsys, name):
    typing("1", "2", "fig", "0")
    jumble.main(name)
    out, err = capsys.readouterr()
    why = "(No such file or directory). Check its name, its permissions and the disk."
    assert err == f"{name} cannot be read {why}\n{name} cannot be written {why}\n"
    assert (out.count(MENU), out.endswith("Goodbye!\n")) == (3, True)


@pytest.mark.parametrize(("lines", "verb"), [("1", "read"), ("2", "written")])
@pytest.mark.parametrize(
    "error",
    [
        PermissionError(13, "Permission denied"),
        OSError(22, "Invalid argument"),
        TimeoutError(110, "Timed out"),
    ],
    ids=["locked", "in the cloud", "on a server"],
)
def test_a_failed_read_names_no_file_but_is_reported(
    bank, typing, capsys, monkeypatch, error, lines, verb
):
    opened = mock.mock_open()
    opened().read.side_effect = error
    monkeypatch.setattr("builtins.open", opened)
    typing(lines, "0")
    jumble.main(bank)
    out, err = capsys.readouterr()
    assert err.startswith(f"{bank} cannot be {verb} ({error.strerror}). ")
    assert (err.count("\n"), out.count(MENU)) == (1, 2)


@pytest.mark.parametrize("choice", "12")
def test_a_pipe_that_closes_later_is_not_blamed_on_the_wordbank(
    bank, typing, capsys, choice
):
    typing(choice, BrokenPipeError(32, "Broken pipe"))
    with pytest.raises(SystemExit, match="The game had to stop: "):
        jumble.main(bank)
    assert capsys.readouterr().err == ""


def test_a_note_comes_once_in_each_sitting(bank, typing, capsys):
    bank.write_text("lemon\nit's\n")
    for _ in range(2):
        typing("1", "lemon", "1", "lemon", "0")
        jumble.main(str(bank))
        assert capsys.readouterr().err.count("it's") == 1


def test_ctrl_c_while_the_wordbank_loads(bank, typing, capsys, monkeypatch):
    monkeypatch.setattr("random.choice", mock.Mock(side_effect=KeyboardInterrupt))
    typing("1")
    jumble.main(str(bank))
    assert capsys.readouterr().out.endswith("\nGoodbye!\n")


@pytest.mark.parametrize("words", ["--help", "-h", "fruit.txt --help", "fruit.txt -h"])
def test_help_names_the_wordbank_and_starts_no_game(words):
    status, out, _ = run(JUMBLE, *words.split(), cwd=".")
    assert (status, out.count("\n")) == (0, 2)
    assert "[wordbank]" in out
