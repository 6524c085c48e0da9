"""The Wordle assignment, for a main.py or wordle.py with any names and wording."""

import functools
import itertools
import re

from script_runner import (
    COPIED,
    check,
    check_no_crash,
    how_copied,
    last_screen,
    main,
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
    seen = last_screen(game.screens)
    silent = "Your script ended without asking anything."
    check(game.typed, silent, NAMES[0], seen=seen)
    went_on = f"After {game.typed}, the game went on."
    check(not game.asked_again, went_on, NAMES[0], f"{WENT_ON} {ASSUMED}", seen)
    check(False, f"After {game.typed}, the game ended.", NAMES[0], ASSUMED, seen)


def check_word_list(copied):
    """Check that no word of ours gets the same reply as abcde, which is not a word."""
    games = [run(NAMES, copied=copied, typed=[*SET_UP, w]) for w in ["abcde", *WORDS]]
    refusal = games[0].screens[-1].lower().replace("abcde", "")
    for word, game in zip(WORDS, games[1:]):
        reply = game.screens[-1]
        refused = game.asked_again and reply.lower().replace(word, "") == refusal
        advice = f"The guess {word} got the same reply as abcde, which is not a word."
        check(
            not refused, advice, NAMES[0], VALID, {f"After {word}, it printed": reply}
        )


def play(*guesses):
    """Return the game, whose screens are what came before and after each guess."""
    game = run(NAMES, copied=files_to_copy(), typed=[*SET_UP, *guesses])
    check_no_crash(game)
    game.screens = game.screens[len(SET_UP) :]
    game.guesses = game.typed[len(SET_UP) :]
    return game


def play_to_the_end(*guesses):
    """Return the screens of a game that should end at its sixth move, or the secret."""
    game = play(*guesses)
    read = game.guesses
    seen = last_screen(game.screens)
    ended = f"Keep playing after {read}: the game ended."
    check(len(read) == len(guesses), ended, seen=seen)
    rule = "The secret wins" if "fakes" in read else "Six moves are allowed"
    again = f"{rule}, but after {read} the game asked again."
    check(not game.asked_again, again, seen=seen)
    return game.screens


def without_colour(screen):
    return re.sub(r"\x1b.*?[A-Za-z]", "", screen)


def marked_row(*guesses):
    """Return what follows the last guess's marks on their line, and its screen."""
    guess, reply = guesses[-1], play(*guesses).screens[-1]
    unspaced = re.sub("[ \t]", "", without_colour(reply))
    rows = re.findall(re.escape(MARKS[guess]) + "(.*)", unspaced)
    seen = {f"After {guess}, it printed": reply}
    check(rows, f"Expected {MARKS[guess]} for {guess} against fakes.", seen=seen)
    return rows[-1], seen


def messages(*screens):
    """Return the lines on the screens, without numbers or the rows of the board."""
    lines = re.sub(r"\d", "", without_colour("\n".join(screens))).splitlines()
    return {line for line in lines if line and not shows_letters(line, "vwxyz")}


def test_a_guess_is_marked_with_capitals_carets_and_dots():
    for guess in MARKS:
        marked_row(guess)


def test_the_unused_letters_are_shown_beside_the_marks():
    unused, seen = marked_row("fetid", "freak")
    check(
        shows_letters(unused, "bcghjlmnopqsuvwxyz")
        and not shows_letters(unused, "abcghjlmnopqsuvwxyz"),
        "To the right of the marks, on their line, show just the letters that are not"
        " in fetid or freak.",
        seen=seen,
    )


def test_there_are_six_numbered_moves():
    screens = play_to_the_end(*MISSES)
    for move, guess in enumerate(MISSES, start=1):
        before, after = screens[move - 1], screens[move]
        check(
            str(move) in re.findall(r"\d+", without_colour(f"{before}\n{after}")),
            f"Number the moves: move {move} had no {move}.",
            seen={
                f"Before {guess}, it printed": before,
                f"After {guess}, it printed": after,
            },
        )


def test_the_secret_wins_on_any_move():
    *playing, lost = play_to_the_end(*MISSES)
    won = play_to_the_end("fakes")[-1]
    check(
        messages(won) != messages(lost),
        "End with one message for a win, another if not.",
        seen={"A win ended with": won, "A loss ended with": lost},
    )
    loss = messages(lost) - messages(won, *playing)
    last_move = play_to_the_end(*MISSES[:5], "fakes")[-1]
    check(
        not loss or loss - messages(last_move),
        f"Let the secret win on the sixth move too, after {MISSES[:5]}.",
        seen={"That game ended with": last_move},
    )


def test_an_invalid_word_uses_no_move():
    play_to_the_end(*MISSES)
    for (slip, why), moves in itertools.product(SLIPS.items(), [0, 5]):
        game = play(*MISSES[:moves], slip, *MISSES[moves:])
        turn = min(moves + 1, len(game.guesses))  # That of the slip, if it was read.
        advice = f"Refuse {slip}, which {why}, and ask for move {moves + 1} again"
        check(
            len(game.guesses) == 7,
            f"{advice}: the game ended after {game.guesses}.",
            seen={f"After {game.guesses[:turn]}, it printed": game.screens[turn]},
        )


def test_x_exits_early():
    game = play("fetid", "x")
    seen = last_screen(game.screens)
    ended = "Keep playing after ['fetid']: the game ended."
    check(len(game.guesses) == 2, ended, seen=seen)
    again = "Exit on x: after fetid and x, it asked again."
    check(not game.asked_again, again, seen=seen)


if __name__ == "__main__":
    main(__file__, NAMES)
