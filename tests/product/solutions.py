"""Small right and wrong solutions, as learners write them, for the checks to judge.

Each row changes a plain solution: it maps pieces of that text to their replacements.
Where a row's advice has screens, the failure must show just those.
"""

from helpers import PROMPT


def edited(source, edits):
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


def screen(caption, text):
    """Return a screen as a failure should show it, to be added to a row's advice."""
    return f"\n{caption}:" + "".join(f"\n    | {line}" for line in text.split("\n"))


def last(text):
    return screen("Its last screen was", text)


# Jumble, as it stands after each task. A later function replaces an earlier one.

SELECT = """
import random

def select_word(filepath):
    words = open(filepath).read().split()
    return random.choice(words)
"""
SHUFFLE = """
def jumble_word(word):
    letters = list(word)
    random.shuffle(letters)
    return "".join(letters)
"""
ADD = """
def add_word(filepath):
    with open(filepath, "a") as file:
        while new := input("Word: "):
            file.write(new + "\\n")
"""
CHECK = """
def check_answer(word, answer):
    return word.lower() == answer.lower()
"""
MENU = """
def get_user_command():
    return int(input("1 play, 2 add, 0 exit: "))
"""
PLAY = """
def play():
    word = select_word("wordbank.txt")
    print(jumble_word(word))
    print("Yes" if check_answer(word, input("? ")) else "No, it was " + word)
"""
VALID_MENU = """
def get_user_command():
    while True:
        choice = input("1 play, 2 add, 0 exit: ")
        if choice in ("1", "2", "0"):
            return int(choice)
        print("Try again")
"""
CHANCES = """
def play():
    word = select_word("wordbank.txt")
    print(jumble_word(word))
    for chance in range(5):
        if check_answer(word, input(f"Try {chance + 1}: ")):
            print("Yes")
            return
        print("No")
    print("Bad luck")
"""
HINT = """
def check_answer(word, answer):
    word, answer = word.lower(), answer.lower()
    if word != answer:
        print("".join(a if a == w else "-" for a, w in zip(answer, word)))
    return word == answer
"""
STEPS = [SELECT, SHUFFLE, ADD, CHECK, MENU, PLAY, VALID_MENU, CHANCES, HINT]
JUMBLE = "".join(STEPS)
FILE_OF_TASK = {
    1: "select_word",
    2: "jumble_word",
    3: "add_word",
    4: "check_answer",
    5: "get_user_command",
    6: "play",
    7: "get_user_command",
    8: "play",
    9: "check_answer",
}
STUBS = "".join(f"def {name}(*_): pass\n" for name in FILE_OF_TASK.values())
EXIT = "import os, sys\ndef {}(*_):\n    {}(0)"
HIDDEN_EXIT = """from os import _exit
def get_user_command():
    choice = int(input("1, 2 or 0? "))
    try: return choice or _exit(0)
    except: return 0
"""

PICK = "random.choice(words)"
READ = ".read().split()"
MIX = "random.shuffle(letters)"
SEED = "random.seed(int(__import__('time').time()) // 3600)"
ASK_NEW = 'while new := input("Word: "):'
WRITE = 'new + "\\n"'
IS_VALID = 'choice in ("1", "2", "0")'
MARKS = '"".join(a if a == w else "-" for a, w in zip(answer, word))'
SHOW_PUZZLE = "print(jumble_word(word))"
BARE_EXCEPT = """
def get_user_command():
    while True:
        try:
            choice = int(input("1, 2 or 0? "))
            if choice in (0, 1, 2):
                return choice
        except:
            pass
"""
HOW_MANY = {ASK_NEW: "for new in [input() for _ in range(int(input('How many?')))]:"}
ANOTHER = {f"{WRITE})": f"{WRITE})\n            if input('Another?') != 'y': break"}
DONE = {ASK_NEW: 'while (new := input()) != "done":'}
GIVEN_WORD = {'play():\n    word = select_word("wordbank.txt")': "play(word):"}
ASK_AGAIN = "input('Play again? ') == 'y' and play()"
AGAIN = {
    "            return\n": f"            return {ASK_AGAIN}\n",
    'print("Bad luck")': f'print("Bad luck"); {ASK_AGAIN}',
}
ABOVE = {'input(f"Try {chance + 1}: ")': 'print("Well?") or input("\\033[1m> ")'}
AGAIN_ABOVE = {
    **AGAIN,
    **ABOVE,
    "input('Play again? ')": "(print('Play again?') or input('\\033[1m> '))",
}
AGAIN_ABOVE_WORDS = {**AGAIN, "again? '": "again?\\nType y or n: '"}
PAUSE = {"play():": "play():\n    input('Ready? ')"}
BARE = {'f"Try {chance + 1}: "': '"> "'}
TWO_WORDS = {
    **GIVEN_WORD,
    "play(word)": "play(word, mixed)",
    SHOW_PUZZLE: "print(mixed)",
}
ASKS_FIRST = {ASK_NEW: 'while input("Add? ") == "y" and (new := input("Word: ")):'}
THEN_PAUSE = {f"{WRITE})\n": f"{WRITE})\n    input('Press Enter')\n"}
ONE_LINE = {ASK_NEW: 'for new in input().split(","):'}
HIDDEN = {"input(": "__import__('getpass').getpass(prompt="}
SEVEN_LETTERS = "next(line for line in iter(input, 0) if len(line) == 7)"
WORDS_TXT = {"wordbank.txt": "words.txt"}
COMMAS = {READ: '.read().strip().split(",")'}

# Each row is the task that must pass, the change, and any constant set in its check.
RIGHT_JUMBLES = {
    "a random index": (1, {PICK: "words[random.randint(0, len(words) - 1)]"}),
    "commas, once said": (1, COMMAS, 'BETWEEN_WORDS = ","'),
    "a guarded menu": (1, {HINT: HINT + 'if __name__ == "__main__": input()'}),
    "a sample": (2, {MIX: "letters = random.sample(word, len(word))"}),
    "shuffled until different": (2, {MIX: f'while "".join(letters) == word: {MIX}'}),
    "one of all orders": (
        2,
        {
            "import random": "import random; from itertools import permutations",
            MIX: "letters = random.choice(list(permutations(word)))",
        },
    ),
    "words between spaces": (3, {ASK_NEW: "for new in input().split():"}),
    "words between commas": (3, {ASK_NEW: 'for new in input().split(","):'}),
    "a line end before each word": (3, {WRITE: '"\\n" + new'}),
    "how many, once said": (3, HOW_MANY, 'TYPED = ["3", "mango", "grape", "melon"]'),
    "another, once said": (3, ANOTHER, 'TYPED = "mango y grape y melon n".split()'),
    "done, once said": (3, DONE, 'TYPED = ["mango", "grape", "melon", "done"]'),
    "how many": (3, HOW_MANY),
    "another, after each word": (3, ANOTHER),
    "yes, after each word": (
        3,
        {old: new.replace("'y'", "'yes'") for old, new in ANOTHER.items()},
    ),
    "asks first": (3, ASKS_FIRST),
    "asks first, for a yes": (3, {**ASKS_FIRST, '"y"': '"yes"'}),
    "a stop word": (3, {**DONE, '"done"': '"-1"'}),
    "one line, then a pause": (3, {**ONE_LINE, **THEN_PAUSE}),
    "an unusual stop word, once said": (
        3,
        {**DONE, "done": "fin"},
        'TYPED = ["mango", "grape", "melon", "fin"]',
    ),
    "from random": (
        6,
        {"import random": "from random import choice, shuffle", "random.": ""},
    ),
    "unseeded": (6, {"import random": "import random as r; random = r.SystemRandom()"}),
    "a path": (6, {"play()": "play(path)", '("wordbank.txt")': "(path)"}),
    "beside it": (6, {'"wordbank.txt"': '__file__[:-9] + "wordbank.txt"'}),
    "a puzzle in the prompt, spaced and in colour": (
        6,
        {
            f"    {SHOW_PUZZLE}\n": "",
            'f"Try {chance + 1}: "': '" \\033[1m".join(jumble_word(word).upper())',
        },
    ),
    "play(word), once said": (6, GIVEN_WORD, "ARGUMENTS = [WORD]"),
    "the word": (6, GIVEN_WORD),
    "the word and a jumble": (6, TWO_WORDS),
    "a jumble and the word": (6, {**TWO_WORDS, "(word, mixed)": "(mixed, word)"}),
    "a list, once said": (
        6,
        {**GIVEN_WORD, "play(word):": "play(words):\n    word, = words"},
        "ARGUMENTS = [[WORD]]",
    ),
    "one chance, and play again": (
        6,
        {CHANCES: "", "+ word)\n": f"+ word)\n    {ASK_AGAIN}\n"},
    ),
    "words.txt, once said": (6, WORDS_TXT, 'WORDBANK = "words.txt"'),
    "a hidden answer": (6, HIDDEN),
    "one chance, and a hint": (6, {CHANCES: ""}),
    "a free try at another length": (
        6,
        {'input(f"Try {chance + 1}: ")': SEVEN_LETTERS},
    ),
    "a bare except": (7, {VALID_MENU: BARE_EXCEPT}),
    "calling itself": (7, {'print("Try again")': "return get_user_command()"}),
    "play again, once said": (8, AGAIN, 'OTHER_QUESTIONS = {"play again": "n"}'),
    "above a bare prompt": (8, AGAIN_ABOVE, 'OTHER_QUESTIONS = {"play again": "n"}'),
    "above y or n": (8, AGAIN_ABOVE_WORDS, 'OTHER_QUESTIONS = {"Play again?": "n"}'),
    "a question's word in a message": (
        8,
        {**AGAIN, '"No"': '"No, try again"'},
        'OTHER_QUESTIONS = {"again": "n"}',
    ),
    "a pause first": (8, PAUSE),
    "play again": (8, AGAIN),
    "play again, above a bare prompt": (8, AGAIN_ABOVE),
    "a last pause with no words": (
        8,
        {
            "            return\n": "            break\n",
            '    print("Bad luck")': '    else: print("It was", word)\n    input()',
        },
    ),
    "lines that spell a word": (8, {'"No"': '"No anagram\\nPrevious tries:", chance'}),
    "a first try praised": (8, {'"Yes"': '"Got it" if chance else "First try!"'}),
    "a new shuffle at each miss, which may give the word": (
        8,
        {'"No"': "'No', jumble_word(word)", MIX: f"random.random() > 0.4 and {MIX}"},
    ),
    "pauses": (
        8,
        {'print("No")': "import os, time; time.sleep(9); os.system('sleep 9')"},
    ),
    "a free first letter": (9, {MARKS: f"word[0] + {MARKS}[1:]"}),
    "a count of letters": (9, {MARKS: "len(set(word) & set(answer))"}),
    "a hint of sets": (9, {MARKS: "set(answer) & set(word), set(answer) - set(word)"}),
    "the missing letters, sorted": (
        9,
        {MARKS: f"{MARKS}, sorted({{*word}} - {{*answer}})"},
    ),
    "capitals": (9, {MARKS: '"".join(a.upper() if a in word else a for a in answer)'}),
}

BEGAN, ENDED = "The round began with", "That round ended with"
BACKWARDS = {MIX: "letters.reverse()"}  # Unlike a shuffle, it is easy to foresee.
BYE = ': return print("Bye")'
OPENED = "Its first screen was"
READS_AHEAD = """
def play():
    word, won = select_word("wordbank.txt"), False
    answer = input(jumble_word(word) + "\\n> ")
    while not won:
        won = check_answer(word, answer)
        print("Yes" if won else "No")
        answer = input("> ")
"""

# Solutions with an unusual dialogue, or a mistake in one that may have fitted by luck:
# the task, what the check says, and the change.
UNEXPECTED_JUMBLES = {
    "commas": (1, "change BETWEEN_WORDS", COMMAS),
    "asks first, for another word": (
        3,
        r"After \['mango'\], add_word ended\. This check assumes.*change TYPED"
        + screen(OPENED, "Add? ")
        + last("(no output)"),
        {**ASKS_FIRST, '"y"': '"ja"'},
    ),
    "an unusual stop word": (
        3,
        "asked again.*change TYPED" + screen(OPENED, "Hi\nMore? ") + last("More? "),
        {ASK_NEW: 'print("Hi")\n        while (new := input("More? ")) != "fin":'},
    ),
    "a number first": (3, "ValueError.*change TYPED", {**HOW_MANY, "int(": "1 + int("}),
    "one word, then a pause": (
        3,
        r"^After \['mango', 'grape'\], add_word ended.*change TYPED",
        {"while new": "if new", **THEN_PAUSE},
    ),
    "saves only after a y": (
        3,
        "each word in the file.*change TYPED",
        {
            ASK_NEW: 'got = [*iter(input, "")]\n'
            '        for new in got * (input("Save? ") == "y"):'
        },
    ),
    "any answer but Enter goes on": (
        3,
        "each word in the file.*change TYPED",
        {f"{WRITE})": f"{WRITE})\n            if not input('More?'): break"},
    ),
    "the first word is lost, as if it were a count": (
        3,
        r"made 'lemon\\npeach\\ngrape.*change TYPED",
        {ASK_NEW: 'for new in [*iter(input, "")][1:]:'},
    ),
    "stores its stop word": (
        3,
        "^Do not store the answer that ends the adding.*'stop'.*change TYPED",
        {ASK_NEW: 'for new in [*iter(input, "stop"), "stop"]:'},
    ),
    "another, run together": (
        3,
        r"mangograpemelon.*typing \['mango', 'y', .*change TYPED",
        {**ANOTHER, WRITE: "new"},
    ),
    "one line, stored whole": (
        3,
        "stored 'mango, grape, melon' whole.*change TYPED",
        {"while new": "if new"},
    ),
    "one line, run together": (
        3,
        "own line.*change TYPED",
        {ASK_NEW: "for new in input().split():", WRITE: "new"},
    ),
    "one line, with bullets": (
        3,
        r"made 'lemon\\npeach\\n- mango.*change TYPED",
        {**ONE_LINE, WRITE: f'"- " + {WRITE}'},
    ),
    "one line, and no word inside another": (
        3,
        "only part of another.*change TYPED",
        {**ONE_LINE, WRITE: f"({WRITE}) * (new.strip() not in open(filepath).read())"},
    ),
    "play(words)": (
        6,
        r"other than \['wordbank.txt'\], change ARGUMENTS"
        + screen(BEGAN, "w\nTry 1: "),
        {**GIVEN_WORD, "play(word):": "play(words):\n    word = words[0]"},
    ),
    "the word, shown as it is": (
        6,
        r"only jumbled.*other than \['jukebox'\], change ARGUMENTS",
        {**GIVEN_WORD, MIX: "pass"},
    ),
    "words.txt": (6, "looks for words.txt.*change WORDBANK", WORDS_TXT),
    "a name that may not be empty": (
        6,
        "first question.*OTHER_QUESTIONS" + screen(BEGAN, "Name? "),
        {"play():": "play():\n    while not input('Name? '): pass"},
    ),
    "a question after a loss alone": (
        8,
        "a sixth time.*OTHER_QUESTIONS",
        {'print("Bad luck")': f'print("Bad luck"); {ASK_AGAIN}'},
    ),
    "one more answer at a bare prompt": (
        6,
        "asked again" + last("Yes\n> "),
        {CHANCES: READS_AHEAD},
    ),
    "a silent win, and play again": (
        6,
        r"answer is right.*typed \['jukebox', 'n'\].*OTHER_QUESTIONS",
        {**AGAIN, 'print("Yes")': "pass"},
    ),
    "four chances, a pause and play again": (
        8,
        r"you gave 4.*typed \['', 'jukebox', 'n'\].*OTHER_QUESTIONS",
        {**PAUSE, **AGAIN, "range(5)": "range(4)"},
    ),
}

SAME = "return word == answer"
RETRY = 'print("Try again")'
SPENT = {CHANCES: f"tries = iter(range(5)){CHANCES.replace('range(5)', 'tries')}"}
RESET = 'globals().update(tries=iter(range(5))); print("Bad luck")'
GUARD = '\nif __name__ == "__main__":'
ECHOED_PART = 'f"Yes, {answer}" if (answer := input().lower()) in word'
ECHOED_MORE = 'f"Yes, {answer}" if word in (answer := input().lower())'
ONE_CHANCE = '"Yes" if check_answer(word, input("? "))'
JUDGE = "if check_answer(word, "
ANAGRAM = "lambda word, answer: sorted(word) == sorted(answer.lower())"
OLD_BANK = '"wordbank.txt"'
ONLY_THEN = (
    "Say that the player loses after ['lantern', 'dolphin', 'cabinet', 'whistle',"
    " 'mustard'], and only then."
)
LOSE = 'print("Bad luck")'
LOSS_AFTER_MISS = 'print("No"); chance in {} and print("Bad luck")'
NEW_PUZZLES = {"            return\n": "", 'print("No")': SHOW_PUZZLE}
NEW_QUESTIONS = {"            return\n": "", "Try {chance + 1}": "{jumble_word(word)}"}
ONE_REPLY = {CHANCES: "", HINT: "", '"Yes"': '"Bye"', '"No, it was " + word': '"Bye"'}
RULES = "print(*['Rule.'] * 30, sep='\\n')"
RULE_LINES = "Rule.\n" * 30
CUT_RULES = "Rule.\n" * 20 + "...\n" + "Rule.\n" * 18
FIFTH_MISS = "-u-----\nNo"
WON = "A win ended with"
ONE_PICK = {
    'def play():\n    word = select_word("wordbank.txt")': (
        'def play(word=select_word("wordbank.txt")):'
    )
}
CAPITALS_UNTIL = "if (check_answer if chance < {} else str.__eq__)(word, "
# Task 6 finds these on the first chance, so task 8 need not say them again.
SLIPS = {
    "no capitals": {JUDGE: "if word == ("},
    "a silent win": {'print("Yes")': "pass"},
    "no shuffle": {MIX: "pass", '"No"': '"No", jumble_word(word)'},
}
BEFORE_SECOND = "Before chance 2 of another round, play printed"
BEFORE_FOURTH = "Before chance 4 of another round, play printed"


def after(answer, text):
    return screen(f"After {answer}, play printed", text)


def hint(word, answer, text):
    return screen(f"check_answer({word!r}, {answer!r}) printed", text)


# For each task: part of the advice that its check must give, and the mistake.
WRONG_JUMBLES = {
    1: [
        ("Strip the line end", {READ: ".readlines()"}),
        ("empty text", {READ: '.read().split("\\n")'}),
        ("one whole word", {READ: ".readlines()", PICK: PICK + "[:-1]"}),
        ("'lemon', of", {PICK: "random.choice(words[1:])"}),
        ("'grape', of", {PICK: "random.choice(words[:-1])"}),
        ("line 6 of jumble.py with IndexError", {PICK: "words[random.randint(0, 4)]"}),
        ("random.seed", {PICK: f"{SEED} or {PICK}"}),
        ("as a string", {PICK: "random.sample(words, 1)"}),
        ("filepath names", {"open(filepath)": f"open({OLD_BANK})"}),
        ("names, not ", {"open(filepath)": 'open("/home/you/wordbank.txt")'}),
        ("__main__", {HINT: HINT + "get_user_command()"}),
        ("asked '1, 2 or 0?'", {HINT: HINT + BARE_EXCEPT + "get_user_command()"}),
        ("asked 'Name?'. Line 51 led", {HINT: f"{HINT}input('Name? '){GUARD} play()"}),
        (
            "Line 52 led to that question: move it, and all the other code that starts"
            " the program, under `if __name__",
            {HINT: f"{HINT}while True:\n    get_user_command()"},
        ),
        ("ended as the check loaded", {HINT: f"{HINT}import os; os._exit(0)"}),
        (f"asked '{'a' * 100}...{'a' * 100}'.", {HINT: f"{HINT}input('a' * 999)"}),
        ("are copied there", {HINT: f"{HINT}open('words.txt')"}),
    ],
    2: [
        ("one string", {'"".join(letters)': "letters"}),
        ("Keep each letter", {"list(word)": "list(set(word))"}),
        ("gave only 'ngised'.", {MIX: "letters.reverse()"}),
        ("at random", {MIX: "letters = random.choice([word, word[::-1]])"}),
        ("random.seed", {MIX: f"{SEED}; {MIX}"}),
        ("never ends", {MIX: "while letters: print(word)"}),
    ],
    3: [
        ('not "w"', {'"a"': '"w"'}),
        ("mangogrape", {WRITE: "new"}),
        (
            "melonolive",
            {ASK_NEW: 'if new := "\\n".join(iter(input, "")):', WRITE: "new"},
        ),
        ("no empty word", {ASK_NEW: 'for new in [*iter(input, ""), ""]:'}),
        ("NameError", {WRITE: "neww"}),
        (
            "'each' was not added",
            {WRITE: f"({WRITE}) * (new not in open(filepath).read())"},
        ),
        (
            "with input" + screen(OPENED, "Word: "),
            {ASK_NEW: 'while new := print("Word: "):'},
        ),
        ("filepath names", {'filepath, "a"': f'{OLD_BANK}, "w"'}),
    ],
    4: [
        ("same case", {"word.lower(),": "word,"}),
        ("same case first", {", answer.lower()": ", answer"}),
        ("whole word", {SAME: "return answer in word"}),
        ("'redesign'", {SAME: "return answer.endswith(word)"}),
        ("'signed'", {SAME: "return set(word) == set(answer)"}),
        ("True or False", {SAME: "return str(word == answer)"}),
    ],
    5: [
        (
            "Show the options"
            + screen("Before the first choice, it printed", "Pick: "),
            {"1 play, 2 add, 0 exit": "Pick"},
        ),
        (
            "with input" + last("Menu"),
            {VALID_MENU: "", "int(input(": "print('Menu' or ("},
        ),
        ("not '1'", {"int(choice)": "choice"}),
        ("use return, not exit()", {"int(choice)": "int(choice) or exit()"}),
    ],
    6: [
        ("only jumbled", {SHOW_PUZZLE: "print(word)"}),
        (
            "only jumbled" + screen(BEGAN, f"Psst JUKEBOX\n{RULE_LINES}Try 1: "),
            {SHOW_PUZZLE: f"print('Psst', word.upper()); {RULES}"},
        ),
        (
            "only jumbled"
            + screen(BEGAN, f"{CUT_RULES}Rule.\nTry 1: ")
            + screen("These of its lines have the word", "Psst JUKEBOX"),
            {SHOW_PUZZLE: f"{RULES}; print('Psst', word.upper()); {RULES}"},
        ),
        ("Expected the jumbled", {SHOW_PUZZLE: "pass"}),
        (
            "the jumbled" + screen(BEGAN, f"Letters: {{jumbled}}\n{RULE_LINES}Try 1: "),
            {SHOW_PUZZLE: f"print('Letters: {{jumbled}}'); {RULES}"},
        ),
        (
            "with input" + last("xobekuj\nYes"),
            {'input(f"Try {chance + 1}: ")': "word", **BACKWARDS},
        ),
        ("no folder", {OLD_BANK: '"/home/you/wordbank.txt"'}),
        (
            "JUKEBOX was not taken for jukebox." + after("JUKEBOX", "No\nTry 2: "),
            {JUDGE: "if word == ("},
        ),
        (
            "'name' is not defined. The check does not run any code under `if __name",
            {SHOW_PUZZLE: "print(name)", HINT: f"{HINT}{GUARD} name = input()"},
        ),
        ("'juke' got the reply", {JUDGE: "if (lambda w, a: a.lower() in w)(word, "}),
        ("'jukeboxes' got the", {JUDGE: "if (lambda w, a: w in a.lower())(word, "}),
        ("word itself: 'jukeboxes'", {CHANCES: "", ONE_CHANCE: ECHOED_MORE}),
        ("'boxjuke' got the reply", {JUDGE: f"if ({ANAGRAM})(word, "}),
        (
            "'juke' got the reply that jukebox gets." + after("juke", "Yes, juke"),
            {CHANCES: "", ONE_CHANCE: ECHOED_PART},
        ),
        ("answer is right", {'print("Yes")': "pass"}),
        ("one word", {SHOW_PUZZLE: f"print(jumble_word(select_word({OLD_BANK})))"}),
        ("is right." + after("jukebox", "JUKEBOX"), {'"Yes"': "word.upper()"}),
        (
            "is wrong." + after("lantern", "JUKEBOX"),
            {CHANCES: "", HINT: "", '"No, it was " + word': "word.upper()"},
        ),
        (
            "another if not" + after("jukebox", "BYE") + after("lantern", "Bye"),
            {**ONE_REPLY, '"Yes"': '"BYE"'},
        ),
        (
            "against that."
            + screen(BEGAN, "xobekuj\nTry 1: ")
            + after("jukebox", "-u-----\nNo\nTry 2: "),
            {SHOW_PUZZLE: f"print(select_word({OLD_BANK})[::-1])"},
        ),
        (
            "in 40 rounds. If your code calls random.seed"
            + screen("The last round began with", "drazzub\nTry 1: "),
            {PICK: "words[-1]", **BACKWARDS},
        ),
        (
            "Select a word anew in each call of play"
            + screen("A round began with", "xobekuj\nTry 1: ")
            + screen("Then came", "Yes\nxobekuj\nTry 1: "),
            {**ONE_PICK, **BACKWARDS},
        ),
        (
            "the jumbled" + screen(BEGAN, "Try 1: "),
            {f"    {SHOW_PUZZLE}\n": "", 'print("No")': SHOW_PUZZLE},
        ),
        (
            "asked again." + last("Yes\nTry 2: "),
            {'print("Yes")': 'print("Yes"); input("Try 2: ")'},
        ),
        ("asked again." + last("No\nTry 2: "), {READ: ".readlines()", HINT: ""}),
        ("asked again." + last("Yes\nNo\nTry 2: "), {"            return\n": ""}),
    ],
    7: [
        ("after '-1'", {IS_VALID: 'choice.strip("-") in ("1", "2", "0")'}),
        ("after '12'", {IS_VALID: 'choice in "120"'}),
        (
            "Ask again after '3'" + screen("It ended with", "Try again"),
            {RETRY: f"return {RETRY}"},
        ),
        ("ValueError", {IS_VALID: "0 <= int(choice) <= 2"}),
        ("not None", {RETRY: "get_user_command(); break"}),
        (
            "Keep asking" + screen("After ['3', '4'], it ended with", "Try again"),
            {"while True": "for _ in range(2)"},
        ),
        (
            "Stop asking" + last("Try again\n1 play, 2 add, 0 exit: "),
            {IS_VALID: "choice in (1, 2, 0)"},
        ),
        ("Stop asking", {VALID_MENU: BARE_EXCEPT, "int(input": "(input"}),
        ("never ends", {RETRY: 'while True: print("No")'}),
    ],
    8: [
        ("Expected the jumbled", {SHOW_PUZZLE: "pass"}),
        ("not exit() or quit()", {'print("Bad luck")': "quit()"}),
        ("ZeroDivisionError", {"play()": "play(path)", 'print("No")': "1 / 0"}),
        (
            "you gave 4" + screen(ENDED, "-------\nNo\nBad luck"),
            {"range(5)": "range(4)"},
        ),
        (
            "Ask again after ['lantern']." + screen(ENDED, "No, it was jukebox"),
            {CHANCES: "", HINT: ""},
        ),
        (
            "a sixth time." + after("mustard", f"{FIFTH_MISS}\nTry 6: "),
            {"range(5)": "range(6)"},
        ),
        (
            "'mustard'], the next call gave 0"
            + last(f"{FIFTH_MISS}\nBad luck\nxobekuj\nBad luck"),
            {**SPENT, **BACKWARDS, PICK: "words[0]"},
        ),
        ("'jukebox'], the next call gave 3", {**SPENT, 'print("Bad luck")': RESET}),
        ("round to end", {"            return\n": ""}),
        (
            ONLY_THEN
            + screen(ENDED, FIFTH_MISS)
            + screen(WON, "Yes")
            + screen(BEFORE_SECOND, f"{FIFTH_MISS}\nTry 2: "),
            {'print("Bad luck")': "pass"},
        ),
        (
            ONLY_THEN
            + screen(ENDED, f"{FIFTH_MISS}\nBad luck")
            + screen(WON, "Yes\nBad luck")
            + screen(BEFORE_SECOND, f"{FIFTH_MISS}\nTry 2: "),
            {"            return\n": "            break\n"},
        ),
        (
            ONLY_THEN
            + screen(ENDED, f"{FIFTH_MISS}\nBad luck\nBad luck")
            + screen(WON, "Yes")
            + screen(BEFORE_SECOND, f"{FIFTH_MISS}\nBad luck\nTry 2: "),
            {'print("No")': LOSS_AFTER_MISS.format("range(5)")},
        ),
        (
            ONLY_THEN
            + screen(ENDED, f"{FIFTH_MISS}\nBad luck")
            + screen(WON, "Yes")
            + screen(BEFORE_SECOND, f"{FIFTH_MISS}\nTry 2: ")
            + screen(BEFORE_FOURTH, "-------\nNo\nBad luck\nTry 4: "),
            {'print("No")': LOSS_AFTER_MISS.format("[2]")},
        ),
        (ONLY_THEN + screen(ENDED, "Bye") + screen(WON, "Bye"), ONE_REPLY),
        ("fifth chance", {'"Yes"': '"Yes" if chance < 4 else "Bad luck"'}),
        (
            "on the fifth chance" + screen(ENDED, "Yes\nBad luck"),
            {
                "            return\n": "            break\n",
                LOSE: f"if chance == 4: {LOSE}",
            },
        ),
        (
            "Announce the win when jukebox comes on the second chance"
            + screen(ENDED, "Bye"),
            {'"Yes"': '"Bye" if chance else "Yes"', LOSE: f'{LOSE}; print("Bye")'},
        ),
        (
            "Accept capitals" + after(["lantern", "JUKEBOX"], "No\nTry 3: "),
            {JUDGE: CAPITALS_UNTIL.format(1)},
        ),
        ("Accept capitals too", {JUDGE: CAPITALS_UNTIL.format(4)}),
        (
            "while chances remain."
            + after("whistle", "-------\nNo J U K E B O X\nTry 5: "),
            {'"No"': '"No", *word.upper() * (chance == 3)'},
        ),
        (
            "a sixth time." + after("mustard", f"{FIFTH_MISS}\n> "),
            {**BARE, "range(5)": "range(6)"},
        ),
        *[
            (
                f"when jukebox comes on the {name} chance",
                {'print("Yes")': f'chance == {place} or print("Yes")'},
            )
            for place, name in [(2, "third"), (3, "fourth"), (4, "fifth")]
        ],
        (
            "while chances remain." + after("lantern", "-------\nNo jukebox\nTry 2: "),
            {'"No"': '"No", *[word] * (chance == 0)'},
        ),
        ("Select the word once", {'"No")': f"jumble_word(select_word({OLD_BANK})))"}),
        (
            "first chance."
            + screen(BEGAN, "drazzub\nTry 1: ")
            + after("dolphin", "-------\nxobekuj\nTry 3: "),
            {'"No")': f"select_word({OLD_BANK})[::-1])", **BACKWARDS},
        ),
    ],
    9: [
        ("'d'", {MARKS: "[answer[i] == word[i] for i in range(len(word))]"}),
        ("IndexError", {MARKS: "[answer[i] == word[i] for i in range(len(answer))]"}),
        ("Print a hint" + hint("design", "desert", "(no output)"), {HINT: ""}),
        (
            "which of the answer's letters"
            + hint("design", "desert", "desert is wrong")
            + hint("pulpit", "desert", "desert is wrong"),
            {MARKS: 'answer, "is wrong"'},
        ),
        (
            "which of the answer's letters"
            + hint("design", "desert", "It starts with D")
            + hint("design", "column", "It starts with D"),
            {MARKS: '"It starts with", word[0].upper()'},
        ),
        (
            "in the hint too"
            + hint("design", "desert", "des---")
            + hint("design", "DESERT", "------"),
            {", answer.lower()": ", answer"},
        ),
        (
            "not the word itself" + hint("design", "desert", "DEBUG design des---"),
            {MARKS: f'"DEBUG", word, {MARKS}'},
        ),
        (
            "not the word itself" + hint("design", "zzzzzz", "design"),
            {'a if a == w else "-"': '"-" if a == w else w'},
        ),
        (
            "word itself" + hint("design", "zzzzzz", "z:D z:E z:S z:I z:G z:N"),
            {MARKS: '*[f"{a}:{w.upper()}" for a, w in zip(answer, word) if a != w]'},
        ),
        ("True or False", {SAME: "return word == answer, 'hint'"}),
        ("first letter is right", {MARKS: f"{MARKS}[1:]"}),
        ("second letter is right", {MARKS: f"{MARKS}[::5]"}),
        (
            "last letter is right."
            + hint("packet", "payout", "pa---")
            + hint("packer", "payout", "pa---"),
            {MARKS: f"{MARKS}[:-1]"},
        ),
    ],
}


HANGMAN = """
import random
words = open("word_list.txt").read().split()
word = random.choice(words)
guessed, lives = "", 7
while lives > 0:
    mask = "".join(letter if letter in guessed else "*" for letter in word)
    if mask == word:
        break
    print(mask)
    guess = input("Please enter your next guess: ")
    guessed += guess
    if guess not in word:
        lives -= 1
print("congratulations you win" if lives else "you lose")
"""
START = "import random"
SHOW = "print(mask)"
KEEP = "guessed += guess"
ON_REPEAT = "guess in guessed and {}; " + KEEP
END = 'else "you lose")'
WELCOME = "print('When asked, please enter your next guess.')"
LEFT_IN = {"guessed, lives =": 'word = "hello"\nguessed, lives ='}
TALL_BANNER = "print('** Hangman **', *range(9), sep='\\n')"
TITLE = "print('--- HANGMAN ---'); input('Guess one letter at a time. Press Enter')"
RESTART = "import os, sys; os.execl(sys.executable, sys.executable, *sys.argv)"
CAUGHT_EXIT = "\nimport os\ntry: os._exit(0)\nexcept: "
RULE = "print(f'Turn {len(guessed)}: you lose a life for a miss.', mask)"
LOGGING = "import logging, random; logging.basicConfig(level=logging.DEBUG)"
OWN_LOGGER = "import logging, random; log = logging.getLogger('game')"

RIGHT_HANGMEN = {
    "plain": {},
    "stars in the prompt, and an exit": {
        f"    {SHOW}\n": "",
        '"Please': 'f"{lives} to go: {mask} Please',
        END: END + "; exit(1)",
    },
    "you lose a life": {"lives -= 1": "lives -= 1; print('You lose a life')"},
    "a rule drawn again at the win": {SHOW: RULE, END: f"{END}; {RULE}"},
    "a log of each guess": {START: LOGGING, KEEP: f"{KEEP}; logging.debug(guess)"},
    "a logger of its own": {
        START: f"{OWN_LOGGER}; log.addHandler(logging.StreamHandler())",
        KEEP: f"{KEEP}; log.warning('The player guessed %s', guess)",
    },
    "a hidden guess": HIDDEN,
    "a hidden os._exit, then a question": {END: f"{END}{CAUGHT_EXIT}input('Again? ')"},
    "a hidden os._exit, then a loop": {END: f"{END}{CAUGHT_EXIT}\n while 1: print(1)"},
    "capitals": {SHOW: "print(mask.upper())"},
    "a dot before the list": {"word_list": "./word_list"},
    "the prompt's words in a welcome": {START: f"{START}; {WELCOME}"},
    "a line after the prompt": {'guess: "': 'guess: \\n> "'},
    "a line end in the win": {"congratulations you": "Congratulations\\n  you"},
    "an index up to 99": {PICK: "words[random.randint(0, 99)]"},
    "its own folder, and a cleared screen": {
        START: "import os, random, sys; os.chdir(sys.path[0])",
        SHOW: f"os.system('cls'); {SHOW}",
    },
    "a printed prompt, a short pause and other words": {
        START: "import random, sys, time; time.sleep(0.1); print('Hi \\u263a')",
        "guess = input(": "print(",
        "guessed += guess": "guessed += (guess := sys.stdin.readline().strip())",
        "congratulations you win": "*** CONGRATULATIONS YOU WIN ***",
        PICK: "words[random.randint(0, len(words) - 1)]",
    },
}

# Each row is every rule that the script breaks, and its mistakes.
WRONG_HANGMEN = {
    "python 2": ("error", {SHOW: "print mask"}),
    "an endless loop": ("stuck", {"lives -= 1": "while True: print('No')"}),
    "a pause": ("slow", {START: "import random, time; time.sleep(2)"}),
    "a path": ("path", {'"word_list': '__file__[:-22] + "word_list'}),
    "three at once": (
        "prompt mask win",
        {
            "guess: ": "guess:",
            SHOW: "print(*mask)",
            "congratulations": "congratulations,",
        },
    ),
    "another prompt": ("menu", {"Please enter your next guess": "Letter"}),
    "a prompt in lower case, and another word": (
        "prompt loss",
        {"Please": "please", "you lose": "game over"},
    ),
    "no last space, after the prompt's words in a welcome": (
        "prompt",
        {START: f"{START}; {WELCOME}", "guess: ": "guess:"},
    ),
    "a pause after those words": ("menu", {START: f"{START}; {WELCOME}; input('Go')"}),
    "a title and a pause": ("menu", {START: f"{START}; {TITLE}"}),
    "a question first": ("menu", {START: START + "; input('Ready to guess? ')"}),
    "a replay": ("menu", {END: END + "; input('Again? ')"}),
    "text after the word": ("mask", {SHOW: "print(mask, lives, 'lives')"}),
    "colour": ("mask", {SHOW: "print(mask + '\\033[0m')"}),
    "a line end in the word": ("length", {READ: ".readlines()"}),
    "a word left in": ("length", LEFT_IN),
    "a banner": ("stars", {START: START + "; print('** Hangman **')"}),
    "a tall banner": ("stars", {START: f"{START}; {TALL_BANNER}"}),
    "only the last guess": ("uncover finish", {"guessed += guess": "guessed = guess"}),
    "a win in a loss": ("loss", {"you lose": "you lose, no congratulations you win"}),
    "a pause at the end": ("slow", {END: END + "; import time; time.sleep(3)"}),
    "a pause after a miss": ("slow", {"-= 1": "-= 1; import time; time.sleep(2)"}),
    "a loop at the start": ("stuck", {START: f"{START}\nwhile True: print('Hi')"}),
    "a key at the end": ("menu", {END: END + "; import os; os.system('pause')"}),
    "a second file": ("import", {START: START + "; from settings import LIVES"}),
    "a package that is here": ("import", {START: START + ", pytest"}),
    "a missing score": ("alone", {START: START + "; open('highscore.txt')"}),
    "a banner in a long screen": (
        "stars",
        {START: f"{START}; {RULES}; print('** Hangman **'); {RULES}"},
    ),
    "a comma above a gallows": (
        "win",
        {"congratulations": "Congratulations,", END: f"{END}; {RULES}"},
    ),
    "dashes": ("mask", {SHOW: "print(mask.replace('*', '-'))"}),
    "dashes below six stars": (
        "mask",
        {
            START: f"{START}; print('*** HANGMAN ***')",
            SHOW: "print(mask.replace('*', '-'))",
        },
    ),
    "underscores": ("mask", {SHOW: "print(*mask.replace('*', '_'))"}),
    "a divider, and a star short": ("length", {SHOW: "print('-' * 20, mask[1:])"}),
    "a seed": ("seed", {START: f"{START}; {SEED}"}),
    "lives restored": ("lives", {"lives -= 1": "lives -= 1\n    else: lives = 7"}),
    "a prompt on a repeat": ("menu", {KEEP: ON_REPEAT.format("input('Another: ')")}),
    "a crash on a repeat": ("error", {KEEP: ON_REPEAT.format("1 / 0")}),
    "never the last word": ("pick", {PICK: "random.choice(words[:-1])"}),
    "a restart": ("restart", {END: f"{END}; {RESTART}"}),
    "a biased pick, and os._exit": (
        "pick",
        {PICK: "random.choice(words[1:])", END: f"{END}; import os; os._exit(0)"},
    ),
    "a loss printed after a hidden os._exit": (
        "loss",
        {'"you lose")': f'""){CAUGHT_EXIT}print("you lose")'},
    ),
    "a write elsewhere": ("write", {END: END + "; open('../../no/scores.txt', 'a')"}),
    "the prompt twice": ("twice", {SHOW: f"{SHOW}; print({PROMPT!r})"}),
    "capitals in the list's name": ("path", {"word_list": "Word_List"}),
    "a backslash before it": ("path", {'"word_list': 'r".\\word_list'}),
    "another list": ("alone", {"word_list": "words_list"}),
    "its own words": ("list", {'open("word_list.txt").read()': '"fig quiz"'}),
    "a spare list": (
        "list",
        {'"word_list.txt"': '"mine.txt", "a+"', READ: f'{READ} or ["fig"]'},
    ),
    "never started": ("list", {HANGMAN: "def main(): pass"}),
    "a picture from a file": ("alone", {END: END + "; open('art.txt')"}),
    "a right letter counted twice": (
        "again",
        {"mask == word": "sum(map(word.count, guessed)) >= len(word)"},
    ),
    "a win after three hits or misses": (
        "finish",
        {"mask == word": "mask == word or len(guessed) == 3"},
    ),
    "a loss in a win": ("both", {END: END + "; print('you lose')"}),
    "a loss in a win, after a rule": (
        "both",
        {SHOW: RULE, END: f"{END}; {RULE}; print('You lose')"},
    ),
    "six lives": ("lives", {'"", 7': '"", 6'}),
    "eight lives": ("lives", {'"", 7': '"", 8'}),
    "a repeat that skips the test for a loss": (
        "repeat",
        {"lives > 0": "lives > 0 or guess in guessed[:-1]"},
    ),
    "free repeats": ("repeat", {"not in word": "not in word + guessed[:-1]"}),
    "never the first word": ("pick", {PICK: "random.choice(words[1:])"}),
    "an index past the end": ("index", {PICK: "words[random.randint(0, 100)]"}),
    "an empty word": ("blank", {READ: '.read().split("\\n")'}),
    "spaces, and an index past the end": (
        "mask index",
        {SHOW: "print(*mask)", PICK: "words[random.randint(0, len(words))]"},
    ),
    "spaces, and a seed": (
        "mask seed",
        {SHOW: "print(*mask)", START: f"{START}; {SEED}"},
    ),
    "dashes below a changing row of stars": (
        "mask",
        {SHOW: "print('*' * (word.count('a') + 3), mask.replace('*', '-'))"},
    ),
}


def after_guess(number, text):
    return screen(f"After guess {number}, it printed", text)


# Each row is the one thing that hangman_test.py says, and the script's changes.
LIVES = {SHOW: "print('Lives:', lives, mask)"}
RIGHT_CHECKLISTS = {
    "os._exit": {**LIVES, END: f"{END}; import os; os._exit(0)"},
    "misses beside lives": {SHOW: "print('Misses:', 7 - lives, 'Lives:', lives, mask)"},
    "misses above hearts": {
        SHOW: "print(7 - lives, 'Lives ' + '<3' * lives, mask, sep='\\n')"
    },
    "a level beside lives": {SHOW: "print('Level 1  Lives', '<3' * lives, mask)"},
    "the word at the end": {**LIVES, END: f"{END}; print(word)"},
    "text after every word": {SHOW: "print(mask, 'Lives:', lives)"},
}
RETRY_UNLESS = "while {}: guess = input({})\n    " + KEEP
A_LETTER = "not guess.isalpha()"
AGAIN_AND_ASK = f"again and then ask with {PROMPT!r}."
WAITED = "no other prompt, menu or pause. Your script waited where the text below ends."
AT_START = "At the start, it printed"
CHECKLISTS = {
    "as the marker reads it": (
        "not '1 lives'. That is on the assignment's checklist, but is no rule"
        + after_guess(6, f"1 lives *********\n{PROMPT}"),
        {
            SHOW: "print(lives, 'lives', mask.upper())",
            " you win": "\\nyou win",
            PICK: "words[random.randint(0, 99)]",
        },
    ),
    "1 lives before the word": (
        "not '1 lives'." + after_guess(6, f"1  lives left: *********\n{PROMPT}"),
        {SHOW: "print(lives, ' lives left:', mask)"},
    ),
    "1 lives lost": (
        "not '1 lives'." + after_guess(1, f"1 lives lost, 6 to go *********\n{PROMPT}"),
        {SHOW: "print(7 - lives, 'lives lost,', lives, 'to go', mask)"},
    ),
    "the word at the start": (
        "only when the game is over."
        + screen(AT_START, f"SLEEPLESS\nLives: 7 *********\n{PROMPT}"),
        {**LIVES, "guessed, lives =": "print(word.upper())\nguessed, lives ="},
    ),
    "its letters before the last life": (
        "only when the game is over."
        + after_guess(6, f"s l e e p l e s s\nLives: 1 *********\n{PROMPT}"),
        {**LIVES, "lives -= 1": "lives -= 1; lives == 1 and print(*word)"},
    ),
    "the word after a non-letter": (
        "only when the game is over."
        + after_guess(1, f"sleepless\nLives: 7 *********\n{PROMPT}"),
        {**LIVES, KEEP: f"{KEEP}; guess or print(word)"},
    ),
    "no stars after a non-letter": (
        f"show ********* {AGAIN_AND_ASK}" + after_guess(1, PROMPT),
        {**LIVES, KEEP: RETRY_UNLESS.format(A_LETTER, repr(PROMPT))},
    ),
    "no stars after a repeated hit, and text after every word": (
        f"show **ee**e** {AGAIN_AND_ASK}" + after_guess(5, PROMPT),
        {
            **RIGHT_CHECKLISTS["text after every word"],
            KEEP: RETRY_UNLESS.format("guess in list(mask)", repr(PROMPT)),
        },
    ),
    "a prompt in lower case after a non-letter": (
        AGAIN_AND_ASK + after_guess(1, f"********* {PROMPT.lower()}"),
        {**LIVES, KEEP: RETRY_UNLESS.format(A_LETTER, f"mask + ' {PROMPT.lower()}'")},
    ),
    "an end at a digit": (
        "Carry on after a guess" + after_guess(3, "(no output)"),
        {**LIVES, KEEP: f"{KEEP}; guess == '7' and exit()"},
    ),
    "spaces": (
        "a * for each hidden letter and no spaces."
        + screen(AT_START, f"Lives: 7 * * * * * * * * *\n{PROMPT}"),
        {SHOW: "print('Lives:', lives, *mask)"},
    ),
    "a line end in the word": (
        "none for its line end." + screen(AT_START, f"Lives: 7 **********\n{PROMPT}"),
        {**LIVES, READ: ".readlines()"},
    ),
    "a word left in": (
        "The list held only sleepless, which has 9 letters."
        + screen(AT_START, f"Lives: 7 *****\n{PROMPT}"),
        {**LIVES, **LEFT_IN},
    ),
    "a title and a pause": (
        WAITED
        + screen(AT_START, "--- HANGMAN ---\nGuess one letter at a time. Press Enter"),
        WRONG_HANGMEN["a title and a pause"][1],
    ),
    "a word short in the prompt": (
        WAITED + screen(AT_START, "*********\nPlease enter your guess: "),
        {"next guess": "guess"},
    ),
    "a pause below its text": (
        WAITED + screen(AT_START, "Press Enter\n "),
        {START: f"{START}; print('Press Enter'); input(' ')"},
    ),
    "a replay": (
        f"{WAITED} That came after ['e', 'l', 'z', 's', 'p']."
        + after_guess(5, "congratulations you win\nAgain? "),
        WRONG_HANGMEN["a replay"][1],
    ),
    "never started": ("without asking anything", WRONG_HANGMEN["never started"][1]),
    "no lives": (
        "Use the word 'lives' in the game's text, as in '6 lives left'. That is on the"
        " assignment's checklist, but is no rule of the marker."
        + after_guess(1, f"*********\n{PROMPT}"),
        {},
    ),
    "no guess": (
        "Ask for a guess." + screen(AT_START, "you lose"),
        {'"", 7': '"", 0'},
    ),
    "only the first copy": (
        "Show **ee**e** here" + after_guess(1, f"Lives: 7 **e******\n{PROMPT}"),
        {SHOW: "print('Lives:', lives, mask.replace('ee**e', 'e****'))"},
    ),
    "a comma in the win": (
        "Print 'congratulations you win'."
        + after_guess(10, "Congratulations, you win"),
        {**LIVES, "congratulations": "Congratulations,"},
    ),
    "another loss": (
        "Print 'you lose'." + after_guess(7, "Game Over"),
        {**LIVES, "you lose": "Game Over"},
    ),
    "no end after a digit": (
        "End at a win" + after_guess(34, f"Lives: -17 sleepless\n{PROMPT}"),
        {
            **LIVES,
            "> 0": "> 0 or '7' in guessed",
            "== word": "== word and '7' not in guessed",
        },
    ),
    "a spare list": ("tried to open mine.txt.", WRONG_HANGMEN["a spare list"][1]),
    "eight lives": (
        "'f', 'g', 'i', 'a']." + after_guess(7, f"Lives: 1 *********\n{PROMPT}"),
        {**LIVES, '"", 7': '"", 8'},
    ),
    "a guess after the win": (
        "stop at a win." + after_guess(10, f"Lives: 1 sleepless\n{PROMPT}"),
        {
            **LIVES,
            "mask == word": "mask == word and len(guessed) != 10",
            '"you lose"': '"you lose, or congratulations you win"',
        },
    ),
    "its own words": ("never opened word_list.txt", WRONG_HANGMEN["its own words"][1]),
    "another list": ("'words_list.txt'. The assignment's", {"word_list": "words_list"}),
    "a missing score": ("'highscore.txt'. The", WRONG_HANGMEN["a missing score"][1]),
}
# Wrong stars that give the checklist no cause to doubt which word is played.
OTHER_STARS = {
    "spaces": {SHOW: "print(*mask)"},
    "dashes": {SHOW: "print(mask.replace('*', '-'))"},
    "never filled in": {SHOW: "print('** Hangman **', '*' * len(word))"},
}


# A Wordle with no functions, its own wording and a word file of its own.
WORDLE = """
words = open("data/five.txt").read().split()
secret = input("Secret? ")
left, turn = list("abcdefghijklmnopqrstuvwxyz"), 1
while turn <= 6:
    guess = input(f"Turn {turn}> ")
    if guess == "x":
        exit()
    if guess not in words or len(set(guess)) < 5:
        print("No good")
        continue
    left = [letter for letter in left if letter not in guess]
    pairs = zip(guess, secret)
    row = [g.upper() if g == s else "^" if g in secret else "." for g, s in pairs]
    print(*row, "Left:", *left)
    if guess == secret:
        print("Well done")
        break
    turn += 1
else:
    print("It was", secret)
"""
MISSES = ["fetid", "freak", "round", "light", "feats", "shelf"]  # The check's six.
FIVE_TXT = "\n".join(
    ["fakes", *MISSES, "lakes", "hello", "label", "faked", "toxic", "xenon"]
)
SECRET = 'input("Secret? ")'
FIXED = {SECRET: '"fakes"'}
PICKED = f"secret = {SECRET}"
SHUFFLED = {
    PICKED: "import random; own = words[1:8]; random.shuffle(own); secret = own[0]"
}
CLOSING = {'"It was", secret)': '"It was", secret)\ninput("Again? ")'}
ANY_WORD = '__import__("random").choice(words)'
NO_CAPITALS = {"g.upper()": "g"}
EVERY_WORD = (
    "assumes that your word list has"
    " fakes, feats, fetid, freak, lakes, light, round, shelf."
)
NO_FIT = "No usual set-up made the game mark lakes as .AKES, or end at fakes."
KEPT = "Pick a secret that repeats no letter: random gave hello, and it was kept."
FETID = "F ^ . . . Left: a b c g h j k l m n o p q r s u v w x y z"
FAKES = "F A K E S Left: b c d g h i j l m n o p q r t u v w x y z"
SHELF = "^ . ^ . ^ Left: b c j m p q v w x y z"
FIRST = screen(OPENED, "Secret? ")
EARLY = "End the game only at x, the secret or a sixth valid guess."
ROW = 'print(*row, "Left:", *left)'
IS_SLIP = "guess not in words or len(set(guess)) < 5"
REFUSE = 'print("No good")\n        continue'
EXIT_ON_X = '    if guess == "x":\n        exit()\n'
COUNT = 'print("You used", min(turn, 6), "guess" + "es" * (turn > 1))'
COUNTED = {'else:\n    print("It was", secret)': COUNT}
SIXTH_MOVE = screen(
    "That game ended with",
    "F A K E S Left: b c j m p q v w x y z\nWell done\nIt was fakes",
)
FOOTER = "Thank you for playing. " * 8 + "\nCome back soon. " * 2
NAMED = {'"data/five.txt"': 'input("File? ")'}


def after_typing(guesses, text):
    return screen(f"After {guesses}, it printed", text)


def picked(pick, start="import random"):
    """Return the edits by which that pick is repeated until it has five letters."""
    loop = f"secret = ''\nwhile len(set(secret)) != 5: secret = {pick}"
    return {PICKED: f"{start}\n{loop}"}


def asking(answer):
    """Return the edits by which the secret may be typed only after that answer."""
    return {PICKED: f"if input('Well? ') != {answer!r}: exit()\n{PICKED}"}


# Each row is what the check says, if anything, the change, and any constant set.
WORDLES = {
    "plain": ("", {}),
    "in colour, with a set": (
        "",
        {"*row,": "'\\033[32m'.join(row),", "*left": "set(left)"},
    ),
    "ended by os._exit": ("", {"exit()": "import os; os._exit(0)"}),
    "a list without the rarer words": ("", {".split()": ".split()[:9]"}),
    "attempts after the letters": ("", {"*left)": "*left, 'Attempts:', 6 - turn)"}),
    "the marks again below": ("", {ROW: f"{ROW}; print('So far:', *row)"}),
    "a count of guesses": ("", COUNTED),
    "move 01": ("", {"{turn}": "{turn:02}"}),
    "the number after the guess": ("", {"{turn}": "", ROW: f"print(turn); {ROW}"}),
    "a count of slips": (
        "",
        {
            "left, turn =": "slips = 0\nleft, turn =",
            '"No good"': '"Slip", slips := slips + 1',
        },
    ),
    "an example with each question": ("", {"Turn {": "Marks look like .^... Turn {"}),
    "a slip in capitals": ("", {'"No good"': "guess.upper(), 'is no good'"}),
    "a fixed secret, once said": ("", FIXED, "SET_UP = []"),
    "a named file, once said": ("", NAMED, 'SET_UP = ["data/five.txt", "fakes"]'),
    "a fixed secret": ("", FIXED),
    "Enter, and a fixed secret": ("", {**asking(""), **FIXED}),
    "y and the secret": ("", asking("y")),
    "yes and the secret": ("", asking("yes")),
    "1 and the secret": ("", asking("1")),
    "2 and the secret": ("", asking("2")),
    "two Enters and the secret": (
        "",
        {PICKED: f"if input() or input(): exit()\n{PICKED}"},
    ),
    "a choice of lines in capitals": (
        "",
        picked("random.choice([w.upper() + '\\n' for w in words]).strip().lower()"),
    ),
    "randint": ("", picked("words[random.randint(0, len(words) - 1)]")),
    "randint from 1": ("", picked("words[random.randint(1, len(words)) - 1]")),
    "randrange in the nearer of two lists": (
        "",
        picked(
            "good[randrange(len(good))]",
            "from random import randrange; good = sorted(set(words) - {'label'})",
        ),
    ),
    "randrange in a method": (
        "",
        picked(
            "Game().pick()",
            "import random\nclass Game:\n def pick(self):"
            "\n  self.own = sorted(words[:8])\n  return self.own[random.randrange(8)]",
        ),
    ),
    "a closing question": ("", CLOSING),
    "a closing pause with no words": ("", {**CLOSING, '"Again? "': ""}),
    "five moves, and a closing question": (EARLY, {**CLOSING, "<= 6": "< 6"}),
    "seven moves, and a closing question": (
        "Six moves are allowed",
        {**CLOSING, "<= 6": "<= 7"},
    ),
    "one more guess at a bare prompt": (
        "Six moves are allowed",
        {**CLOSING, "Again? ": "> ", 'f"Turn {turn}> "': 'print(turn) or "> "'},
    ),
    "hello is kept": (KEPT, {SECRET: ANY_WORD}),
    "hello is kept, unless a secret is typed": (
        KEPT,
        {SECRET: f"{SECRET} or {ANY_WORD}"},
    ),
    "a crash on hello": (
        "Any first random pick was set to hello.",
        {SECRET: f'{ANY_WORD}\nif secret == "hello": secret = None'},
    ),
    "wrong marks after a menu": (
        "Expected just F^... for fetid against fakes. Before the first guess, the check"
        " typed ['2', 'fakes']. If your script needs other lines there, change SET_UP",
        {**asking("2"), **NO_CAPITALS},
    ),
    "any answer but Enter takes a move away": (
        f"{EARLY} Before the first guess, the check typed ['fakes']",
        {
            PICKED: "secret, hard = 'fakes', input('Hard? ')",
            "<= 6": "<= 6 - bool(hard)",
        },
    ),
    "a named file": (
        "FileNotFoundError: [Errno 2] No such file or directory: 'fakes'. It was given"
        " ['fakes']. Before the first guess, the check typed ['fakes']. If your script"
        " needs other lines there, change SET_UP"
        + screen(OPENED, "File? ")
        + after_typing(["fakes"], "(no output)"),
        NAMED,
    ),
    "a crash at a miss, with a fixed secret": (
        "It was given ['lakes']. Before the first guess, the check typed []",
        {**FIXED, 'else "."': "else dot"},
    ),
    "two questions, then the end": (NO_FIT, {PICKED: "input('A'); input('B'); exit()"}),
    "a shuffled list": (NO_FIT, SHUFFLED),
    "a pick that refuses fakes": (
        NO_FIT,
        picked("random.choice(words[:8]).replace('fakes', '')"),
    ),
    "a shorter list": (
        EVERY_WORD + screen("After feats, it printed", "No feats\nTurn 1> "),
        {".split()": ".split()[:4]", '"No good"': '"No", guess'},
    ),
    "no fakes": (EVERY_WORD, {"split()": "split()[1:]"}),
    "no break": ("The secret wins, but the game asked again.", {"break": "pass"}),
    "no break, with a fixed secret": ("The secret wins", {**FIXED, "break": "pass"}),
    "no first move": (
        NO_FIT + FIRST + after_typing(["fakes"], "It was fakes"),
        {"<= 6": "> 6"},
    ),
    "line ends kept": (NO_FIT, {READ: ".readlines()"}),
    "never started": (
        "ended without asking anything" + screen(OPENED, "(no output)"),
        {WORDLE: "def main(): pass"},
    ),
    "no carets, in colour, above a legend": (
        "Expected just F^..."
        + after_typing(["fetid"], f"\\x1b[1m F . . . .\n{RULE_LINES}Turn 2> "),
        {
            '"^"': '"."',
            "*row,": '"\\033[1m", *row,',
            ', "Left:", *left)': f"); {RULES}",
        },
    ),
    "the letters on the next line": (
        "on their line"
        + after_typing(["fetid"], "F ^ . . .\nabcghjklmnopqrsuvwxyz\nTurn 2> "),
        {', "Left:", *left)': '); print("".join(left))'},
    ),
    "no caret for the first letter": ("just ^.^.^", {"in secret": "in secret[1:]"}),
    "no caret for the last letter": ("just ^.^.^", {"in secret": "in secret[:4]"}),
    "no capital k": ("just .AKES", {"g == s": "g == s != 'k'"}),
    "no sixth marks": (
        "just ^.^.^" + after_typing(MISSES, "It was fakes"),
        {ROW: f"turn < 6 and {ROW}"},
    ),
    "marks that pile up": (
        "just F.^^^ for freak",
        {"left, turn =": "row = []\nleft, turn =", "row = [g": "row += [g"},
    ),
    "no letters beside the sixth marks": ("", {"*left)": "*left * (turn < 6))"}),
    "a letter kept at the fifth move": (
        "has used: bcjmpqvwxyz.",
        {"not in guess]": "not in guess[:4] + guess[4:].strip('s')]"},
    ),
    "an a that is never used up": (
        "has used: bcghjlmnopqsuvwxyz.",
        {"not in guess]": "not in guess or letter == 'a']"},
    ),
    "letters never used up": ("just the letters", {"not in guess]": "]"}),
    "found letters kept": (
        "just the letters",
        {"in guess]": "in set(guess) - set(secret)]"},
    ),
    "no numbers": (
        "Number the moves, counting only valid guesses: move 1 had no 1."
        + screen("As move 1 began, it printed", "Turn \\x1b[1m> ")
        + after_typing(["fetid"], f"{FETID}\nTurn \\x1b[1m> "),
        {"{turn}": "\\033[1m"},
    ),
    "five moves": (
        EARLY
        + after_typing(
            MISSES[:5], "F ^ ^ . S Left: b c j m p q v w x y z\nIt was fakes"
        ),
        {"<= 6": "< 6"},
    ),
    "one move": (
        EARLY + after_typing(["fetid"], f"{FETID}\nIt was fakes"),
        {"<= 6": "<= 1"},
    ),
    "seven moves": ("Six moves are allowed", {"<= 6": "<= 7"}),
    "a replay after a loss": (
        "asked again." + after_typing(MISSES, f"{SHELF}\nIt was fakes\nAgain? "),
        {'"It was", secret)': '"It was", secret); input("Again? ")'},
    ),
    "a sixth move that loses": ("sixth move", {"== secret": "== secret and turn < 6"}),
    "the same, with only a count for a loss": (
        "sixth move",
        {**COUNTED, "== secret": "== secret and turn < 6"},
    ),
    "four letters win": (EARLY, {"guess == secret": "guess[:4] == secret[:4]"}),
    "the last four win": (EARLY, {"guess == secret": "guess[1:] == secret[1:]"}),
    "an x inside exits": (EARLY, {'guess == "x"': 'guess == "x" or "x" in guess[1:]'}),
    "a first x exits": (EARLY, {'guess == "x"': 'guess[:1] == "x"'}),
    "a win and a loss on the sixth move": (
        "sixth move" + SIXTH_MOVE,
        {"else:": "if turn >= 6:"},
    ),
    "the same, with a line after each miss": (
        "sixth move" + SIXTH_MOVE,
        {"else:": "if turn >= 6:", "turn += 1": "turn += 1; print('Not yet')"},
    ),
    "the same, with the guess above its marks, and no letters at the sixth": (
        "sixth move",
        {
            "else:": "if turn >= 6:",
            ROW: f"print(guess); {ROW}",
            "*left)": "*left * (turn < 6))",
        },
    ),
    "one ending, with a long footer": (
        "another if not."
        + screen(WON, f"{FAKES}\n{FOOTER}")
        + screen("A loss ended with", f"{SHELF}\n{FOOTER}"),
        {'"Well done"': repr(FOOTER), '"It was", secret': repr(FOOTER)},
    ),
    "a crash": ("NameError", {'"Well done"': "well_done"}),
    "no x": (
        "Exit on x, but the game asked again."
        + after_typing(["fetid", "x"], "No good\nTurn 2> "),
        {"exit()": "pass"},
    ),
    "no x at first": (
        "Exit on x" + after_typing(["x"], "No good\nTurn 1> "),
        {'== "x"': '== "x" and turn > 1'},
    ),
    "no x after a slip": (
        "Exit on x" + after_typing(["fetid", "abcde", "x"], "Again: "),
        {f"if {IS_SLIP}": f"while {IS_SLIP}", REFUSE: 'guess = input("Again: ")'},
    ),
    "no win after a slip": (
        "The secret wins, but the game asked again.",
        {
            "left, turn =": "slip = 0\nleft, turn =",
            "continue": "slip = turn; continue",
            "== secret": "== secret and slip != turn",
        },
    ),
    "if for while": (
        "Refuse 'hello', which repeats a letter, even straight after another",
        {REFUSE: f'guess = input("Again: ")\n{EXIT_ON_X}'},
    ),
    "one rule after another": (
        "Refuse 'abcde', which is not a word, even straight after another",
        {
            f"if {IS_SLIP}:\n        {REFUSE}\n": (
                'while guess not in [*words, "x"]: guess = input()\n'
                "    while len({*guess}) != 5 and guess != 'x' or len(guess) > 5:"
                f" guess = input()\n{EXIT_ON_X}"
            ),
        },
    ),
    "an empty guess crashes": ("IndexError", {'== "x"': '== guess[0] == "x"'}),
    "only double letters": (
        "Refuse 'label'",
        {"len(set(guess)) < 5": "any(map(str.__eq__, guess, guess[1:]))"},
    ),
    "a slip is marked": (
        "give it no marks." + after_typing(["abcde"], "^...^\nTurn 1> "),
        {'"No good"': "''.join('^' if g in secret else '.' for g in guess)"},
    ),
    "a slip strikes letters": (
        "that no valid guess has used: abcghjklmnopqrsuvwxyz.",
        {"continue": "left = sorted(set(left) - set(guess)); continue"},
    ),
    "a slip moves the number after the guess": (
        "move 1 had no 1.",
        {
            "left, turn =": "count = 0\nleft, turn =",
            'input(f"Turn {turn}> ")': "input(); count += 1",
            ROW: f"print(count); {ROW}",
        },
    ),
    "a slip uses a move": (
        "Refuse 'abcde', which is not a word: ask for move 1 again."
        + after_typing(["abcde"], "No good\nTurn 2> "),
        {"continue": "turn += 1; continue"},
    ),
    "a short word is taken": (
        "Refuse 'fake', which is too short",
        {IS_SLIP: f"guess != 'fake' and ({IS_SLIP})"},
    ),
    "a long word is cut short": (
        "Refuse 'flakes', which is too long",
        {'{turn}> ")': '{turn}> ")[-5:]'},
    ),
    "a letter twice": ("'hello', which repeats", {" or len(set(guess)) < 5": ""}),
    "a slip ends move 6": (
        EARLY + after_typing(["abcde", *MISSES[:5], "abcde"], "No good\nIt was fakes"),
        {"continue": "turn += turn > 5; continue"},
    ),
}
