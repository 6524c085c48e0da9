"""The Wordle assignment, for a main.py or wordle.py with any names and wording."""

import functools
import re

from script_runner import COPIED, check, main, run, shows_letters

pytest_plugins = ["script_runner"]

# What a player types, before the first guess, to make the secret "fakes".
# Use [] if your script fixes the secret, and add any file names that it asks for.
SET_UP = ["fakes"]

NAMES = ["main.py", "wordle.py"]
MISSES = ["fetid", "freak", "feats", "round", "light", "chimp"]
# Between them, these give each letter of the secret both a capital and a caret.
MARKS = {
    "fetid": "F^...",
    "freak": "F.^^^",
    "shelf": "^.^.^",
    "round": ".....",
    "lakes": ".AKES",
}
VALID = f"This check assumes that your word list has {', '.join(MISSES)}, shelf, lakes."


@functools.lru_cache(maxsize=None)
def files_to_copy():
    """Check that SET_UP fits the script, and return the kinds of file to play with."""
    typed = [*SET_UP, "fakes"]
    problems = []
    # A script may ask other questions if it finds word files, so try without them too.
    for copied in COPIED, [".py"]:
        game = run(NAMES, copied=copied, typed=typed)
        read = typed[: len(game.screens) - 1]
        if game.crash:
            problems.append(game.crash)
        elif game.asked_again:
            problems.append(f"After {read}, the game asked {game.asked_again}.")
        elif read != typed:
            problems.append(f"After {read}, it ended with {game.screens[-1][-200:]!r}.")
        else:
            return copied
    assumed = (
        f"This check assumes that typing {SET_UP} makes the secret 'fakes', and that"
        " guessing it ends the program. Change SET_UP in wordle_test.py to suit yours:"
        " it is [] for a script that fixes the secret."
    )
    if "FileNotFoundError" in problems[0]:
        assumed += f" Only files that end in {', '.join(COPIED)} go with its copy."
    check(False, f"{problems[0]} {assumed}", stops=NAMES[0])


def play(*guesses):
    """Return the game, whose screens are what came before and after each guess."""
    game = run(NAMES, copied=files_to_copy(), typed=[*SET_UP, *guesses])
    check(not game.crash, game.crash)
    screens = game.screens[len(SET_UP) :]
    game.screens = [re.sub(r"\x1b.*?[A-Za-z]", "", text) for text in screens]  # Colour.
    game.guesses_read = len(game.screens) - 1
    return game


def play_to_the_end(*guesses):
    """Return the screens of a game that should end at its last guess."""
    game = play(*guesses)
    read = list(guesses[: game.guesses_read])
    check(len(read) == len(guesses), f"Keep playing after {read}: the game ended.")
    again = f"Expected the end after {read}, but the game asked {game.asked_again}."
    check(not game.asked_again, f"{again} {VALID}")
    return game.screens


def marked_row(*guesses):
    """Return what follows the last guess's marks on their line."""
    reply, marks = play(*guesses).screens[-1], MARKS[guesses[-1]]
    rows = re.findall(re.escape(marks) + "(.*)", re.sub("[ \t]", "", reply))
    expected = f"Expected {marks} for {guesses[-1]} against fakes"
    check(rows, f"{expected}, not {reply!r}. {VALID}")
    return rows[-1]


def messages(*screens):
    """Return the lines on the screens, without numbers or the rows of the board."""
    lines = re.sub(r"\d", "", "\n".join(screens)).splitlines()
    return {line for line in lines if line and not shows_letters(line, "vwxyz")}


def test_a_guess_is_marked_with_capitals_carets_and_dots():
    for guess in MARKS:
        marked_row(guess)


def test_the_unused_letters_are_shown_beside_the_marks():
    unused = marked_row("fetid", "freak")
    check(
        shows_letters(unused, "bcghjlmnopqsuvwxyz")
        and not shows_letters(unused, "abcghjlmnopqsuvwxyz"),
        "To the right of the marks, show just the letters that are not in fetid or"
        f" freak, not {unused!r}.",
    )


def test_there_are_six_numbered_moves():
    screens = play_to_the_end(*MISSES)
    for move in range(1, 7):
        numbers = re.findall(r"\d+", f"{screens[move - 1]} {screens[move]}")
        check(str(move) in numbers, f"Number the moves: move {move} had no {move}.")


def test_the_secret_wins_on_any_move():
    *playing, ending = play_to_the_end(*MISSES)
    win = messages(play_to_the_end("fakes")[-1])
    check(win != messages(ending), "End with one message for a win, another if not.")
    loss = messages(ending) - win - messages(*playing)
    last_move = messages(play_to_the_end(*MISSES[:5], "fakes")[-1])
    check(not loss or loss - last_move, "Let the secret win on the sixth move too.")


def test_an_invalid_word_uses_no_move():
    play_to_the_end(*MISSES)
    for slip in "abcde", "hello", "fake", "flakes":
        game = play(slip, *MISSES)
        check(game.guesses_read == 7, f"Refuse {slip}, and ask for that move again.")


def test_x_exits_early():
    game = play("fetid", "x")
    check(game.guesses_read == 2, "Keep playing after one wrong guess.")
    check(not game.asked_again, f"Exit on x: the game asked {game.asked_again}.")


if __name__ == "__main__":
    main(__file__, NAMES)
