# Lists, the calendar, subtasks, reminders, events, limits and strictness.

list-schedule = Schedule
row-up-next = Next
page-back = Back
overdue-move = Move { $count } overdue
calendar-open = Calendar
calendar-days = Days
calendar-month = Month
calendar-week-back = Previous week
calendar-week-on = Next week
calendar-today = Today, { $date }
calendar-day-planned = { $date }: { $count } planned
calendar-empty = Nothing is planned. Type a task below to add it to this day.
calendar-carry = Move { $title } to another day
lists-title = Lists
lists-one = List
lists-inbox = Inbox
lists-open = { $count } open
lists-progress = { $done } of { $total } one-time tasks done
lists-hint = A list keeps a project or a routine together. Type a name below to make one.
lists-empty = Nothing is open here. What you add below has no date unless you type one, so it cannot hurt your hero.
lists-new = Name a new list
lists-add = Add the list
lists-edit = Edit list
lists-name = Name
lists-colour = Colour
lists-colour-name =
    { $colour ->
        [green] Green
        [orange] Orange
        [purple] Purple
        [red] Red
        [teal] Teal
        [yellow] Yellow
        [pink] Pink
       *[blue] Blue
    }
lists-deleted = Deleted “{ $name }”. Its tasks are in the Inbox.
lists-file = Or move to a list
lists-filed = Moved { $count } to { $name }
subtask-add = Add a subtask
subtask-of = Part of { $parent }
subtasks-still-open =
    { $count ->
        [one] Done. 1 of its subtasks is still due.
       *[other] Done. { $count } of its subtasks are still due.
    }
subtask-indent = Indent
subtask-outdent = Outdent
subtask-moved-in = Now a subtask of “{ $parent }”
subtask-moved-out = “{ $title }” is no longer a subtask
reminder-add = Add a reminder
reminder-hint = A reminder is a notification at any time you like. An alarm rings on the day that the task is due.
reminder-named = Reminder: { $when }
reminder-in-two-hours = In 2 hours
reminder-at-a-date = At a date and time
reminder-date = Date of the reminder: { $date }
reminder-time = Time of the reminder
reminder-has-passed = Saved, but the time of its reminder has passed, so it will not ring.
edit-loses-reminders = its reminders before the due date
snooze-title = Snooze
start-add = Add a start date
start-name = Start date
start-on = Starts: { $day }
start-hint = The task stays out of your way until this day.
priority-short = P{ $number }
event-date = Date
event-hint = An event shows on its day and can remind you. It earns nothing and never hurts.
add-make-task = Event. Make it a task
add-make-event = Task. Make it an event
limit-switch = At most this much
limit-hint = Stay within it, and you earn the reward at midnight. Use 0 to count the days since you gave something up.
limit-chip = At most { $limit }
limit-count = Count one: { $title }
limit-cost = Going over the limit costs { $damage } health
limit-slipped = { $count } today, so the days start again
limit-of =
    { $is_zero ->
        [true] times today
       *[false] of at most { $limit }
    }
limit-was-passed = Over the limit
report-later = Later
report-all = All { $count } tasks
report-capped = It could have been worse: on Balanced you lose at most a quarter of your full health.
strictness-question = How strict should the game be?
strictness-name =
    { $strictness ->
        [gentle] Gentle
        [balanced] Balanced
       *[classic] Classic
    }
strictness-hint =
    { $strictness ->
        [gentle] Nothing ever costs health. You still earn rewards and streaks.
        [balanced] What you miss costs health, but at most a quarter of it in one night. Days away count as one night.
       *[classic] Everything that you miss costs health, every night, with no limit.
    }
