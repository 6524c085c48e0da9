"""Our hangman, with input and random patched, and then as a real process."""

import ast
import random
import re
import shutil
from pathlib import Path

import pytest

import helpers
from helpers import HANGMAN, PROMPT, Terminal, hangman, run


@pytest.fixture
def game(typing, capsys):
    """Play a word; return the text before each prompt, and then the ending."""

    def play(word, *lines):
        Path("word_list.txt").write_text(word, encoding="utf-8")
        unread = typing(*lines)
        hangman.main()
        assert not unread
        return capsys.readouterr().out.split(PROMPT)

    return play


def masks(screens):
    return [screen.split()[-1] for screen in screens[:-1]]


def test_lives_count_down_in_good_english(game):
    text = "".join(game("hello", *"abcdfgi"))
    lives = [f"{count} lives" for count in range(7, 1, -1)] + ["1 life", "0 lives"]
    assert re.findall(r"\d li\w+", text) == lives
    assert "Missed: a b c d f g i\n" in text


def test_the_gallows_grows_with_each_miss(game):
    screens = game("hello", *"abcdfaa")
    drawings = [screen[screen.index("+") : screen.index("=")] for screen in screens]
    ink = [len("".join(drawing.split())) for drawing in drawings]
    assert ink == list(range(ink[0], ink[0] + 8))


def test_a_repeated_miss_costs_a_life_and_says_so(game):
    screens = game("hello", *"zzzzzzz")
    assert "repeat" not in screens[1]
    assert "A repeat costs a life" in screens[2]
    assert len(screens) == 8


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("", "Type a letter"),
        ("  ", "Type a letter"),
        ("you lose", "One letter at a time"),
        ("ab", "One letter at a time"),
        ("*", "not a letter"),
        ("7", "not a letter"),
        ("H", "already uncovered"),
    ],
)
def test_slips_are_free_and_not_echoed(game, slip, message):
    screens = game("hello", "h", *[slip] * 8, *"elo")
    assert re.fullmatch(rf"[\w ,.]*{message}[\w ,.]*\nh\*{{4}}\n", screens[2])
    assert "7 lives" in screens[-1]


def test_case_and_spaces_do_not_matter(game):
    assert "you win" in game("hello", " H", "e ", "\tL", "O")[-1]


@pytest.mark.parametrize("word", ["caf\u00e9", "cafe\u0301"])
@pytest.mark.parametrize("guess", ["e", "\u00c9", "e\u0301"])
def test_a_letter_uncovers_its_accented_forms(game, word, guess):
    screens = game(word, guess, *"caf")
    assert masks(screens)[:2] == ["****", "***\u00e9"]
    assert "you win" in screens[-1]


def test_a_plain_letter_is_uncovered_already_in_its_accented_form(game):
    screens = game("caf\u00e9", "e", "\u00e9", *"caf")
    assert screens[2] == "You have already uncovered that letter.\n***\u00e9\n"


@pytest.mark.parametrize(
    ("word", "guess", "shown"),
    [
        ("KED\u0130", "i", "***i"),
        ("kedi", "\u0130", "***i"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u03c3", "***\u03c2"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u03a3", "***\u03c2"),
        ("\ud55c\uae00", "\uac00", "**"),
        ("\ud55c\uae00", "\uae00", "*\uae00"),
    ],
)
def test_turkish_greek_and_korean_letters(game, word, guess, shown):
    assert masks(game(word, guess))[1] == shown


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_is_a_loss(game, leaving):
    assert game("hello", "h", leaving)[-1].endswith("hello\nSorry, you lose.\n")


def test_ctrl_c_while_the_list_loads_is_a_loss(game, monkeypatch):
    monkeypatch.setattr(random, "choice", helpers.interrupt)
    assert game("hello") == ["Sorry, you lose.\n"]


SCRIPT = "Learner_Any_Hangman.py"


@pytest.fixture
def handed_in():
    shutil.copy(HANGMAN, SCRIPT)
    Path("word_list.txt").write_bytes(b"banana\r\n")


def test_ctrl_c_on_a_terminal_is_a_loss(handed_in):
    with Terminal(SCRIPT, cwd=".") as terminal:
        assert terminal.read(PROMPT).endswith(f"none\n******\n{PROMPT}")
        terminal.press_ctrl_c()
        assert terminal.read().endswith("banana\nSorry, you lose.\n")
        assert terminal.status() == 0


def test_the_list_beside_the_script_is_the_fallback(handed_in):
    Path("elsewhere").mkdir()
    assert "banana" in run(f"../{SCRIPT}", cwd="elsewhere")[1]
    Path("elsewhere/word_list.txt").write_text("cherry")
    assert "cherry" in run(f"../{SCRIPT}", cwd="elsewhere")[1]


def test_a_missing_list_names_a_hidden_second_txt(handed_in):
    Path("word_list.txt").rename("word_list.txt.txt")
    assert "of that name (not word_list.txt.txt) beside" in run(SCRIPT, cwd=".")[2]


def test_the_syntax_is_that_of_python_3_6():
    source = HANGMAN.read_text(encoding="ascii")
    for node in ast.walk(ast.parse(source, feature_version=(3, 6))):
        assert not isinstance(node, ast.NamedExpr)  # Python 3.8 lets := through.
        # 3.6 works annotations out at once, so any but a plain name needs quotes.
        if isinstance(node, (ast.arg, ast.FunctionDef)):
            hint = node.annotation if isinstance(node, ast.arg) else node.returns
            assert isinstance(hint, (ast.Name, ast.Constant)), node.lineno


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


def test_the_marker_wins(handed_in):
    masks, ending = mark(["a", "", "z", "a", "42", "n", "b"])
    assert masks == ["******", *["*a*a*a"] * 5, "*anana"]
    assert "congratulations you win" in ending
    assert "you lose" not in ending


def test_importing_starts_nothing(handed_in):
    assert run("-c", f"import {SCRIPT[:-3]}", cwd=".") == (0, "", "")
