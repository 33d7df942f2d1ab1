## Words of the game

attribute-strength = Strength
attribute-perception = Perception
attribute-endurance = Endurance
attribute-constitution = Constitution
attribute-intelligence = Intelligence
attribute-agility = Agility
attribute-luck = Luck
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
list-habits = Habits
list-tasks = Tasks
list-later = Later
list-someday = Someday
list-finished = Finished
reward-xp = +{ $xp } XP
streak = { $days }-day streak
points-to-spend =
    { $count ->
        [one] 1 point to spend
       *[other] { $count } points to spend
    }
points-owed =
    { $count ->
        [one] 1 point owed
       *[other] { $count } points owed
    }
clock-doubted = This device’s clock says { $clock }, but your journal has reached { $day }. Check the clock.
number-group = { $high },{ $low }

## The command line

cli-account-made = Your hero is ready.
cli-unticked = Unticked.
cli-removed = Removed.
cli-set = Saved.
cli-already-ticked = That is ticked already.
cli-hero = { $name }, level { $level }, on { $day }
cli-figures = Health { $health }   Mana { $mana }   XP { $xp }   Gold { $gold }
cli-missed = Missed yesterday: { $title } (-{ $damage } health)
cli-fainted = Your hero fainted last night, and lost { $gold } gold.
cli-due = due { $day }
cli-overdue = overdue since { $day }
cli-empty = Nothing is on the list. Add to it with: heros-journal add TITLE

## Refusals. Each is one sentence that names the cause.

error-no-account = There is no account yet, so make one with “heros-journal new NAME”.
error-unknown-account = That account no longer exists.
error-name-taken = There is already an account named “{ $name }”.
error-empty-name = The name is empty.
error-long-name = The name is too long: it has { $length } characters, and the limit is { $limit }.
error-email = “{ $typed }” is not an email address like name@example.com.
error-empty-title = The title is empty.
error-long-title = The title is too long: it has { $length } characters, and the limit is { $limit }.
error-long-notes = The comments are too long: they have { $length } characters, and the limit is { $limit }.
error-date = “{ $typed }” is not a real date written as year-month-day, like 2027-03-01.
error-time = “{ $typed }” is not a time of day like 07:30.
error-difficulty = “{ $typed }” is not a difficulty: choose easy, medium or hard.
error-attribute = “{ $typed }” is not an attribute: choose strength, perception, constitution or intelligence.
error-untrainable = { $attribute } is not an attribute that a task can train: choose Strength, Perception, Constitution or Intelligence.
error-repeat = “{ $typed }” is not a repeat that this version knows: use daily.
error-habit-without-start = A habit needs a first date, so it cannot be due Someday.
error-id = “{ $typed }” is not a task id, which is the number that “status” shows.
error-unknown-task = There is no task with the id { $id }.
error-day-to-come = { $day } is in the future, so it cannot be ticked yet.
error-day-too-old = { $day } is more than seven days ago: “I did it” reaches back to { $earliest }.
error-not-begun = “{ $title }” begins on { $first }, so it cannot be ticked for { $day }.
error-not-ticked = “{ $title }” is not ticked for { $day }, so there is nothing to undo.
error-no-free-points = There are no free points to spend until the next level.
error-nothing-to-refund = No point was spent on { $attribute } today.
error-now = “{ $typed }” is not a time for --now, which takes one like 2027-03-01T07:00:00+01:00.
error-clock = The clock says { $time }, which is outside the years 1900 to 9998.
error-zone = TZ is set to “{ $typed }”, which is not a time zone like Europe/Berlin.
error-no-home = There is no home folder to keep the journal in, so name a folder with --data-dir.
error-no-window = This build has no window, so give it a command (see --help).
error-output = The output could not be written: { $detail }.

## The file

error-disk-full = The disk is full, so nothing could be saved to { $file }.
error-read-only = { $file } cannot be written, because it or its folder is read-only or belongs to someone else.
error-damaged = The journal { $file } is damaged ({ $detail }), and has been left as it is.
error-newer = The journal { $file } is from a newer version of Hero’s Journal, and has been left as it is: update the app to open it.
error-busy = Another program is keeping { $file } locked, so try again once it has finished.
error-storage = The journal { $file } could not be read or written ({ $detail }), so nothing was changed.
cause-not-a-folder = its folder is a file
cause-not-a-journal = it is some other kind of database
