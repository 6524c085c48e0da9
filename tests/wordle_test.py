"""The Wordle assignment, for a main.py or wordle.py with any names and wording."""

from script_runner import (
    COPIED,
    check,
    check_no_crash,
    how_copied,
    last_screen,
    main,
    run,
    shows_letters,
    without_colour,
)

import functools
import re
import string
from types import SimpleNamespace

pytest_plugins = ["script_runner"]

# What a player types, before the first guess, to make the secret "fakes".
# Use [] if your script fixes the secret, and add any file names that it asks for.
SET_UP = ["fakes"]

NAMES = ["main.py", "wordle.py"]
# With lakes, these give each letter of the secret both a capital and a caret.
MISSES = ["fetid", "freak", "round", "light", "feats", "shelf"]
WORDS = sorted([*MISSES, "lakes"])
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
    "label": "repeats a letter",
    "fake": "is too short",
    "flakes": "is too long",
    "": "is empty",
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
    seen = last_screen(game.screens)
    if game.typed:  # The first screen holds the question that SET_UP must answer.
        seen = {"Its first screen was": game.screens[0], **seen}
    check_no_crash(game, NAMES[0], ASSUMED, seen if game.typed else ())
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


@functools.lru_cache(maxsize=None)
def play(*guesses):
    """Return the game, whose screens are what came before and after each guess."""
    game = run(NAMES, copied=files_to_copy(), typed=[*SET_UP, *guesses])
    game.screens = game.screens[len(SET_UP) :]
    game.guesses = game.typed[len(SET_UP) :]
    return game


def judge(guesses, *rules):
    """Hold each reply of a game to the rules, then its end. Return its screens."""
    game = play(*guesses)
    moves, before = [], game.screens[0]  # The moves so far, and the last one's reply.
    for count, guess in enumerate(game.guesses, start=1):
        if guess not in SLIPS:
            moves.append(guess)
        typed, reply = game.guesses[:count], game.screens[count]
        turn = SimpleNamespace(typed=typed, moves=moves, before=before, reply=reply)
        turn.seen = {f"After {typed}, it printed": reply}
        if count == len(game.guesses):
            check_ending(game, turn)
        if guess in SLIPS:
            check_refusal(guess, turn)
        elif guess not in ("x", "fakes"):
            for rule in rules:
                rule(guess, turn)
            before = reply
    return game.screens


def check_ending(game, turn):
    """Check that the last guess read ended the game if, and only if, it should."""
    check_no_crash(game, NAMES[0])
    rule = "Six moves are allowed" if len(turn.moves) == 6 else ""
    rule = {"x": "Exit on x", "fakes": "The secret wins"}.get(turn.typed[-1], rule)
    early = "End the game only at x, the secret or a sixth valid guess."
    check(rule or game.asked_again, early, seen=turn.seen)
    again = f"{rule}, but the game asked again."
    check(not (rule and game.asked_again), again, seen=turn.seen)


def check_refusal(slip, turn):
    """Check that a slip has no marks, and that the move's number has not changed."""
    advice = f"Refuse {slip!r}, which {SLIPS[slip]}"
    if len(turn.typed) > 1 and turn.typed[-2] in SLIPS:
        advice += ", even straight after another invalid guess"
    # Marks that were there before belong to an example.
    marked = rows(marks(slip), turn.reply) and not rows(marks(slip), turn.before)
    check(len(slip) != 5 or not marked, f"{advice}: give it no marks.", seen=turn.seen)
    move = len(turn.moves) + 1
    numbered = {shape(line) for line in lines(turn.before) if has_number(line, move)}
    redrawn = [line for line in lines(turn.reply) if shape(line) in numbered]
    kept = not redrawn or any(has_number(line, move) for line in redrawn)
    check(kept, f"{advice}: ask for move {move} again.", seen=turn.seen)


def check_marks(guess, turn):
    """Check that the guess's marks are shown; return what follows them on each line."""
    reply = without_colour(turn.reply)
    if len(turn.moves) > 1:  # Marks that are joined to all the earlier ones are no row.
        reply = re.sub(spaced("".join(map(marks, turn.moves))), "", reply)
    found = rows(marks(guess), reply)
    advice = f"Expected just {marks(guess)} for {guess} against fakes."
    check(found, advice, seen=turn.seen)
    return found


def check_letters(guess, turn):
    """Check the marks and, while a move is left, the unused letters beside them."""
    unused = "".join(sorted(set(string.ascii_lowercase) - set("".join(turn.moves))))
    found = [row for row in check_marks(guess, turn) if shows_letters(row, unused)]
    # A used letter breaks the run of unused ones, unless it is the a at their start.
    stray_a = r"\b" + "[^a-z]*".join("a" + unused)
    right = [row for row in found if not re.search(stray_a, row.lower())]
    advice = (
        "To the right of the marks, on their line, show just the letters that no valid"
        f" guess has used: {unused}."
    )
    check(right or len(turn.moves) == 6, advice, seen=turn.seen)


def check_number(guess, turn):
    move = len(turn.moves)
    check(
        has_number(f"{turn.before}\n{turn.reply}", move),
        f"Number the moves, counting only valid guesses: move {move} had no {move}.",
        seen={f"As move {move} began, it printed": turn.before, **turn.seen},
    )


def marks(guess):
    return "".join(
        letter.upper() if letter == wanted else "^" if letter in "fakes" else "."
        for letter, wanted in zip(guess, "fakes")
    )


def spaced(text):
    """Return a pattern for the text, with or without spaces between its characters."""
    return "[ \t]*".join(map(re.escape, text))


def rows(wanted, screen):
    """Return the rest of each line on which those marks stand."""
    return re.findall(f"{spaced(wanted)}(.*)", without_colour(screen))


def has_number(text, number):
    return re.search(rf"(?<!\d)0*{number}(?!\d)", without_colour(text))


def lines(*screens):
    return list(filter(str.strip, without_colour("\n".join(screens)).splitlines()))


def shape(line):
    return re.sub(r"\d", "", line)


def messages(*screens):
    """Return the lines with no caret, last miss or unused letters, minus digits."""
    said = [line for line in lines(*screens) if not re.search(r"(?i)\^|shelf", line)]
    return {shape(line) for line in said if not set("jqvwxz") <= set(line.lower())}


def test_a_guess_is_marked_with_capitals_carets_and_dots():
    judge(MISSES, check_marks)
    judge(["lakes"], check_marks)


def test_the_unused_letters_are_shown_beside_the_marks():
    judge(MISSES, check_letters)


def test_there_are_six_numbered_moves():
    judge(MISSES, check_number)


def test_the_secret_wins_on_any_move():
    *playing, lost = judge(MISSES)
    judge(["lakes", "faked", "toxic", "xenon", "fakes"])  # They may be refused.
    won, fifth, sixth = [judge([*MISSES[:n], "fakes"])[-1] for n in (0, 4, 5)]
    check(
        messages(won) != messages(lost),
        "End with one message for a win, another if not.",
        seen={"A win ended with": won, "A loss ended with": lost},
    )
    loss = messages(lost) - messages(won, fifth, *playing)
    check(
        messages(sixth) != messages(lost) and (not loss or loss - messages(sixth)),
        f"Let the secret win on the sixth move too, after {MISSES[:5]}.",
        seen={"That game ended with": sixth},
    )


def test_x_exits_early():
    judge(["fetid", "x"])
    judge(["x"])


def test_an_invalid_word_changes_nothing():
    rules = check_letters, check_number
    for slip in SLIPS:
        judge([slip, *MISSES[:5], slip, MISSES[5]], *rules)
    judge([*MISSES[:2], *SLIPS, *reversed(SLIPS), *MISSES[2:]], *rules)
    for slip in SLIPS:
        judge(["fetid", slip, "x"])
        judge(["fetid", slip, "fakes"])


if __name__ == "__main__":
    main(__file__, NAMES)
