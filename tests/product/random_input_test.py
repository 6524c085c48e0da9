"""Seeded random typing and random file bytes: no game crashes, hangs or loses data."""

import contextlib
import os
import random
import re
import sys
from pathlib import Path

import pytest

import helpers
import wordle
from helpers import hangman
from jumble import jumble

SEEDS = range(int(os.environ.get("SEEDS", "300")))
ODD = "[]:=\u2019*{}%\\\"',;.|_-\0\t\x1b\x7f\x85\xa0\xb2\xdf\xe9"
ODD += "\u0130\u0301\u03a3\u2028\u4e2d\ufeff\U0001f600"
LINES = ["", " ", "0", "1", "1", "2", "s", "?", "lemon", "fakes", "melon", "you lose"]
WORDS = ["lemon", "Melon", "fakes", "caf\xe9", "words", "1.", "#"]
GAPS = ["\n", "\n", "\n\n", "\r\n", "\r", " ", ",", ",\n"]
ENCODINGS = [*["utf-8", "utf-8-sig"] * 4, "utf-16", "utf-16-be", "cp1252"]


def random_lines(rng):
    def line():
        noise = "".join(rng.choices(ODD + "abcdeflmno", k=rng.choice([1, 1, 5, 40])))
        return rng.choice([noise, rng.choice("aceflmnoz"), rng.choice(LINES)])

    return [line() for _ in range(rng.randrange(40))]


def random_bytes(rng):
    gaps = rng.sample(GAPS, rng.randint(1, 3))
    pieces = rng.choices(WORDS * 20 + list(ODD), k=rng.randrange(10))
    chunks = [piece + rng.choice(gaps) for piece in pieces]
    data = bytearray("".join(chunks).encode(rng.choice(ENCODINGS), "ignore"))
    for _ in range(rng.choice([0, 0, 0, 1, 30])):
        data.insert(rng.randint(0, len(data)), rng.randrange(256))
    return bytes(data)


def cases(name):
    """Yield typed lines for each seed, after writing its bytes to the named file."""
    for seed in SEEDS:
        random.seed(seed)
        rng = random.Random(seed)  # Its own, as some tests patch random.choice.
        Path(name).write_bytes(random_bytes(rng))
        yield random_lines(rng)


@pytest.fixture
def offered(typing, picks):
    """Start a game, type the lines, and return the words that it picked from."""

    def words(start, *lines):
        picks.clear()
        typing(*lines)
        with contextlib.suppress(SystemExit):
            start()
        return picks[0] if picks else []

    return words


def test_hangman_keeps_the_mask_rule_on_every_screen(typing, capsys):
    played = 0
    for lines in cases("word_list.txt"):
        typing(*lines)
        try:
            hangman.main()
        except SystemExit as refusal:
            assert refusal.code.startswith("word_list.txt ")
            continue
        played += 1
        out, err = capsys.readouterr()
        *screens, ending = out.split(helpers.PROMPT)
        word = re.search("The word was: (.+)", ending)[1]
        assert screens[0].count("*") == len(word)
        for screen in screens:
            mask = screen.rstrip()[-len(word) :]
            assert all(shown in (letter, "*") for shown, letter in zip(mask, word))
            assert screen.count("*") == mask.count("*") > 0
            assert not re.search("you (win|lose)", screen.lower())
        assert len(re.findall("congratulations you win|you lose", ending.lower())) == 1
        assert "*" not in ending + err
    assert played > len(SEEDS) / 3


def test_wordle_always_ends_with_done(typing, capsys, monkeypatch):
    monkeypatch.setattr(wordle, "SECRET_WORDS", "lemon fakes")
    monkeypatch.setattr(wordle, "OTHER_WORDS", "melon")
    for lines in cases("secretWords.txt"):
        options = random.choice([[], ["--hard", "--review"], ["--daily", "2027-01-01"]])
        monkeypatch.setattr(sys, "argv", ["wordle.py", *options])
        typing(*random.choice([[], ["", "", ""]]), *lines)
        wordle.main()
        out = capsys.readouterr().out
        assert out.isascii()
        assert out.endswith("\nDone\n")
        assert all(len(row) == 45 for row in re.findall(r"Guess: ( {10}\S.*)", out))


def test_jumble_always_says_goodbye(bank, typing, capsys):
    for lines in cases(bank):
        old = bank.read_bytes()
        typing(random.choice("12"), *lines)
        jumble.main(str(bank))
        assert capsys.readouterr().out.endswith("Goodbye!\n")
        assert bank.read_bytes().startswith(old)


def test_a_wordbank_reads_back_as_old_words_plus_new(bank, offered, typing, capsys):
    for lines in cases(bank):
        old = offered(lambda: jumble.main(bank), "1")
        typing(*filter(str.strip, lines))
        with contextlib.suppress(EOFError, jumble.WordbankError):
            jumble.add_word(bank)
        new = re.findall(r"Added (.+)\.", capsys.readouterr().out)
        assert sorted(offered(lambda: jumble.main(bank), "1")) == sorted(old + new)


def only_jumble_takes(played):
    """Return whether hangman finds those words too, but counts a line of them out."""
    words, left_out = hangman.find_words(hangman.clean(hangman.read_word_list()))
    return words == played and any(jumble.all_played(line, words) for line in left_out)


def test_the_readers_agree(offered):
    Path("guessWords.txt").write_text("fakes")
    lists = 0
    for _ in cases("word_list.txt"):
        words = offered(hangman.main)
        lists += bool(words)
        jumbles = offered(lambda: jumble.main("word_list.txt"), "1")
        assert jumbles == words or (not words and only_jumble_takes(jumbles))
        playable = [w for w in words if w.isascii() and len(w) == len(set(w)) == 5]
        assert offered(wordle.main, "word_list.txt", "", "") == playable
    assert lists > len(SEEDS) / 3
