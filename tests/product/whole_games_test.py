"""Seeded games of ordinary typing, with every reply worked out in advance.

The rules come from the manual, and the wording from the games. An example tries a rule
at one move or place. These games try it at all of them, and use none of a game's own
functions to say what is right.
"""

import datetime
import hashlib
import itertools
import random
import re
import sys
from collections import Counter
from pathlib import Path
from string import ascii_lowercase as ALPHABET

import jumble
import wordle
from helpers import GALLOWS, MENU, PROMPT, hangman

SEEDS = range(500)
LEAVING = [EOFError, KeyboardInterrupt]


class Player:
    """What a seeded player types, and each line that they should see."""

    def __init__(self, seed):
        self.seed = seed
        self.rng = random.Random(seed)
        self.typed = []
        self.expected = []  # For each line, the texts that would be right.

    def sees(self, text):
        self.expected += [[line.rstrip()] for line in text.split("\n")]

    def sees_one_of(self, lines):
        self.expected.append(lines)

    def answers(self, prompt, *choices):
        """Answer from one of the (weight, entries) pairs; return the entry as meant."""
        weights, groups = zip(*[choice for choice in choices if choice[1]])
        entry = self.rng.choice(self.rng.choices(groups, weights)[0])
        if entry in LEAVING:
            self.typed.append(entry)
            self.sees(prompt)
        else:
            forms = [entry, entry, entry.upper(), entry.title(), f" {entry} "]
            self.typed.append(self.rng.choice(forms))
            self.sees(prompt + self.typed[-1])
        return entry

    def compare(self, text):
        """Fail at the first line of the game's text that is not as expected."""
        lines = text.splitlines()
        pairs = itertools.zip_longest(lines, self.expected)
        for number, (line, right) in enumerate(pairs):
            assert line in (right or []), "\n".join([f"{self.seed=}", *lines[:number]])


def found(pattern, texts):
    """Return each different match, to show that the games got that far."""
    return set(re.findall(pattern, "".join(texts)))


# Hangman

NOT_A_GUESS = {
    "": "Type a letter, then press Enter.",
    "ab": "One letter at a time, please.",
    "7": "That is not a letter.",
    "?": "That is not a letter.",
}


def picture(misses):
    lives = "1 life" if len(misses) == 6 else f"{7 - len(misses)} lives"
    return f"{GALLOWS[len(misses)]}\n{lives} left. Missed: {' '.join(misses) or 'none'}"


def play_hangman(player, word):
    hits, misses = [], []
    player.sees(f"Hangman! Guess my {len(word)}-letter word, one letter at a time.")
    player.sees(picture(misses))
    while set(hits) != set(word) and len(misses) < 7:
        player.sees("".join(letter if letter in hits else "*" for letter in word))
        choices = (20, word), (10, ALPHABET), (5, misses), (8, list(NOT_A_GUESS))
        guess = player.answers(PROMPT, *choices, (1, LEAVING))
        if guess in LEAVING:
            break
        if guess in NOT_A_GUESS or guess in hits:
            free = NOT_A_GUESS.get(guess, "You have already uncovered that letter.")
            player.sees(free)
            continue
        if guess in word:
            player.sees("Good guess!")
        elif guess in misses:
            player.sees(
                "You missed with that letter before. A repeat costs a life too."
            )
        else:
            player.sees("That letter is not in the word.")
        (hits if guess in word else misses).append(guess)
        player.sees(picture(misses))
    won = set(hits) == set(word)
    player.sees(f"The word was: {word}")
    player.sees("Congratulations you win!" if won else "Sorry, you lose.")


def test_every_reply_of_hangman_follows_the_manual(screen):
    texts = []
    for player in map(Player, SEEDS):
        word = "".join(player.rng.choices(ALPHABET, k=player.rng.randint(1, 12)))
        Path("word_list.txt").write_text(word)
        play_hangman(player, word)
        texts.append(screen(hangman.main, *player.typed))
        player.compare(texts[-1])
    assert found(r"(\d) li.*\nThe word.*\nCongrat", texts) == set("1234567")
    assert found(r"(\d) li.*\n(?:.*\n.*\n)?The word.*\nSorry", texts) == set("01234567")


# Wordle

RETRY = " " * 17 + "{}  Retry."
FIVE_LETTERS = "Use exactly five letters, a to z."
NOT_A_WORD = {
    "fake": FIVE_LETTERS,
    "flakes": FIVE_LETTERS,
    "fak3s": FIVE_LETTERS,
    "hello": "No letter may appear twice.",
    "crane": "Not a valid word.",
}
COLOUR = {"=": "\033[38;5;16;48;5;214m", "^": "\033[38;5;231;48;5;26m", ".": ""}
SQUARES = str.maketrans("=^.", "\U0001f7e7\U0001f7e6\u2b1c")


def signs(guess, secret):
    """Return = for a letter in place, ^ for one elsewhere and . for one absent."""
    places = [secret.find(letter) for letter in guess]
    return "".join({own: "=", -1: "."}.get(at, "^") for own, at in enumerate(places))


def made_up_words(rng):
    """Return words that share many letters, some alike but for one place."""
    letters = rng.sample(ALPHABET, rng.randint(6, 14))
    words = ["".join(rng.sample(letters, 5)) for _ in range(14)]
    model, at = words[0], rng.randrange(5)  # Such a family still fits at late moves.
    words += [model[:at] + new + model[at + 1 :] for new in letters if new not in model]
    rng.shuffle(words)
    return [word for word in dict.fromkeys(words) if word not in NOT_A_WORD]


class Wordle:
    """One game by the manual's rules."""

    def __init__(self, player):
        rng = player.rng
        self.player = player
        self.words = made_up_words(rng)
        self.secrets = self.source = self.words[:12]
        self.secret = self.secrets[-1]  # The one that the screen fixture picks.
        self.guesses = []
        self.helped = False
        self.hard, self.review, daily, self.terminal = rng.choices([True, False], k=4)
        self.day = daily and datetime.date.fromordinal(rng.randint(738_000, 750_000))
        self.exits = ["x", *LEAVING] if self.terminal else ["x"]

    def options(self):
        chosen = {"--hard": self.hard, "--review": self.review}
        chosen[f"--daily={self.day}"] = self.day
        return [option for option in chosen if chosen[option]]

    def play(self):
        if self.set_up() and self.make_moves():
            self.finish()
        else:
            self.player.sees("Exiting")
        self.player.sees("Done")

    def set_up(self):
        """Settle the secret. Return False if the player leaves."""
        if self.day:
            hashes = {hashlib.sha256(w.encode()).hexdigest(): w for w in self.secrets}
            self.secret = hashes[sorted(hashes)[self.day.toordinal() % len(hashes)]]
            return True
        prompt = "Type a secret word, or press Enter for a random one: "
        choices = (10, [""]), (10, self.words), (5, list(NOT_A_WORD)), (1, self.exits)
        while (entry := self.player.answers(prompt, *choices)) in NOT_A_WORD:
            self.player.sees(RETRY.format(NOT_A_WORD[entry]))
        if entry in self.words:
            self.secret, self.source = entry, self.words
        return entry not in self.exits

    def make_moves(self):
        """Play until the game is over. Return False if the player leaves."""
        while self.secret not in self.guesses and len(self.guesses) < 6:
            entry = self.player.answers(
                f"{len(self.guesses) + 1}. Guess: ",
                (40, self.words),
                (10, self.guesses),
                (8, ["", *NOT_A_WORD]),
                (8, ["s", "?", "?"]),
                (1, self.exits),
            )
            if entry in self.exits:
                return False
            self.reply_to(entry)
        return True

    def reply_to(self, entry):
        self.helped |= entry in ("s", "?")
        if entry == "s":
            self.player.sees(f"  Secret: {self.secret}")
        elif entry == "?":
            self.give_hint()
        elif entry not in self.words:
            self.player.sees(RETRY.format(NOT_A_WORD.get(entry, FIVE_LETTERS)))
        elif faults := self.hard_faults(entry, self.guesses):
            self.player.sees_one_of([RETRY.format(f"Hard mode: {f}.") for f in faults])
        else:
            self.guesses.append(entry)
            self.show_row(entry)

    def show_row(self, guess):
        row = ""
        for letter, sign in zip(guess, signs(guess, self.secret)):
            mark = letter.upper() if sign == "=" else sign
            row += f"{COLOUR[sign]}{mark}\033[0m" if self.terminal else mark
        unused = re.sub(f"[{''.join(self.guesses)}]", " ", ALPHABET)
        self.player.sees(f"          {row}    {unused}")

    def hard_faults(self, word, guesses):
        """Return every reason that hard mode has to refuse the word."""
        faults = []
        for guess in guesses if self.hard else []:
            for place, sign in enumerate(signs(guess, self.secret)):
                if sign == "=" and word[place] != guess[place]:
                    faults.append(f"letter {place + 1} must be {guess[place].upper()}")
                if sign == "^" and guess[place] not in word:
                    faults.append(f"use the letter {guess[place].upper()}")
        return faults

    def fitting(self, guesses):
        def replies(secret):
            return [signs(guess, secret) for guess in guesses]

        return [word for word in self.source if replies(word) == replies(self.secret)]

    def hints(self, guesses):
        """Return the words that tie for the best hint after those guesses."""
        fitting = self.fitting(guesses)
        merits = {}
        for word in fitting if len(guesses) == 5 else self.source:
            if not self.hard_faults(word, guesses):
                sizes = Counter(signs(word, secret) for secret in fitting).values()
                merits[word] = len(sizes), word in fitting, -sum(n * n for n in sizes)
        return [word for word in merits if merits[word] == max(merits.values())]

    def give_hint(self):
        fitting, hints = self.fitting(self.guesses), self.hints(self.guesses)
        count = f"  Words that still fit: {len(fitting)}."
        self.player.sees_one_of([f"{count} Try: {hint}" for hint in hints])
        if hints[0] not in fitting:
            why = "but its marks will narrow those words down"
            self.player.sees(f"  It cannot be the secret, {why}.")

    def finish(self):
        won = self.secret in self.guesses
        lost = f"Secret word was:  {self.secret}"
        self.player.sees("Congratulations, you got it!" if won else lost)
        if self.review:
            self.show_review()
        if self.day:
            self.show_grid(len(self.guesses) if won else "X")

    def show_review(self):
        self.player.sees("")
        for move, guess in enumerate(self.guesses, start=1):
            before = self.guesses[: move - 1]
            old, new = len(self.fitting(before)), len(self.fitting([*before, guess]))
            line = f"{move}. {guess}  words possible: {old:4} -> {new:<4}  hint: "
            self.player.sees_one_of([line + hint for hint in self.hints(before)])

    def show_grid(self, score):
        labels = " (with help)" * self.helped + " (hard mode)" * self.hard
        self.player.sees(f"\nWordle {self.day} {score}/6{labels}")
        for guess in self.guesses:
            row = signs(guess, self.secret)
            self.player.sees(row.translate(SQUARES) if self.terminal else row)


def test_every_reply_of_wordle_follows_the_manual(screen, monkeypatch):
    monkeypatch.setattr("os.environ", {"WT_SESSION": "1"})  # Any terminal has colour.
    texts, marks = [], set()
    for player in map(Player, SEEDS):
        game = Wordle(player)
        game.play()
        monkeypatch.setattr(wordle, "SECRET_WORDS", " ".join(game.secrets))
        monkeypatch.setattr(wordle, "OTHER_WORDS", " ".join(game.words[12:]))
        monkeypatch.setattr(sys, "argv", ["wordle.py", *game.options()])
        monkeypatch.setattr(sys.stdout, "isatty", lambda game=game: game.terminal)
        texts.append(screen(wordle.main, *player.typed))
        player.compare(texts[-1].partition("Type ? for a hint.\n\n")[2])
        for move, guess in enumerate(game.guesses):
            marks |= {(move, *mark) for mark in enumerate(signs(guess, game.secret))}
    assert marks == set(itertools.product(range(6), range(5), "=^."))
    assert found(r" (.)/6", texts) == set("123456X")
    assert found(r"(\d)\. Guess:.*\nExiting", texts) == set("123456")
    assert len(found(r"(\d)\. Guess.*\n.*letter (\d) must be", texts)) == 5 * 5


# Jumble

ANAGRAMS = ["least", "slate", "stale", "steal", "lemon", "melon", "listen", "silent"]
OTHER_WORDS = ["ox", "fig", "banana", "umbrella"]
FREE = {
    "": "Type a word, then press Enter.",
    "\x1b[a": "Arrow keys do not work here. That try was free: type it again.",
}
LEFT_OUT = {
    "r2d2": "it is not a word. Use letters only.",
    "zzz": "there is nothing to jumble.",
}


def show_hint(player, word, answer):
    right = ["_"] * max(len(word), len(answer))
    wrong = list(right)
    for place, letter in enumerate(answer):
        (right if word[place : place + 1] == letter else wrong)[place] = letter
    player.sees(f"  Right and in place:  {' '.join(right)}")
    player.sees(f"  Wrong for its place: {' '.join(wrong)}")
    if len(answer) != len(word):
        player.sees(f"  The word's length is {len(word)}; yours is {len(answer)}.")


def play_round(player, words):
    """Play the last of the words. Return False if the player leaves."""
    word, chances = words[-1], 5
    near = [word[:at] + "z" + word[at + 1 :] for at in range(len(word) + 1)]
    choices = (4, [word]), (10, near), (3, [word[:-1], word[::-1]]), (3, list(FREE))
    choices += (15, ANAGRAMS + OTHER_WORDS), (1, ["?"]), (1, LEAVING)
    endings = {word: "Correct, you win! ", "?": "You gave up. "}
    player.sees("Type ? to give up and see the word.")
    while chances:
        left = "1 chance" if chances == 1 else f"{chances} chances"
        player.sees(f"\nUnscramble: {word[::-1]}    ({left} left)")
        answer = player.answers("Your answer: ", *choices)
        if answer in endings or answer in LEAVING:
            player.sees(f"{endings.get(answer, '')}The word was {word}.")
            return answer in endings
        if answer in FREE:
            player.sees(FREE[answer])
        elif answer in words and Counter(answer) == Counter(word):
            player.sees("Good word, but I have another in mind. That try was free.")
        else:
            show_hint(player, word, answer)
            chances -= 1
    player.sees(f"No chances left, so you lose. The word was {word}.")
    return True


def add_words(player, words):
    """Add to the words. Return False if the player leaves."""
    player.sees("Type new words, one or several to a line. An empty line finishes.")
    entries = [*ANAGRAMS, *OTHER_WORDS, *LEFT_OUT]
    several = [" ".join(player.rng.choices(entries, k=3)) for _ in range(3)]
    choices = (8, entries), (4, several), (6, [""]), (1, LEAVING)
    while (line := player.answers("New words: ", *choices)) not in ["", *LEAVING]:
        for word in line.split():
            if word in LEFT_OUT or word in words:
                why = LEFT_OUT.get(word, "it is already there.")
                player.sees(f"Left out {word}: {why}")
            else:
                player.sees(f"Added {word}.")
                words.append(word)
    return line == ""


def play_jumble(player, words):
    actions = {"1": play_round, "2": add_words}
    slips = ["", "3", "-1", "12", "good morning"]
    choices = (12, ["1"]), (4, ["2"]), (4, slips), (3, ["0", "0", *LEAVING])
    while True:
        player.sees(MENU)
        while (choice := player.answers("Your choice: ", *choices)) in slips:
            player.sees("That is not on the menu. Type 1, 2 or 0.")
        if choice not in actions or not actions[choice](player, words):
            break
    player.sees("Goodbye!")


def test_every_reply_of_jumble_follows_the_manual(screen, bank, monkeypatch):
    monkeypatch.setattr("random.shuffle", list.reverse)
    texts = []
    for player in map(Player, SEEDS):
        words = player.rng.sample(ANAGRAMS + OTHER_WORDS, 7)
        bank.write_text("\n".join(words))
        play_jumble(player, words)
        texts.append(screen(lambda: jumble.main(bank), *player.typed))
        player.compare(texts[-1])
        assert bank.read_text().split() == words
    for reply in "Correct", "You gave up", "The word was", "Good word", "Type a word":
        assert found(rf"\((\d) chance.*\n.*\n{reply}", texts) == set("12345")
    assert found("you lose", texts)
