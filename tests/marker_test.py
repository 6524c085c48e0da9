"""Hangman as a real process, read the way the course's marker reads it."""

import ast
import shutil
from pathlib import Path

import pytest

from helpers import HANGMAN, PROMPT, Terminal, run

SCRIPT = "Learner_Any_Hangman.py"


@pytest.fixture(autouse=True)
def handed_in(empty_working_folder):
    shutil.copy(HANGMAN, SCRIPT)
    Path("word_list.txt").write_bytes(b"banana\r\n")


def mark(guesses):
    """Return the mask before each prompt, and the text after the last prompt."""
    with Terminal(SCRIPT, cwd=".") as terminal:
        screen = terminal.read(PROMPT)
        length = screen.count("*")
        masks = []
        while screen.endswith(PROMPT):
            masks.append(screen[: -len(PROMPT)].rstrip()[-length:])
            assert screen.count("*") == masks[-1].count("*")
            assert "you win" not in screen.lower()
            assert "you lose" not in screen.lower()
            terminal.type(guesses[len(masks) - 1] + "\n")
            screen = terminal.read(PROMPT)
        assert terminal.status() == 0
    assert "*" not in screen
    return masks, screen.lower()


def test_the_marker_wins():
    masks, ending = mark(["a", "", "z", "a", "42", "n", "b"])
    assert masks == ["******", *["*a*a*a"] * 5, "*anana"]
    assert "congratulations you win" in ending
    assert "you lose" not in ending


def test_the_marker_loses_by_repeating_one_letter():
    masks, ending = mark("z" * 7)
    assert masks == ["******"] * 7
    assert "you lose" in ending
    assert "you win" not in ending


def test_a_note_about_the_list_adds_no_star():
    Path("word_list.txt").write_text("a*b\nbanana\n***\n")
    assert mark("ban")[0] == ["******", "b*****", "ba*a*a"]


def test_ctrl_c_on_a_terminal_is_a_loss():
    with Terminal(SCRIPT, cwd=".") as terminal:
        terminal.read(PROMPT)
        terminal.press_ctrl_c()
        assert terminal.read().endswith("banana\nSorry, you lose.\n")
        assert terminal.status() == 0


def test_the_list_beside_the_script_is_the_fallback():
    Path("elsewhere").mkdir()
    assert "banana" in run(f"../{SCRIPT}", cwd="elsewhere")[1]
    Path("elsewhere/word_list.txt").write_text("cherry")
    assert "cherry" in run(f"../{SCRIPT}", cwd="elsewhere")[1]


def test_a_missing_list_names_a_hidden_second_txt():
    Path("word_list.txt").rename("word_list.txt.txt")
    assert "of that name (not word_list.txt.txt) beside" in run(SCRIPT, cwd=".")[2]


def test_the_syntax_is_that_of_python_3_6():
    assert ast.parse(HANGMAN.read_text(encoding="ascii"), feature_version=(3, 6)).body


@pytest.mark.parametrize("encoding", ["ascii:surrogateescape", "utf-8:surrogateescape"])
def test_undecodable_typing_and_unprintable_words(encoding):
    Path("word_list.txt").write_text("caf\u00e9", encoding="utf-8")
    typed = b"\xff\nc\na\ne\nf\n"
    status, out, err = run(SCRIPT, cwd=".", typed=typed, PYTHONIOENCODING=encoding)
    assert (status, err) == (0, "")
    assert "not a letter" in out
    assert "you win" in out


def test_importing_starts_nothing():
    assert run("-c", f"import {SCRIPT[:-3]}", cwd=".") == (0, "", "")
