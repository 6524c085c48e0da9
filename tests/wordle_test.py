"""The Wordle assignment, for a main.py or wordle.py with any names and wording."""

import functools
import itertools
import re

from script_runner import (
    COPIED,
    check,
    check_no_crash,
    how_copied,
    main,
    quote,
    run,
    shows_letters,
)

pytest_plugins = ["script_runner"]

# What a player types, before the first guess, to make the secret "fakes".
# Use [] if your script fixes the secret, and add any file names that it asks for.
SET_UP = ["fakes"]

NAMES = ["main.py", "wordle.py"]
MISSES = ["fetid", "freak", "feats", "round", "light", "chimp"]
# Between them, these give each letter of the secret both a capital and a caret.
MARKS = {"fetid": "F^...", "freak": "F.^^^", "shelf": "^.^.^", "lakes": ".AKES"}
WORDS = sorted({*MISSES, *MARKS})
VALID = f"This check assumes that your word list has fakes, {', '.join(WORDS)}."
ASSUMED = (
    f"{VALID} The secret must be fakes: if your script picks one at random, put"
    ' "fakes" in place of that pick while you check. Change SET_UP in wordle_test.py'
    " to the lines that your script reads before the first guess, or to [] if none."
)
WENT_ON = (
    "If that was a win, a win must end the game. If fakes was refused, see that the"
    " words read from a file lose their line ends."
)
SLIPS = {
    "abcde": "is not a word",
    "hello": "repeats a letter",
    "fake": "is too short",
    "flakes": "is too long",
}


@functools.lru_cache(maxsize=None)
def files_to_copy():
    """Check that our guesses fit the script; return the kinds of file to play with."""
    typed = [*SET_UP, "fakes"]
    games = []
    # A script may ask other questions if it finds word files, so try without them too.
    for copied in COPIED, [".py"]:
        game = run(NAMES, copied=copied, typed=typed)
        if game.typed == typed and not game.crash and not game.asked_again:
            check_word_list(copied)
            return copied
        games.append(game)
    game = games[0]
    if "FileNotFoundError" in game.crash and not game.misread:
        game.crash += how_copied(NAMES)
    check_no_crash(game, NAMES[0], ASSUMED)
    last = quote(game.screens[-1])
    silent = f"Your script ended without asking anything. It printed {last}."
    check(game.typed, silent, NAMES[0])
    if game.asked_again:
        seen = f"After {game.typed}, the game went on with {last}."
        check(False, seen, NAMES[0], f"{WENT_ON} {ASSUMED}")
    check(False, f"After {game.typed}, the game ended with {last}.", NAMES[0], ASSUMED)


def check_word_list(copied):
    """Check that no word of ours gets the same reply as abcde, which is not a word."""
    games = [run(NAMES, copied=copied, typed=[*SET_UP, w]) for w in ["abcde", *WORDS]]
    refusal = games[0].screens[-1].lower().replace("abcde", "")
    for word, game in zip(WORDS, games[1:]):
        reply = game.screens[-1]
        refused = game.asked_again and reply.lower().replace(word, "") == refusal
        check(not refused, f"Like abcde, {word} got {quote(reply)}.", NAMES[0], VALID)


def play(*guesses):
    """Return the game, whose screens are what came before and after each guess."""
    game = run(NAMES, copied=files_to_copy(), typed=[*SET_UP, *guesses])
    check_no_crash(game)
    screens = game.screens[len(SET_UP) :]
    game.screens = [re.sub(r"\x1b.*?[A-Za-z]", "", text) for text in screens]  # Colour.
    game.guesses = game.typed[len(SET_UP) :]
    return game


def play_to_the_end(*guesses):
    """Return the screens of a game that should end at its sixth move, or the secret."""
    game = play(*guesses)
    read = game.guesses
    check(len(read) == len(guesses), f"Keep playing after {read}: the game ended.")
    rule = "The secret wins" if "fakes" in read else "Six moves are allowed"
    again = f"{rule}, but after {read} the game asked {game.asked_again}."
    check(not game.asked_again, again, seen=f"It printed {quote(game.screens[-1])}.")
    return game.screens


def marked_row(*guesses):
    """Return what follows the last guess's marks on their line."""
    reply, marks = play(*guesses).screens[-1], MARKS[guesses[-1]]
    rows = re.findall(re.escape(marks) + "(.*)", re.sub("[ \t]", "", reply))
    expected = f"Expected {marks} for {guesses[-1]} against fakes"
    check(rows, f"{expected}, not {quote(reply)}.")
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
        f" freak, not {quote(unused)}.",
    )


def test_there_are_six_numbered_moves():
    screens = play_to_the_end(*MISSES)
    for move in range(1, 7):
        before, after = screens[move - 1], screens[move]
        check(
            str(move) in re.findall(r"\d+", f"{before} {after}"),
            f"Number the moves: move {move} had no {move}.",
            seen=f"It printed {quote(before)} and then {quote(after)}.",
        )


def test_the_secret_wins_on_any_move():
    *playing, lost = play_to_the_end(*MISSES)
    won = play_to_the_end("fakes")[-1]
    check(
        messages(won) != messages(lost),
        "End with one message for a win, another if not.",
        seen=f"A win ended with {quote(won)}. A loss ended with {quote(lost)}.",
    )
    loss = messages(lost) - messages(won, *playing)
    last_move = play_to_the_end(*MISSES[:5], "fakes")[-1]
    check(
        not loss or loss - messages(last_move),
        f"Let the secret win on the sixth move too, after {MISSES[:5]}.",
        seen=f"That game ended with {quote(last_move)}.",
    )


def test_an_invalid_word_uses_no_move():
    play_to_the_end(*MISSES)
    for (slip, why), moves in itertools.product(SLIPS.items(), [0, 5]):
        game = play(*MISSES[:moves], slip, *MISSES[moves:])
        advice = f"Refuse {slip}, which {why}, and ask for move {moves + 1} again"
        check(len(game.guesses) == 7, f"{advice}: the game ended after {game.guesses}.")


def test_x_exits_early():
    game = play("fetid", "x")
    check(len(game.guesses) == 2, "Keep playing after ['fetid']: the game ended.")
    check(
        not game.asked_again,
        f"Exit on x: after fetid and x, it asked {game.asked_again}.",
        seen=f"It printed {quote(game.screens[-1])}.",
    )


if __name__ == "__main__":
    main(__file__, NAMES)
