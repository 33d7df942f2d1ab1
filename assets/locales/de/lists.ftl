### Model-translated from English. No native speaker has reviewed it.

list-schedule = Zeitplan
row-up-next = Als Nächstes
page-back = Zurück
overdue-move = { $count } überfällige verschieben
calendar-open = Kalender
calendar-days = Tage
calendar-month = Monat
calendar-week-back = Vorige Woche
calendar-week-on = Nächste Woche
calendar-today = Heute, { $date }
calendar-day-planned = { $date }: { $count } geplant
calendar-empty = Nichts geplant. Tippe unten eine Aufgabe für diesen Tag ein.
calendar-carry = { $title } auf einen anderen Tag verschieben
lists-title = Listen
lists-one = Liste
lists-inbox = Eingang
lists-open = { $count } offen
lists-progress = { $done } von { $total } einmaligen Aufgaben erledigt
lists-hint = Eine Liste hält ein Projekt oder eine Routine zusammen. Tippe unten einen Namen ein, um eine anzulegen.
lists-empty = Hier ist nichts offen. Was du unten hinzufügst, hat nur ein Datum, wenn du eines eintippst, und schadet deinem Helden sonst nicht.
lists-new = Name einer neuen Liste
lists-add = Liste anlegen
lists-edit = Liste bearbeiten
lists-name = Name
lists-colour = Farbe
lists-colour-name =
    { $colour ->
        [green] Grün
        [orange] Orange
        [purple] Lila
        [red] Rot
        [teal] Türkis
        [yellow] Gelb
        [pink] Rosa
       *[blue] Blau
    }
lists-deleted = „{ $name }“ gelöscht. Die Aufgaben liegen im Eingang.
lists-file = Oder in eine Liste verschieben
lists-filed = { $count } nach { $name } verschoben
subtask-add = Teilaufgabe hinzufügen
subtask-of = Teil von { $parent }
subtasks-still-open =
    { $count ->
        [one] Erledigt. 1 Unteraufgabe ist noch fällig.
       *[other] Erledigt. { $count } Unteraufgaben sind noch fällig.
    }
subtask-indent = Einrücken
subtask-outdent = Ausrücken
subtask-moved-in = Jetzt eine Teilaufgabe von „{ $parent }“
subtask-moved-out = „{ $title }“ ist keine Teilaufgabe mehr
reminder-add = Erinnerung hinzufügen
reminder-hint = Eine Erinnerung ist eine Mitteilung zu einer beliebigen Zeit. Ein Alarm klingelt am Tag, an dem die Aufgabe fällig ist.
reminder-named = Erinnerung: { $when }
reminder-in-two-hours = In 2 Stunden
reminder-at-a-date = Mit Datum und Uhrzeit
reminder-date = Datum der Erinnerung: { $date }
reminder-time = Uhrzeit der Erinnerung
reminder-has-passed = Gespeichert, aber die Zeit der Erinnerung ist vorbei. Sie klingelt nicht.
edit-loses-reminders = die Erinnerungen vor dem Fälligkeitsdatum
snooze-title = Später erinnern
start-add = Startdatum hinzufügen
start-name = Startdatum
start-on = Beginnt: { $day }
start-hint = Die Aufgabe bleibt bis zu diesem Tag ausgeblendet.
priority-short = P{ $number }
event-date = Datum
event-hint = Ein Termin erscheint an seinem Tag und kann dich erinnern. Er bringt nichts ein und schadet nie.
add-make-task = Termin. Zur Aufgabe machen
add-make-event = Aufgabe. Zum Termin machen
limit-switch = Höchstens so viel
limit-hint = Bleibst du im Limit, gibt es die Belohnung um Mitternacht. Mit 0 zählst du die Tage, seit du etwas aufgegeben hast.
limit-chip = Höchstens { $limit }
limit-count = Eins zählen: { $title }
limit-cost = Über dem Limit kostet es { $damage } Gesundheit
limit-slipped = { $count } heute, die Tage beginnen also neu
limit-of =
    { $is_zero ->
        [true] Mal heute
       *[false] von höchstens { $limit }
    }
limit-was-passed = Über dem Limit
report-later = Später
report-all = Alle { $count } Aufgaben
report-capped = Es hätte schlimmer sein können: Mit „Ausgewogen“ verlierst du höchstens ein Viertel deiner vollen Gesundheit.
strictness-question = Wie streng soll das Spiel sein?
strictness-name =
    { $strictness ->
        [gentle] Sanft
        [balanced] Ausgewogen
       *[classic] Klassisch
    }
strictness-hint =
    { $strictness ->
        [gentle] Nichts kostet je Gesundheit. Belohnungen und Serien gibt es weiterhin.
        [balanced] Verpasstes kostet Gesundheit, aber höchstens ein Viertel pro Nacht. Tage ohne die App zählen als eine Nacht.
       *[classic] Alles Verpasste kostet Gesundheit, jede Nacht und ohne Grenze.
    }
