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
list-later = Upcoming
list-someday = Someday
list-tallies = Tallies
list-archived = Archived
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

## Alarms and notifications

alarm-at = alarm at { $time }
alarm-late = Was due at { $time }
alarm-for = For { $date }
alarm-place = { $place } of { $count }
alarm-action-done = Done
alarm-action-snooze = Snooze 10 min
alarm-action-snooze-hour = In 1 hour
alarm-action-snooze-evening = This evening
alarm-action-snooze-tomorrow = Tomorrow
reminder-body = Reminder
alarm-action-open = Open
alarm-test-title = Test alarm
alarm-test-body = Alarms work on this device.
alarm-refresh-title = Open Hero’s Journal to keep your alarms
alarm-refresh-body = An alarm is due now. This phone holds only so many in advance, and opening the app plans the next ones.
evening-midnight = midnight
evening-title =
    { $faints ->
        [true] Your hero will faint at { $when }
       *[false] Your hero may lose { $damage } health at { $when }
    }
evening-body =
    { $more ->
        [0] Still to do: { $titles }
       *[other] Still to do: { $titles } and { $more } more
    }
evening-missed-time = { $title }: a time was missed, and can be skipped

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
error-habit-without-start = A repeat needs a first date, so it cannot be due Someday.
error-alarm-without-date = An alarm needs a date, so a task with one cannot be due Someday.
error-same-alarm = Two alarms are set for { $time }, so change or remove one.
error-many-alarms = That is { $length } alarms, and the limit for one task is { $limit }.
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
cause-not-found = there is no such file or folder
cause-no-permission = the system does not allow it
cause-read-only = the disk can only be read
cause-no-room = the disk is full
cause-a-folder = it is a folder
cause-file-in-path = a folder in its path is a file
cause-port-in-use = another program is using it
cause-connection-refused = nothing is listening there
cause-unreachable = it cannot be reached from this network
cause-timed-out = no answer came in time

## The window

app-name = Hero’s Journal
tab-today = Today
tab-hero = Hero
add = Add
save = Save
close = Close
dismiss = Dismiss
undo = Undo
carry-on = Carry on
failure-title = The journal will not open
failure-retry = Try again
error-window = The window cannot open ({ $detail }).
error-preview = The preview cannot listen on port { $port } ({ $detail }).
error-port = “{ $typed }” is not a port. Give a number from 0 to 65535.
preview-no-token = This address lacks the preview’s token. Open the whole address that the preview printed when it last started.
preview-other-origin = The preview answers only its own page, at 127.0.0.1.
preview-bad-name = The browser sent a file whose name cannot be used: “{ $name }”.
preview-no-folder = A browser cannot give the app a folder to write to. Choose one in the app’s own window.
preview-ended = The preview has stopped, or is now open in another tab. Everything is saved.
preview-reload = Reload
error-worker = The journal has stopped answering, so close the app and open it again.
error-page = The window sent something that could not be read ({ $detail }).
error-ringer = Alarms have stopped working, so close the app and open it again.
error-shell = The app and the system did not understand each other ({ $detail }).
cause-no-display = there is no display; the commands in --help need none

## Numbers, dates and times

number-decimal-mark = { "." }
quoted = “{ $words }”
error-unclear = “{ $words }” could be meant in more than one way: write { $readings }, or put it in quotation marks to keep it in the title.
error-unread = “{ $words }” looks like a date, time or repeat, but cannot be read as one: write it another way, or put it in quotation marks to keep it in the title.
number-thousands =
    { $tenths ->
        [0] { $whole }k
       *[other] { $whole }.{ $tenths }k
    }
number-millions =
    { $tenths ->
        [0] { $whole }M
       *[other] { $whole }.{ $tenths }M
    }
number-billions =
    { $tenths ->
        [0] { $whole }B
       *[other] { $whole }.{ $tenths }B
    }
day-yesterday = Yesterday
day-today = Today
day-tomorrow = Tomorrow
date-day-first =
    { $year ->
        [same] { $day } { $month }
       *[other] { $day } { $month } { $year }
    }
date-month-first =
    { $year ->
        [same] { $month } { $day }
       *[other] { $month } { $day }, { $year }
    }
date-month = { $month } { $year }
day-and-time = { $day } at { $time }
time-morning = { $hour }:{ $minute } AM
time-afternoon = { $hour }:{ $minute } PM
weekday-1 = Mon
weekday-2 = Tue
weekday-3 = Wed
weekday-4 = Thu
weekday-5 = Fri
weekday-6 = Sat
weekday-7 = Sun
month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec

## First run and accounts

welcome-pitch = Finishing tasks makes your hero stronger. Anything due and not done costs health at midnight.
welcome-starters = Daily habits to start with
welcome-privacy = Your journal is kept on this device. There is no sign-in, and no email is ever sent.
welcome-begin = Begin
starter-water = Drink a glass of water
starter-walk = Walk for 20 minutes
starter-read = Read 10 pages
starter-plan = Plan the day
account-name = User name
account-email = Email (optional)
account-list = Accounts on this device
account-new = New account
account-save = Save name and email
account-saved = Saved.
account-delete = Delete this account
account-delete-title = Delete { $name }?
account-delete-warning = This level { $level } hero goes, with every task, habit and streak. Only a backup or an export made before now can bring it back. Other accounts are not touched.
account-delete-confirm = Delete for good
account-delete-cancel = Keep the account

## Settings

settings-title = Settings
settings-theme = Appearance
theme-system = System
theme-light = Light
theme-dark = Dark
settings-text-size = Text size
settings-language = Language
language-en = English
language-de = Deutsch
language-es = Español
settings-language-hint = German and Spanish are model-translated, and no native speaker has checked them. Stories, and dates typed in the add bar, are in English.
settings-day-start = The day starts at
settings-day-start-hint = At this hour, habits start again and anything missed costs health. Choose a later hour if you stay up late.
deleted-title = Recently deleted
deleted-none = Nothing has been deleted.
deleted-restore = Restore
deleted-restore-label = Restore { $title }

## Setting alarms

alarm-name =
    { $count ->
        [one] Alarm
       *[other] Alarm { $place }
    }
alarm-add =
    { $count ->
        [0] Add an alarm
       *[other] Add another alarm
    }
alarm-until-answered = Ring until answered
alarm-problem-title = That could not be saved
alarms-need-ticks = With { $count } alarms, tick this habit { $count } times a day. You get the reward when all are done.
ticks-none = Not ticked yet today
ticks-made = Ticked at { $times }
ticks-partly = Ticked. That day is partly done.
time-state =
    { $state ->
        [done] { $time } done
        [skipped] { $time } skipped
        [missed] { $time } missed
       *[open] { $time } to come
    }
time-skip = Skip { $time }
time-tick-short =
    { $state ->
        [missed] I did it
       *[other] Tick
    }
time-tick =
    { $state ->
        [missed] I did it at { $time }
       *[other] Tick { $time }
    }
ticks-tick = Tick
ticks-undo = Untick
row-may-not-ring = May not ring
alarms-title = Alarms
alarms-next = Next alarm
alarms-next-is = { $when }: { $title }
alarms-next-for = { $alarm }, for { $name }
alarms-next-none = None is set. Open a task to add one.
alarms-allowed = What this device allows
alarms-notifications = Notifications
alarms-on-time =
    { $system ->
        [ios] Time-sensitive notifications
       *[android] Exact alarms
    }
allowed = Allowed
allowed-not = Not allowed
allowed-no-service = Not available: the app shows a banner
alarms-note =
    { $system ->
        [ios] In silent mode an alarm only vibrates, so turn it off for one that must wake you. “Ring until answered” rings again every ten minutes, for up to three hours.
        [android] Alarms use the alarm volume. Stopping the app by force, in the system’s settings, silences them until you open it again.
       *[other] On a computer, alarms ring while the app is running, even with its window hidden.
    }
alarms-test = Ring a test alarm
alarms-test-set = The test alarm rings in five seconds.
alarms-evening = Evening reminder
alarms-evening-at = Remind me at
alarms-evening-hint = Reminds you of anything not done that will cost health tonight. If there is nothing, it stays silent.
obstacle-notifications = Alarms cannot ring, because notifications are not allowed.
obstacle-notifications-mend = Allow notifications
obstacle-exact = Alarms may ring late, because exact alarms are not allowed.
obstacle-exact-mend = Allow exact alarms
obstacle-time-sensitive = A Focus will silence alarms, because time-sensitive notifications are off.
obstacle-time-sensitive-mend = Open Settings

## Links, and text from other apps

link-unknown = The app does not know the link “{ $link }”.
link-too-long = The link’s text is longer than { $most } characters.
link-in-the-add-bar = The link’s text is waiting in the add bar.
link-finish-first = Finish or close this first.
shared-heading = New task
shared-title = Title
shared-rest = The whole text goes into its comments.
shared-nothing = There is no text to make a task of.
shared-added = Added “{ $title }” to { $page }

## The widgets

widget-no-account = Open the app to make your hero.
widget-empty = Nothing is due today.
widget-list-empty = Nothing is open here.
widget-gone = Tap to choose what this widget shows.
widget-no-habit = Add a habit in the app first.
widget-choose-list = Which list?
widget-choose-habit = Which habit?
widget-week =
    { $count ->
        [one] Week of { $day }: done on 1 day
       *[other] Week of { $day }: done on { $count } days
    }
widget-rank =
    { $left ->
        [0] Level { $level } · all done
       *[other] Level { $level } · { $left } to go
    }
widget-row =
    { $done ->
        [true] { $title }, done
       *[false] Tick { $title }
    }

## Today

meter-health = Health
meter-mana = Mana
meter-xp = XP
hero-rank = Level { $level } { $class }
hero-gold = { $gold } gold
hero-open =
    { $mood ->
        [hurt] Your hero, looking hurt
       *[other] Your hero
    }
clock-consequence = If the clock is right, the journal can go back to it: what you did on the later days then counts for that one day. A backup is taken first, and you can undo it.
clock-trust = The clock is right: go back to { $clock }
clock-trusted = The journal is back at { $day }.
clock-nothing-to-undo = There is no backup from before a clock was trusted.
list-habits-done = { $done } of { $total } done
list-habits-hint = A habit comes back every day. The more days in a row you do it, the more you earn. Type one below.
list-tasks-left =
    { $left ->
        [0] All done
       *[other] { $left } to go
    }
list-tasks-hint = Nothing is due today. Type a task below.
list-folded = { $title }, { $count }
row-edit = Edit { $title }
row-reorder = Reorder { $title }
row-move-up = Move up
row-move-down = Move down
row-moved = Moved to place { $place } of { $count }
news-gained = You earned { $xp } XP and { $gold } gold
row-overdue = Overdue · { $day }
row-has-comments = Has comments
bar-add = The add bar
bar-search = The search bar
bar-new-list = The bar for a new list
add-placeholder = Add a task or habit
add-as-habit = Add as a daily habit
add-with-details = Details…
add-done = Added { $title }

## The edit sheet

edit-title = Edit
edit-title-new = New task or habit
edit-name = Title
edit-name-placeholder = What is to be done?
edit-comments = Comments
edit-kind = Kind
edit-kind-task = Task
edit-kind-habit = Habit
edit-difficulty = Difficulty
edit-attribute = Attribute
edit-attribute-hint =
    { $chosen ->
        [true] Tap it again for none
       *[false] Optional: what this task improves
    }
edit-due = Due
edit-starts = Starts
edit-pick-date = Date…
edit-other-date = { $date }, change the date
edit-was-gone = It had been removed meanwhile, so it is saved as a new one.
calendar-day = { $weekday } { $date }
calendar-month-back = Previous month
calendar-month-on = Next month
calendar-year-back = Previous year
calendar-year-on = Next year
edit-delete = Delete
edit-deleted = Deleted “{ $title }”
edit-discarded = Changes discarded
edit-loses = Saving takes away { $things }.
edit-loses-alarms = its alarms
edit-loses-target = its target
edit-loses-streak = its streak
edit-rings-next = Saved. Next alarm: { $when }
edit-filed = Saved under { $list }
forecast-reward =
    { $when ->
        [later] Next time it earns { $xp } XP and { $gold } gold
       *[now] Earns { $xp } XP and { $gold } gold
    }
forecast-cost = Costs { $damage } health if missed
forecast-not-tonight = Costs { $damage } health if missed, but not tonight
forecast-overdue = Overdue: costs up to { $damage } health a night
forecast-never = A Someday task never costs health
forecast-finished = Done, so it costs no health

## The morning report

report-open = Forgot to tick something?
report-last-night = Last night
report-while-away = While away
report-last-week = The last seven days
report-damage = { $damage } health lost
report-unharmed = No harm done
report-health-now = Health is now { $health } of { $max }.
report-fainted =
    { $times ->
        [one] { $since ->
           *[nothing] Your hero fainted, dropped { $gold } gold, and woke with half health.
            [hurt] Your hero fainted, dropped { $gold } gold, and was hurt again after waking.
            [healed] Your hero fainted, and dropped { $gold } gold.
        }
       *[other] Your hero fainted { $times } times, and dropped { $gold } gold.
    }
report-hint = Did it, but forgot to tick it? Tap “I did it”, and it still counts.
report-row-damage = −{ $damage } health
report-row-unharmed = No harm
report-streak-lost = Streak of { $days } lost
report-did-it = I did it
report-did-it-on = I did it on
report-did-it-label = I did it: { $title }, { $day }

## The Hero page

hero-picture =
    { $mood ->
        [hurt] Your hero on a summit, looking hurt
       *[other] Your hero on a summit
    }
hero-next-level = { $xp } XP to level { $level }
hero-last-level = The last level
hero-attributes = Attributes
hero-points-at = More points at level { $level }
hero-training = { $attribute } training
hero-training-progress = { $percent }% of the way to { $next }
hero-raise = Raise { $attribute }
hero-point-spent = { $attribute } +1
hero-footnote = To raise Strength, for example, open a task and choose Strength. Doing that task then trains it. Gear adds points too.
effect-strength =
    { $points ->
        [0] Strikes bosses harder
       *[other] Strikes bosses { $bonus }% harder
    }
effect-perception = { $chance }% chance to find gear when you finish a task
effect-endurance =
    { $points ->
        [0] Each point adds 5 maximum mana
       *[other] Maximum mana is { $mana }
    }
effect-constitution =
    { $points ->
        [0] Missed habits hurt less
       *[other] Missed habits hurt { $softened }% less
    }
effect-intelligence =
    { $points ->
        [0] Each point adds 1% to habits’ XP
       *[other] Habits give { $points }% more XP
    }
effect-agility =
    { $points ->
        [0] Bosses hurt you less
       *[other] Bosses hurt you { $dodged }% less
    }
effect-luck = { $rare }% of the gear you find is rare or better
level-reached = Level { $level }!
level-health =
    { $full ->
        [true] Health is full, at { $health }
       *[false] Maximum health is now { $health }
    }
level-spend = Spend points

## The hero's inventory

item-honey-bun = Honey bun
item-honey-bun-about = From Mrs Bramble’s first batch in a hundred years.
item-oatcake = Oatcake
item-oatcake-about = Ground at the Old Mill, one thing at a time.
item-plum-tart = Plum tart
item-plum-tart-about = The castle’s first breakfast since the clock stopped.
item-morning-bell = Morning bell
item-morning-bell-about = For waking a village. It rings when it is asked to, and not later.
item-finished-book = Finished book
item-finished-book-about = Thirty-two pages, the last of them short.
item-golden-watch = Golden watch
item-golden-watch-about = King Morrow’s own. It goes now.
prize-xp = +{ $amount } XP
prize-gold = +{ $amount } gold
prize-health = +{ $amount } health
prize-item = { $item }, for your hero’s bag
error-not-owned = The hero has no “{ $item }”.
error-not-food = { $item } is not food.
error-not-hungry = Health is full, so { $item } is kept for later.
hero-bag = Bag
hero-ware =
    { $count ->
        [one] { $name }
       *[other] { $name } × { $count }
    }
hero-eat = Eat
hero-eat-named = Eat { $name }, which heals { $heals }
hero-ate = { $name } eaten: +{ $health } health
list-and = { $others } and { $last }
list-or = { $others } or { $last }
