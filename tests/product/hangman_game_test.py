"""Our hangman, with input and random patched, and then as a real process."""

import ast
import random
import re
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest

from helpers import GALLOWS, HANGMAN, PROMPT, Terminal, hangman, link, run

# In these screens, {3} stands for the gallows after three misses.
WIN = """Hangman! Guess my 6-letter word, one letter at a time.
{0}
7 lives left. Missed: none
******
Please enter your next guess: A
Good guess!
{0}
7 lives left. Missed: none
*a*a*a
Please enter your next guess: z
That letter is not in the word.
{1}
6 lives left. Missed: z
*a*a*a
Please enter your next guess:  n
Good guess!
{1}
6 lives left. Missed: z
*anana
Please enter your next guess: b
Good guess!
{1}
6 lives left. Missed: z
The word was: banana
Congratulations you win!
"""
LOSS = """Hangman! Guess my 3-letter word, one letter at a time.
{0}
7 lives left. Missed: none
***
Please enter your next guess: z
That letter is not in the word.
{1}
6 lives left. Missed: z
***
Please enter your next guess: e
That letter is not in the word.
{2}
5 lives left. Missed: z e
***
Please enter your next guess: z
You missed with that letter before. A repeat costs a life too.
{3}
4 lives left. Missed: z e z
***
Please enter your next guess: g
Good guess!
{3}
4 lives left. Missed: z e z
**g
Please enter your next guess: a
That letter is not in the word.
{4}
3 lives left. Missed: z e z a
**g
Please enter your next guess: o
That letter is not in the word.
{5}
2 lives left. Missed: z e z a o
**g
Please enter your next guess: u
That letter is not in the word.
{6}
1 life left. Missed: z e z a o u
**g
Please enter your next guess: y
That letter is not in the word.
{7}
0 lives left. Missed: z e z a o u y
The word was: fig
Sorry, you lose.
"""


def test_a_whole_win_of_hangman(screen):
    Path("word_list.txt").write_text("lemon\nbanana\n")
    assert screen(hangman.main, "A", "z", " n ", "b") == WIN.format(*GALLOWS)


def test_a_whole_loss_of_hangman(screen):
    Path("word_list.txt").write_text("lemon\nfig\n")
    assert screen(hangman.main, *"zezgaouy") == LOSS.format(*GALLOWS)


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


@pytest.mark.parametrize("word", ["caf\u00e9", "cafe\u0301"])
@pytest.mark.parametrize("guess", ["e", "\u00c9", "e\u0301"])
def test_a_letter_uncovers_its_accented_forms(game, word, guess):
    screens = game(word, guess, "\u00e9", *"caf")
    assert masks(screens)[:2] == ["****", "***\u00e9"]
    assert screens[2] == "You have already uncovered that letter.\n***\u00e9\n"
    assert "you win" in screens[-1]


@pytest.mark.parametrize(
    ("word", "guess", "shown"),
    [
        ("KED\u0130", "i", "***i"),
        ("kedi", "\u0130", "***i"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u03c3", "***\u03c2"),
        ("\u03bf\u03b4\u03cc\u03c2", "\u03a3", "***\u03c2"),
        ("\ud55c\uae00", "\uac00", "**"),
        ("\ud55c\uae00", "\uae00", "*\uae00"),
        ("\uace0\uae30", "\uae30", "*\uae30"),
    ],
)
def test_turkish_greek_and_korean_letters(game, word, guess, shown):
    assert masks(game(word, guess))[1] == shown


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_is_a_loss(game, leaving):
    assert game("hello", "h", leaving)[-1].endswith("hello\nSorry, you lose.\n")


def test_ctrl_c_while_the_list_loads_is_a_loss(game, monkeypatch):
    monkeypatch.setattr(random, "choice", Mock(side_effect=KeyboardInterrupt))
    assert game("hello") == ["Sorry, you lose.\n"]


SCRIPT = "Learner_Any_Hangman.py"


@pytest.fixture
def handed_in():
    shutil.copy(HANGMAN, SCRIPT)
    Path("word_list.txt").write_bytes(b"banana\r\n")


def test_a_win_on_a_terminal_such_as_the_markers(handed_in):
    with Terminal(SCRIPT, cwd=".") as terminal:
        shown = ""
        for guess in "A", "z", " n", "b":
            shown += terminal.read(PROMPT)
            terminal.type(guess + "\n")
        shown += terminal.read()
        assert terminal.status() == 0
    assert re.sub(" +\n", "\n", shown) == WIN.format(*GALLOWS)


@pytest.mark.parametrize("linked", [False, True])
def test_the_list_beside_the_real_script_is_the_fallback(handed_in, linked):
    Path("elsewhere").mkdir()
    script = link(SCRIPT, "elsewhere/link.py") if linked else f"../{SCRIPT}"
    assert "banana" in run(script, cwd="elsewhere")[1]
    Path("elsewhere/word_list.txt").write_text("cherry")
    assert "cherry" in run(script, cwd="elsewhere")[1]


def test_a_missing_list_ends_with_status_1_and_names_a_hidden_second_txt(handed_in):
    Path("word_list.txt").rename("word_list.txt.txt")
    status, out, err = run(SCRIPT, cwd=".")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "of that name (not word_list.txt.txt) beside" in err


def test_the_syntax_is_that_of_python_3_6():
    source = HANGMAN.read_text(encoding="ascii")
    for node in ast.walk(ast.parse(source, feature_version=(3, 6))):
        assert not isinstance(node, ast.NamedExpr)  # Python 3.8 lets := through.
        # 3.6 works annotations out at once, so any but a plain name needs quotes.
        if isinstance(node, (ast.arg, ast.FunctionDef)):
            hint = node.annotation if isinstance(node, ast.arg) else node.returns
            assert isinstance(hint, (ast.Name, ast.Constant)), node.lineno
