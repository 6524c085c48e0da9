"""Our Wordle's wording, set-up and whole games, without the extras."""

import random
import re
import shutil
import string
from pathlib import Path

import pytest

import helpers
import wordle
from tools import build_words

START = """Wordle: find the secret word in six guesses. No word repeats a letter.
Under each guess, a CAPITAL is in the right place, ^ belongs elsewhere,
and . is not in the word. The letters you have not tried are on the right.
Type x to exit, or s to show the secret.
Type ? for a hint.

Type a secret word, or press Enter for a random one:  Fakes
1. Guess: FETID
          F^...    abc   gh jklmnopqrs uvwxyz
2. Guess: freak
          F.^^^     bc   gh j lmnopq s uvwxyz
"""
WIN = f"""{START}3. Guess: S
  Secret: fakes
3. Guess:  fakes
          FAKES     bc   gh j lmnopq   uvwxyz
Congratulations, you got it!
Done
"""
LOSS = f"""{START}3. Guess: feats
          F^^.S     bc   gh j lmnopq   uvwxyz
4. Guess: round
          .....     bc   gh j lm  pq    vwxyz
5. Guess: light
          .....     bc      j  m  pq    vwxyz
6. Guess: chimp
          .....     b       j      q    vwxyz
Secret word was:  fakes
Done
"""


def test_a_whole_win_of_wordle(screen):
    assert screen(wordle.main, " Fakes ", "FETID", "freak", "S", " fakes ") == WIN


def test_a_whole_loss_of_wordle(screen):
    assert screen(wordle.main, " Fakes ", "FETID", *helpers.MISSES[1:]) == LOSS


ONLY = "{}: Only {} can be played: five different letters, a to z, and no heading.\n"
NOTES = ONLY.format("secretWords.txt", 2), ONLY.format("guessWords.txt", 3)


def course_files():
    Path("secretWords.txt").write_text("fakes\nhello\nlemon\n")
    Path("guessWords.txt").write_text("fetid\nfreak\nfeats\nFeats\nlevel\nto\nzzyzx\n")


def test_marks_agree_with_a_rule_stated_by_positions(wordle_game):
    rng = random.Random(1)
    Path("guessWords.txt").write_text("fakes")
    for _ in range(200):
        secret, *guesses = {"".join(rng.sample("abcdefghi", 5)): 0 for _ in range(7)}
        Path("secretWords.txt").write_text(" ".join([secret, *guesses]))
        out = wordle_game("", "", secret, *guesses).out
        expected = [["."] * 5 for _ in guesses]
        for guess, marks in zip(guesses, expected):
            for letter in set(guess) & set(secret):
                place = guess.index(letter)
                marks[place] = letter.upper() if place == secret.index(letter) else "^"
        assert re.findall(r"Guess: {11}(\S+)", out) == list(map("".join, expected))


def test_a_game_on_pipes_with_notes_on_the_lists_byte_for_byte():
    shutil.copy(helpers.WORDLE, "main.py")
    course_files()
    typed = "\n\nfakes\nfetid\nfakes\n"
    status, out, err = helpers.run("main.py", cwd=".", typed=typed)
    assert (status, err) == (0, "".join(NOTES))
    assert out.endswith(
        "1. Guess:           F^...    abc   gh jklmnopqrs uvwxyz\n"
        "2. Guess:           FAKES     bc   gh j lmnopqr  uvwxyz\n"
        "Congratulations, you got it!\nDone\n"
    )


@pytest.mark.parametrize(
    ("slip", "problem"),
    [
        ("abcde", "Not a valid word."),
        ("hello", "No letter may appear twice."),
        ("fake", "Use exactly five letters, a to z."),
        ("flakes", "Use exactly five letters, a to z."),
        ("xxxxx", "No letter may appear twice."),
        ("x s", "Use exactly five letters, a to z."),
        ("?????", "Use exactly five letters, a to z."),
        ("12345", "Use exactly five letters, a to z."),
        ("caf\u00e9s", "Use exactly five letters, a to z."),
    ],
)
def test_a_bad_secret_or_guess_is_asked_again(wordle_game, slip, problem):
    out = wordle_game(slip, "fakes", slip, "fakes").out
    message = f"{' ' * 17}{problem}  Retry.\n"
    assert f"one: {message}Type a secret" in out
    assert f"1. Guess: {message}1. Guess:           FAKES    " in out
    assert " bcd  ghij lmnopqr tuvwxyz\n" in out


@pytest.mark.parametrize("leaving", ["x", " X ", EOFError, KeyboardInterrupt])
@pytest.mark.parametrize("answered", range(5))
def test_every_prompt_can_be_left(wordle_game, leaving, answered):
    course_files()
    answers = ["", "", "fakes", "fetid"][:answered]
    out, err = wordle_game(*answers, leaving)
    assert out.endswith(": Exiting\nDone\n")
    assert "Retry" not in out
    assert err == "".join(NOTES[:answered])


def test_files_are_counted_whole_and_picked_from_in_order(wordle_game, picks):
    course_files()
    out, err = wordle_game("", "", "", "round", "fakes", "lemon")
    assert "secretWords.txt): There are 3 words in secretWords.txt\n" in out
    assert "guessWords.txt): There are 6 words in guessWords.txt\n" in out
    assert picks == [["fakes", "lemon"]]
    assert out.count("Not a valid word") == 1
    assert "Congratulations" in out
    assert err == "".join(NOTES)


@pytest.mark.parametrize("absent", ["secretWords.txt", "guessWords.txt"])
def test_built_in_words_stand_in_for_an_absent_file(wordle_game, absent):
    course_files()
    Path(absent).unlink()
    out = wordle_game("", "", "round", "round").out
    assert out.count("There are") == out.count("Enter for the built-in words") == 1
    assert "Congratulations" in out


@pytest.mark.parametrize("typed", ["", "./secretWords.txt"])
def test_a_refused_course_file_gives_way_to_the_built_in_words(
    wordle_game, picks, typed
):
    Path("secretWords.txt").write_text("hello\n")
    err = wordle_game(typed, "", "", "").err
    name = typed or "secretWords.txt"
    assert err.startswith(f"{name} has no words of five different letters, a to z.")
    assert err.endswith("Enter now takes the built-in words.\n")
    assert picks == [wordle.SECRET_WORDS.split()]


@pytest.mark.parametrize(
    ("name", "cause"), [("secrets.txt", "cannot be read"), ("a\0", "is not a file's")]
)
def test_a_mistyped_name_keeps_the_course_file_on_offer(
    wordle_game, picks, name, cause
):
    course_files()
    err = wordle_game(name, "", "", "").err
    assert err.startswith(f"{name} {cause}")
    assert err.endswith("Enter now takes secretWords.txt.\n" + "".join(NOTES))
    assert picks == [["fakes", "lemon"]]


@pytest.mark.parametrize(
    "names", [["secretWords.txt", "guessWords.txt"], ["guessWords.txt"]]
)
def test_lists_beside_the_game_are_pointed_out_from_another_folder(names):
    folder = Path("my game").resolve()
    folder.mkdir()
    script = shutil.copy(helpers.WORDLE, folder)
    _, usual, err = helpers.run(script, cwd=".")
    assert err == ""
    for name in names:
        (folder / name).write_text("lemon")
    note = f"To use {names[0]}, play from its folder: {folder}\n"
    assert helpers.run(script, cwd=".") == (0, usual, note)
    assert helpers.run(script, cwd=folder)[2] == ""


def test_the_count_is_of_every_distinct_entry(wordle_game):
    Path("secretWords.txt").write_text("1. fakes\nFakes\nintl.\nit's\nit's\nto\n")
    assert "There are 4 words in secretWords.txt\n" in wordle_game("").out


def test_a_file_may_be_named_in_double_quotes(wordle_game, picks):
    course_files()
    Path("my words.txt").write_text("plumb")
    assert wordle_game(f'"{Path("my words.txt").resolve()}"', "", "").err == NOTES[1]
    assert picks == [["plumb"]]


def test_built_in_words_are_playable_and_listed_once():
    words = (wordle.SECRET_WORDS + wordle.OTHER_WORDS).split()
    assert len(words) == len(set(words))
    assert {len(set(word)) for word in words} == {len(word) for word in words} == {5}
    assert set("".join(words)) == set(string.ascii_lowercase)


def test_no_built_in_word_is_listed_as_offensive():
    offensive = build_words.labelled("offensive.txt")
    assert {"kraut", "gipsy"} <= offensive
    assert offensive.isdisjoint((wordle.SECRET_WORDS + wordle.OTHER_WORDS).split())


@pytest.mark.parametrize("word", ["morph", "maths", "vocab", "xylem", "relax", "shelf"])
def test_a_valid_guess_is_no_command_and_costs_a_move_each_time(wordle_game, word):
    out = wordle_game("fakes", word, word, word.upper()).out
    assert re.findall(r"(\d)\. Guess: ", out) == list("1234")
