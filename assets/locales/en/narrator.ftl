### Stories are written, typed and checked in English, so this file is not translated.

## Play

story-the = the { $name }
story-you-are = You are { $place }
story-you-see = You see { $item }.
story-character-here = { $name } is here.
story-ways = Exits: { $ways }.
story-no-ways = There are no exits.
story-way-locked = { $way } (locked)
story-way-to = { $way } to { $room }
story-map-heading = Rooms found, with * at this one:
story-holding = You are carrying { $items }.
story-holding-nothing = You are carrying nothing.
story-no-way = There is no way there. { $ways }
story-is-a-way = That is a way on from here. { $ways }
story-no-route = You know of no open way from here to { $room }.
story-locked = That way is locked.
story-unlocked = You unlock the way { $way } with { $key }.
story-no-backup = You cannot go back from here. Going back is one step only, after a move.
story-nothing-to-take = There is nothing here to pick up.
story-taken = You pick up { $item }.
story-too-heavy = You try, but { $name } is too heavy to carry.
story-already-held = You have { $name } already.
story-fixed = You cannot take { $name } with you.
story-stays-put = { $name } would rather not be carried.
story-not-held = You are not holding { $name }.
story-none-held = You are not holding any “{ $name }”.
story-room-full = This room already has an item: { $other }. A room holds only one.
story-left = You leave { $name } here.
story-not-edible = You cannot eat { $name }.
story-eaten = You eat { $name }.
story-not-here = You do not see { $name } here.
story-nothing-special = You see nothing special about { $name }.
story-nobody-here = There is nobody here for that.
story-no-reply = There is no reply from { $name }.
story-no-opinion = { $name } has nothing to say about that.
story-not-wanted = { $who } has no use for { $name }.
story-said = You say it aloud. Nothing comes of it.
story-nothing-happens = You try it, but nothing comes of it.
story-idle-listen = You listen, and hear nothing that you had missed.
story-idle-knock = You knock. Nobody comes.
story-idle-smell = You sniff, and learn nothing new.
story-idle-touch = You do, gently. Nothing changes.
story-idle-rest = You take a moment. Everything waits for you.
story-idle-attack = You think better of it.
story-no-use = You find no use for { $name } here.
story-no-use-on = You try { $name } on { $other }, but nothing comes of it.
story-spells = The spells that work in this story: { $spells }.
story-no-spells = No spell works in this story.
story-fizzles = { $spell } finds nothing to work on, and costs you no mana.
story-short-of-mana = That takes { $cost } mana, and you have { $mana }. Ticking tasks brings more, but there is always another way.
story-mana-spent = −{ $cost } mana, which leaves { $left }.
story-spell = cast { $name } ({ $mana } mana). { $desc }
story-prompt-answer = Type your answer, or “close”.
story-prompt-close = Type “close”, or just go on.
story-prompt-media = “media” shows what comes with it.
story-right-answer = That is right!
story-wrong-answer = That is not the answer. You may try again.
story-empty-answer = Type an answer first.
story-unanswered = You leave { $item } unanswered for now.
story-no-riddle = Nothing here is waiting for an answer.
story-nothing-to-close = There is nothing open to close.
story-no-media = There is nothing to show.
story-script-failed = This story has a mistake, so nothing was changed. { $fault }
story-goal = Your goal: { $goal }
story-previously = Previously:
story-commands =
    Tap an exit, or any dotted word. Or type:
    To move: north (or n), backup, go to a room
    To look: show, examine lamp, inventory, map
    With things: pickup, leave lamp, eat apple
    To solve: use key on door, answer a riddle
    With people: talk, ask about key, give key
    With words: say hello, cast a spell
    The game: hint, again, undo, new game, quit
story-hint = Hint { $step } of { $steps }: { $hint }
story-no-hint = This story has no hint for here. Try examining what the room mentions.
story-saved = Every turn is saved, this one too.
story-undone = Undone.
story-nothing-to-undo = There is nothing to undo.
story-nothing-to-repeat = There is nothing to do again yet.
story-over-won = This story is won. “new game” begins it again.
story-over-lost = This story is lost. “undo” takes back the last move, and “new game” begins again.
story-changed = This story has changed since your last game, so it begins again. What your hero won is kept.

## The parser

story-no-words = Type a command, such as “look”. “help” lists them.
story-line-too-long = That is more than I can take in. Please keep a line to { $limit } characters.
story-chain-too-long = That is more than I can take in. Please keep a line to { $limit } commands.
story-chain-stopped = (Stopped before “{ $command }”.)
story-unknown-verb = I do not know the word “{ $word }” as a command. “help” lists them.
story-unknown-word = I do not know the word “{ $word }”.
story-near-miss = I do not know the word “{ $word }”. Did you mean “{ $command }”?
story-none-here = You see no “{ $name }” here.
story-unimportant = You need not worry about “{ $name }”.
story-unclear-pronoun = I am not sure what “{ $word }” means here.
story-oneself = You are just as you were this morning, only further from your list.
story-which = Which do you mean, { $choices }?
story-which-way = Which way? { $ways }
story-what = { $command } what?

## Buttons

story-button-look = Look
story-button-look-around = All around
story-button-look-at = Look at { $name }
story-button-answer = Answer { $name }
story-button-back = Go back
story-button-take = Take
story-button-take-named = Take { $name }
story-button-talk = Talk
story-button-talk-to = Talk to { $name }
story-button-ask = Ask about…
story-button-give = Give…
story-button-use = Use
story-button-use-on = Use…
story-button-use-alone = By itself
story-button-use-item = Use an item on it…
story-button-examine = Examine
story-button-eat = Eat
story-button-leave = Leave here
story-choose-look = Look at what?
story-choose-use = Use { $name } on what?
story-choose-tool = Use what on { $name }?
story-choose-taker = Give { $name } to whom?
story-choose-gift = Give what to { $name }?
story-choose-topic = Ask { $name } about what?

## What is wrong with a story

fault-no-manifest = there is no story.json5 here, and every story needs one.
fault-empty-file = the file is empty.
fault-file-too-big = the file is over 1 MB.
fault-not-text = this is not plain text. Save it as UTF-8.
fault-syntax = this is not JSON5: { $detail }.
fault-unclosed = the file ends too soon: a bracket, a quote or a comment is not closed.
fault-curly-quotes = text must stand between straight quotes ("), and these are curly. Turn off your editor’s smart quotes.
fault-capital-flag = outside Python, true and false are written in lower case.
fault-missing-comma = a comma or a closing bracket is missing, here or at the end of the line before.
fault-two-stories = { $other } is a story too. Keep each in a folder or zip of its own.
fault-item-twice = { $other } has an item “{ $name }” too.
fault-endless-value = game.{ $name } takes over { $limit } different values, which is too many to search. Stop it with min().
fault-too-deep = it is nested more than { $limit } deep
fault-should-be = “{ $field }” should be { $what }.
kind-text = text in quotes
kind-flag = true or false
kind-whole = a whole number from { $least } to { $most }
kind-choice = one of: { $choices }
kind-object = an object, between {"{"} and {"}"}
kind-hash = an MD5 hash, which is 32 hex digits
kind-weight = a number, 0 or more
kind-place = [column, row]
kind-way = one way to meet a quest, such as {"{"}ticks: 5{"}"} or {"{"}oldest: true{"}"}
kind-value = a number, text, true, false, null, or a list of those
fault-missing-field = “{ $name }” is missing.
fault-unknown-field = there is no field “{ $name }” here. There are: { $known }.
fault-misspelt-field = there is no field “{ $name }”. Did you mean “{ $meant }”?
fault-twice = the name “{ $name }” is used twice.
fault-bad-name = “{ $name }” is no name. A name has a letter or a digit, and at most { $limit } characters.
fault-room-count = a story has from 1 to { $limit } rooms.
fault-crowded-room = a room has at most { $limit } exits, and as much scenery.
fault-too-much = a story has at most { $things } items and characters, and { $commands } commands in its rules.
fault-no-answer = the item needs input, but has no answer or answerhash.
fault-path-leaves = the path “{ $path }” leaves the story’s folder.
fault-missing-script = the script “{ $path }” is missing.
fault-missing-picture = the picture “{ $path }” is missing.
fault-missing-media = the file “{ $path }” is missing.
fault-not-a-picture = “{ $path }” is not a PNG, JPEG, GIF, WebP or BMP picture.
fault-not-media = “{ $path }” is not an image, sound, video or PDF, so it cannot be opened.
fault-media-kind = “{ $written }” should begin with image::, link::, external::, pdf:: or mp3::.
fault-bad-link = “{ $address }” is not a plain http or https address.
fault-not-in-catalogue = the catalogue has no item “{ $name }”.
fault-bad-trigger = “{ $command }” is not a command that a rule can answer.
fault-dangling-exit = the exit “{ $way }” of { $room } leads to “{ $to }”, and there is no such room.
fault-unreachable = the room “{ $room }” is unreachable: no exits lead there from { $start }.
fault-unknown-room = there is no room “{ $name }”.
fault-unknown-exit = { $room } has no exit “{ $way }”.
fault-unknown-item = the item “{ $name }” is missing: no .item file has that name.
fault-unknown-character = the character “{ $name }” is missing from “characters”.
fault-unknown-reward = the reward “{ $name }” is missing from “rewards”.
fault-unknown-prop = there is no picture “{ $name }” among the camp’s things.
fault-many-props = a room can have { $limit } props at most.
fault-many-recalls = “recalls” can have { $limit } choices at most, each with 1 to { $limit } values.
fault-many-quests = a story can have { $limit } quests at most.
fault-unknown-quest = the quest “{ $name }” is missing from “quests”.
fault-unknown-spell = the spell “{ $name }” is missing from “spells”.
fault-unknown-thing = the rule names “{ $name }”, which is no item, character or scenery here.
fault-two-places = “{ $name }” is in { $room } already.
fault-suggesting = { $cause } Did you mean “{ $meant }”?
fault-endless-moves = scripts moved the player more than { $limit } times in one turn.
fault-no-walkthrough = the walkthrough is missing. Write the commands that win, one a line.
fault-long-walkthrough = the walkthrough has over { $limit } lines of commands.
fault-walkthrough-loses = the walkthrough does not win: “{ $command }” loses.
fault-walkthrough-refused = the walkthrough does not win: “{ $command }” gets the answer “{ $reply }”
fault-walkthrough-ends = the walkthrough does not win: it ends in { $room }, with the story still going.
fault-too-many-states = the story has over { $limit } states, which is too many to search.
fault-never-won = a new hero with no mana cannot win.
fault-dead-end = a new hero cannot win, and is not told so, after: { $path }.
fault-step-solve = answer { $item }
fault-after-choices = { $cause } The earlier choices were: { $choices }.
fault-step-meet = (meet the quest “{ $quest }”)
fault-step-without = { $command }, having left { $item } behind

## What is wrong with a script

script-too-long = the script has over { $limit } tokens.
script-syntax = this is not Python: { $detail }.
script-unsupported = stories’ scripts cannot use “{ $code }”.
script-too-deep = it is nested more than { $limit } deep.
script-import = a script cannot import. It reaches only “game”.
script-outside-loop = “break” and “continue” belong inside a loop.
script-too-many-steps = the script was stopped after { $limit } steps.
script-too-much-memory = the script was stopped for using over 1 MB of memory.
script-condition-changes = a condition may not change anything.
script-bad-target = nothing can be assigned to this.
script-unknown-name = the name “{ $name }” is not defined.
script-not-a-list = { $kind } is not a list.
script-not-in-list = the value is not in the list.
script-divides-by-zero = the script divides by zero.
script-overflow = the number is too big.
script-bad-index = index { $index } is outside a list of { $length }.
script-misuse = { $operation } does not work with ({ $kinds }).
script-unknown-attribute = { $kind } has no “{ $name }”.
script-unset-value = game.{ $name } has no value yet. Give it one in “values”.
script-read-only = “{ $name }” of { $kind } cannot be changed.
script-values-too-big = the story’s own values come to over 16 KB.
script-not-a-name = a name was wanted, not { $kind }.
