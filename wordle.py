# WORDLE: find a secret five-letter word in six guesses. No word repeats a letter.

# THE PLAN
# Welcome the player.
# Set the game up:
#     Load the secret words, and the dictionary of valid guesses.
#     Let the player type the secret, or else pick one at random.
# Repeat until the secret is guessed or the moves run out:
#     Ask for a guess.
#     If it is x, leave the game. If it is s, show the secret and ask again.
#     If it is not a dictionary word of five different letters, say why and ask again.
#     Otherwise use up a move:
#         Mark each letter as in place, elsewhere in the secret, or absent.
#         Show the marks, and beside them the letters not tried yet.
# Congratulate a winner, or reveal the secret. Then say Done.

import os
import random
import sys
import unicodedata
from collections.abc import Callable

# THE SETTINGS

# Set the number of moves, and the names of the course's word files.
MOVES = 6
SECRET_FILE = "secretWords.txt"
GUESS_FILE = "guessWords.txt"

# Set the wording of the welcome, the questions, the board and the ending.
WELCOME = """Wordle: find the secret word in {moves} guesses. No word repeats a letter.
Under each guess, a CAPITAL is in the right place, ^ belongs elsewhere,
and . is not in the word. The letters you have not tried are on the right.
Type x to exit, or s to show the secret."""
ASK_FILE = "File of {kind} words (Enter for {default}): "
BUILT_IN = "the built-in words"
WORD_COUNT = "There are {count} words in {name}"
ASK_SECRET = "Type a secret word, or press Enter for a random one: "
ASK_GUESS = "{move}. Guess: "
ROW = " " * 10 + "{marks}    {unused}"
SHOW_SECRET = "  Secret: {secret}"
RETRY = " " * 17 + "{problem}  Retry."
NOT_FIVE_LETTERS = "Use exactly five letters, a to z."
REPEATED_LETTER = "No letter may appear twice."
UNKNOWN_WORD = "Not a valid word."
WON = "Congratulations, you got it!"
LOST = "Secret word was:  {secret}"
EXITING = "Exiting"
DONE = "Done"


# THE GAME


# Welcome the player, and explain the marks.
def welcome() -> None:
    print(WELCOME.format(moves="six" if MOVES == 6 else MOVES))


# Play the moves, given a way to get each guess and a way to show its marks.
def play(
    secret: str,
    dictionary: "list[str]",
    get: "Callable[[list[str]], str]",
    show: "Callable[[str, list[str]], None]",
) -> None:
    # Put the secret in lower case, and start with no guesses.
    secret = secret.lower()
    guesses: list[str] = []
    # Repeat until the secret is guessed or the moves run out:
    while secret not in guesses and len(guesses) < MOVES:
        # Get a guess.
        guess = get(guesses)
        # If it is s, show the secret without using a move.
        if guess == "s":
            print(SHOW_SECRET.format(secret=secret))
        # If it is neither a dictionary word nor the secret, say why and use no move.
        elif problem := word_problem(guess, [*dictionary, secret]):
            print(RETRY.format(problem=problem))
        # Otherwise use up a move:
        else:
            # Remember the guess.
            guesses.append(guess)
            # Mark it against the secret, and show the marks.
            show(mark(guess, secret), guesses)
    # If the secret was guessed, congratulate the player. Otherwise reveal it.
    print(WON if secret in guesses else LOST.format(secret=secret))


# Ask for the next guess by its move number, and put it in lower case.
def ask_guess(guesses: "list[str]") -> str:
    return ask(ASK_GUESS.format(move=len(guesses) + 1)).lower()


# Show a guess's marks, and beside them the letters not tried yet.
def show_marks(marks: str, guesses: "list[str]") -> None:
    print(ROW.format(marks=marks, unused=unused_letters(guesses)))


# THE RULES


# Mark a guess, giving a string of five marks.
def mark(guess: str, secret: str) -> str:
    marks = ""
    # For each letter of the guess, from left to right:
    for letter, wanted in zip(guess, secret):
        # If the secret has it in the same place, mark it with its capital.
        if letter == wanted:
            marks += letter.upper()
        # If the secret has it in another place, mark it with ^.
        elif letter in secret:
            marks += "^"
        # If the secret does not have it, mark it with a dot.
        else:
            marks += "."
    return marks


# List the letters that have not been tried yet.
def unused_letters(guesses: "list[str]") -> str:
    # Gather the letters of all the guesses so far.
    used = "".join(guesses)
    # Go through the alphabet, leaving a blank in place of each used letter.
    alphabet = "abcdefghijklmnopqrstuvwxyz"
    return "".join(" " if letter in used else letter for letter in alphabet)


# Check a word's spelling, giving the problem or nothing.
def spelling_problem(word: str) -> str:
    # It must be exactly five letters, from a to z.
    if len(word) != 5 or not (word.isascii() and word.isalpha()):
        return NOT_FIVE_LETTERS
    # No letter may appear twice.
    return REPEATED_LETTER if len(set(word)) < len(word) else ""


# Check that a word is valid, giving the problem or nothing.
def word_problem(word: str, dictionary: "list[str]") -> str:
    # A word in the dictionary is valid.
    if word in dictionary:
        return ""
    # For any other, say what is wrong with its spelling, or else that it is unknown.
    return spelling_problem(word) or UNKNOWN_WORD


# THE SET-UP


# Choose the words, giving the secret words and the dictionary.
def choose_words() -> "tuple[list[str], list[str]]":
    # Start from the built-in words.
    secrets = SECRET_WORDS.split()
    guesses = secrets + OTHER_WORDS.split()
    # If either of the course's word files is here:
    if os.path.exists(SECRET_FILE) or os.path.exists(GUESS_FILE):
        # Ask for the file of secret words, and then the file of guess words.
        secrets = ask_words("secret", SECRET_FILE, secrets)
        guesses = ask_words("guess", GUESS_FILE, guesses)
    # Join both lists into the dictionary, so that every secret can be guessed.
    return secrets, list(dict.fromkeys(secrets + guesses))


# Let the player set the secret, giving that word or nothing.
def ask_secret(dictionary: "list[str]") -> str:
    # Ask for a word, until the player just presses Enter:
    while secret := ask(ASK_SECRET).lower():
        # If it is a valid word, stop asking. Otherwise say why it is not.
        problem = word_problem(secret, dictionary)
        if not problem:
            break
        print(RETRY.format(problem=problem))
    return secret


# Pick one of the secret words at random.
def pick_secret(secrets: "list[str]") -> str:
    return random.choice(secrets)


# Ask for a file of words, and give its words.
def ask_words(kind: str, usual: str, built_in: "list[str]") -> "list[str]":
    # Let Enter take the course's file if it is here, or else the built-in words.
    default = usual if os.path.exists(usual) else ""
    # Repeat until there are words:
    while True:
        # Ask for a file's name, with or without quotes, and load that file.
        name = ask(ASK_FILE.format(kind=kind, default=default or BUILT_IN))
        name = name.strip('"') or default
        try:
            return load_words(name) if name else built_in
        # If the file is refused, say why, and do not offer it again.
        except WordFileError as error:
            if os.path.normpath(name) == default:
                default = ""
            offer = f"Enter now takes {default or BUILT_IN}."
            print(name, error, offer, file=sys.stderr)


# THE WORD FILES

# Set the size of the largest file, and the quotes that may stand round a word.
MAX_SIZE = 20_000_000
QUOTES = "'\"\u2018\u2019\u201c\u201d\ufeff"  # The last is left where files are joined.


# Tell a refused file apart from a mistake in the code.
class WordFileError(ValueError):
    """The word file cannot be used."""


# Load a word file, giving the words that can be played.
def load_words(name: str) -> "list[str]":
    # Read the file, clean its text, and find the words in it.
    words, left_out = find_words(clean(read_text(name)))
    # Refuse a file that has more left out than words, such as a table.
    if len(set(left_out)) > len(words):
        fix = "Put one word, all letters, on a line, and # before a title."
        raise WordFileError(f"is mostly not single words. {fix}")
    # Keep the words of five different letters, and refuse a file that has none.
    playable = [word for word in words if not spelling_problem(word)]
    if not playable:
        raise WordFileError("has no words of five different letters, a to z. Add some.")
    # Count the different entries. If some cannot be played, say how many can.
    count = len(words) + len(set(map(bare, left_out)))
    if len(playable) < count:
        rule = "five different letters, a to z, and no heading"
        print(f"{name}: Only {len(playable)} can be played: {rule}.", file=sys.stderr)
    # Say how many different entries the file holds.
    print(WORD_COUNT.format(count=count, name=name))
    return playable


# Read a file, giving its text.
def read_text(name: str) -> str:
    # Refuse a name that holds a null character, as no file's name can.
    if "\0" in name:
        raise WordFileError("is not a file's name.")
    # Read the file, and refuse one that is not UTF-8 or cannot be opened.
    try:
        with open(name, encoding="utf-8-sig") as file:
            text = file.read(MAX_SIZE + 1)
    except UnicodeError as error:
        raise WordFileError("is not UTF-8. Use Save As: Plain Text, UTF-8.") from error
    except OSError as error:
        fix = "Check its name and permissions."
        raise WordFileError(f"cannot be read ({error.strerror}). {fix}") from error
    # Refuse a file that is too large, or starts as Word, RTF and PDF files do.
    if len(text) > MAX_SIZE:
        raise WordFileError("is larger than 20 MB. Use a shorter list.")
    if "\0" in text or text.startswith(("PK\x03\x04", "{\\rtf", "%PDF")):
        raise WordFileError("is not plain text. Use Save As: Plain Text, UTF-8.")
    return text


# Clean a list's text, so that 'lemon # sour' gives 'lemon'.
def clean(text: str) -> str:
    # Take the spaces from round each line, and any comment from its end.
    lines = [line.strip().partition(" # ")[0].strip() for line in text.splitlines()]
    # Count semicolons and tabs as commas.
    return "\n".join(lines).replace(";", ",").replace("\t", ",")


# Divide a clean text, giving each word once, and the entries that are left out.
def find_words(text: str) -> "tuple[list[str], list[str]]":
    # Find the headings of any groups, while the blank lines still show them.
    headings = group_headings(text.split("\n"))
    # Keep the lines that hold an entry, without any square brackets round them all.
    text = "\n".join(filter(is_entry, text.split("\n"))).strip("[]")
    # If the list is really one line, cut it into entries. Otherwise each line is one.
    entries = cut(text) if is_one_line(text) else text.split("\n")
    # Keep those that are all letters once they are bare, and head no group.
    words = [line for line in entries if bare(line).isalpha() and line not in headings]
    # Drop the first word if an entry follows it and it is a title.
    if words and words[0] != entries[-1] and has_title(words, is_one_line(text)):
        del words[0]
    # Drop repeats. Every entry that is not one of these words is left out.
    played = dict.fromkeys(map(bare, words))
    return list(played), [entry for entry in entries if bare(entry) not in played]


# Tell an entry from '=====' or '# fruit': it has a letter before any # sign.
def is_entry(text: str) -> bool:
    return text.isalpha() or any(map(str.isalpha, text.partition("#")[0]))


# Decide whether a list is really one line, as 'lemon, fig,' above 'mango' is.
def is_one_line(text: str) -> bool:
    # Look for a spreadsheet's rows, such as 'lemon,sour,' above 'mango,sweet,'.
    rows = "\n" in text and text.endswith(",") and ", " not in text
    # Any other list is one line if each line end in it comes after a comma.
    return text.count("\n") == text.count(",\n") and not rows


# Cut one line, giving its entries.
def cut(line: str) -> "list[str]":
    # Cut 'lemon, ice cream' at its commas, but 'lemon fig' at its spaces.
    parts = line.split(",") if "," in line else line.split()
    # Keep the parts that are entries.
    return [part.strip() for part in parts if is_entry(part)]


# Make an entry bare: '1. Lemon' and 'lemon,5' give 'lemon', but 'Week 7' keeps its 7.
def bare(entry: str) -> str:
    # If it is not all letters:
    if not entry.isalpha():
        # Keep only the columns that hold an entry.
        entry = " ".join(filter(is_entry, entry.replace("|", ",").split(",")))
        # Cut it into pieces, parting a list number from its word, as in '1.lemon'.
        *before, last = entry.replace(".", ". ").replace(")", ") ").split()
        # If no letter comes before the last piece, keep just that piece.
        entry = entry if is_entry("".join(before)) else last
        # Take off its bullet and its quotes.
        entry = entry.lstrip(QUOTES + " -*\u2022\u00b7\u2013").rstrip(QUOTES + " ")
    # Lower its case, with no second dot on a Turkish I, and join accents to letters.
    return unicodedata.normalize("NFC", entry.lower().replace("i\u0307", "i"))


# Find the headings of a list's groups, such as 'Bonus'.
def group_headings(lines: "list[str]") -> "set[str]":
    # Take each line together with the one above it and the one below.
    trios = zip(lines, lines[1:], lines[2:])
    # Keep those that follow a blank line, and head the line below.
    return {line for above, line, below in trios if not above and heads(line, below)}


# Decide whether a line heads the one below, as 'Bonus' heads 'peach'.
def heads(line: str, below: str) -> bool:
    # The one below must be a word in lower case.
    above_word = below.islower() and is_entry(below) and bare(below).isalpha()
    # The line itself must start with a capital.
    return above_word and line[:1] != line[:1].lower()


# Decide whether the first word is a title, as 'Fruit' is above 'lemon' and 'mango'.
def has_title(words: "list[str]", was_cut: bool) -> bool:
    # Unless the list was cut, find the words whose lines start with a capital.
    capitals = [word for word in words if word[0] != word[0].lower() and not was_cut]
    # It is a title if it is 'word' or 'words', or is the only one of those words.
    return bare(words[0]) in ("word", "words") or capitals == words[:1]


# ASKING AND LEAVING


# Let the player leave at any question.
class PlayerLeft(Exception):
    """The player has typed x."""


# Ask the player a question, giving the answer.
def ask(prompt: str) -> str:
    # Read a line, without the spaces round it.
    answer = input(prompt).strip()
    # If it is x, leave the game.
    if answer.lower() == "x":
        raise PlayerLeft
    return answer


# Run a game until it is over or the player leaves.
def run(game: "Callable[[], None]") -> None:
    try:
        game()
    # If the player types x, say Exiting.
    except PlayerLeft:
        print(EXITING)
    # If they press Ctrl-D or Ctrl-C, say it too, on a new line of their screen.
    except (EOFError, KeyboardInterrupt):
        print("\n" + EXITING if sys.stdout.isatty() else EXITING)
    # Whether the player finished or left, say Done.
    print(DONE, flush=True)


# THE BUILT-IN WORDS

"""
These words come from SCOWL, whose notice follows.

Copyright 2000-2011 by Kevin Atkinson

Permission to use, copy, modify, distribute and sell these word
lists, the associated scripts, the output created from the scripts,
and its documentation for any purpose is hereby granted without fee,
provided that the above copyright notice appears in all copies and
that both that copyright notice and this permission notice appear in
supporting documentation. Kevin Atkinson makes no representations
about the suitability of this array for any purpose. It is provided
"as is" without express or implied warranty.
"""

# List the everyday words that can be the secret.
SECRET_WORDS = """
abide about above acorn actor acute admit adopt adore after agent agile agony aisle
album alert alien align alike alive alone along aloud alter amber amend ample amuse
angel anger angle angry ankle apron argue arise aside audio avoid awful bacon badge
bagel baker banjo barge basic basil basin batch bathe baton beach beard beast begin
below bench bingo birch birth bison black blade blame blank blast blaze blend blind
blink block blunt blush board boast bogus bonus bound boxer brace braid brain brake
brand brave bravo bread break brick bride brief bring brisk broad broth brown brush
bugle build bulky bumpy bunch burst buyer cabin cable cadet camel candy canoe cargo
carol carve cater cause cedar chain chair chalk champ chant chaos charm chart chase
cheap cheat chest chewy chief child chime chimp chirp choir chord chore chunk claim
clamp clash clasp clean clear clerk climb cling cloak clone close cloth cloud clove
clown clump coast cobra comet coral cough count court cover craft cramp crane crank
crash crate crave crawl craze crazy creak cream crest crime crisp croak crowd crown
crude cruel crumb crush crust curse curve dairy daisy dance debug debut decay decoy
deity delay delta denim depot depth diary diner dirty disco ditch doubt dough dozen
drain dream drift drink drive dusty duvet earth ebony eight elbow email empty enjoy
entry equal equip erupt ethic exact exist extra fable faint fairy faith false fancy
farce fault feast fetch field fiery fight final finch first flair flake flame flare
flash flask flesh flick fling flint float flock flour fluid fluke flush flute foamy
focus force forge forth forty forum frail frame frank fraud freak fresh front frost
froth frown fruit fudge ghost giant gland glare glaze gleam glean glide glint globe
glory glove gnome grace grade grain grand grant grape graph grasp grate grave gravy
graze great grief grime grind groan group grove growl grunt guard guest guide guilt
habit hairy halve handy hardy haste hasty haunt haven havoc hazel heard heart heavy
hefty heron hiker hinge hoard hoist honey horde horse hotel hound house hover human
humid husky hyena ideal image index infer input irate irony itchy ivory joint joker
judge juice juicy jumbo knead knife large laser latch laugh layer leafy leaky learn
leash lemon light lodge lofty logic lotus lousy lucky lumpy lunar lunch lyric magic
maize major maker mango manor maple march marsh match mauve maybe mayor medal melon
mercy merit metal metro milky miner minor minus misty mixer model molar money month
moral motel mound mount mouse mouth movie mulch munch mural murky mushy music nasty
niche nifty night noble noise noisy nomad north notch novel nudge nurse ocean often
olive opera optic orbit organ other ounce outer owner paint panel panic pansy party
paste patch patio pause peach pearl pecan pedal perch peril perky petal phase phone
piano picky pilot pinch pitch pivot place plain plane plank plant plate plead pluck
plume plush poach point polar polka porch pouch pound power prank prawn price pride
prime print prism prize probe prone prose proud prove prowl prune pulse punch purge
purse quack quail quake query quest quick quiet quilt quirk quite quota quote rabid
radio rainy raise ranch range rapid ratio raven reach react ready realm regal reign
relax relay relic repay rhino rhyme ridge right rinse ripen risky rival roast robin
rocky rogue rough round route rowdy royal rugby rusty saint salon salty sandy satin
sauce scale scare scarf scary scent scold scope score scout scowl scrap scrub shack
shade shady shake shaky shame shape share shark sharp shave shawl shelf shift shine
shiny shirt shock shore short shout shove shred shrub shrug sight since siren sixth
sixty skate skirt slack slang slant slate slice slick slide slime sling slope sloth
slump smart smear smile smirk smoke smoky snack snail snake snare snarl sneak snore
snort snout snowy soapy sober solar solid solve sound south space spade spare spark
speak spear speck spend spice spicy spike spine spite split spoil sport spout spray
squad squid stack stage stain stair stake stale stalk stamp stand stare stark steak
steal steam stern stick sting stock stomp stone store stork storm stove strap straw
stray strum study stump style sugar suite super surge swamp swarm swear sweat swift
swing swipe swirl sword syrup table taker talon tango teach tempo tenor thank their
thick thief think third thorn throb throw thumb thump thyme tidal tiger timer today
token topaz topic torch touch tough towel tower trace track trade trail train trash
trawl tread trend trial tribe trick truce truck trunk tulip tunic tweak twice twine
twirl uncle under unify unite unity untie until upset urban usage usher vague valid
value vault vicar video vinyl viola viper virus visor vital vocal voice voter vouch
vowel wafer wagon waist waltz waste watch water weary weigh weird whale wharf wheat
while whirl whisk white whole whose widen width wince windy witch woman world worth
woven wrath wreck wrist write wrong yacht yearn yeast yield yodel young youth zebra
"""

# List the other words that are valid guesses.
OTHER_WORDS = """
abets abhor abies abled abler abmho abode abohm abort abuse abuts abysm acerb ached
aches acids acing acmes acned acred acres acrid acted actin adept adieu adios adits
admen admin admix adobe adorn adown adult adust adzes aegis aeons afire afore afoul
afrit afros aftie aftos agios agism agist aglet agley aglow agone aider aides ailed
aimed aired airts aitch alder aleph algid algin algor aline alkyd aloes aloft aloin
altho altos alums ambit amble ambos ambry ament amice amide amigo amine amino amirs
amity amnio among amour amped amply ampul amuck ancho angst anile anils anime anise
ankhs ankus anode anole anomy anted antes antic antis antre antsy anvil apery aphid
aphis aping apish aport apter aptly arced ardeb argil argol argon argot ariel arils
armed armet aroid arose arsed arson artel artsy arums arvos ascot asdic ashed ashen
asked asker askew aspen asper aspic aster astir atoms atomy atone atony atrip audit
auger aught aulic aulos aunts aunty auric autos auxin avens avers avert avion avows
awing awned awoke axels axils axing axiom axles axons ayins azide azine azoic azole
azote azoth azure backs badly baels bahts bails bairn baits baize baked bakes balds
baldy baled baler bales balks balky balms balmy bands bandy banes bangs banks barde
bards bared bares barfs baric barks barms barmy barns baron barye based baser baste
bated bates baths batik bauds baulk bawds bawdy bawls bayed bayou beads beady beaks
beams beamy beano beans bears beats beaus beaut beaux becks bedim befit befog began
begat begot begum begun being belay belch belga belts bemas bends bendy bento bents
bergs berks berms berth beryl besom besot betas beths bhaji bhang bialy bicep bides
bidet bield biers bight bigot bijou biked biker bikes bilge bilks bimah binal binds
bines binge biome biota biped bipod birds birls biter bites bitsy blags blahs blain
bland blare blase blate blats bleak blear bleat blent blest blimp bling blips blitz
bloat blocs blogs bloke blond blots blown blows blowy blued bluer blues bluet bluey
blurs blurt boars boart boats bodes bodge bogan bogey bogie bogle boils boing bolas
boles bolts bolus bonce bonds boned boner bones boney bongs bonks bonza bonze borak
borax bored bores boric borne bosky bosun botch botel bothy bough boule bourg bourn
bouse bouts bovid bowed bowel bower bowls bowse boxed boxes boyar boyla brach bract
brads braes brags brail brant brash brats brawl brawn braxy brays braze bream brent
brews brigs brims brine brink briny brits broch brock broil broke bronc brose brows
bruin bruit brume brunt brusk brute bucko bucks budge bueno buhls built bulge bulgy
bulks bumph bumps bunco bundt bundy bungs bunko bunks bunts buoys buran buret burgh
burgs burin burka burke burks burls burly burns burnt burps burqa bursa burse bused
bushy busty butch buteo butyl buxom bylaw byres bytes caber cadge cadre cafes caged
cager cages cagey caird cairn cajun caked cakes cakey calfs calif calix calks calms
calve calyx cameo campo camps campy caned caner canes canso canst canto cants canty
caped caper capes capon capos caput carbs cards cared cares caret carks carny carob
carom carpi carps carse carte carts cased caste caulk cauls caved caver caves cavie
cavil cawed cedis ceiba celom cento cents ceorl ceria ceros certs cesar cesta chads
chafe chais chape chaps chapt chard chare chars chary chasm chats chaws chefs chela
chemo chert chevy chews chiao chide chile chimb china chine ching chino chins chips
chirk chirm chits chive chivy choke choli chomp chops chose chows chubs chufa chugs
chump chums churl churn chute chyle chyme ciaos cider cigar cimex cited cites civet
clade clams clang clank clans claps claro clary clave clavi claws clays cleat clefs
cleft clews clime cline clink clips clipt clods clogs clomb clomp clonk clops clots
clout cloys clubs clued clues clung clunk coals coaly coati coats cobia coble codas
coder codes codex coeds coifs coign coils coins coirs coked cokes colas colds coles
coley colts colza comas combe combs comer comes comfy comps coned cones coney conga
conks conte copal copay coped coper copes copra copse cords cored cores corgi coria
corks corky corms corns cornu corny corps corse coset costa coste cotes could coupe
coups couth coven coves covet covey covin cowed cower cowls cowry coxae coxed coxes
coyer coypu cozen crabs crags crake crams crape craps crapy craws credo crept crews
cribs cried cries crimp crine croft crone cronk crony crops croup crows croze cruet
cruft crump cruse crwth crypt cubed cuber cubes cubit cuing cukes culet culex culms
culpa cults cumin cupel cupid curbs curds curdy cured cures curet curia curie curio
curls curly curst curvy cushy cuter cutey cutie cutin cutis cyber cyder cylix cymae
cymar cymas cymes cyton czars daces dahls daily dales dames damns damps dangs danio
dares daric darns darts dashi dater dates datum daube daubs daunt davit dawns dazes
deals dealt deans dears deary death debag debar debit debts debus decaf decal decks
decor decry defog degas deify deign deism deist delft delis demit demob demon demos
demur denar dents derby derma detox devil dewan dhobi dhole dhoti dhows dials diazo
dicer dices dicey dicky dicot dicta diets dight dikes dimer dimes dimly dinar dines
dingo dings dingy dinky dinos dints dipso dirge dirks dishy ditsy ditzy divan divas
diver dives divot diwan dizen dobla dobra docks doers doges dogie dogma doily doing
dolce doles dolma dolts domes donas donga dongs donut doper dopes dopey dorks dorky
dorms dorty doter dotes douce doula douma doura douse doves dowel dower dowie downs
downy dowry dowse doyen dozer dozes drabs draft drags drake drams drank drape drawl
drawn draws drays dreck dregs dries drily drips droit drone drops drove drown drubs
drugs drums drunk drupe druse duals ducal ducat duchy ducks ducky ducts duels duets
dukes dulia dulse dumbo dumps dumpy dunce dunes dungs dunks duper dupes duple durst
dusky dutch dwarf dwelt dyers dying dynes earls early earns echos eclat edict edify
edits educt egads eidos eikon eking eland elfin embay embow embus emirs emits emoji
enact endow enrol envoi envoy eosin epact ephod ephor epics epoch epoxy ergot eruct
erugo estop ethos ethyl etnas etuis euros evict evils exalt exams exits exons expat
expos extol exult exurb eying eyras faced facer faces facet facts fader fades fadge
faery fails fairs faked faker fakes fakir famed fango fangs faqir farci farcy fared
fares farms farts fated fates fatly faugh fauns fauve faves favor favus fawns faxed
faxes fayer fayre fazed fazes fears feats fecal fecit feign feint felid felon felts
femur fends feral feria fermi ferns ferny fetal fetid fetor fetus feuar feuds fiats
fiber fibre fiche fichu ficus fidge fiend filar filch filed filer files filet films
filmy filth filum finds fined finer fines finks fiord fired fires firms firth fishy
fitch fitly fiver fives fixed fixer fixes fjeld fjord flack flags flaky flank flans
flaps flats flaws flawy flays fleam fleas fleck flews flied flier flies flips flirt
flite flits flocs floes flogs flong flops flora flory flout flown flows flubs flues
fluky flume flump flung flunk fluor fluty flyer flyte foals foams focal foehn fogey
fohns foils foist folds folia folic folie folks folky fondu fonts foray forby fords
fores forks forme forms forte forts fouls found fount fourb fours fovea fowls foxed
foxes foyer frack franc fraps frats frays fremd frena frets fried fries frigs frise
frisk frith fritz frize frock frogs frond frons frosh froze frump fubsy fuels fugal
fumed fumes funds fungi fungo funks funky furan furls furze furzy fused fusil fusty
futon fuzed fuzes gable gaily gains gaits gales galop gamed gamer games gamey gamic
gamin gamps gamut ganef ganof gaols gaped gapes garbo garbs garth gated gater gates
gator gauds gaudy gaunt gaurs gauze gauzy gavel gawks gawky gawps gayer gazed gazer
gazes geans gears gecko gelds gelid gelts gemot genic genip genoa genro gents genus
geoid gerah germs germy getup ghats ghazi ghoul gibed giber gibes gifts gilds gilts
gimel gipon girds girls girly giros girth girts gismo gites given giver gives gizmo
glace glade glads glair glamp glans glary glens glias glitz gloam gloat globs gloms
glows gloze glued glues gluey glume gluon gluts glyph gnarl gnash gnats gnaws goads
goals goats godly goers gofer golds golem golfs gonad goner gonif gopak goral gored
gores gorse goths gouda gourd gouty gowan gowns grabs grads graft grail gramp grams
grans grays greys gride grids grift grimy grins gripe grips grist grith grits groat
groin groks grope grosz grots grout grown grows grubs gruel grume grump guaco guano
guans guars gucks guild guile guise gulas gulch gules gulfs gulps gumbo gunky gushy
gusto gusty gutsy guyed guyot gybed gybes gyoza gyral gyres gyron gyros gyrus gyved
gyves hacek hacks hacky hades hadji hadst hafiz hafts haiku hails hairs hajes hajis
hakes hakim haled haler hales halms halon halos halts hames hance hands hangs hanks
hanky haply hards hared harem hares harks harms harps harpy harts hated hater hates
haulm hauls haute haver haves hawed hawks hawse hayed hazed hazer hazes heads heady
heals heaps hears heats hefts heirs heist helix helms helot helps hemal hemic hemin
henry herbs herby herds heros hertz hexad hexyl hicks hider hides hijab hiked hikes
hilts hilum hinds hints hired hires hived hives hoagy hoars hoary hocks hocus hoers
hogan hoick hoked hokes hokey hokum holds holed holes holey homed homer homes homey
homie honed honer hones honks hoped hopes horal horas horme horns horny horst horsy
hosed hosta hotly houri hours hovel howdy howls huger hulas hulks hulky humic humor
humps humpy hunks hunky hunts hurds hurls hurst hurts hydra hydro hying hymen hymns
hyoid hyped hyper hypes hypos hyrax hyson iambs ichor icons ictus ideas idler idles
idols idyls ihram ikons ileac ileum ileus imago imbed imbue impel imply inapt inbox
incur incus indue inept inert infra ingle ingot inked inkle inlay inlet inset intel
inter intro inure iotas irade irked irons islet istle items ixtle izard jabot jacks
jades jails jakes jambs janky japed japer japes jatos jaunt jawed jeans jehad jerid
jerks jerky jibed jibes jihad jilts jingo jinks jived jiver jives jivey jocks joeys
johns joins joist joked jokes jokey jolts jolty jorum joule joust jowls jowly joyed
jugal julep jumps jumpy junco junks junky junta junto jupon jural jurat jurel juvie
kails kalif kalis kanji kanzu kaons kaphs kaput karst karts kauri kayos kefir kenaf
kendo kepis kerbs ketch khans kheda khoum kiang kibes kilns kilos kilts kinas kinda
kinds kines kings kinos kited kites klong klutz knaps knave knelt knish knits knobs
knots knout knows knurl koans kofta kohls koine kolas kombu kopje korma kraft krait
krona krone kudos kurta kyats kyles kylie kylix labor laced lacer laces lacks laden
lades lager laird lairs laity laker lakes lakhs lambs lamed lamer lames lamps lance
lands lanes lanky lapin lapis lapse larch lards lardy lares largo larks larum lated
later latex lathe lathi laths lathy latin latke lauds laved laver laves lawns laxer
layup lazed lazes leach leads leafs leaks leans leant leaps leapt least lefts lefty
legit leman lemur lends lenis lento lepta letch letup levin levis lewis lexis liard
liars liber libra licks lidos liens lifer lifts ligan liger liked liken liker likes
limbo limbs limed limen limes limns limos limps lindy lined liner lines lingo lings
links linty lions liras litas liter lithe litre lived liven liver lives livre loach
loads loafs loams loamy loans loath lobar lobed lobes lochs locks locum locus loden
lodes lofts logan loges logia login loins loner longe longs loped loper lopes loran
lords loris loser lotas lotic lough louis loupe lours loury louse louts loved lover
loves lovey lowed lower loxes lubed lubes lucid lucks lucre ludic luged luges lumen
lumps lunge lungi lungs lupin lurch lured lures lurex lurgy lurid lurks lushy lusty
lutes luxes lweis lycra lying lymph lynch lyres lysin lytic maced maces macho macks
macle macro madly mages magus maids mails mains makes makos males malts malty maned
manes mange mangy manic manky manly manse marcs mares marge marks marls marly marts
maser mason mated mater mates matey maths matin matzo mauls maund maven mavin mavis
maxed maxes maxis mayst mazer mazes meals mealy means meant meany meats meaty mecha
media medic meiny melds melic melts menad mends menus meows mesic meson meths metic
metis mewls miaow micra micro midge midst miens might miked mikes mikva milch miler
miles milks milos milts minas mince minds mined mines mingy minke minks mints minty
mired mires mirth mirza misdo miser miter mites mitre mixed mixes mixup mizen moans
moats mocha mochi mocks modal modes mogul mohur moils moire moist molas molds moldy
moles molts monad monas monde monks monte moped moper mopes mopey moray morel mores
morns morph morse mosey motes moths mothy motif moues mould moult mourn mousy moved
mover moves mowed mower moxie mucin mucks mucky mucor mucro mudra mufti mujik mulct
mules muley multi muons murex murks mused muser musky musth musty muted muter mutes
muzak mylar mynah mynas myths nacho nacre nadir naevi naifs nails naive naked naker
named namer names napes narcs nards nares naris narks narky natch nates navel naves
neaps nears neath necks negus neigh neral nerds nerdy nervy nevus newly newsy newts
nexus nicer nicks nidus nimby nipas niter nites nitre nitro nival nixed nixes nobly
nocks nodal nodes nodus noels noria norms nosed nosey noted notes notum novae novas
noway nuder nudes nuked nukes numbs nymph oaken oakum oared oaten oaths obeah obeli
obeys obits objet ocher ochre ocker ocrea octad octal octan oculi odeum odium oecus
ogham ogive ogled ogler ogles ogres ohmic oiled oiler oinks okapi okays okras olden
older oldie oleic olein oleum omber ombre omega omens omits onset ontic onyas opahs
opals opens opine oping opium opted orals orang orate orcas oread oriel ornis osier
osmic ought ouija ouphe ousel outed outre ouzel ovals ovary ovate ovens overs overt
ovine ovule owing owlet owned oxide oxime paced pacer paces pacey packs pacts padre
paeon paged pager pages pails pains pairs paled paleo paler pales palms palmy palsy
paned panes pangs panko panto pants panty parch pared pares pareu parks parky parol
parse parts parve pashm pasty paten pater pates paths patin patly patsy paved paves
pavid pavis pawed pawls pawns paxes payed payer peags peaks peaky peals peans pears
peart peaty pebas pecks pekan pelts penal pends penis peons peony perdu peris perks
perms pervs pesky pesto pesty pewit phage pheon phial phlox phons phony phots phyla
phyle picks picot picul piers pieta piety pikas piked piker pikes pilaf pilau pilaw
pilch piled piles pined pines piney pings pinks pinky pinot pinta pinto pints pions
pious pique pirog piste pitas piths pithy piton pixel plage plaid plait plans plash
plasm plats platy plays pleas pleat plebs plena plica plied plier plies ploce plods
plonk plots plows ploys plugs plumb plums plumy plunk pocks pocky podgy podia poems
poesy poets pogey poilu poise poked poker pokes pokey pokie poled poler poles polis
polys pomes ponds pones pongs pored pores porgy porky ports posed poser posit poult
pours pouts pouty poxes prams prang prase prate prats prays presa prexy preys pricy
pried pries prigs primo prink prion prise privy prods proem profs prole proms prong
prosy prows proxy prude psalm pshaw psych pubic pubis pucka pucks pudgy puked pukes
pulas puled puler pules pumas pungs pungy punks punts purls pursy pushy pwned pylon
pyoid pyres pyrex pyxes pyxie qibla qophs quads quaky quale qualm quant quark quart
quash quasi quays qubit quern quids quins quint quips quire quirt quits quoin quoit
quoth raced races racks racon radix radon rafts raged rages ragis raids rails rains
rajes raked rakes rales ramen ramie ramps rance randy rangy ranis ranks rants rased
raspy rated ratel rates rathe raved ravel raves ravin rayon razed razes reads reals
reams reaps rebid rebus rebut recap recon recta recti recto recut redan redly redox
redux refit refix regos rehab reify reins rejig relit remap remit remix renal rends
rents reply repos repot resat resin resit resow retag retch rheas rheum rhomb rhumb
rials riant riced rices ricks rides ridgy riels rifle rifts riled riles rimed rimes
rinds rings rinks rioja riots risen rites ritzy rived riven rives rivet riyal roach
roads roams roans robed robes roble rocks roils roily roles roman romps ronde roped
ropes ropey roque rosin rotas rotis rotls roues rouge rouse roust routs roved roves
rowan rowed rowel rubel rubes ruble ruche rucks ruing ruins ruled rules rumal rumba
rumen rumps runes rungs runic runts runty rushy ruths saber sabin sable sabot sabre
sadhu sadly safer sager sahib saith saker salep salmi salve salvo samey saner sapid
sapor sarge sarky sated satem satyr saucy saury saute saved saver savor savoy sawed
sawer sayer scald scalp scaly scamp scant scape scarp scend schmo schwa scion scone
scorn scour scrag scram screw scrim scrip scrod scrum scuba scudo scurf scuta scute
seamy sebum sedan sedgy sedum segno selah senor sepal sepia sepoy septa serai serif
serin serow serum servo setup sewan shaft shako shale shalt shank shard shawm sheaf
shear sheik shend sherd shewn shied shier shire shirk shiva shive shlep shoal shoat
shoed shoer shone shorn shote shown showy shrew shtik shuck shunt shyer sibyl sicko
sidle sigma silky silty silva simar simba sinew singe sired sirup sitar sited situp
sizar sized sizer skald skean skein skelp skied skier skimp skint skirl skite skive
skoal skort skyed slain slake slaty slave slept slier slimy slink slued slung slunk
slurp slyer slype smack smalt smaze smelt smite smith smock smolt smote smurf snafu
snaky snarf snark snath sneck snick snide snipe snuck soave socle sofar softa softy
solan soled sonar sonde sonic sonly sorta sough soupy sowed sower spacy spahi spake
spang spank spate spawn spelt spent sperm spica spied spiel spier spiky spile spilt
spiny spire spirt spiry spitz splat splay spoke spore sprag sprat sprig sprit sprog
sprue spued spume spumy spunk spurn spurt sputa squab squat squib sruti stagy staid
stane stang stank staph stave stead stein stela steno stich stile stink stipe stirk
stogy stoic stoke stole stoma stony stope story stoup stour strep strew stria strip
strop strow stroy stuck stung stunk stupa stupe styli suave sucre sudor suety suing
suint sulci sulfa sulky sumac supra surah sural surgy surly sutra swage swain swale
swami swank sward swart swath swept swine swink swore sworn swung sylph synch synod
synth syrah tabes tabor tabus tache tacks tacky tacos taels tails taken takes takin
taler tales talks talky taluk talus tamed tamer tames tamis tamps tangs tangy tanks
tansy taped taper tapes tapir tapis tardy tared tares targe tarns taros tarps tarsi
taser taupe tawny taxed taxer taxes taxis taxon teaks teals teams tears teary techs
techy telco telic tempi temps tench tends tenia tepid terms terns tesla thane thaws
theca thegn therm thews thewy thine thing thins thiol thole thong thorp those thous
threw throe thrum thuds thugs thuja thunk thuya thymi tical ticks tides tiers tigon
tikes tilde tiled tiler tiles timed times tinea tined tines tinge tings tipsy tired
tires tiros toads toady toeas togae togas toged toile toils tokay toked tokes tolan
tolar tolus tombs tomes tonal toned toner tones tonga tongs tonic tonus toped toper
topes topis toque torah torse torsi torsk torus tours towed towns towny toxic toxin
toyed tramp trams trans traps trave trays treks trews treys triad trice tried tries
trike trims trine trios tripe trips tromp trona trope trove trows troys trued trues
trugs truly trump tryma tubal tubas tubed tuber tubes tucks tumid tumor tunas tuned
tuner tunes tuple turbo turds turfs turfy turns turps tushy tuxes twain twang twerk
twerp twigs twins twirp tying tykes typal typed types typos tyreo tyres tyros tzars
udons uhlan ukase ulcer ulema ulnae ulnar ulnas ultra umbel umber umbra umiak umped
unapt unarm unary unbar unbid unbox uncap unfed unfit unfix units unjam unlay unlit
unmet unpeg unrig unsay unset unsex untag unwed unzip upend uredo urged urges urial
urine using uteri utile uveas vagus vales valet valor valse vamps vampy vanes vaped
vaper vapes vapid vapor varix varus vasty vatic vaunt vedic vegan veils veins veiny
velar velds veldt velum venal vends venom vents verbs versa verso verst vertu vesta
vetch vials viand vibes viced vices views viewy vigor viler vimen vines viols viral
vireo virga virtu vised vista vitae vitas vixen vizor vlogs vocab vodka vogue voids
voila voile volar voles volts vomer vomit voted votes vouge vowed vower vying wacke
wacko wacks wacky wader wades wadge wadis wafts waged wager wages waifs wails wains
waits waive waked waken wakes waled wales walks wands waned wanes wanly wants wards
wares warms warns warps warts warty washy waved waver waves waxed waxen waxes weald
weals weans wears wefts weirs wekas welch welds welsh welts wench wends wersh wetly
whack whams whaps whats wheal whelk whelm whelp whens whets whims whine whins whiny
whips whipt whirs whist whits whomp whops whorl whups wicks wider wides wield wight
wilco wilds wiled wiles wilts wimps wimpy winch winds wined wines wings winks winos
winze wiped wiper wipes wired wires wised wisen wiser wispy withe withy wived wives
wizen wizes woald wodge woful woken wolds wolfs wombs women wonks wonky words wordy
works worms wormy worse worst would wound wrack wraps wrapt wreak wrens wrest wring
writs wrote wroth wrung wurst xenia xeric xylem yacks yamen yanks yapok yapon yards
yarns yawed yawls yawns yawps yeahs yeans years yelps yenta yerba yetis yikes yocks
yodle yogic yogin yogis yoked yokel yokes yolks yonks yours youse yowls yucks yulan
yurts zacks zaire zarfs zayin zebus zeros zesty zetas zibet zilch zincs zines zings
zingy zloty zombi zonal zoned zones zoril
"""


# THE EXTRAS
# The assignment asks for nothing from here on, and nothing above uses it.
# tools/plain_wordle.py cuts the file at this heading, and adds a plain main.
# On ?, suggest the guess that best tells apart the words that still fit the marks.
# On a terminal, colour the marks.
# With --hard, refuse a guess that ignores an earlier mark.
# With --review, compare each move with the hint once the game is over.
# With --daily, let the date pick the secret, and end with a grid to share.

COLOURS = ("\033[38;5;16;48;5;214m", "\033[38;5;231;48;5;26m", "")  # Orange, blue.
SQUARES = ("\U0001f7e7", "\U0001f7e6", "\u2b1c")
SHORTLIST = 500  # These two keep a hint quick: the most guesses that it tries,
MARKS_BUDGET = 60_000  # and about the most marks that it works out for each list.


def game_with_extras() -> None:
    """Set a game up, play it, and end with any review and grid."""
    hard, review, day = read_options()
    welcome()
    print("Type ? for a hint.")
    print()
    secret, dictionary, source = set_up_daily(day) if day else set_up()
    history, helped = play_with_extras(secret, dictionary, source, hard)
    if review:
        print_review(source, history, hard)
    if day:
        print_grid(day, history, helped, hard)


def set_up() -> "tuple[str, list[str], list[str]]":
    """Return the secret, the dictionary, and the source: the list that it came from."""
    point_out_files()
    secrets, dictionary = choose_words()
    typed = ask_secret(dictionary)
    secret = (typed or pick_secret(secrets)).lower()
    if secret not in dictionary:  # A learner has fixed the secret in the code.
        dictionary.append(secret)
    source = secrets if secret in secrets and not typed else dictionary
    return secret, dictionary, source


def set_up_daily(day: str) -> "tuple[str, list[str], list[str]]":
    """Do the same for that day's word. Sorting by hash shuffles alike everywhere."""
    from datetime import date  # The extras import late, for a quick start.
    from hashlib import sha256

    secrets = SECRET_WORDS.split()
    order = sorted(secrets, key=lambda word: sha256(word.encode()).digest())
    number = date.fromisoformat(day).toordinal()
    return order[number % len(order)], secrets + OTHER_WORDS.split(), secrets


def play_with_extras(
    secret: str, dictionary: "list[str]", source: "list[str]", hard: bool
) -> "tuple[list[tuple[str, str]], bool]":
    """Play the moves. Return each guess with its marks, and whether help was used."""
    history: list[tuple[str, str]] = []  # Hints see this, but never the secret.
    typed = []

    def get(guesses: "list[str]") -> str:
        """Ask for a guess, and deal with ? and hard mode before play sees it."""
        while True:
            guess = ask_guess(guesses)
            typed.append(guess)
            valid = not word_problem(guess, dictionary)
            if guess == "?":
                print_hint(source, history, hard)
            elif hard and valid and (problem := hard_problem(guess, history)):
                print(RETRY.format(problem=problem))
            else:
                return guess

    def show(marks: str, guesses: "list[str]") -> None:
        """Remember the marks, and show them in colour."""
        history.append((guesses[-1], marks))
        show_marks(coloured(marks), guesses)

    play(secret, dictionary, get, show)
    return history, "s" in typed or "?" in typed


def hard_problem(guess: str, history: "list[tuple[str, str]]") -> str:
    """Return which letter hard mode says the guess must keep or use, or "" if none."""
    for earlier, marks in history:
        for place, sign in enumerate(marks):
            if sign.isupper() and guess[place] != earlier[place]:
                return f"Hard mode: letter {place + 1} must be {sign}."
            if sign == "^" and earlier[place] not in guess:
                return f"Hard mode: use the letter {earlier[place].upper()}."
    return ""


def still_fit(words: "list[str]", history: "list[tuple[str, str]]") -> "list[str]":
    """Return the words that would have earned exactly the marks seen so far."""
    for guess, marks in history:
        words = [word for word in words if mark(guess, word) == marks]
    return words


def print_hint(
    source: "list[str]", history: "list[tuple[str, str]]", hard: bool
) -> None:
    """Print how many words still fit, and a guess to try."""
    fitting = still_fit(source, history)
    word = hint(source, history, hard)
    print(f"  Words that still fit: {len(fitting)}. Try: {word}")
    if word not in fitting:
        print("  It cannot be the secret, but its marks will narrow those words down.")


def hint(source: "list[str]", history: "list[tuple[str, str]]", hard: bool) -> str:
    """Return a good, legal guess from the source: the list that holds the secret."""
    allowed = source
    if len(history) == MOVES - 1:  # On the last move, only a word that can win will do.
        allowed = []
    elif hard:
        allowed = [word for word in source if not hard_problem(word, history)]
    return best_guess(still_fit(source, history), allowed)


def best_guess(candidates: "list[str]", allowed: "list[str]") -> str:
    """Return the word, from either list, that best tells the candidates apart."""
    from collections import Counter

    total = len(candidates)
    if total <= 2:
        return candidates[0]
    counts = Counter("".join(candidates))

    def evenness(word: str) -> int:
        """Rate roughly: a letter is most useful when half the candidates have it."""
        return sum(counts[letter] * (total - counts[letter]) for letter in word)

    def merit(word: str) -> "tuple[int, bool, int]":
        """Rate fully: most distinct replies, then a chance to win, then evenly."""
        groups = Counter(mark(word, candidate) for candidate in candidates)
        lumpiness = sum(size * size for size in groups.values())
        return len(groups), word.upper() in groups, -lumpiness

    size = min(SHORTLIST, MARKS_BUDGET // total + 1)
    shortlist = sorted(candidates, key=evenness, reverse=True)[:size]
    shortlist += sorted(allowed, key=evenness, reverse=True)[:size]
    return max(shortlist, key=merit)


def print_review(
    source: "list[str]", history: "list[tuple[str, str]]", hard: bool
) -> None:
    """Print a line for each move: the words possible before and after, and the hint."""
    print()
    for move, (guess, _) in enumerate(history, start=1):
        old = len(still_fit(source, history[: move - 1]))
        new = len(still_fit(source, history[:move]))
        best = hint(source, history[: move - 1], hard)
        print(f"{move}. {guess}  words possible: {old:>4} -> {new:<4}  hint: {best}")


def print_grid(
    day: str, history: "list[tuple[str, str]]", helped: bool, hard: bool
) -> None:
    """Print a daily game's score and moves, without giving its letters away."""
    guess, marks = history[-1]
    score = len(history) if marks == guess.upper() else "X"
    title = f"Wordle {day} {score}/{MOVES}"
    if helped:
        title += " (with help)"
    if hard:
        title += " (hard mode)"
    print(f"\n{title}")
    fancy = not basic_console() and shows_colour()
    squares = SQUARES if fancy and "utf" in sys.stdout.encoding.lower() else "=^."
    for _, marks in history:
        print("".join(style(sign, squares) for sign in marks))


def coloured(marks: str) -> str:
    """Return the marks in colour, if the console shows it and the player wants it."""
    if os.getenv("NO_COLOR") or not shows_colour():
        return marks
    return "".join(f"{style(sign, COLOURS)}{sign}\033[0m" for sign in marks)


def style(sign: str, styles: "tuple[str, str, str] | str") -> str:
    """Return the mark's style, from those for in place, elsewhere and absent."""
    return {"^": styles[1], ".": styles[2]}.get(sign, styles[0])


def basic_console() -> bool:
    """Return whether this may be Linux's or Windows' own console, with no emoji."""
    modern = os.getenv("WT_SESSION") or os.getenv("TERM_PROGRAM") == "vscode"
    return os.getenv("TERM") == "linux" or (sys.platform == "win32" and not modern)


def shows_colour() -> bool:
    """Return whether colour codes turn into colour. IDLE prints them as text."""
    on_terminal = hasattr(sys.stdout, "isatty") and sys.stdout.isatty()
    if not on_terminal or os.getenv("TERM") == "dumb" or "idlelib" in sys.modules:
        return False
    if sys.platform == "win32" and basic_console():  # Windows' own must be asked.
        from ctypes import windll

        output = windll.kernel32.GetStdHandle(-11)  # -11 is the standard output,
        return bool(windll.kernel32.SetConsoleMode(output, 7))  # and 7 obeys codes.
    return True


def point_out_files() -> None:
    """Say where to play from, if a word file is beside the script but not here."""
    script = globals().get("__file__", "main.py")  # A notebook has no file.
    folder = os.path.dirname(os.path.abspath(script))
    for name in SECRET_FILE, GUESS_FILE:
        if os.path.exists(os.path.join(folder, name)) and not os.path.exists(name):
            print(f"To use {name}, play from its folder: {folder}", file=sys.stderr)
            break


def read_options() -> "tuple[bool, bool, str]":
    """Return whether --hard and --review were given, and the date of --daily or ""."""
    if len(sys.argv) < 2:
        return False, False, ""
    import argparse
    from datetime import date

    parser = argparse.ArgumentParser(allow_abbrev=False, add_help=False)
    parser.add_argument(
        "--hard", action="store_true", help="every guess must use the letters found"
    )
    parser.add_argument(
        "--daily",
        nargs="?",
        const=str(date.today()),
        metavar="YYYY-MM-DD",
        help="the day's word",
    )
    parser.add_argument(
        "--review", action="store_true", help="end by comparing each move with a hint"
    )
    parser.add_argument("--help", action="help", help="show this list")
    # -h is kept from argparse, which would stop a player who types -hard for --hard.
    arguments = ["--help"] if "-h" in sys.argv else sys.argv[1:]
    options, unknown = parser.parse_known_args(arguments)
    if unknown:
        print("--help lists the options. Not used:", *unknown, file=sys.stderr)
    if options.daily is not None and not is_date(options.daily):
        parser.error("--daily needs a real date, written YYYY-MM-DD")
    return options.hard, options.review, options.daily or ""


def is_date(day: str) -> bool:
    """Return whether this is a real date, written YYYY-MM-DD."""
    from datetime import date

    try:  # Newer Pythons accept other spellings too, so the date must read back.
        return str(date.fromisoformat(day)) == day
    except ValueError:
        return False


def main() -> None:
    """Play one game, with the extras."""
    try:
        run(game_with_extras)
    except (BrokenPipeError, UnicodeError) as error:  # The console has failed.
        sys.exit(f"The game had to stop: {error}")


if __name__ == "__main__":
    main()
