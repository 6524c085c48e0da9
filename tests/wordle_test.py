"""The Wordle assignment, in whatever wording the top of the script has.

It checks wordle.py and main.py, beside this file or one folder up.
"""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
PLACES = [up / name for up in (HERE, HERE.parent) for name in ("wordle.py", "main.py")]
SCRIPTS = [place for place in PLACES if place.is_file()]
MISSES = ["fetid", "freak", "feats", "round", "light", "chimp"]


def check(condition, advice):
    if not condition:
        pytest.fail(advice, pytrace=False)


@pytest.fixture(params=SCRIPTS or [None], ids=lambda script: script and script.name)
def script(request, tmp_path, monkeypatch):
    check(request.param, "Put wordle.py or main.py beside this file, or one folder up.")
    monkeypatch.chdir(tmp_path)
    return request.param


@pytest.fixture
def wordle(script):
    """The script's constants and functions, by name."""
    return runpy.run_path(str(script))


@pytest.fixture
def play(wordle, monkeypatch, capsys):
    """Type the secret and the guesses; return what is printed after each of them."""

    def game(*lines):
        waiting = list(lines)

        def fake_input(prompt=""):
            print(prompt, end="\0")
            check(waiting, f"End the game after {list(lines)}, without asking again.")
            return waiting.pop(0)

        monkeypatch.setattr("builtins.input", fake_input)
        wordle["main"]()
        check(not waiting, f"Keep playing until all of {list(lines)} are typed.")
        return capsys.readouterr().out.split("\0")[1:]

    return game


@pytest.mark.parametrize(
    ("guess", "marks"),
    [("fetid", "F^..."), ("freak", "F.^^^"), ("round", "....."), ("lakes", ".AKES")],
)
def test_a_guess_is_marked_with_capitals_carets_and_dots(play, guess, marks):
    reply = play("fakes", guess, "x")[1]
    check(marks in reply, f"Mark {guess} against fakes as {marks}, not: {reply!r}.")


def test_the_unused_letters_are_shown_beside_the_marks(play):
    reply = play("fakes", "fetid", "freak", "x")[2].replace(" ", "")
    unused = reply.partition("F.^^^")[2].partition("\n")[0]
    check(
        "bcghjlmnopqsuvwxyz" in unused and "abc" not in unused,
        f"Show only the letters not in fetid or freak, not: {unused!r}.",
    )


def test_moves_are_numbered_and_six_misses_lose(wordle, play):
    replies = play("fakes", *MISSES)
    for move, reply in enumerate(replies[:6], start=1):
        prompt = wordle["ASK_GUESS"].format(move=move)
        check(reply.endswith(prompt), f"Ask for move {move} with {prompt!r}.")
    lost = wordle["LOST"].format(secret="fakes")
    check(lost in replies[-1], f"After six misses, print {lost!r}.")


@pytest.mark.parametrize("misses", [0, 5])
def test_the_secret_wins_on_any_move(wordle, play, misses):
    ending = play("fakes", *MISSES[:misses], "fakes")[-1]
    check(wordle["WON"] in ending, f"On a win, print {wordle['WON']!r}.")


@pytest.mark.parametrize("slip", ["abcde", "hello", "fake", "flakes"])
def test_only_a_valid_word_with_no_duplicate_letters_is_taken(wordle, play, slip):
    replies = play(slip, "fakes", slip, "fakes")
    check(replies[0].endswith(wordle["ASK_SECRET"]), f"Refuse {slip} as the secret.")
    first_move = wordle["ASK_GUESS"].format(move=1)
    check(replies[2].endswith(first_move), f"Refuse {slip} without using a move.")


def test_x_exits_early(wordle, play):
    ending = play("fakes", "fetid", "x")[-1]
    check(wordle["EXITING"] in ending, f"On x, print {wordle['EXITING']!r}.")


def test_a_secret_that_is_not_set_is_picked_at_random(wordle, play, monkeypatch):
    monkeypatch.setattr("random.choice", lambda words: "lemon")
    check(wordle["WON"] in play("", "lemon")[-1], "Pick the secret at random.")


def test_it_runs_as_a_program(script, wordle):
    result = subprocess.run(
        [sys.executable, "-X", "utf8", str(script)],
        input="fakes\nfetid\nfakes\n",
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    check(result.returncode == 0, f"Run without an error: {result.stderr}")
    check(wordle["WON"] in result.stdout, "Start the game when the file is run.")
