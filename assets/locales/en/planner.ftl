## Repeats in words

weekday-name-1 = Monday
weekday-name-2 = Tuesday
weekday-name-3 = Wednesday
weekday-name-4 = Thursday
weekday-name-5 = Friday
weekday-name-6 = Saturday
weekday-name-7 = Sunday
month-name-1 = January
month-name-2 = February
month-name-3 = March
month-name-4 = April
month-name-5 = May
month-name-6 = June
month-name-7 = July
month-name-8 = August
month-name-9 = September
month-name-10 = October
month-name-11 = November
month-name-12 = December
length-minute =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
length-hour =
    { $count ->
        [one] 1 hour
       *[other] { $count } hours
    }
length-day =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
length-week =
    { $count ->
        [one] 1 week
       *[other] { $count } weeks
    }
length-month =
    { $count ->
        [one] 1 month
       *[other] { $count } months
    }
length-year =
    { $count ->
        [one] 1 year
       *[other] { $count } years
    }
ordinal =
    { $units ->
        [1] { $number }st
        [2] { $number }nd
        [3] { $number }rd
       *[other] { $number }th
    }
ordinal-last = last
ordinal-from-end = { $place } last
repeat-every-one =
    { $unit ->
       *[day] Every day
        [week] Every week
        [month] Every month
        [year] Every year
    }
repeat-every = Every { $length }
repeat-every-named = Every { $days }
repeat-weekdays = Every weekday
repeat-on = { $repeat } on { $days }
repeat-placed-weekday = the { $place } { $weekday }
repeat-on-month-days =
    { $back ->
        [true] { $repeat } on the { $places } day
       *[false] { $repeat } on the { $places }
    }
repeat-on-year-days = { $repeat } on the { $places } day
repeat-in-weeks = { $repeat } in the { $places } week
repeat-in-months = { $repeat } in { $months }
repeat-positions = { $repeat }, but only the { $places } of them
repeat-times =
    { $count ->
        [1] Once
        [2] Twice
       *[other] { $count } times
    } { $unit ->
       *[week] a week
        [month] a month
    }
repeat-after-done = { $length } after done
repeat-until = { $repeat }, until { $day }
repeat-count =
    { $count ->
        [one] { $repeat }, once
       *[other] { $repeat }, { $count } times in all
    }
unit-times = times

## Refusals

error-repeat = “{ $typed }” cannot be read as a repeat: use daily, weekdays, weekly, monthly, yearly, a phrase like “3 times a week”, or a rule like FREQ=DAILY;INTERVAL=2.
error-repeat-within-a-day = That repeats within a day, and a repeat is for whole days: give it several alarms or a daily target instead.
error-repeat-no-such-date = That repeat never occurs, because { $month } has no day { $day }.
error-repeat-never = That repeat never occurs: no date from its start to its end fits it.
error-repeat-ended = That repeat never occurs again, because it ends on { $last }.
error-repeat-range = That repeat counts { $count }, where it takes a number from 1 to { $limit }.
error-rule-unknown = The repeat rule cannot be read, because “{ $part }” is not a part that RFC 5545 has.
error-rule-value = The repeat rule cannot be read, because “{ $part }” has a value that RFC 5545 does not allow.
error-rule-twice = The repeat rule cannot be read, because it has { $part } twice.
error-rule-frequency = The repeat rule cannot be read, because it has no FREQ.
error-rule-two-ends = The repeat rule has both COUNT and UNTIL, so take one away.
error-rule-misplaced = The repeat rule cannot be read, because RFC 5545 does not allow that { $part } beside its other parts.
error-timed-tally = A tally is never due, so it cannot have a date, a repeat or an alarm.
error-target-without-habit = Only a habit can have a daily target, and this repeat makes a task.
error-amount = “{ $typed }” is not an amount: give a number up to a million, like 8 or 2.5.
error-long-unit = The unit is too long: it has { $length } characters, and the limit is { $limit }.
error-long-step = A checklist line is too long: it has { $length } characters, and the limit is { $limit }.
error-many-steps = That is { $length } checklist lines, and the limit is { $limit }.
error-long-tag = A tag is too long: it has { $length } characters, and the limit is { $limit }.
error-many-tags = That is { $length } tags, and the limit for one task is { $limit }.
error-many-lines = That is { $length } lines, and the limit at one time is { $limit }.
error-in-line = “{ $line }”: { $cause }
error-on-or-off = “{ $typed }” is neither on nor off.
error-no-target = “{ $title }” has no daily target, so it takes no amount.
error-no-step = The checklist of “{ $title }” has no line { $line }.
error-archived = “{ $title }” is archived, so bring it back before ticking it.
error-ended = “{ $title }” ended on { $last }, so it cannot be ticked after that.
error-not-a-tally = “{ $title }” is not a tally, so it takes no minus.
error-not-a-habit = “{ $title }” is not a habit, so it has no calendar to correct.
error-postpone-kind = “{ $title }” is not a task, so it has no date to move: a habit can be skipped instead.
error-done-already = “{ $title }” is done already.
error-no-such-time =
    { $count ->
        [0] “{ $title }” has no alarm.
       *[other] “{ $title }” has no alarm at { $time }, only at { $times }.
    }
error-not-due = “{ $title }” is not due today, so there is nothing to skip.
error-day-too-new = { $day } is not more than seven days ago, so tick or untick it instead.
error-note-to-come = { $day } is in the future, so it has no note yet.
error-boss-frozen = The boss is frozen while you are paused, so resume to strike it.
error-priority = “{ $typed }” is not a priority: give a number from 1, the highest, to 4.
error-reminder = “{ $typed }” is not a reminder like “30 minutes before”, “1 day before”, “in 2 hours” or 2027-03-01T09:00.
error-many-reminders = That is { $length } reminders, and the limit for one task is { $limit }.
error-early-reminder = A reminder can come at most a year before the due date.
error-reminder-without-date = A reminder before the due date needs a due date: give the task one, or remind at a date and time.
error-start-after-due = The start date, { $start }, is after the due date, { $due }: change one of them.
error-event-without-date = An event needs a date, and can only repeat on fixed days.
error-limit-without-habit = A limit is for a habit that repeats on fixed days and has no daily target.
error-unknown-list = That list no longer exists.
error-many-lists = There are { $limit } lists already, which is the limit: delete one first.
error-list-name-taken = There is already a list named “{ $name }”.
error-own-subtask = “{ $title }” cannot go under itself or under one of its own subtasks.
error-is-an-event = “{ $title }” is an event: it passes by itself, so there is nothing to tick or skip.
error-limit-on-a-past-day = “{ $title }” is a limit, so it can only be counted for today.

## Rows

row-in-a-row = { $count } in a row
row-skipped = Skipped
row-days-since =
    { $days ->
        [0] 0 days without
        [one] 1 day without
       *[other] { $days } days without
    }
row-limit =
    { $over ->
        [true] { $count } today, over the limit of { $limit }
       *[false] { $count } of at most { $limit }
    }
reminder-before = { $length } before
reminder-when-due = When it is due
row-quota =
    { $unit ->
       *[week] { $ticks } of { $needed } this week
        [month] { $ticks } of { $needed } this month
    }
row-taps =
    { $minuses ->
        [0] +{ $pluses } today
       *[other]
            { $pluses ->
                [0] −{ $minuses } today
               *[other] +{ $pluses } −{ $minuses } today
            }
    }
tally-counted = Counted. Only the first three each day earn a reward.
edit-flag = Priority
streak-of-ticks = streak of { $count }
row-next = Next: { $day }
row-due-at = due at { $time }
row-steps = { $done } of { $total } steps done
row-checklist = Checklist of { $title }
row-again = { $title } again
row-progress = { $title }: { $progress }
row-next-date =
    { $open ->
        [true] { $title }: ticked. The one for { $day } is still open.
       *[false] { $title }: ticked. The next is on { $day }.
    }
row-catch-up = Skip to the next future date
row-catch-up-of = Skip to the next future date: { $title }
row-skip = Skip
row-was-skipped =
    { $whole ->
        [true] Skipped “{ $title }” for the rest of its week or month
       *[false] Skipped “{ $title }”
    }
row-postponed = Moved “{ $title }” to { $day }
tally-plus = Plus one: { $title }
tally-minus = Minus one: { $title }
tally-lost = { $title }: −{ $damage } health
list-tomorrow = Tomorrow, { $date }
list-untagged = No tag

## The add bar

add-understood = Understood
add-chip = Remove: { $meaning }
add-lines-waiting =
    { $count ->
        [one] 1 more line is waiting.
       *[other] { $count } more lines are waiting.
    }
add-answer-first = Choose what to do with “{ $words }” first.
add-keep-in-title = Keep it in the title
add-unread = “{ $words }” is not understood. Write it another way, or:
add-question = What does “{ $words }” mean?
add-swap-kind =
    { $kind ->
        [habit] Habit. Make it a task that waits
       *[task] Task. Make it a habit
    }
add-alarm = Alarm at { $times }
add-times-a-day = { $repeat }, { $count } times a day
add-many =
    { $count ->
        [one] Added 1 task
       *[other] Added { $count } tasks
    }{ $undated ->
        [0] { "" }
       *[other] , with { $undated } under Someday
    }

## Finding and selecting

find-open = Search, filter and select
find-title = Find
find-placeholder = Search
find-field = Search titles and comments
find-close = Close the search
find-filters = Filters
find-overdue = Overdue
find-hides =
    { $count ->
        [one] This hides 1 thing that will cost health tonight.
       *[other] This hides { $count } things that will cost health tonight.
    }
find-show-all = Show all
find-count =
    { $count ->
        [0] Nothing matches. Try fewer words or filters.
       *[other] { $count } found
    }
find-closed = Finished and archived
find-finished = Finished { $day }
find-more = These are the latest { $most }. Add a word to find older ones.
find-add-again = Add again
find-deed = { $deed }: { $title }
select-begin = Select
select-all = Select all
select-end = Stop selecting
select-row = Select { $title }
select-count = { $count } selected
select-hint = Tap some rows first.
select-move = Move
select-tag = Tag
select-next-week = Next week
select-move-title =
    { $count ->
        [0] Nothing to move
        [one] Move 1 task
       *[other] Move { $count } tasks
    }
select-unmovable =
    { $count ->
        [one] 1 stays where it is, since only tasks still to do have a date to move.
       *[other] { $count } stay where they are, since only tasks still to do have a date to move.
    }
select-moved =
    { $count ->
        [one] Moved 1 task to { $day }
       *[other] Moved { $count } tasks to { $day }
    }
select-kept-dates =
    { $count ->
        [one] 1 repeat or event keeps its date
       *[other] { $count } repeats or events keep their dates
    }
select-silenced =
    { $count ->
        [one] 1 no longer rings, as it has no date
       *[other] { $count } no longer ring, as they have no date
    }
select-deleted = Deleted { $count }
select-tag-title = Tag { $count } selected
select-new-tag = New tag
select-tagged =
    { $added ->
        [0] Saved the tags of { $count }
       *[other] Tagged { $count } with { $tags }
    }

## The edit sheet

done = Done
edit-remove = Remove { $name }
edit-kind-tally = Tally
edit-kind-event = Event
priority-number = Priority { $number }
edit-tally-hint = A tally counts how often you do something: tap + or − each time. It is never due. The first { $taps } taps on + each day earn a reward.
edit-next-due = Next due
edit-first-due = First due
edit-due-time = Due time
edit-due-time-add = Add a due time
edit-filed-for = Saved under Upcoming: { $day }
edit-history = History
edit-skip =
    { $kind ->
        [habit] Skip today
       *[task] Skip this one
    }
edit-archive = Archive
edit-archived = Archived “{ $title }”. Its history is in the Journal.
alarms-undated =
    { $kind ->
        [tally] A tally is never due, so saving removes the alarms.
       *[other] Someday has no date to ring on, so saving removes the alarms.
    }
ticks-skipped = Skipped today
ticks-unskip = Undo the skip
ticks-untap = Undo the last
ticks-so-far = Done so far today
ticks-of-target = of { $amount } { $unit }
target-add = Add a daily target
target-name = Daily target
target-unit = Unit
target-unit-placeholder = glasses, pages…
target-hint = Each tick adds { $step }. You get the reward when you reach the target.
step-name = Step { $place }
step-done = { $name } done
step-add =
    { $count ->
        [0] Add a checklist
       *[other] Add a step
    }
tags-name = Tags
tags-placeholder = Tags, such as home, errands
forecast-gentle = Gentle mode is on, so this costs no health
forecast-paused = You lose no health while you are paused
forecast-forgiven = It was already overdue when imported, so it costs no health until you give it a new date
forecast-imported = Costs { $damage } health if missed, but not in the first week after importing
forecast-minus = Each tap on − costs { $damage } health
forecast-short =
    { $unit ->
       *[week] Costs { $damage } health if done too few times in a week
        [month] Costs { $damage } health if done too few times in a month
    }

## Setting a repeat

repeat-title = Repeat
repeat-none = Does not repeat
repeat-row = Repeat: { $rule }
repeat-next = Next: { $dates }
repeat-any-days = On whichever days you choose
repeat-way-never = Never
repeat-way-daily = Daily
repeat-way-weekly = Weekly
repeat-way-times = Any days
repeat-way-monthly = Monthly
repeat-way-yearly = Yearly
repeat-way-after-done = After done
repeat-way-typed = Other
repeat-interval-before = Every
repeat-interval = Number of { $units }
repeat-how-often = Number of times
repeat-times-in =
    { $count ->
        [one] time a
       *[other] times a
    }
repeat-how-long = How long after
repeat-after-it-is-done = after done
repeat-unit = Unit of time
repeat-unit-day =
    { $count ->
        [one] day
       *[other] days
    }
repeat-unit-week =
    { $count ->
        [one] week
       *[other] weeks
    }
repeat-unit-month =
    { $count ->
        [one] month
       *[other] months
    }
repeat-unit-year =
    { $count ->
        [one] year
       *[other] years
    }
repeat-weekdays-name = Days of the week
repeat-by-date = By date
repeat-by-weekday = By weekday
repeat-on-the = On the
repeat-of-month = of
repeat-place = Which one in the month
repeat-weekday = Day of the week
repeat-month-day = Day of the month
repeat-month = Month
repeat-rule = In words, or as a calendar rule
repeat-rule-placeholder = every 1st and 15th
repeat-rule-hint = Any RFC 5545 rule for whole days works too, such as FREQ=MONTHLY;BYDAY=2TU.
repeat-ends = Ends
repeat-end-never = No end
repeat-end-date = On a date
repeat-end-on = On { $day }
repeat-end-count = After a count
repeat-end-after = After
repeat-in-all = Number of times in all
repeat-stays = Stays until ticked
repeat-kind =
    { $kind ->
        [habit] This is a habit: it builds a streak, and a missed day does not carry over.
       *[other] This is a task: it waits on Today until you tick it.
    }
error-count = “{ $typed }” is not a whole number, like 3.
error-no-weekday = Choose at least one day of the week.
error-no-rule = Type a rule, or choose another way to repeat.

## Mercy

settings-pause = Pause for a holiday or illness
settings-pause-hint = While paused, you lose no health and keep your streaks. Boss fights wait. Alarms still ring.
pause-notice = Paused since { $day }. Nothing hurts, and alarms still ring.
pause-resume = Resume
bosses-frozen = The fight is on hold until you end your pause.
bosses-gentle = Gentle mode is on, so the boss cannot hurt you.
