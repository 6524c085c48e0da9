"""The two promises: every stored wordbank, and what the manual names."""

import inspect
import random
import re
from pathlib import Path

import pytest

import jumble
import old_formats
import wordle
from helpers import HANGMAN, JUMBLE, MISSES, ROOT, WORDLE, run
from tools import upgrade_wordbank

MENU = "\nJumble\n  1. Play\n  2. Add words to the wordbank\n  0. Exit\nYour choice: "

# The text before add_word added "mango" and "caf\u00e9", and what it appended.
LAYOUTS = [
    ("", "mango\ncaf\u00e9\n"),
    ("lemon\n", "mango\ncaf\u00e9\n"),
    ("lemon", "\nmango\ncaf\u00e9\n"),
    ("lemon\r\n", "mango\r\ncaf\u00e9\r\n"),
    ("lemon\rfig", "\rmango\rcaf\u00e9\r"),
    ("lemon fig", " mango caf\u00e9 "),
    ("lemon fig\r\n", "mango caf\u00e9 "),
    ('"lemon";"fig",\u201cp\u00e2t\u00e9\u201d', " mango caf\u00e9 "),
    ("My words\n1. Lemon\n2. fig\nit's\n", "mango\ncaf\u00e9\n"),
    ("lemon fig", "\nmango\ncaf\u00e9\n"),
    ("Lemon\n", "mango\ncaf\u00e9\n"),
    ("words\nlemon\n", "mango\ncaf\u00e9\n"),
]
ENCODINGS = [
    ("", "utf-8"),
    ("", "cp1252"),
    ("\ufeff", "utf-8"),
    ("\ufeff", "utf-16-le"),
    ("\ufeff", "utf-16-be"),
]
UPGRADE = ROOT / "tools/upgrade_wordbank.py"
# What a random wordbank is made of: its words, and what stands before and after each.
WORDS = ["lemon", "Mango", "FIG", "words", "Word"]
WORDS += ["cafe\u0301", "KED\u0130", "\u039f\u03a3", "\u2102at"]
BEFORE = [*"-*\u2022\u00b7\u2013'\"\u2018\u201c\ufeff[(#|.) \t3", "1.", "2)", "\u00bd."]
AFTER = [*"'\"\u2019\u201d],;.|:", " 7", " :", ",5", " # ", *[""] * 20]
GAPS = ["\n", "\n\n", "\r\n", "\r", " ", ",", ", ", ",\n", "\t"]


def says_in_order(screen, *texts):
    return re.search(".*".join(map(re.escape, texts)), screen, re.DOTALL)


def upgrade(bank):
    """Run the upgrade, and check that the old bytes are still in the folder."""
    stored = bank.read_bytes()
    status, _, err = run(UPGRADE, bank, cwd=".")
    assert (status, err) == (0, "")
    assert stored in [file.read_bytes() for file in bank.parent.iterdir()]


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
@pytest.mark.parametrize(("before", "added"), LAYOUTS)
def test_wordbank_format_1_comes_across_whole_and_grows(
    bank, picks, typing, capsys, before, added, mark, encoding
):
    words = re.findall("my|words|lemon|fig|p.t.|mango|caf.", (before + added).lower())
    bank.write_bytes((mark + before + added).encode(encoding))
    typing("1")
    jumble.main(str(bank))
    assert picks == [words] or capsys.readouterr().err.startswith(str(bank))
    picks.clear()
    upgrade(bank)
    stored = bank.read_bytes()
    typing("1", "?", "2", "cr\u00eape", "", "1")
    jumble.main(str(bank))
    assert picks == [words, [*words, "cr\u00eape"]]
    assert capsys.readouterr().err == ""
    assert bank.read_bytes().startswith(stored)


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        (b"lemon\nfig\ncaf\xc3\xa9\n", ["lemon", "fig", "caf\u00e9"]),
        (b"\xef\xbb\xbf# fruit\r\nlemon\r\nfig\n", ["lemon", "fig"]),
        (b"lemon, fig\nfig\nlemon\nplum\n", ["fig", "lemon", "plum"]),
        (b"Lemon\nlemon\nfig\n", ["lemon", "fig"]),
        (b"words\nwords\nfig\n", ["words", "fig"]),
    ],
)
def test_a_usual_wordbank_of_format_2_or_3_opens_whole(
    bank, picks, typing, capsys, stored, words
):
    bank.write_bytes(stored)
    typing("1")
    jumble.main(str(bank))
    assert (picks, capsys.readouterr().err) == ([words], "")


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        (b"\xef\xbb\xbflemon\n\xef\xbb\xbffig\n", ["lemon", "fig"]),
        (b"\xef\xbb\xbf%PDF\nfig\n", ["fig"]),
        ("\ufeff%PDF\nfig\n".encode("utf-16-le"), ["fig"]),
        ("\ufeff{\\rtf\nfig\n".encode("utf-16-be"), ["fig"]),
        (b"\xef\xbbx\nfig\n", ["fig"]),
        (b"\xffes\nfig\n", ["\u00ffes", "fig"]),
        (b"lemon\x0cfig\x1cplum\xc2\x85kiwi", ["lemon", "fig", "plum", "kiwi"]),
        ("\u039f\u0394\u039f\u03a3,fig".encode(), ["\u03bf\u03b4\u03bf\u03c2", "fig"]),
        ("o\u02bcclock\nword\nx\n".encode(), ["o\u02bcclock", "word", "x"]),
        (b"word words", ["word", "words"]),
        (b"words", ["words"]),
        (b"# ghost\nfig,a soft fruit\n", ["ghost", "fig", "a", "soft", "fruit"]),
        ("1.lemon\n-fig\n\u2022mango\n".encode(), ["lemon", "fig", "mango"]),
        (b"fig\nexample.com\n2nd\nwell-known\n", ["fig"]),
        (b"lemon 5\nfig 5\n", ["lemon", "fig"]),
        (b"lemon,fig,\nplum,yam,\n", ["lemon", "fig", "plum", "yam"]),
        (b"Kiwi\nlemon\n\nPlum\nfig\n", ["kiwi", "lemon", "plum", "fig"]),
    ],
)
def test_an_unusual_older_wordbank_comes_across_whole(bank, picks, stored, words):
    bank.write_bytes(stored)
    upgrade(bank)
    jumble.select_word(bank)
    assert picks == [words]


def random_wordbank(rng):
    gaps = rng.sample(GAPS, rng.randint(1, 2))
    text = ""
    for word in rng.sample(WORDS, rng.randint(1, 5)):
        text += "".join(rng.choices(BEFORE, k=rng.randrange(3)))
        text += word + rng.choice(AFTER) + rng.choice(gaps)
    return text


def test_the_upgrade_keeps_every_word_that_any_format_plays(bank):
    upgraded = 0
    for seed in range(1000):
        text = random_wordbank(random.Random(seed))
        bank.write_bytes(text.encode())
        words = old_formats.format_1(text) | old_formats.format_2(text)
        words.update(jumble.jumble.peek(bank)[0])
        if words:
            upgrade_wordbank.upgrade(bank)
            played, left_out = jumble.jumble.load_wordbank(bank)
            assert (words - set(played), left_out) == (set(), ""), text
            Path("bank-old-1.txt").unlink(missing_ok=True)
            upgraded += 1
    assert upgraded > 900


def test_the_upgrade_takes_the_largest_file_that_format_2_did(bank):
    bank.write_bytes("lemon\r\nfig".ljust(20_000_001).encode("utf-8-sig"))
    upgrade(bank)
    assert bank.read_bytes() == b"lemon\nfig\n"


def test_the_six_functions_take_the_same_arguments_and_give_the_same_results(
    bank, typing
):
    typing("2", "fig", "", "lemon")
    assert jumble.select_word(filepath=bank) == "lemon"
    assert jumble.jumble_word(word="ab") == "ba"
    assert jumble.check_answer(word="lemon", answer=" LEMON ") is True
    assert jumble.check_answer("lemon", "melon") is False
    assert jumble.get_user_command() == 2
    assert jumble.add_word(filepath="new.txt") is None
    assert jumble.play(filepath=bank) is None
    default = inspect.signature(jumble.play).parameters["filepath"].default
    assert Path(default) == JUMBLE / "wordbank.txt"


def test_a_check_takes_a_path_its_three_options_and_more_checks():
    more = ["tests/select_word_test.py", "jumble/jumble.py", "-k", "task", "-v", "-x"]
    status, out, _ = run("tests/jumble_word_test.py", *more, cwd=ROOT)
    assert status == 0
    assert " 4 passed in " in out


def test_jumbles_prompts(bank):
    bank.write_text("ab")
    typed = "9\n1\nb\nab\n1\n1\n2\n3\n4\n5\n2\nfig\n\n0\n"
    status, out, _ = run(JUMBLE, bank, cwd=".", typed=typed)
    assert status == 0
    assert out.startswith(f"{MENU}That is not on the menu. Type 1, 2 or 0.\n")
    assert says_in_order(
        out,
        "\nUnscramble: ba    (5 chances left)\nYour answer: "
        "  Right and in place:  _ _\n  Wrong for its place: b _\n",
        f"Your answer: Correct, you win! The word was ab.\n{MENU}",
        "(1 chance left)\nYour answer: ",
        f"No chances left, so you lose. The word was ab.\n{MENU}",
        f"\nNew words: Added fig.\nNew words: {MENU}Goodbye!\n",
    )


@pytest.mark.parametrize(
    ("typed", "ending"),
    [("zox", "Congratulations you win!"), ("zozzzzzz", "Sorry, you lose.")],
)
def test_hangmans_prompts(typed, ending):
    Path("word_list.txt").write_text("ox")
    status, out, _ = run(HANGMAN, cwd=".", typed="\n".join(typed))
    assert status == 0
    assert says_in_order(
        out,
        "\n7 lives left. Missed: none\n**\nPlease enter your next guess: ",
        "\n6 lives left. Missed: z\no*\nPlease enter your next guess: ",
    )
    assert out.endswith(f"\nThe word was: ox\n{ending}\n")


def test_wordles_prompts():
    Path("secretWords.txt").write_text("fakes")
    typed = "\n".join(["", "", "", "s", "?", "abcde", *MISSES])
    status, out, _ = run(WORDLE, cwd=".", typed=typed)
    assert status == 0
    assert out.startswith(
        "Wordle: find the secret word in six guesses. No word repeats a letter.\n"
        "Under each guess, a CAPITAL is in the right place, ^ belongs elsewhere,\n"
        "and . is not in the word. The letters you have not tried are on the right.\n"
        "Type x to exit, or s to show the secret.\nType ? for a hint.\n\nFile"
    )
    assert says_in_order(
        out,
        "\nFile of secret words (Enter for secretWords.txt): "
        "There are 1 words in secretWords.txt\n"
        "File of guess words (Enter for the built-in words): "
        "Type a secret word, or press Enter for a random one: "
        "1. Guess:   Secret: fakes\n"
        "1. Guess:   Words that still fit: 1. Try: fakes\n"
        "1. Guess:                  Not a valid word.  Retry.\n"
        "1. Guess:           F^...    abc   gh jklmnopqrs uvwxyz\n",
        "\n6. Guess: ",
    )
    assert out.endswith("\nSecret word was:  fakes\nDone\n")


@pytest.mark.parametrize(
    ("day", "word"),
    [
        ("1970-01-01", "rabid"),
        ("2026-12-25", "fancy"),
        ("2027-01-01", "touch"),
        ("2028-02-29", "motel"),
        ("2099-12-31", "group"),
    ],
)
def test_each_date_keeps_its_daily_word(day, word):
    out = run(WORDLE, "--hard", "--review", "--daily", day, cwd=".", typed=word)[1]
    assert f"\n1. {word}  words possible:  840 -> 1     hint: " in out
    assert out.endswith(f"\n\nWordle {day} 1/6 (hard mode)\n=====\nDone\n")
    out = run(WORDLE, f"--daily={day}", cwd=".", typed=word)[1]
    assert out.endswith(f"\n\nWordle {day} 1/6\n=====\nDone\n")


@pytest.mark.parametrize(
    ("count", "word"), [(3, "abide"), (10, "adore"), (50, "alien"), (200, "crane")]
)
def test_best_guess_gives_the_released_words(count, word):
    secrets = wordle.SECRET_WORDS.split()
    assert wordle.best_guess(candidates=secrets[:count], allowed=secrets) == word
