"""The Wordle assignment, for a main.py or wordle.py with any names and wording."""

from script_runner import (
    COPIED,
    check,
    check_no_crash,
    first_fit,
    how_copied,
    main,
    run,
    shape,
    shows_letters,
    without_colour,
)

import functools
import random
import re
import string
import sys
from types import SimpleNamespace

pytest_plugins = ["script_runner"]

# What a player types, before the first guess, to make the secret "fakes".
# Change it only if a failure says so: the usual set-ups are tried after it.
SET_UP = ["fakes"]

STARTS = [[], [""], ["y"], ["yes"], ["1"], ["2"], ["", ""]]
USUAL = [start + secret for start in STARTS for secret in ([], ["fakes"])]
NAMES = ["main.py", "wordle.py"]
# With lakes, these give each letter of the secret both a capital and a caret.
MISSES = ["fetid", "freak", "round", "light", "feats", "shelf"]
WORDS = ["fakes", *sorted([*MISSES, "lakes"])]
VALID = f"This check assumes that your word list has {', '.join(WORDS)}."
TRIED = (
    "Before the first guess, the check typed {}. If your script needs other lines"
    " there, change SET_UP in wordle_test.py."
)
NEEDS = (
    "The secret must be fakes. Unless it is typed, or picked by random.choice, randint"
    ' or randrange from a list with fakes, put "fakes" in its place while you check.'
    f" {VALID} See that the words read from a file lose their line ends."
)
KEPT = "Pick a secret that repeats no letter: random gave hello, and it was kept."
HELLO = {"shelf": ".^^L.", "round": ".^...", "light": "^..^."}  # Marks against hello.
SLIPS = {
    "abcde": "is not a word",
    "hello": "repeats a letter",
    "label": "repeats a letter",
    "fake": "is too short",
    "flakes": "is too long",
    "": "is empty",
}


def play(guesses, set_up, copied=COPIED, first_pick="fakes", **options):
    """Return the game, whose replies are what came before and after each guess."""
    options["prepare"] = __file__, "steer_random", first_pick
    game = run(NAMES, copied=copied, typed=[*set_up, *guesses], **options)
    game.set_up, game.way = set_up, {"set_up": set_up, "copied": copied}
    game.guesses, game.replies = game.typed[len(set_up) :], game.screens[len(set_up) :]
    return game


def marks_lakes(game):
    """Return whether lakes was marked, at a question that took none of the set-up."""
    places = [place for _, place in game.asked[: len(game.set_up) + 1]]
    marked = game.guesses and rows(".AKES", game.replies[1])
    return marked and places[-1] not in places[:-1]


def ends_at_fakes(game):
    """Return whether the game ended at fakes, where it does not end at a miss."""
    return game.fitted and not play(["lakes", "fetid"], **game.way, trial=True).fitted


@functools.lru_cache(maxsize=None)
def dialogue():
    """Return the options for `play` that are first seen to make fakes the secret."""
    games = (
        play(["lakes", "fakes"], set_up, copied, trial=True)
        for set_up in [SET_UP, *USUAL]
        for copied in (COPIED, [".py"])  # Word files may bring other questions.
    )
    game = first_fit(games, marks_lakes, ends_at_fakes) or explain_no_fit()
    learnt = dict.fromkeys([] if game.asked_again else game.closing, "n")
    # Even SET_UP fits only by luck if another word in place of fakes fits as well.
    other = ["shelf" if line == "fakes" else line for line in SET_UP]
    lucky = game.set_up != SET_UP or marks_lakes(play(["lakes"], other))
    doubts = [TRIED.format(game.set_up)] if game.set_up and lucky else []
    return {**game.way, "learnt": learnt, "doubts": doubts}


def explain_no_fit():
    """Fail with the game that SET_UP gives, unless only one with no set-up crashes."""
    games = [play(["lakes", "fakes"], set_up) for set_up in (SET_UP, [])]
    game = first_fit(games, lambda game: game.crash) or games[0]
    if "FileNotFoundError" in game.crash and not game.misread:
        game.crash += how_copied(NAMES)
    seen = {"Its first screen was": game.screens[0]}
    silent = "Your script ended without asking anything."
    check(game.typed, game.crash or silent, NAMES[0], seen=() if game.crash else seen)
    seen[f"After {game.typed}, it printed"] = game.screens[-1]
    check(not game.crash, game.crash, NAMES[0], TRIED.format(game.set_up), seen)
    unseen = "No usual set-up made the game mark lakes as .AKES, or end at fakes."
    check(False, unseen, NAMES[0], f"{TRIED.format(SET_UP)} {NEEDS}", seen)


@functools.lru_cache(maxsize=None)
def check_word_list():
    """Check that no word of ours gets the same reply as abcde, which is not a word."""
    games = [play([word], **dialogue()) for word in ["abcde", *WORDS]]
    refusal = games[0].screens[-1].lower().replace("abcde", "")
    for word, game in zip(WORDS, games[1:]):
        reply = game.screens[-1]
        refused = game.asked_again and reply.lower().replace(word, "") == refusal
        advice = f"The guess {word} got the same reply as abcde, which is not a word."
        seen = {f"After {word}, it printed": reply}
        check(not refused, advice, NAMES[0], VALID, seen)


def judge(guesses, *rules):
    """Hold each reply of a game to the rules, then its end. Return its screens."""
    check_word_list()
    game = play(guesses, **dialogue())
    moves, before = [], game.replies[0]  # The moves so far, and the last one's reply.
    for count, guess in enumerate(game.guesses, start=1):
        if guess not in SLIPS:
            moves.append(guess)
        typed, reply = game.guesses[:count], game.replies[count]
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
    return game.replies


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


def test_a_random_secret_repeats_no_letter():
    # A game that lets us type the secret may pick one after another answer.
    found = dialogue()["set_up"]
    for set_up in [found, [""], ["n"], ["1"], ["2"]] if "fakes" in found else [found]:
        game = play(HELLO, **{**dialogue(), "set_up": set_up}, first_pick="hello")
        crashed = game.crash and set_up == found
        check(not crashed, f"{game.crash} Any first random pick was set to hello.")
        marked = [row for row in map(rows, HELLO.values(), game.replies[1:]) if row]
        seen = {f"After {game.typed}, it printed": game.screens[-1]}
        check(len(marked) < len(HELLO), KEPT, seen=seen)


def steer_random(first_pick):
    """In the script's process, make a pick of a word give that one, and then fakes."""
    offers = [first_pick, *["fakes"] * 20]  # They run out, in case fakes is refused.
    choice, randrange = random.choice, random.randrange

    def offered(items):
        """Return the place of the next word on offer, if the items include fakes."""
        words = [str(item).strip().lower() for item in items] if offers else []
        if "fakes" in words:
            offer = offers.pop(0)
            return words.index(offer if offer in words else "fakes")

    def pick(seq):
        place = offered(seq) if isinstance(seq, (list, tuple)) else None
        return choice(seq) if place is None else seq[place]

    def pick_index(start, stop=None, step=1):
        """Pick a place in one of the caller's lists, if it has about that length."""
        low, size = (0, start) if stop is None else (start, stop - start)
        caller = sys._getframe(2)
        own = getattr(caller.f_locals.get("self"), "__dict__", {})
        values = [*caller.f_locals.values(), *own.values(), *caller.f_globals.values()]
        lists = [value for value in values if isinstance(value, (list, tuple))]
        for items in sorted(lists, key=lambda items: abs(len(items) - size)):
            if abs(len(items) - size) < 3 and (place := offered(items)) is not None:
                return place + low if len(items) == size else place  # It may be from 1.
        return randrange(start, stop, step)

    random.choice = pick
    random.randint = lambda a, b: pick_index(a, b + 1)
    random.randrange = lambda *limits, **named: pick_index(*limits, **named)


if __name__ == "__main__":
    main(__file__, NAMES)
