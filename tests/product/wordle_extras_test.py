"""Wordle's extras: colour, hard mode, hints, the review and the daily word."""

import datetime
import random
import re
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import wordle
from helpers import MISSES, WORDLE, Terminal, run

SECRETS = wordle.SECRET_WORDS.split()
DICTIONARY = SECRETS + wordle.OTHER_WORDS.split()
RHYMES = ["batch", "latch", "match", "patch", "watch"]
DAY = "2026-12-25"
DAYS_WORD = "fancy"  # Pinned: a change of words or order would split players.


@pytest.fixture
def rhymes():
    Path("secretWords.txt").write_text(" ".join(RHYMES))
    Path("guessWords.txt").write_text("blimp")


def on_terminal(*options, keys, **settings):
    with Terminal(WORDLE, *options, cwd=".", **settings) as terminal:
        terminal.type(keys)
        return terminal.read()


def test_colour_adds_to_the_marks_and_replaces_nothing():
    screen = on_terminal(keys="fakes\nfetid\nx\n")
    assert "48;5;214mF\033[0m" in screen
    assert "48;5;26m^\033[0m" in screen
    row = "          F^...    abc   gh jklmnopqrs uvwxyz\n"
    assert row in re.sub("\033.*?m", "", screen)


@pytest.mark.parametrize("setting", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_colour_can_be_turned_off(setting):
    screen = on_terminal(keys="fakes\nfetid\nx\n", **setting)
    assert "F^..." in screen
    assert "\033" not in screen


@pytest.mark.parametrize(
    ("platform", "settings", "host", "colour", "squares"),
    [
        ("win32", {"WT_SESSION": "1"}, "old console", True, True),
        ("win32", {"TERM_PROGRAM": "vscode"}, "old console", True, True),
        ("win32", {}, "new console", True, False),
        ("win32", {}, "old console", False, False),
        ("win32", {}, "idlelib", False, False),
        ("linux", {}, "shell", True, True),
        ("linux", {}, "idlelib", False, False),
    ],
)
def test_colour_and_squares_reach_only_a_console_that_shows_them(
    wordle_game, monkeypatch, platform, settings, host, colour, squares
):
    ctypes = Mock()
    kernel = ctypes.windll.kernel32
    kernel.GetStdHandle = {-11: "output"}.get
    kernel.SetConsoleMode = lambda *mode: (host, mode) == ("new console", ("output", 7))
    with monkeypatch.context() as patch:
        patch.setattr("os.environ", settings)
        patch.setattr(sys.stdout, "isatty", lambda: True)
        patch.setattr(sys, "platform", platform)
        patch.setitem(sys.modules, "ctypes", ctypes)
        patch.setitem(sys.modules, host, sys)
        out = wordle_game(DAYS_WORD, options=f"--daily {DAY}").out
    assert ("\033" in out, "\N{LARGE ORANGE SQUARE}" in out) == (colour, squares)


def test_hard_mode_names_the_letter_and_costs_no_move(wordle_game):
    guesses = "round fight shelf baker abcde fetid flack feuds fakes"
    out = wordle_game("fakes", *guesses.split(), options="--hard").out
    keep, use = "Hard mode: letter 1 must be F.", "Hard mode: use the letter E."
    assert re.findall(r" {18}(.*)  Retry", out) == [
        keep,
        keep,
        "Not a valid word.",
        use,
    ]
    assert re.findall(r"(\d)\. Guess: ", out) == list("123333445")


def test_best_guess_prefers_a_possible_win_and_then_smaller_groups():
    # "batch" may win, and leaves groups of 1, 4 and 1; "jumbo" leaves 1, 2 and 3.
    assert wordle.best_guess([*RHYMES, "biker"], ["jumbo"]) == "batch"
    # Both may win: "basic" leaves groups of 1, 1, 2 and 2, and "batch" one of 3.
    words = ["barge", "basic", "basil", "basin", "batch", "bathe"]
    assert wordle.best_guess(words, []) == "basic"


def test_the_shortlist_finds_a_splitting_word_in_a_whole_dictionary():
    guess = wordle.best_guess(RHYMES, DICTIONARY)
    assert len({wordle.mark(guess, word) for word in RHYMES}) == len(RHYMES)
    assert wordle.best_guess(SECRETS, []) == wordle.best_guess(SECRETS, SECRETS)


def test_best_guess_gives_up_a_chance_of_winning_only_to_learn_more():
    assert wordle.best_guess(RHYMES, [*RHYMES, "frogs", "blimp"]) == "blimp"
    assert wordle.best_guess(RHYMES[:3], [*RHYMES, "frogs", "blimp"]) == "blimp"
    assert wordle.best_guess(["batch", "latch"], ["bingo", "latch", "batch"]) == "batch"
    assert wordle.best_guess(["watch"], DICTIONARY) == "watch"


@pytest.mark.parametrize(
    ("options", "moves", "hint"),
    [("", 1, "blimp"), ("--hard", 1, "batch"), ("", 4, "blimp"), ("", 5, "batch")],
)
def test_hints_obey_hard_mode_and_can_win_the_last_move(
    wordle_game, rhymes, options, moves, hint
):
    out = wordle_game("", "", "match", *["watch"] * moves, "?", options=options).out
    assert f"Words that still fit: 4. Try: {hint}\n" in out
    assert ("It cannot be the secret, but" in out) == (hint == "blimp")


def test_a_random_secret_gets_hints_from_the_secret_words(wordle_game, rhymes, picks):
    out = wordle_game("", "", "", "?", "watch", options="--review").out
    assert re.findall(r"(?:Try|hint): (\w+)", out) == ["batch", "batch"]


def test_following_the_hints_wins(monkeypatch, capsys):
    def follower(prompt):
        hints = re.findall(r"Try: (\w+)", capsys.readouterr().out)
        moves.append(prompt[0])
        assert len(moves) <= 3 + 2 * 6  # The set-up, then a hint and a guess a move.
        return ("".join(hints) or "?") if "Guess: " in prompt else ""

    Path("secretWords.txt").write_text(" ".join(SECRETS[::14]))
    monkeypatch.setattr("builtins.input", follower)
    for seed in range(20):
        moves = []
        random.seed(seed)
        wordle.main()
        assert "you got it" in capsys.readouterr().out
        assert int(moves[-1]) <= 4


@pytest.mark.parametrize(("secret", "count"), [("", 2), ("watch", 6), ("blimp", 6)])
def test_a_hint_is_free_and_knows_only_how_the_secret_was_chosen(
    wordle_game, secret, count
):
    Path("secretWords.txt").write_text("batch latch")
    Path("guessWords.txt").write_text("latch match patch watch blimp")
    word = "blimp" if secret else "batch"
    out = wordle_game("", "", secret, "?").out
    assert f"1. Guess:   Words that still fit: {count}. Try: {word}\n1. Guess: " in out


def test_the_review_has_a_line_for_each_move(wordle_game, rhymes):
    lines = ["", "", "match", "watch", "oops", "latch", "match"]
    out = wordle_game(*lines, options="--review").out
    assert out.endswith(
        "got it!\n\n"
        "1. watch  words possible:    6 -> 4     hint: blimp\n"
        "2. latch  words possible:    4 -> 3     hint: blimp\n"
        "3. match  words possible:    3 -> 1     hint: blimp\n"
        "Done\n"
    )


def test_a_hard_game_gets_legal_hints_in_play_and_in_review(wordle_game, rhymes):
    lines = ["", "", "match", "watch", "?", "match"]
    out = wordle_game(*lines, options="--hard --review").out
    assert "Words that still fit: 4. Try: batch\n" in out
    assert out.endswith("4 -> 1     hint: batch\nDone\n")


def test_the_daily_word_uses_every_secret_before_any_repeat(wordle_game, monkeypatch):
    monkeypatch.setattr(wordle, "SECRET_WORDS", " ".join(SECRETS[:30]))
    first = datetime.date(2027, 12, 1)
    days = [first + datetime.timedelta(days=n) for n in range(60)]
    screens = [wordle_game("s", options=f"--daily {day}").out for day in days]
    words = re.findall(r"Secret: (\w+)", "".join(screens))
    assert sorted(words[:30]) == SECRETS[:30]
    assert words[30:] == words[:30]
    assert 9 < sum(a < b for a, b in zip(words[:30], words[1:])) < 21


@pytest.mark.parametrize(
    ("option", "lines", "title", "rows"),
    [
        ("", ["fetid", DAYS_WORD], "2/6", "=.... ====="),
        ("", ["fetid"] * 5 + [DAYS_WORD], "6/6", "=.... " * 5 + "====="),
        ("", MISSES, "X/6", "=.... =..^. =.^.. ...^. ..... ^...."),
        ("", ["s", DAYS_WORD], "1/6 (with help)", "====="),
        ("", ["?", DAYS_WORD], "1/6 (with help)", "====="),
        ("--hard", ["?", DAYS_WORD], "1/6 (with help) (hard mode)", "====="),
        ("--hard", ["s", *["fetid"] * 6], "X/6 (with help) (hard mode)", "=.... " * 6),
    ],
)
def test_a_daily_game_ends_with_a_grid(wordle_game, option, lines, title, rows):
    Path("secretWords.txt").write_text("fakes")  # It must ask nothing about this.
    out = wordle_game(*lines, options=f"--daily {DAY} {option}").out
    verdict = f"was:  {DAYS_WORD}" if "X" in title else "got it!"  # And no review.
    grid = "\n".join([f"Wordle {DAY} {title}", *rows.split()])
    assert out.endswith(f"{verdict}\n\n{grid}\nDone\n")


def test_the_daily_date_defaults_to_today(wordle_game, monkeypatch):
    class Christmas(datetime.date):
        @classmethod
        def today(cls):
            return cls.fromisoformat(DAY)

    monkeypatch.setattr(datetime, "date", Christmas)
    assert f"Wordle {DAY} 1/6" in wordle_game(DAYS_WORD, options="--daily").out


@pytest.mark.parametrize(
    ("setting", "squares"),
    [
        ({}, "\N{LARGE ORANGE SQUARE}\N{LARGE BLUE SQUARE}\N{WHITE LARGE SQUARE}"),
        ({"PYTHONIOENCODING": "cp437"}, "=^."),
        ({"TERM": "linux"}, "=^."),
    ],
)
def test_squares_appear_only_where_they_can_be_shown(setting, squares):
    screen = on_terminal("--daily", DAY, keys=f"fling\n{DAYS_WORD}\n", **setting)
    grid = "=..^.\n=====".translate(str.maketrans("=^.", squares))
    assert screen.endswith(f"2/6\n{grid}\nDone\n")


@pytest.mark.parametrize("day", ["2026-02-30", "20261225", "2026-W52-5", "today", ""])
def test_a_bad_date_is_a_usage_error(day):
    status, out, err = run(WORDLE, "--daily", day, cwd=".")
    assert (status, out) == (2, "")
    assert err.endswith("needs a real date, written YYYY-MM-DD\n")


@pytest.mark.parametrize("option", ["--help", "-h"])
def test_help_fits_one_screen(option):
    status, out, _ = run(WORDLE, option, cwd=".", COLUMNS="80")
    assert status == 0
    assert "--daily [YYYY-MM-DD]" in out
    assert len(out.splitlines()) < 24


def test_a_game_leaves_nothing_behind():
    options = ["--daily", DAY, "--hard", "--review"]
    out = run(WORDLE, *options, cwd=".", typed=DAYS_WORD, HOME=str(Path.cwd()))[1]
    assert "1/6" in out
    assert list(Path().iterdir()) == []
