### Model-translated from English. No native speaker has reviewed it.

## Repeats in words

weekday-name-1 = Montag
weekday-name-2 = Dienstag
weekday-name-3 = Mittwoch
weekday-name-4 = Donnerstag
weekday-name-5 = Freitag
weekday-name-6 = Samstag
weekday-name-7 = Sonntag
month-name-1 = Januar
month-name-2 = Februar
month-name-3 = März
month-name-4 = April
month-name-5 = Mai
month-name-6 = Juni
month-name-7 = Juli
month-name-8 = August
month-name-9 = September
month-name-10 = Oktober
month-name-11 = November
month-name-12 = Dezember
length-minute =
    { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
length-hour =
    { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
length-day =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
length-week =
    { $count ->
        [one] 1 Woche
       *[other] { $count } Wochen
    }
length-month =
    { $count ->
        [one] 1 Monat
       *[other] { $count } Monate
    }
length-year =
    { $count ->
        [one] 1 Jahr
       *[other] { $count } Jahre
    }
ordinal = { $number }.
ordinal-last = letzten
ordinal-from-end = { $place } (vom Ende gezählt)
repeat-every-one =
    { $unit ->
       *[day] Jeden Tag
        [week] Jede Woche
        [month] Jeden Monat
        [year] Jedes Jahr
    }
repeat-every = Alle { $length }
repeat-every-named = Jeden { $days }
repeat-weekdays = Montag bis Freitag
repeat-on = { $repeat }, am { $days }
repeat-placed-weekday = { $place } { $weekday }
repeat-on-month-days =
    { $back ->
        [true] { $repeat }, am { $places } Tag
       *[false] { $repeat }, am { $places }
    }
repeat-on-year-days = { $repeat }, am { $places } Tag
repeat-in-weeks = { $repeat }, in der { $places } Woche
repeat-in-months = { $repeat }, im { $months }
repeat-positions = { $repeat }, aber nur am { $places } dieser Tage
repeat-times =
    { $count ->
        [1] Einmal
        [2] Zweimal
       *[other] { $count }-mal
    } { $unit ->
       *[week] pro Woche
        [month] pro Monat
    }
repeat-after-done = { $length } nach dem Abhaken
repeat-until = { $repeat }, bis { $day }
repeat-count =
    { $count ->
        [one] { $repeat }, nur einmal
       *[other] { $repeat }, insgesamt { $count }-mal
    }
unit-times = Mal

## Refusals

error-repeat = „{ $typed }“ ist nicht als Wiederholung lesbar: Schreib auf Englisch daily, weekdays, weekly, monthly, yearly, etwas wie „3 times a week“ oder eine Regel wie FREQ=DAILY;INTERVAL=2.
error-repeat-within-a-day = Das wiederholt sich innerhalb eines Tages, Wiederholungen gelten aber für ganze Tage: Nimm stattdessen mehrere Alarme oder ein Tagesziel.
error-repeat-no-such-date = Diese Wiederholung tritt nie ein, weil es keinen { $day }. { $month } gibt.
error-repeat-never = Diese Wiederholung tritt nie ein: Zwischen Beginn und Ende passt kein Datum.
error-repeat-ended = Diese Wiederholung tritt nie wieder ein, weil sie am { $last } endet.
error-repeat-range = Diese Wiederholung enthält die Zahl { $count }, erlaubt ist 1 bis { $limit }.
error-rule-unknown = Die Regel ist nicht lesbar, weil RFC 5545 den Teil „{ $part }“ nicht kennt.
error-rule-value = Die Regel ist nicht lesbar, weil „{ $part }“ einen Wert hat, den RFC 5545 nicht erlaubt.
error-rule-twice = Die Regel ist nicht lesbar, weil { $part } zweimal vorkommt.
error-rule-frequency = Die Regel ist nicht lesbar, weil FREQ fehlt.
error-rule-two-ends = Die Regel enthält COUNT und UNTIL, also entferne eines davon.
error-rule-misplaced = Die Regel ist nicht lesbar, weil RFC 5545 dieses { $part } neben den übrigen Teilen nicht erlaubt.
error-timed-tally = Ein Zähler ist nie fällig und hat deshalb weder Datum noch Wiederholung noch Alarm.
error-target-without-habit = Nur eine Gewohnheit kann ein Tagesziel haben, und diese Wiederholung ergibt eine Aufgabe.
error-amount = „{ $typed }“ ist keine Menge: Gib eine Zahl bis zu einer Million an, wie 8 oder 2,5.
error-long-unit = Die Einheit ist zu lang: Sie hat { $length } Zeichen, erlaubt sind { $limit }.
error-long-step = Eine Zeile der Checkliste ist zu lang: Sie hat { $length } Zeichen, erlaubt sind { $limit }.
error-many-steps = Die Checkliste hat { $length } Zeilen, erlaubt sind { $limit }.
error-long-tag = Ein Label ist zu lang: Es hat { $length } Zeichen, erlaubt sind { $limit }.
error-many-tags = Das sind { $length } Labels, erlaubt sind { $limit } pro Aufgabe.
error-many-lines = Das sind { $length } Zeilen, erlaubt sind { $limit } auf einmal.
error-in-line = „{ $line }“: { $cause }
error-on-or-off = „{ $typed }“ ist weder „on“ noch „off“.
error-no-target = „{ $title }“ hat kein Tagesziel und nimmt deshalb keine Menge an.
error-no-step = Die Checkliste von „{ $title }“ hat keine Zeile { $line }.
error-archived = „{ $title }“ ist archiviert, also hol den Eintrag vor dem Abhaken zurück.
error-ended = „{ $title }“ endete am { $last } und lässt sich danach nicht abhaken.
error-not-a-tally = „{ $title }“ ist kein Zähler und kennt deshalb kein Minus.
error-not-a-habit = „{ $title }“ ist keine Gewohnheit und hat deshalb keinen Kalender zum Korrigieren.
error-postpone-kind = „{ $title }“ ist keine Aufgabe und hat kein Datum zum Verschieben: Eine Gewohnheit kannst du stattdessen auslassen.
error-done-already = „{ $title }“ ist schon erledigt.
error-no-such-time =
    { $count ->
        [0] „{ $title }“ hat keinen Alarm.
       *[other] „{ $title }“ hat keinen Alarm um { $time }, nur um { $times }.
    }
error-not-due = „{ $title }“ ist heute nicht fällig, also gibt es nichts auszulassen.
error-day-too-new = { $day } ist höchstens sieben Tage her, also setze oder entferne stattdessen den Haken.
error-note-to-come = { $day } liegt in der Zukunft und hat noch keine Notiz.
error-boss-frozen = Der Boss ist während deiner Pause eingefroren, also beende sie, um ihn anzugreifen.
error-priority = „{ $typed }“ ist keine Priorität: Gib eine Zahl von 1, der höchsten, bis 4 an.
error-reminder = „{ $typed }“ ist keine Erinnerung wie „30 minutes before“, „1 day before“, „in 2 hours“ oder 2027-03-01T09:00.
error-many-reminders = Das sind { $length } Erinnerungen, und die Grenze für eine Aufgabe ist { $limit }.
error-early-reminder = Eine Erinnerung kann höchstens ein Jahr vor der Fälligkeit kommen.
error-reminder-without-date = Eine Erinnerung vor der Fälligkeit braucht ein Datum: Gib der Aufgabe eines, oder lass dich zu Datum und Uhrzeit erinnern.
error-start-after-due = Das Startdatum, { $start }, liegt nach der Fälligkeit, { $due }: Ändere eines von beiden.
error-event-without-date = Ein Termin braucht ein Datum und kann sich nur an festen Tagen wiederholen.
error-limit-without-habit = Ein Limit gibt es nur für eine Gewohnheit, die sich an festen Tagen wiederholt und kein Tagesziel hat.
error-unknown-list = Diese Liste gibt es nicht mehr.
error-many-lists = Es gibt schon { $limit } Listen, das ist die Grenze: Lösche zuerst eine.
error-list-name-taken = Es gibt schon eine Liste namens „{ $name }“.
error-own-subtask = „{ $title }“ kann nicht unter sich selbst oder einer eigenen Teilaufgabe stehen.
error-is-an-event = „{ $title }“ ist ein Termin: Er geht von selbst vorbei, es gibt also nichts abzuhaken oder auszulassen.
error-limit-on-a-past-day = „{ $title }“ ist ein Limit und lässt sich nur für heute zählen.

## Rows

row-in-a-row = { $count } in Folge
row-skipped = Ausgelassen
row-days-since =
    { $days ->
        [one] 1 Tag ohne
       *[other] { $days } Tage ohne
    }
row-limit =
    { $over ->
        [true] { $count } heute, über dem Limit von { $limit }
       *[false] { $count } von höchstens { $limit }
    }
reminder-before = { $length } vorher
reminder-when-due = Bei Fälligkeit
row-quota =
    { $unit ->
       *[week] { $ticks } von { $needed } diese Woche
        [month] { $ticks } von { $needed } diesen Monat
    }
row-taps =
    { $minuses ->
        [0] +{ $pluses } heute
       *[other]
            { $pluses ->
                [0] −{ $minuses } heute
               *[other] +{ $pluses } −{ $minuses } heute
            }
    }
tally-counted = Gezählt. Nur die ersten drei am Tag bringen eine Belohnung.
edit-flag = Priorität
streak-of-ticks = { $count }er-Serie
row-next = Nächstes Mal: { $day }
row-due-at = fällig um { $time }
row-steps = Schritte: { $done } von { $total } erledigt
row-checklist = Checkliste von { $title }
row-again = Noch einmal: { $title }
row-progress = { $title }: { $progress }
row-next-date =
    { $open ->
        [true] { $title }: abgehakt. Der Termin vom { $day } ist noch offen.
       *[false] { $title }: abgehakt. Der nächste Termin ist am { $day }.
    }
row-catch-up = Zum nächsten künftigen Termin springen
row-catch-up-of = Zum nächsten künftigen Termin springen: { $title }
row-skip = Auslassen
row-was-skipped =
    { $whole ->
        [true] „{ $title }“ für den Rest der Woche oder des Monats ausgelassen
       *[false] „{ $title }“ ausgelassen
    }
row-postponed = „{ $title }“ verschoben auf: { $day }
tally-plus = Plus eins: { $title }
tally-minus = Minus eins: { $title }
tally-lost = { $title }: −{ $damage } Leben
list-tomorrow = Morgen, { $date }
list-untagged = Ohne Label

## The add bar

add-understood = Erkannt
add-chip = Entfernen: { $meaning }
add-lines-waiting =
    { $count ->
        [one] 1 weitere Zeile wartet.
       *[other] { $count } weitere Zeilen warten.
    }
add-answer-first = Wähle zuerst, was mit „{ $words }“ geschehen soll.
add-keep-in-title = Im Titel lassen
add-unread = „{ $words }“ wird nicht verstanden. Schreib es anders, oder:
add-question = Was heißt „{ $words }“?
add-swap-kind =
    { $kind ->
        [habit] Gewohnheit. Zur wartenden Aufgabe machen
       *[task] Aufgabe. Zur Gewohnheit machen
    }
add-alarm = Alarm um { $times }
add-times-a-day = { $repeat }, { $count }-mal am Tag
add-many =
    { $count ->
        [one] 1 Aufgabe angelegt
       *[other] { $count } Aufgaben angelegt
    }{ $undated ->
        [0] { "" }
       *[other] , davon { $undated } unter „Irgendwann“
    }

## Finding and selecting

find-open = Suchen, filtern und auswählen
find-title = Suche
find-placeholder = Suchen
find-field = Titel und Notizen durchsuchen
find-close = Suche schließen
find-filters = Filter
find-overdue = Überfällig
find-hides =
    { $count ->
        [one] Das verbirgt 1 Eintrag, der heute Nacht Leben kostet.
       *[other] Das verbirgt { $count } Einträge, die heute Nacht Leben kosten.
    }
find-show-all = Alle zeigen
find-count =
    { $count ->
        [0] Nichts gefunden. Versuch es mit weniger Wörtern oder Filtern.
       *[other] { $count } gefunden
    }
find-closed = Erledigt und archiviert
find-finished = Erledigt am { $day }
find-more = Das sind die neuesten { $most }. Mit einem weiteren Wort findest du ältere.
find-add-again = Neu anlegen
find-deed = { $deed }: { $title }
select-begin = Auswählen
select-all = Alle wählen
select-end = Auswahl beenden
select-row = { $title } auswählen
select-count = { $count } gewählt
select-hint = Tippe zuerst ein paar Zeilen an.
select-move = Verschieben
select-tag = Label
select-next-week = Nächste Woche
select-move-title =
    { $count ->
        [0] Nichts zu verschieben
        [one] 1 Aufgabe verschieben
       *[other] { $count } Aufgaben verschieben
    }
select-unmovable =
    { $count ->
        [one] 1 Eintrag bleibt, wo er ist, denn nur offene Aufgaben lassen sich verschieben.
       *[other] { $count } Einträge bleiben, wo sie sind, denn nur offene Aufgaben lassen sich verschieben.
    }
select-moved = { $count } verschoben auf: { $day }
select-kept-dates =
    { $count ->
        [one] 1 Wiederholung oder Termin behält das Datum
       *[other] { $count } Wiederholungen oder Termine behalten ihr Datum
    }
select-silenced =
    { $count ->
        [one] 1 klingelt ohne Datum nicht mehr
       *[other] { $count } klingeln ohne Datum nicht mehr
    }
select-deleted = { $count } gelöscht
select-tag-title = Labels für die Auswahl ({ $count })
select-new-tag = Neues Label
select-tagged =
    { $added ->
        [0] Labels gespeichert ({ $count })
       *[other] { $count } mit { $tags } versehen
    }

## The edit sheet

done = Fertig
edit-remove = { $name } entfernen
edit-kind-tally = Zähler
edit-kind-event = Termin
priority-number = Priorität { $number }
edit-tally-hint = Ein Zähler zählt, wie oft du etwas tust: Tippe jedes Mal auf + oder −. Er ist nie fällig. Die ersten { $taps } Plus am Tag bringen eine Belohnung.
edit-next-due = Wieder fällig
edit-first-due = Erstmals fällig
edit-due-time = Uhrzeit
edit-due-time-add = Uhrzeit festlegen
edit-filed-for = Unter „Demnächst“ gespeichert: { $day }
edit-history = Verlauf
edit-skip =
    { $kind ->
        [habit] Heute auslassen
       *[task] Diesmal auslassen
    }
edit-archive = Ins Archiv
edit-archived = „{ $title }“ archiviert. Der Verlauf steht im Journal.
alarms-undated =
    { $kind ->
        [tally] Ein Zähler ist nie fällig, deshalb entfallen beim Speichern die Alarme.
       *[other] „Irgendwann“ hat kein Datum zum Klingeln, deshalb entfallen beim Speichern die Alarme.
    }
ticks-skipped = Heute ausgelassen
ticks-unskip = Nicht auslassen
ticks-untap = Letztes zurück
ticks-so-far = Heute bisher
ticks-of-target = von { $amount } { $unit }
target-add = Tagesziel festlegen
target-name = Tagesziel
target-unit = Einheit
target-unit-placeholder = Gläser, Seiten…
target-hint = Jeder Haken zählt { $step }. Die Belohnung bekommst du, wenn du das Ziel erreichst.
step-name = Schritt { $place }
step-done = { $name } erledigt
step-add =
    { $count ->
        [0] Checkliste anlegen
       *[other] Weiterer Schritt
    }
tags-name = Labels
tags-placeholder = Labels, z. B. Haushalt, Einkauf
forecast-gentle = Im sanften Modus kostet das kein Leben
forecast-paused = Während deiner Pause verlierst du kein Leben
forecast-forgiven = War beim Import schon überfällig und kostet erst Leben, wenn du ein neues Datum setzt
forecast-imported = Verpassen kostet { $damage } Leben, aber nicht in der ersten Woche nach dem Import
forecast-minus = Jedes Tippen auf − kostet { $damage } Leben
forecast-short =
    { $unit ->
       *[week] Kostet { $damage } Leben, wenn du es in einer Woche zu selten tust
        [month] Kostet { $damage } Leben, wenn du es in einem Monat zu selten tust
    }

## Setting a repeat

repeat-title = Wiederholung
repeat-none = Keine Wiederholung
repeat-row = Wiederholung: { $rule }
repeat-next = Als Nächstes: { $dates }
repeat-any-days = An Tagen deiner Wahl
repeat-way-never = Nie
repeat-way-daily = Täglich
repeat-way-weekly = Wöchentl.
repeat-way-times = Flexibel
repeat-way-monthly = Monatl.
repeat-way-yearly = Jährlich
repeat-way-after-done = Nach Abhaken
repeat-way-typed = Andere
repeat-interval-before = Alle
repeat-interval = Anzahl der { $units }
repeat-how-often = Wie oft
repeat-times-in = Mal pro
repeat-how-long = Wie lange danach
repeat-after-it-is-done = nach Abhaken
repeat-unit = Zeiteinheit
repeat-unit-day =
    { $count ->
        [one] Tag
       *[other] Tage
    }
repeat-unit-week =
    { $count ->
        [one] Woche
       *[other] Wochen
    }
repeat-unit-month =
    { $count ->
        [one] Monat
       *[other] Monate
    }
repeat-unit-year =
    { $count ->
        [one] Jahr
       *[other] Jahre
    }
repeat-weekdays-name = Wochentage
repeat-by-date = Nach Datum
repeat-by-weekday = Nach Wochentag
repeat-on-the = Am
repeat-of-month = im
repeat-place = Der wievielte im Monat
repeat-weekday = Wochentag
repeat-month-day = Tag des Monats
repeat-month = Monat
repeat-rule = Auf Englisch oder als Kalenderregel
repeat-rule-placeholder = every 1st and 15th
repeat-rule-hint = Auch jede RFC-5545-Regel für ganze Tage geht, etwa FREQ=MONTHLY;BYDAY=2TU.
repeat-ends = Ende
repeat-end-never = Offen
repeat-end-date = Stichtag
repeat-end-on = Am { $day }
repeat-end-count = Nach Anzahl
repeat-end-after = Nach
repeat-in-all = Wie oft insgesamt
repeat-stays = Bleibt bis zum Abhaken
repeat-kind =
    { $kind ->
        [habit] Das ist eine Gewohnheit: Sie baut eine Serie auf, und ein verpasster Tag wird nicht nachgeholt.
       *[other] Das ist eine Aufgabe: Sie wartet unter „Heute“, bis du sie abhakst.
    }
error-count = „{ $typed }“ ist keine ganze Zahl wie 3.
error-no-weekday = Wähle mindestens einen Wochentag.
error-no-rule = Gib eine Regel ein oder wähle eine andere Art der Wiederholung.

## Mercy

settings-pause = Pause für Urlaub oder Krankheit
settings-pause-hint = In der Pause verlierst du kein Leben und behältst deine Serien. Bosskämpfe warten. Alarme klingeln weiter.
pause-notice = Pause seit dem { $day }. Nichts tut weh, und Alarme klingeln weiter.
pause-resume = Fortsetzen
bosses-frozen = Der Kampf ruht, bis du deine Pause beendest.
bosses-gentle = Im sanften Modus kann dir der Boss nicht schaden.
