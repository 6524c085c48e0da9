"""Small right and wrong solutions, as learners write them, for the checks to judge.

Each row changes a plain solution: it maps pieces of that text to their replacements.
"""


def edited(source, edits):
    for old, new in edits.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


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

PICK = "random.choice(words)"
READ = ".read().split()"
MIX = "random.shuffle(letters)"
ASK_NEW = 'while new := input("Word: "):'
WRITE = 'new + "\\n"'
IS_VALID = 'choice in ("1", "2", "0")'
MARKS = '"".join(a if a == w else "-" for a, w in zip(answer, word))'
BARE_EXCEPT = """
def get_user_command():
    while True:
        try:
            choice = int(input())
            if choice in (0, 1, 2):
                return choice
        except:
            pass
"""

RIGHT_JUMBLES = {
    "other calls to random": {
        PICK: "words[random.randint(0, len(words) - 1)]",
        MIX: "letters = random.sample(word, len(word))",
    },
    "names imported from random": {
        "import random": "from random import choice, shuffle",
        "random.": "",
    },
    "system randomness": {
        "import random": "import secrets; random = secrets.SystemRandom()"
    },
    "shuffled until different": {MIX: f'while "".join(letters) == word: {MIX}'},
    "play takes a path": {"play()": "play(path)", '("wordbank.txt")': "(path)"},
    "a wordbank beside the script": {
        '"wordbank.txt"': '__file__.replace("jumble.py", "wordbank.txt")'
    },
    "words between spaces": {ASK_NEW: "for new in input().split():"},
    "words between commas": {ASK_NEW: 'for new in input().split(","):'},
    "a line end before each word": {WRITE: '"\\n" + new'},
    "a bare except": {VALID_MENU: BARE_EXCEPT},
    "a menu that calls itself": {'print("Try again")': "return get_user_command()"},
    "the puzzle in the prompt, spaced out": {
        "    print(jumble_word(word))\n": "",
        "Try {chance + 1}": "{' '.join(jumble_word(word).upper())}",
    },
    "a hint of sets": {MARKS: "set(answer) & set(word), set(answer) - set(word)"},
    "a hint in capitals": {
        MARKS: '"".join(a.upper() if a in word else a for a in answer)'
    },
    "a guarded menu": {HINT: HINT + 'if __name__ == "__main__": get_user_command()'},
}

# Each row is the task that must fail, part of its advice, and the mistake.
WRONG_JUMBLES = {
    "a line end left on": (1, "Strip the line end", {READ: ".readlines()"}),
    "an empty word": (1, "empty text", {READ: '.read().split("\\n")'}),
    "a last letter cut off": (
        1,
        "one whole word",
        {READ: ".readlines()", PICK: PICK + "[:-1]"},
    ),
    "never the first word": (1, "'lemon'", {PICK: "random.choice(words[1:])"}),
    "never the last word": (1, "'grape'", {PICK: "random.choice(words[:-1])"}),
    "an index past the end": (
        1,
        "line 6 of jumble.py, which stopped with IndexError",
        {PICK: "words[random.randint(0, len(words))]"},
    ),
    "a list for a word": (1, "as a string", {PICK: "random.sample(words, 1)"}),
    "a fixed file to read": (1, "filepath", {"open(filepath)": 'open("wordbank.txt")'}),
    "a menu on import": (1, "__main__", {HINT: HINT + "get_user_command()"}),
    "a menu on import that survives errors": (
        1,
        "__main__",
        {HINT: HINT + BARE_EXCEPT + "get_user_command()"},
    ),
    "a syntax error": (
        1,
        "line 4 of jumble.py",
        {"select_word(filepath):": "select_word(filepath)"},
    ),
    "a list for a jumble": (2, "one string", {'"".join(letters)': "letters"}),
    "letters lost": (2, "Keep each letter", {"list(word)": "list(set(word))"}),
    "only reversed": (2, "at random", {MIX: "letters.reverse()"}),
    "a shuffle that never ends": (2, "never ends", {MIX: "while letters: print(word)"}),
    "mode w": (3, 'not "w"', {'"a"': '"w"'}),
    "fused words": (3, "own line", {WRITE: "new"}),
    "fused sittings": (
        3,
        "own line",
        {ASK_NEW: 'if new := "\\n".join(iter(input, "")):', WRITE: "new"},
    ),
    "only one word": (3, "own line", {"while new": "if new"}),
    "adding for ever": (3, "FINISH", {ASK_NEW: 'while (new := input()) != "stop":'}),
    "a fixed file to write": (
        3,
        "filepath",
        {'filepath, "a"': '__file__.replace("jumble.py", "wordbank.txt"), "w"'},
    ),
    "only the answer lowered": (4, "same case", {"word.lower(),": "word,"}),
    "only the word lowered": (4, "same case", {", answer.lower()": ", answer"}),
    "part of the word": (
        4,
        "whole word",
        {"return word == answer": "return answer in word"},
    ),
    "any anagram": (
        4,
        "whole word",
        {"return word == answer": "return set(word) == set(answer)"},
    ),
    "text for a bool": (
        4,
        "True or False",
        {"return word == answer": "return str(word == answer)"},
    ),
    "text for a number": (5, "not '1'", {"int(choice)": "choice"}),
    "an exit for 0": (5, "SystemExit", {"int(choice)": "int(choice) or exit()"}),
    "the word shown": (
        6,
        "Jumble the word",
        {"print(jumble_word(word))": "print(word)"},
    ),
    "nothing shown": (6, "Show the jumbled", {"print(jumble_word(word))": "pass"}),
    "capitals refused": (6, "capitals", {"if check_answer(word, ": "if word == ("}),
    "no verdict": (6, "answer is right", {'print("Yes")': "pass"}),
    "two words picked": (
        6,
        "one word",
        {"jumble_word(word))": 'jumble_word(select_word("wordbank.txt")))'},
    ),
    "-1 accepted": (
        7,
        "after '-1'",
        {IS_VALID: 'choice.strip("-") in ("1", "2", "0")'},
    ),
    "12 accepted": (7, "after '12'", {IS_VALID: 'choice in "120"'}),
    "a crash on text": (7, "ValueError", {IS_VALID: "0 <= int(choice) <= 2"}),
    "a retry that is dropped": (
        7,
        "not None",
        {'print("Try again")': "get_user_command(); break"},
    ),
    "only one retry": (7, "Keep asking", {"while True": "for _ in range(2)"}),
    "no choice is valid": (
        7,
        "Stop asking",
        {VALID_MENU: BARE_EXCEPT, "int(input())": "input()"},
    ),
    "a retry that never asks": (
        7,
        "never ends",
        {'print("Try again")': 'while True: print("No")'},
    ),
    "four chances": (8, "you gave 4", {"range(5)": "range(4)"}),
    "six chances": (8, "you gave 6", {"range(5)": "range(6)"}),
    "asking on after a win": (8, "End the round", {"            return\n": ""}),
    "no loss declared": (8, "player loses", {'print("Bad luck")': "pass"}),
    "a loss after a win": (
        8,
        "only then",
        {"            return\n": "            break\n"},
    ),
    "a win on the fifth lost": (
        8,
        "fifth chance",
        {'print("Yes")': 'print("Yes" if chance < 4 else "Bad luck")'},
    ),
    "a new word each chance": (
        8,
        "Select the word once",
        {'print("No")': 'print(jumble_word(select_word("wordbank.txt")))'},
    ),
    "a crash on a short answer": (
        9,
        "IndexError",
        {MARKS: "[answer[i] == word[i] for i in range(len(word))]"},
    ),
    "a crash on a long answer": (
        9,
        "IndexError",
        {MARKS: "[answer[i] == word[i] for i in range(len(answer))]"},
    ),
    "an echo for a hint": (
        9,
        "which of the answer's letters",
        {MARKS: 'answer, "is wrong"'},
    ),
    "the word for a hint": (9, "not the word itself", {MARKS: "word"}),
    "a hint returned": (
        9,
        "True or False",
        {"return word == answer": "return word == answer, 'hint'"},
    ),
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
END = 'else "you lose")'

RIGHT_HANGMEN = {
    "plain": {},
    "stars in the prompt, and an exit": {
        f"    {SHOW}\n": "",
        '"Please': 'f"{lives} to go: {mask} Please',
        END: END + "; exit(1)",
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
    "a pause and a path": (
        "slow path",
        {
            START: "import os, random, time; time.sleep(2)",
            '"word_list.txt"': 'os.path.abspath("word_list.txt")',
        },
    ),
    "three at once": (
        "prompt mask win",
        {
            "guess: ": "guess:",
            SHOW: "print(*mask)",
            "congratulations": "congratulations,",
        },
    ),
    "another prompt and word": (
        "prompt loss",
        {"Please enter your next guess": "Letter", "you lose": "game over"},
    ),
    "a question first": ("menu", {START: START + "; input('Ready to guess? ')"}),
    "a replay": ("menu", {END: END + "; input('Again? ')"}),
    "text after the word": ("mask", {SHOW: "print(mask, lives, 'lives')"}),
    "colour": ("mask", {SHOW: "print(mask + '\\033[0m')"}),
    "a line end in the word": ("length finish", {READ: ".readlines()"}),
    "a banner": ("stars", {START: START + "; print('** Hangman **')"}),
    "only the last guess": ("uncover finish", {"guessed += guess": "guessed = guess"}),
    "you lose a life": (
        "early win",
        {
            "lives -= 1": "lives -= 1; print('You lose a life')",
            '"congratulations you win"': '"you lose? congratulations you win"',
        },
    ),
    "six lives": ("lives", {'"", 7': '"", 6'}),
    "eight lives": ("lives", {'"", 7': '"", 8'}),
    "free repeats": ("repeat", {"not in word": "not in word + guessed[:-1]"}),
    "never the first word": ("pick", {PICK: "random.choice(words[1:])"}),
    "an index past the end": ("index", {PICK: "words[random.randint(0, len(words))]"}),
    "an empty word": ("blank", {READ: '.read().split("\\n")'}),
}
