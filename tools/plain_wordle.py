"""Save Wordle without its extras, as main.py in the working folder."""

import argparse
import sys
import tokenize
from pathlib import Path

WORDLE = Path(__file__).resolve().parent.parent / "wordle.py"
HEADING = "# THE EXTRAS"
CLOSING_LINES = """# THE PROGRAM


# Play one game.
def one_game() -> None:
    # Welcome the player, and leave a blank line.
    welcome()
    print()
    # Load the secret words, and the dictionary of valid guesses.
    secrets, dictionary = choose_words()
    # Let the player type the secret, or else pick one at random.
    secret = ask_secret(dictionary) or pick_secret(secrets)
    # Play the moves.
    play(secret, dictionary, ask_guess, show_marks)


# Run the game, and say why if the console is cut off or cannot handle a letter.
def main() -> None:
    try:
        run(one_game)
    except (BrokenPipeError, UnicodeError) as error:
        sys.exit(f"The game had to stop: {error}")


# Start the program.
if __name__ == "__main__":
    main()
"""

if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        with tokenize.open(WORDLE) as wordle:
            game, heading, _ = wordle.read().partition(HEADING)
        if not heading:
            sys.exit(f"{WORDLE} has lost the line {HEADING!r}. Put it back first.")
        with open("main.py", "x", encoding="utf-8") as main:
            main.write(game + CLOSING_LINES)
    except FileExistsError:
        sys.exit("main.py is already here, and was left alone. Move it and try again.")
    except OSError as error:
        sys.exit(f"{error.filename or 'main.py'}: {error.strerror}.")
    except (SyntaxError, UnicodeDecodeError):
        sys.exit(f"{WORDLE} is not UTF-8 text. Save it as UTF-8.")
    print("Saved the plain game as main.py.")
