<?xml version="1.0" encoding="utf-8"?>
<!-- Model-translated. -->
<resources>
    <string name="journal_name">Hero’s Journal</string>
    <string name="widget_name">Heute</string>
    <string name="widget_description">Die Balken deines Helden und die Liste für heute. Antippen hakt ab.</string>
    <string name="list_widget_name">Liste</string>
    <string name="list_widget_description">Eine deiner Listen. Antippen hakt ab.</string>
    <string name="habit_widget_name">Gewohnheit</string>
    <string name="habit_widget_description">Die letzten Wochen einer Gewohnheit. Antippen des Namens hakt sie ab.</string>
    <string name="camp_widget_name">Lager</string>
    <string name="camp_widget_description">Dein Lager, bei Tag und bei Nacht.</string>
    <string name="add_a_task">Aufgabe hinzufügen</string>
    <string name="channel_alarms">Alarme</string>
    <string name="channel_until_answered">Alarme, die klingeln, bis du reagierst</string>
    <string name="channel_reminders">Erinnerungen</string>
    <string name="channel_problems">Probleme</string>
    <string name="problem_reconciling">Deine Alarme klingeln vielleicht nicht</string>
    <string name="problem_backing_up">Dein Journal wird nicht gesichert</string>
    <string name="problem_too_large">Android sichert dein Journal nicht mehr</string>
    <string name="too_large_body">Es ist %1$s groß, und Android speichert höchstens %2$s. Wähle in den Einstellungen einen Ordner für Kopien der Sicherungen.</string>
    <string name="problem_answering">Das konnte nicht gespeichert werden</string>
    <string name="locked_title">Ein Alarm ist fällig</string>
    <string name="locked_body">Das Handy wurde neu gestartet. Entsperre es, um zu sehen, worum es geht.</string>
</resources>
