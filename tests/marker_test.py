"""Check a hangman script against the assignment, and as the course's marker plays it.

    python marker_test.py [PATH]

With no path it takes the *_Hangman.py beside this file or one folder up. The exit
status is 0 if every rule held, and 1 if not. It needs no other file, nor pytest.
"""

import io
import os
import random
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from pathlib import Path

PROMPT = "Please enter your next guess: "
WIN, LOSS = "congratulations you win", "you lose"
WORD = "banana"
MISSES = "zqxjkvwyfghm"
PICK_FROM = ["lemon", "banana", "avocado", "cucumber"]  # Their lengths tell them apart.
PICKS = 200

RULES = {
    "error": "Run without an error",
    "stuck": "Make every loop end, or ask for a guess",
    "slow": "Reach each prompt within a second, with no pauses",
    "path": "Load the words with open('word_list.txt'), with no folder in the name",
    "prompt": f"Ask with exactly {PROMPT!r}, including the last space",
    "menu": "Stop only at the prompt for a guess: no menu, name or closing question",
    "mask": "Print the starred word last before each prompt, with no spaces or colour",
    "length": "Show one star for each letter of the file's word, none for its line end",
    "stars": "Print no stars before a prompt but those in the word, and those once",
    "uncover": "Uncover every copy of each letter guessed, and nothing else",
    "early": f"Print {WIN!r} or {LOSS!r} only when the game is over",
    "finish": "End the game when the word is complete, and not before",
    "win": f"On a win print {WIN!r}, with no comma, and not {LOSS!r}",
    "lives": "End the game at exactly the seventh wrong guess",
    "loss": f"On a loss print {LOSS!r}, and not {WIN!r}",
    "repeat": "Take a life for a repeated wrong letter too, or the marker never ends",
    "pick": "Pick from word_list.txt so that each word is as likely as the next",
    "index": "Keep the random index inside the list: from 0 to its length minus 1",
    "blank": "Pick only whole words of word_list.txt, never an empty line",
}


def test_every_rule_holds():
    import pytest

    scripts = find_scripts()
    assert scripts, "Put your *_Hangman.py beside this file, or one folder up."
    for script in scripts:
        if broken := broken_rules(script):
            pytest.fail(report(script, broken), pytrace=False)


def broken_rules(script):
    """Return the name of each rule that the script breaks, with what was seen."""
    broken = {}
    one_word = [WORD] * 100  # As many lines as the course's list has.
    for guesses in "aznb", MISSES[:6] + "ban", "a" + MISSES:
        (game,) = play(script, one_word, guesses)
        for rule, seen in [*game.faults, *judge(game, guesses)]:
            broken.setdefault(rule, seen)
        if "stuck" in broken:
            break
    # The other rules can be judged only once the script can lose a game.
    if game.finished and "lives" not in broken:
        (repeats,) = play(script, one_word, "z" * 7)
        if len(repeats.screens) > 7:
            broken["repeat"] = repeats.screens[7]
    if game.finished and game.first_screen().count("*") == len(WORD):
        for rule, seen in judge_picks(play(script, PICK_FROM, MISSES, PICKS)):
            broken.setdefault(rule, seen)
    return broken


def judge(game, guesses):
    """Yield each rule that this game of WORD broke, with what was printed."""
    turns = 0
    while "*" in starred(guesses[:turns]) and len(set(guesses[:turns]) - set(WORD)) < 7:
        turns += 1
    for turn, screen in enumerate(game.screens[:turns]):
        for rule in judge_screen(screen, starred(guesses[:turn])):
            yield rule, screen
    won, ending = "*" not in starred(guesses[:turns]), game.ending.lower()
    if len(game.screens) > turns:
        yield "finish" if won else "lives", game.screens[turns]
    elif not game.finished:
        return
    elif len(game.screens) < turns:
        missed = len(set(guesses[: len(game.screens)]) - set(WORD))
        yield "lives" if missed > 1 or LOSS in ending else "finish", game.ending
    elif (WIN in ending, LOSS in ending) != (won, not won):
        yield "win" if won else "loss", game.ending


def judge_screen(screen, mask):
    """Yield each rule broken by what was printed up to a guess."""
    if WIN in screen.lower() or LOSS in screen.lower():
        yield "early"
    if PROMPT not in screen:
        yield "prompt"
    # Where the prompt is wrong, take the last line for it.
    before = re.split(r"(?i)please enter your next guess", screen)[0]
    if before == screen:
        before = screen.rstrip().rpartition("\n")[0]
    shown = re.search(r"[a-z*]*\Z", before.rstrip())[0]
    is_the_word = len(shown) > 1 and set(shown) <= {*WORD, "*"}
    if is_the_word and shown != mask:
        yield "uncover" if len(shown) == len(mask) else "length"
    elif not shown.endswith(mask):
        yield "mask"
    elif screen.count("*") > mask.count("*"):
        yield "stars"


def judge_picks(games):
    """Yield each rule that these games of PICK_FROM broke, with what was seen."""
    lengths = [len(word) for word in PICK_FROM]
    picked = []
    for game in games:
        yield from game.faults
        picked.append(game.first_screen().count("*"))
        if picked[-1] not in lengths and (game.screens or game.finished):
            yield "blank", game.first_screen()
    counts = {word: picked.count(len(word)) for word in PICK_FROM}
    if len(picked) == PICKS and min(counts.values()) < PICKS / len(PICK_FROM) / 3:
        yield "pick", f"In {PICKS} games, the first stars matched these words: {counts}"


def starred(guesses):
    return "".join(letter if letter in guesses else "*" for letter in WORD)


def report(script, broken):
    """Return a sentence for each broken rule, with the last lines that show it."""
    text = f"{script.name}: {'fix these' if broken else 'every rule held'}."
    for rule, seen in broken.items():
        lines = seen.replace("\x1b", "\\x1b").strip("\n").splitlines()[-8:]
        text += f"\n\n{RULES[rule]}."
        text += "".join(f"\n    | {line[:200]}" for line in lines or ["(no output)"])
    text += "\n\nThen run this again, as one fault can hide another." if broken else ""
    return text.encode("ascii", "backslashreplace").decode()


# The rest runs the script in a process of its own, and talks to it through pipes.

PATIENCE = 20  # Seconds before a game counts as stuck; not a speed test.
MOST_TEXT = 50_000  # Characters between two prompts; more means an endless loop.


class Game:
    def __init__(self):
        self.screens = []  # What was printed up to each guess.
        self.ending = ""  # What was printed after the last one.
        self.faults = []  # Rules that were seen to break on the way.
        self.finished = False

    def first_screen(self):
        return self.screens[0] if self.screens else self.ending


def play(script, words, guesses, count=1):
    """Return up to that many games, played on a copy of the script in a new folder."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "word_list.txt").write_text("\n".join(words) + "\n")
        copy = Path(folder, script.name)
        copy.write_bytes(script.read_bytes())
        with subprocess.Popen(
            [sys.executable, os.path.abspath(__file__), "--host", str(copy)],
            cwd=folder,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", "PYTHONWARNINGS": "ignore"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as child:
            games = []
            for _ in range(count):
                watchdog = threading.Timer(PATIENCE, child.kill)
                watchdog.start()
                try:
                    games.append(play_one(child, guesses))
                finally:
                    watchdog.cancel()
                if not games[-1].finished:
                    break
            child.kill()
    return games


def play_one(child, guesses):
    """Type the guesses at their prompts, until the game ends or they run out."""
    game, text, line = Game(), "", ""
    while len(game.screens) <= len(guesses) and len(game.faults) < 100:
        more, event, detail = exchange(child, line)
        text, line = text + more, None
        if event in ("slow", "path"):
            game.faults.append((event, detail or text))
        elif event != "ask":
            game.ending, game.finished = text, event == "end"
            if "IndexError" in text and not game.screens:
                game.faults.append(("index", text))
            elif not game.finished:
                game.faults.append((event, text))
            break
        elif asks_for_a_guess(text):
            game.screens.append(text)
            text, line = "", guesses[len(game.screens) - 1 :][:1]
        else:
            game.faults.append(("menu", text))
            line = "n" if game.screens else "y"
    return game


def asks_for_a_guess(text):
    """Tell a prompt for a guess, even in the wrong words, from any other question."""
    last_line = text.rstrip().rpartition("\n")[2].lower()
    shows_blanks = re.search("[*_]", text)
    return "next guess" in text.lower() or (
        shows_blanks and re.search("guess|letter", last_line)
    )


def exchange(child, line):
    """Type the line, if any. Return what is printed up to the next event, and that."""
    if line is not None:
        print(line, file=child.stdin, flush=True)
    text = ""
    while len(text) < MOST_TEXT and (more := child.stdout.readline(MOST_TEXT)):
        text += more
        if found := re.search("\0(\\w+) (.*)\n", more):
            return text[: -len(found[0])], found[1], found[2]
    return text, "stuck", ""


def tell(event, detail=""):
    print(f"\0{event} {detail}", flush=True)


class Keyboard(io.TextIOWrapper):
    """The script's input. It tells when it is read, and if that came too late."""

    def __init__(self):
        super().__init__(io.BytesIO())
        self.deadline = time.process_time() + 1  # Unlike a clock, this ignores load.

    def sleep(self, seconds):
        self.deadline -= seconds

    def readline(self, size=-1):
        if time.process_time() > self.deadline:
            tell("slow")
        tell("ask")
        line = sys.__stdin__.readline()
        if not line:  # The check was interrupted, and the script may ask for ever.
            os.kill(os.getpid(), signal.SIGTERM)
        self.deadline = time.process_time() + 1
        return line


def watch_files(event, details):
    name = str(details[0]) if event == "open" else ""
    if name.endswith("word_list.txt") and os.path.normpath(name) != "word_list.txt":
        tell("path", f"It opened {name}")


def host(script):
    """Run the script as a program, once for each line that starts a game."""
    random.seed(0)
    sys.addaudithook(watch_files)
    os._exit, code = sys.exit, None
    while sys.__stdin__.readline():
        sys.argv, sys.stdin = [script], Keyboard()
        time.sleep = sys.stdin.sleep
        try:
            code = code or compile(Path(script).read_bytes(), script, "exec")
            exec(code, {"__name__": "__main__", "__file__": script})
        except SystemExit as stop:
            print(stop.code if isinstance(stop.code, str) else "")
        except Exception as error:
            sys.stdout.flush()
            traceback.print_exception(type(error), error, error.__traceback__.tb_next)
            tell("error")
        tell("end")


def find_scripts():
    here = Path(__file__).resolve().parent
    return sorted(here.glob("*_Hangman.py")) or sorted(here.parent.glob("*_Hangman.py"))


def main(paths):
    """Report on each script, and return the exit status."""
    scripts = [Path(path) for path in paths] or find_scripts()
    if not scripts or not all(script.is_file() for script in scripts):
        print("No such script. Name yours: python marker_test.py PATH", file=sys.stderr)
        return 2
    verdicts = {script: broken_rules(script) for script in scripts}
    for script, broken in verdicts.items():
        print(report(script, broken))
    return 1 if any(verdicts.values()) else 0


if __name__ == "__main__":
    sys.exit(host(sys.argv[2]) if sys.argv[1:2] == ["--host"] else main(sys.argv[1:]))
