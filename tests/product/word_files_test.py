"""Tables of word files, run against all three readers to keep them alike."""

import itertools
import tracemalloc
from pathlib import Path
from unittest.mock import Mock, mock_open

import pytest

import jumble
from helpers import HANGMAN, hangman, run

NAME = "word_list.txt"
BOTH = ["lemon", "mango"]
THREE = [*BOTH, "peach"]
LIMIT = 20_000_000
TEXT = "lemon\r\nmango\r\n"
ACCENTED = "lemon\ncaf\u00e9s\nmango"
ONLY = "Only {} can be played: five different letters, a to z, and no heading."
NOT_TEXT = "is not plain text. Use Save As: Plain Text, UTF-8."
NOT_UTF_8 = "is not UTF-8. Use Save As: Plain Text, UTF-8."

# Each row is a file, and the words that are played from it in silence.
SILENT = {
    "lf": ("lemon\nmango\n", BOTH),
    "crlf": (TEXT, BOTH),
    "cr, no final line end": ("lemon\rmango", BOTH),
    "mixed line ends": ("lemon\r\nmango\rpeach\n", THREE),
    "a page break and a soft return": (
        "lemon\x0cmango\u2028peach\nfig",
        [*THREE, "fig"],
    ),
    "blank lines and spaces": ("\n lemon \n\n\u00a0mango", BOTH),
    "utf-8 mark": (TEXT.encode("utf-8-sig"), BOTH),
    "two utf-8 files joined": ("\ufefflemon\n\ufeff# ghost\n\ufeffmango", BOTH),
    "capitals": ("Lemon\nMANGO", BOTH),
    "a capital later on": ("lemon\nMango", BOTH),
    "one word, with a capital": ("Lemon\n", ["lemon"]),
    "words alone": ("words\n", ["words"]),
    "words, but not first": ("lemon\nwords", ["lemon", "words"]),
    "a word twice": ("lemon\nLemon\nmango\nlemon", BOTH),
    "a heading that is in the list too": ("Lemon\nlemon\nmango", BOTH),
    "quotes and commas": ('"lemon",\n"mango"\n"peach",', THREE),
    "curly quotes": ("\u2018lemon\u2019\n\u201cmango\u201d", BOTH),
    "bullets and rules": ("=====\n- lemon\n\u2022\tmango\n* * *\n###", BOTH),
    "bullets with no space": ("-lemon\n\u2022mango\n*'peach'", THREE),
    "list numbers": ("1. lemon\n2.\tmango\n10) peach", THREE),
    "list numbers with no space": ("1.lemon\n2)mango\n(3)peach", THREE),
    "a column of numbers": ("1,lemon\n2;mango\npeach\t0.5", THREE),
    "a bullet that is a small dot or a dash": ("\u00b7lemon\n\u2013mango", BOTH),
    "any sign as a bullet, spaced": ("\u2610 lemon\n\u2192\u00a0mango", BOTH),
    "spaces inside quotes": ('" lemon "\n"mango "', BOTH),
    "a number after a comma": ("lemon,5\nmango,5", BOTH),
    "a markdown table": ("| lemon |\n|---|\n| mango | 5 |", BOTH),
    "a column that is a comment": ("lemon | #1 pick\nmango", BOTH),
    "rows with an empty column": ("lemon,\nmango,\n", BOTH),
    "comments after words": ("lemon # sour\nmango   # sweet, soft", BOTH),
    "a comment after a tab": ("lemon\t# sour\nmango", BOTH),
    "a comment after one line": ("lemon mango peach # sound fruit", THREE),
    "a comment after a comma": ("lemon, mango,  # fruit\npeach", THREE),
    "comments": ("# fruit\nlemon\n#ghost\n\t## polar bears ##\nmango", BOTH),
    "a comment in a numbered list": ('1.\tlemon\n2.\t# ghost\n"# clown"\nmango', BOTH),
    "one line of commas": ("lemon, mango, peach", THREE),
    "one line of spaces": ("lemon mango\u00a0peach\n", THREE),
    "one line of semicolons and tabs": ("lemon;mango\tpeach", THREE),
    "one line, a comment and a rule": ("# fruit\n---\nlemon, mango", BOTH),
    "one line, half of it a comment": ("lemon, # ghost, mango", ["lemon"]),
    "one line that ends in a comma": ("lemon,mango,", BOTH),
    "a sentence": ("Lemon, mango, peach", THREE),
    "a title in a sentence": ("Fruit, lemon, mango", ["fruit", *BOTH]),
    "a sentence that runs on": ("Lemon,\nmango,\npeach", THREE),
    "spaced lines that all end in a comma": ("lemon, mango,\npeach,", THREE),
    "unspaced lines that commas join": ("lemon,mango,\npeach", THREE),
    "a python list": ("['lemon', 'mango',\n 'peach']", THREE),
    "a json list": ('[\n  "lemon", "mango",\n  "peach"\n]', THREE),
    "lines in brackets": ("[lemon\nmango]", BOTH),
    "a one-word title among capitals": ("Fruit\nLemon\nMango", ["fruit", *BOTH]),
    "a capital after a number": ("1. Lemon\n2. mango", BOTH),
    "two capitals": ("Lemon\nmango\nPeach", THREE),
    "groups of capitals": ("Lemon\n\nMango\nPeach", THREE),
    "a capital in a double-spaced list": ("lemon\n\nMango\n\npeach", THREE),
    "a capital below a comment": ("lemon\n\n # more\nMango\npeach", THREE),
    "a capital above a comment": ("lemon\n\nMango\n# old, ripe\npeach", THREE),
    "groups with no headings": ("lemon\n\nmango\npeach", THREE),
    "a group that starts with a number": ("lemon\n\n1. Mango\n2. peach", THREE),
    "a group's heading that is in the list too": ("lemon\n\nMango\nmango", BOTH),
    "a dotted capital i": ("KED\u0130M\nKEDI\u0307M", ["kedim"]),
    "a very long line": ("1 " * 99_999 + "lemon\nmango", BOTH),
    "composed": (ACCENTED, ACCENTED.split()),
    "decomposed": ("lemon\ncafe\u0301s\nmango", ACCENTED.split()),
    "mostly decomposed": (
        "lemon\ncafe\u0301s\ncre\u0302pe",
        ["lemon", "caf\u00e9s", "cr\u00eape"],
    ),
    "baltic": ("lemon\n\u017eaidimas", ["lemon", "\u017eaidimas"]),
    "at the limit": (lambda path: path.write_bytes(b"lemon\nmango".ljust(LIMIT)), BOTH),
}
# Each file plays lemon and mango. Its note quotes these entries, and counts them.
NOTED = {
    "a title": ("Week 7 Spelling Words\n\nlemon\nmango", ["Week 7 Spelling Words"]),
    "a long title": (f"{'fruit ' * 99}\nlemon\nmango", ["fruit " * 5]),
    "a label": ("Fruit:\nlemon\nmango", ["Fruit:"]),
    "a section": ("lemon\n[fruit]\nmango", ["[fruit]"]),
    "a phrase": ("lemon\npolar bears\nmango", ["polar bears"]),
    "a phrase with a word of the list": ("lemon\nlemon tart\nmango", ["lemon tart"]),
    "a phrase in one line": ("lemon, polar bears, mango", ["polar bears"]),
    "a clue": ("lemon\npeach,a soft fruit\nmango", ["peach,a soft fruit"]),
    "as many others as words": ("lemon\nISO9\nill-fed\nmango", ["ISO9", "ill-fed"]),
    "one label, many times": ("Fruit:\nlemon\nFruit:\nmango\nFruit:", ["Fruit:"] * 3),
    "a number that is no list's": ("lemon\n3D\nmango\n2nd", ["3D", "2nd"]),
    "an apostrophe": ("lemon it's mango", ["it's"]),
    "a star": ("lemon\ngrape *\nmango", ["grape *"]),
    "a star in a word": ("lemon\na*b\nmango", ["a*b"]),
    "a # with no space before it": ("lemon\nC# code\nmango", ["C# code"]),
    "a # with no space after it": ("lemon\nGroup #2\nmango", ["Group #2"]),
    "vowels as marks": ("lemon\n\u092a\u093e\u0928\nmango", ["\u092a\u093e\u0928"]),
    "word": ("word\nlemon\nmango", ["word"]),
    "words among capitals": ("\n1\nWords\nLemon\nMango", ["Words"]),
    "words in one line": ("Words, lemon, mango", ["Words"]),
    "the only capital": ("Fruit\n\nlemon\nmango", ["Fruit"]),
    "the only capital, in rows": ("Fruit,\nlemon,\nmango,", ["Fruit,"]),
    "a numbered heading": ("Topic 7\nlemon\nmango", ["Topic 7"]),
    "a number, above capitals": ("Week 7\nLemon\nMango", ["Week 7"]),
    "a colon, above capitals": ("Easy :\nLEMON\nMANGO", ["Easy :"]),
    "a line to write on": ("Name ____\nLemon\nMango", ["Name ____"]),
    "a heading above numbers": ("Fruit\n1. Lemon\n2. Mango", ["Fruit"]),
    "a heading below a title": ("Term 2\n\nWords\nlemon\nmango", ["Term 2", "Words"]),
    "a heading above each group": ("Fruit\nlemon\n\nBonus\nmango", ["Fruit", "Bonus"]),
    "a group with bullets": ("- lemon\n \nBonus # hard\n- mango", ["Bonus"]),
    "a capital above a phrase": ("lemon\n\nMango\nice cream", ["ice cream"]),
}
# Each file is refused as mostly not words, quoting this entry.
TABLES = {
    "two columns": ("lemon,tangy\nmango,sweet", "lemon,tangy"),
    "tabs": ("lemon\ttangy\t\nmango\tsweet\t\n", "lemon,tangy"),
    "clues": ("lemon,a sour fruit\nmango,a sweet one", "lemon,a sour fruit"),
    "labels": ("Fruit: lemon\nFruit: mango", "Fruit: lemon"),
    "several to a line": ("lemon mango\npeach grape", "lemon mango"),
    "lines that no comma joins": ("lemon, mango\npeach, grape", "lemon, mango"),
    "one more than the words": ("lemon\nit's\npolar bears", "it's"),
    "a title above one line": ("Fruit\nlemon, mango, peach", "Fruit"),
    "rows that end in a comma": ("lemon,sour,\nmango,sweet,\n", "lemon,sour,"),
    "a number after a space": ("lemon 5\nmango 5", "lemon 5"),
    "no plain word": ("123 well-known\n", "well-known"),
}
# Each file is refused for this cause.
REFUSED = {
    "over the limit": (lambda path: path.write_text("lemon".ljust(LIMIT + 1)), "20 MB"),
    "missing": (lambda path: None, "cannot be read"),
    "folder": (Path.mkdir, "cannot be read"),
    "empty": ("", "has no words"),
    "only comments and numbers": ("# lemon\n123\n", "has no words"),
    "docx": (b"PK\x03\x04 lemon mango", NOT_TEXT),
    "doc": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0 lemon", NOT_UTF_8),
    "rtf": ("{\\rtf1\\ansi lemon mango }", NOT_TEXT),
    "pdf": ("%PDF-1.4 lemon", NOT_TEXT),
    "utf-16-le": (f"\ufeff{TEXT}".encode("utf-16-le"), NOT_UTF_8),
    "utf-16-be": (f"\ufeff{TEXT}".encode("utf-16-be"), NOT_UTF_8),
    "utf-16 without a mark": (TEXT.encode("utf-16-le"), NOT_TEXT),
    "utf-16 cut short": (TEXT.encode("utf-16")[:-1], NOT_UTF_8),
    "utf-32": (TEXT.encode("utf-32"), NOT_UTF_8),
    "windows-1252": (ACCENTED.encode("cp1252"), NOT_UTF_8),
    "windows quotes and spaces": (b"\x93lemon\x94\xa0mango", NOT_UTF_8),
    "baltic": ("lemon\n\u017eaidimas".encode("cp1257"), NOT_UTF_8),
    "mac": ("lemon\ndon\u2019t".encode("mac-roman"), NOT_UTF_8),
    "no known encoding": (b"lemon \x81\x8d", NOT_UTF_8),
}


def each(table, names):
    return pytest.mark.parametrize(names, table.values(), ids=list(table))


def write(content):
    if callable(content):
        content(Path(NAME))
    else:
        data = content.encode() if isinstance(content, str) else content
        Path(NAME).write_bytes(data)


@pytest.fixture(params=["hangman", "wordle", "jumble"])
def game(request):
    return request.param


@pytest.fixture
def start(game, tmp_path, typing, picks, wordle_game, capsys, monkeypatch):
    """Start the game on the file; return the words it picks from, and its complaint."""
    monkeypatch.setattr(hangman, "__file__", str(tmp_path / "hangman.py"))

    def words_and_complaint():
        typing()
        if game == "wordle":
            Path("guessWords.txt").write_text("fakes")
            err = wordle_game(NAME, "", "").err
        elif game == "jumble":
            typing("1")
            jumble.main(NAME)
            err = capsys.readouterr().err
        else:
            try:
                hangman.main()
                err = capsys.readouterr().err
            except SystemExit as refusal:
                err = f"{refusal.code}\n"
        return picks[0] if picks else [], err

    return words_and_complaint


@each(SILENT, ("content", "words"))
def test_a_list_in_any_usual_form_is_played_in_silence(game, start, content, words):
    write(content)
    five = [word for word in words if word.isascii() and len(word) == 5]
    if game == "wordle" and five != words:
        assert start() == (five, f"{NAME}: {ONLY.format(len(five))}\n")
    else:
        assert start() == (words, "")


@each(NOTED, ("content", "entries"))
def test_what_is_no_word_is_left_out_with_one_note(game, start, content, entries):
    write(content)
    quoted = ", ".join(map(repr, entries))
    if game == "hangman":  # Its marker would count a star.
        quoted = quoted.replace("*", "?")
    note = f"left out as a title or non-word: {quoted} ({len(entries)} in all)"
    assert start() == (
        BOTH,
        f"{NAME}: {ONLY.format(2) if game == 'wordle' else note}\n",
    )


def test_a_note_quotes_the_first_four_entries_and_counts_them_all(game, start):
    write("Week 7\nFruit\nlemon\nice cream\nmango\npeach\n\nBonus\ngrape\nit's\nbread")
    played, err = start()
    assert played == [*THREE, "grape", "bread"]
    quoted = "'Week 7', 'Fruit', 'ice cream', 'Bonus' (5 in all)"
    assert err.endswith(f": {ONLY.format(5) if game == 'wordle' else quoted}\n")


@each(TABLES, ("content", "first"))
def test_a_list_that_is_mostly_not_words_is_refused(game, start, content, first):
    write(content)
    played, err = start()
    assert (played, err.count("\n")) == ([], 1)
    assert err.startswith(f"{NAME} is mostly ")
    assert ". Put one word, all letters, on a line, and # before a title." in err
    assert (repr(first) in err) == (game != "wordle")


@each(REFUSED, ("content", "cause"))
def test_an_unusable_file_is_refused_with_its_cause(start, content, cause):
    write(content)
    played, err = start()
    assert (played, err.count("\n")) == ([], 1)
    assert err.startswith(NAME)
    assert cause in err


def test_only_jumble_keeps_quiet_about_a_line_whose_words_it_plays(game, start):
    write("lemon, mango\nlemon\nmango")
    played, err = start()
    assert (played, err == "") == (BOTH, game == "jumble")


def test_only_jumble_counts_no_such_line_against_a_list(game, start):
    write("lemon, mango\nmango, lemon\nlemon mango\nlemon\nmango")
    assert start()[0] == (BOTH if game == "jumble" else [])


def test_jumble_cuts_up_only_the_entries_that_it_does_not_play(monkeypatch):
    write("lemon\n2. Mango\nice cream")
    spy = Mock(wraps=jumble.jumble.all_played)
    monkeypatch.setattr(jumble.jumble, "all_played", spy)
    jumble.select_word(NAME)
    assert [arguments[0] for arguments, _ in spy.call_args_list] == ["ice cream"]


def test_every_word_of_a_long_list_is_offered_to_the_pick_once(start):
    words = list(map("".join, itertools.permutations("abcdefghijk", 5)))
    Path(NAME).write_text("\n".join(words))
    assert start() == (words, "")


@pytest.fixture
def memory():
    """Return a way to get the bytes in use now, and the most used so far."""
    tracemalloc.start()
    yield tracemalloc.get_traced_memory
    tracemalloc.stop()


@pytest.mark.parametrize("gap", [",", "\n"])
def test_memory_stays_at_a_rate_that_fits_20_mb_into_1_gib(start, memory, gap):
    # Reading any file takes a buffer of LIMIT bytes, so a far smaller one would fail.
    Path(NAME).write_text(f"ab{gap}" * 150_000 + "lemon")
    assert "lemon" in start()[0]
    assert memory()[1] / 450_000 < 2**30 / LIMIT


def test_jumbles_menu_holds_no_words(memory, monkeypatch):
    Path(NAME).write_text("\n".join(map("".join, itertools.permutations("abcdefgh"))))
    in_use = []

    def player():
        in_use.append(memory()[0])
        yield "0"

    monkeypatch.setattr("builtins.input", Mock(side_effect=player()))
    jumble.main(NAME)
    assert in_use[0] < 1_000_000  # The words take 2.5 MB.


def test_an_unreadable_file_is_refused(start, monkeypatch):
    denied = PermissionError(13, "Permission denied", NAME)  # No real file stops root.
    monkeypatch.setattr("builtins.open", Mock(side_effect=denied))
    played, err = start()
    assert played == []
    assert err.startswith(f"{NAME} cannot be read (Permission denied).")


def test_text_can_stand_in_for_the_file(start, monkeypatch):
    monkeypatch.setattr("builtins.open", mock_open(read_data=TEXT))
    assert start() == (BOTH, "")


def test_an_empty_list_ends_hangman_with_status_1_and_says_how_to_mend_it():
    Path(NAME).touch()
    refusal = f"{NAME} has no words. Add some, one to a line.\n"
    assert run(HANGMAN, cwd=".") == (1, "", refusal)
