<?xml version="1.0" encoding="utf-8"?>
<!-- Only what the system shows by itself, or what is said when Rust cannot be reached. -->
<resources>
    <string name="journal_name">Hero’s Journal</string>
    <string name="widget_name">Today</string>
    <string name="widget_description">Your hero’s bars and today’s list. A tap ticks.</string>
    <string name="list_widget_name">List</string>
    <string name="list_widget_description">One of your lists. A tap ticks.</string>
    <string name="habit_widget_name">Habit</string>
    <string name="habit_widget_description">One habit’s last weeks. A tap on its name ticks it.</string>
    <string name="camp_widget_name">Camp</string>
    <string name="camp_widget_description">Your camp, by day and by night.</string>
    <string name="add_a_task">Add a task</string>
    <string name="channel_alarms">Alarms</string>
    <string name="channel_until_answered">Alarms that ring until answered</string>
    <string name="channel_reminders">Reminders</string>
    <string name="channel_problems">Problems</string>
    <string name="problem_reconciling">Your alarms may not ring</string>
    <string name="problem_backing_up">Your journal is not being backed up</string>
    <string name="problem_too_large">Android has stopped backing up your journal</string>
    <string name="too_large_body">It is %1$s, and Android keeps %2$s at most. Choose a folder for copies under Settings, Backups.</string>
    <string name="problem_answering">That could not be saved</string>
    <string name="locked_title">An alarm is due</string>
    <string name="locked_body">The phone has restarted. Unlock it to see what for.</string>
</resources>
