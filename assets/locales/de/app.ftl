### Model-translated from English. No native speaker has reviewed it.

## Words of the game

attribute-strength = Stärke
attribute-perception = Gespür
attribute-endurance = Ausdauer
attribute-constitution = Zähigkeit
attribute-intelligence = Intelligenz
attribute-agility = Geschick
attribute-luck = Glück
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
list-habits = Gewohnheiten
list-tasks = Aufgaben
list-later = Demnächst
list-someday = Irgendwann
list-tallies = Zähler
list-archived = Archiviert
list-finished = Erledigt
reward-xp = +{ $xp } EP
streak = { $days }-Tage-Serie
points-to-spend =
    { $count ->
        [one] 1 freier Punkt
       *[other] { $count } freie Punkte
    }
points-owed =
    { $count ->
        [one] 1 Punkt im Minus
       *[other] { $count } Punkte im Minus
    }
clock-doubted = Die Uhr dieses Geräts zeigt den { $clock }, aber dein Journal ist schon beim { $day }. Prüfe die Uhr.
number-group = { $high }.{ $low }

## Alarms and notifications

alarm-at = Alarm um { $time }
alarm-late = War um { $time } fällig
alarm-for = Für { $date }
alarm-place = { $place } von { $count }
alarm-action-done = Erledigt
alarm-action-snooze = In 10 Min.
alarm-action-snooze-hour = In 1 Stunde
alarm-action-snooze-evening = Heute Abend
alarm-action-snooze-tomorrow = Morgen
reminder-body = Erinnerung
alarm-action-open = Öffnen
alarm-test-title = Testalarm
alarm-test-body = Alarme funktionieren auf diesem Gerät.
alarm-refresh-title = Öffne Hero’s Journal, damit deine Alarme weiter klingeln
alarm-refresh-body = Ein Alarm ist jetzt fällig. Dieses Handy merkt sich nur eine begrenzte Zahl im Voraus. Öffne die App, dann plant sie die nächsten.
evening-midnight = Mitternacht
evening-title =
    { $faints ->
        [true] Um { $when } wird dein Held ohnmächtig
       *[false] Um { $when } kann dein Held { $damage } Leben verlieren
    }
evening-body =
    { $more ->
        [0] Noch offen: { $titles }
       *[other] Noch offen: { $titles } und { $more } mehr
    }
evening-missed-time = { $title }: Eine Uhrzeit wurde verpasst und lässt sich auslassen

## Refusals. Each is one sentence that names the cause.

error-no-account = Es gibt noch kein Konto, also lege mit „heros-journal new NAME“ eines an.
error-unknown-account = Dieses Konto gibt es nicht mehr.
error-name-taken = Es gibt schon ein Konto namens „{ $name }“.
error-empty-name = Der Name fehlt.
error-long-name = Der Name ist zu lang: Er hat { $length } Zeichen, erlaubt sind { $limit }.
error-email = „{ $typed }“ ist keine E-Mail-Adresse wie name@example.com.
error-empty-title = Der Titel fehlt.
error-long-title = Der Titel ist zu lang: Er hat { $length } Zeichen, erlaubt sind { $limit }.
error-long-notes = Die Notizen sind zu lang: Sie haben { $length } Zeichen, erlaubt sind { $limit }.
error-date = „{ $typed }“ ist kein gültiges Datum der Form Jahr-Monat-Tag, wie 2027-03-01.
error-time = „{ $typed }“ ist keine Uhrzeit wie 07:30.
error-difficulty = „{ $typed }“ ist keine Schwierigkeit: Wähle easy, medium oder hard (auf Englisch).
error-attribute = „{ $typed }“ ist kein Attribut: Wähle strength, perception, constitution oder intelligence (auf Englisch).
error-untrainable = { $attribute } lässt sich nicht mit Aufgaben trainieren: Wähle Stärke, Gespür, Zähigkeit oder Intelligenz.
error-habit-without-start = Eine Wiederholung braucht ein erstes Datum, also geht „Irgendwann“ nicht.
error-alarm-without-date = Ein Alarm braucht ein Datum, also geht „Irgendwann“ nicht.
error-same-alarm = Zwei Alarme stehen auf { $time }, also ändere oder entferne einen.
error-many-alarms = Das sind { $length } Alarme, erlaubt sind { $limit } pro Aufgabe.
error-id = „{ $typed }“ ist keine Aufgaben-ID: Gemeint ist die Nummer, die „status“ zeigt.
error-unknown-task = Es gibt keine Aufgabe mit der ID { $id }.
error-day-to-come = { $day } liegt in der Zukunft und lässt sich noch nicht abhaken.
error-day-too-old = { $day } ist mehr als sieben Tage her: „Hab ich gemacht“ reicht bis { $earliest } zurück.
error-not-begun = „{ $title }“ beginnt am { $first } und lässt sich für den { $day } nicht abhaken.
error-not-ticked = „{ $title }“ ist für den { $day } nicht abgehakt, also gibt es nichts rückgängig zu machen.
error-no-free-points = Freie Punkte gibt es erst wieder auf der nächsten Stufe.
error-nothing-to-refund = Heute wurde kein Punkt für { $attribute } ausgegeben.
error-now = „{ $typed }“ ist keine Zeitangabe für --now, wie etwa 2027-03-01T07:00:00+01:00.
error-clock = Die Uhr zeigt { $time }, und das liegt außerhalb der Jahre 1900 bis 9998.
error-zone = TZ steht auf „{ $typed }“, und das ist keine Zeitzone wie Europe/Berlin.
error-no-home = Es gibt keinen Benutzerordner für das Journal, also gib mit --data-dir einen Ordner an.
error-no-window = Diese Version hat kein Fenster, also gib einen Befehl an (siehe --help).
error-output = Die Ausgabe konnte nicht geschrieben werden: { $detail }.

## The file

error-disk-full = Der Speicher ist voll, deshalb wurde in { $file } nichts gespeichert.
error-read-only = In { $file } lässt sich nicht schreiben, weil die Datei oder ihr Ordner schreibgeschützt ist oder jemand anderem gehört.
error-damaged = Das Journal { $file } ist beschädigt ({ $detail }) und wurde nicht verändert.
error-newer = Das Journal { $file } stammt aus einer neueren Version von Hero’s Journal und wurde nicht verändert: Aktualisiere die App, um es zu öffnen.
error-busy = Ein anderes Programm sperrt { $file }, also versuch es noch einmal, wenn es fertig ist.
error-storage = Das Journal { $file } ließ sich nicht lesen oder schreiben ({ $detail }), deshalb wurde nichts geändert.
cause-not-a-folder = sein Ordner ist eine Datei
cause-not-a-journal = es ist eine andere Art von Datenbank
cause-not-found = diese Datei oder diesen Ordner gibt es nicht
cause-no-permission = das System erlaubt es nicht
cause-read-only = der Datenträger kann nur gelesen werden
cause-no-room = der Datenträger ist voll
cause-a-folder = es ist ein Ordner
cause-file-in-path = ein Ordner im Pfad ist eine Datei
cause-port-in-use = ein anderes Programm benutzt ihn
cause-connection-refused = dort antwortet nichts
cause-unreachable = es ist aus diesem Netz nicht erreichbar
cause-timed-out = die Antwort kam nicht rechtzeitig

## The window

app-name = Hero’s Journal
tab-today = Heute
tab-hero = Held
add = Anlegen
save = Speichern
close = Schließen
dismiss = Ausblenden
undo = Rückgängig
carry-on = Weiter
failure-title = Das Journal lässt sich nicht öffnen
failure-retry = Erneut versuchen
error-window = Das Fenster lässt sich nicht öffnen ({ $detail }).
error-preview = Die Vorschau kann Port { $port } nicht öffnen ({ $detail }).
error-port = „{ $typed }“ ist kein Port. Gib eine Zahl von 0 bis 65535 an.
preview-no-token = Dieser Adresse fehlt der Schlüssel der Vorschau. Öffne die ganze Adresse, die die Vorschau beim letzten Start ausgegeben hat.
preview-other-origin = Die Vorschau antwortet nur ihrer eigenen Seite unter 127.0.0.1.
preview-bad-name = Der Browser hat eine Datei mit unbrauchbarem Namen gesendet: „{ $name }“.
preview-no-folder = Ein Browser kann der App keinen Ordner zum Schreiben geben. Wähle einen im Fenster der App.
preview-ended = Die Vorschau wurde beendet oder ist jetzt in einem anderen Tab offen. Alles ist gespeichert.
preview-reload = Neu laden
error-worker = Das Journal antwortet nicht mehr, also schließe die App und öffne sie neu.
error-page = Das Fenster hat etwas Unlesbares gesendet ({ $detail }).
error-ringer = Die Alarme funktionieren nicht mehr, also schließe die App und öffne sie neu.
error-shell = App und System haben sich nicht verstanden ({ $detail }).
cause-no-display = es gibt keinen Bildschirm; die Befehle unter --help brauchen keinen

## Numbers, dates and times

number-decimal-mark = { "," }
quoted = „{ $words }“
error-unclear = „{ $words }“ ist mehrdeutig: Schreibe { $readings }, oder setze es in gerade Anführungszeichen, damit es im Titel bleibt.
error-unread = „{ $words }“ sieht wie eine Zeitangabe aus, lässt sich aber nicht lesen: Schreibe es anders, oder setze es in gerade Anführungszeichen, damit es im Titel bleibt.
number-thousands =
    { $tenths ->
        [0] { $whole }k
       *[other] { $whole },{ $tenths }k
    }
number-millions =
    { $tenths ->
        [0] { $whole } Mio
       *[other] { $whole },{ $tenths } Mio
    }
number-billions =
    { $tenths ->
        [0] { $whole } Mrd
       *[other] { $whole },{ $tenths } Mrd
    }
day-yesterday = Gestern
day-today = Heute
day-tomorrow = Morgen
date-day-first =
    { $year ->
        [same] { $day }. { $month }
       *[other] { $day }. { $month } { $year }
    }
date-month-first =
    { $year ->
        [same] { $day }. { $month }
       *[other] { $day }. { $month } { $year }
    }
date-month = { $month } { $year }
day-and-time = { $day } um { $time }
time-morning = { $hour }:{ $minute } AM
time-afternoon = { $hour }:{ $minute } PM
weekday-1 = Mo
weekday-2 = Di
weekday-3 = Mi
weekday-4 = Do
weekday-5 = Fr
weekday-6 = Sa
weekday-7 = So
month-1 = Jan
month-2 = Feb
month-3 = März
month-4 = Apr
month-5 = Mai
month-6 = Juni
month-7 = Juli
month-8 = Aug
month-9 = Sep
month-10 = Okt
month-11 = Nov
month-12 = Dez

## First run and accounts

welcome-pitch = Erledigte Aufgaben machen deinen Helden stärker. Was fällig ist und liegen bleibt, kostet um Mitternacht Leben.
welcome-starters = Tägliche Gewohnheiten für den Anfang
welcome-privacy = Dein Journal bleibt auf diesem Gerät. Es gibt keine Anmeldung, und es wird nie eine E-Mail verschickt.
welcome-begin = Los geht’s
starter-water = Ein Glas Wasser trinken
starter-walk = 20 Minuten spazieren
starter-read = 10 Seiten lesen
starter-plan = Den Tag planen
account-name = Benutzername
account-email = E-Mail (optional)
account-list = Konten auf diesem Gerät
account-new = Neues Konto
account-save = Name und E-Mail speichern
account-saved = Gespeichert.
account-delete = Dieses Konto löschen
account-delete-title = { $name } löschen?
account-delete-warning = Dieser Held der Stufe { $level } verschwindet, mit allen Aufgaben, Gewohnheiten und Serien. Nur eine frühere Sicherung oder ein Export bringt ihn zurück. Andere Konten bleiben unberührt.
account-delete-confirm = Endgültig löschen
account-delete-cancel = Konto behalten

## Settings

settings-title = Einstellungen
settings-theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
settings-text-size = Textgröße
settings-language = Sprache
language-en = English
language-de = Deutsch
language-es = Español
settings-language-hint = Deutsch und Spanisch hat ein KI-Modell übersetzt, ohne Prüfung durch Muttersprachler. Die Geschichten sind auf Englisch, und die Eingabezeile versteht Datumsangaben nur auf Englisch.
settings-day-start = Der Tag beginnt um
settings-day-start-hint = Zu dieser Stunde beginnen Gewohnheiten neu, und Verpasstes kostet Leben. Wähle eine spätere, wenn du lange aufbleibst.
deleted-title = Zuletzt gelöscht
deleted-none = Es wurde nichts gelöscht.
deleted-restore = Zurückholen
deleted-restore-label = { $title } zurückholen

## Setting alarms

alarm-name =
    { $count ->
        [one] Alarm
       *[other] Alarm { $place }
    }
alarm-add =
    { $count ->
        [0] Alarm stellen
       *[other] Weiteren Alarm stellen
    }
alarm-until-answered = Klingeln, bis ich reagiere
alarm-problem-title = Das konnte nicht gespeichert werden
alarms-need-ticks = Bei { $count } Alarmen hakst du diese Gewohnheit { $count }-mal am Tag ab. Die Belohnung gibt es, wenn alles erledigt ist.
ticks-none = Heute noch nicht abgehakt
ticks-made = Abgehakt um { $times }
ticks-partly = Abgehakt. Dieser Tag ist teilweise erledigt.
time-state =
    { $state ->
        [done] { $time } erledigt
        [skipped] { $time } ausgelassen
        [missed] { $time } verpasst
       *[open] { $time } steht an
    }
time-skip = { $time } überspringen
time-tick-short =
    { $state ->
        [missed] Ich habe es getan
       *[other] Abhaken
    }
time-tick =
    { $state ->
        [missed] Ich habe es um { $time } getan
       *[other] { $time } abhaken
    }
ticks-tick = Abhaken
ticks-undo = Haken weg
row-may-not-ring = Klingelt evtl. nicht
alarms-title = Alarme
alarms-next = Nächster Alarm
alarms-next-is = { $when }: { $title }
alarms-next-for = { $alarm }, für { $name }
alarms-next-none = Keiner gestellt. Öffne dafür eine Aufgabe.
alarms-allowed = Was dieses Gerät erlaubt
alarms-notifications = Mitteilungen
alarms-on-time =
    { $system ->
        [ios] Dringliche Mitteilungen
       *[android] Genaue Alarme
    }
allowed = Erlaubt
allowed-not = Nicht erlaubt
allowed-no-service = Nicht verfügbar: Die App zeigt ein Banner
alarms-note =
    { $system ->
        [ios] Im Stummmodus vibriert ein Alarm nur. Schalte den Modus aus, wenn du geweckt werden musst. „Klingeln, bis ich reagiere“ klingelt alle zehn Minuten, bis zu drei Stunden lang.
        [android] Alarme nutzen die Alarmelautstärke. Wenn du in den Systemeinstellungen das Beenden der App erzwingst, bleiben sie stumm, bis du die App wieder öffnest.
       *[other] Am Computer klingeln Alarme, solange die App läuft, auch bei ausgeblendetem Fenster.
    }
alarms-test = Testalarm auslösen
alarms-test-set = Der Testalarm klingelt in fünf Sekunden.
alarms-evening = Abenderinnerung
alarms-evening-at = Erinnere mich um
alarms-evening-hint = Erinnert dich an Unerledigtes, das heute Nacht Leben kostet. Gibt es nichts, bleibt sie still.
obstacle-notifications = Alarme können nicht klingeln, weil Mitteilungen nicht erlaubt sind.
obstacle-notifications-mend = Mitteilungen erlauben
obstacle-exact = Alarme können sich verspäten, weil genaue Alarme nicht erlaubt sind.
obstacle-exact-mend = Genaue Alarme erlauben
obstacle-time-sensitive = Ein Fokus schaltet Alarme stumm, weil dringliche Mitteilungen aus sind.
obstacle-time-sensitive-mend = Einstellungen öffnen

## Links, and text from other apps

link-unknown = Die App kennt den Link „{ $link }“ nicht.
link-too-long = Der Text des Links ist länger als { $most } Zeichen.
link-in-the-add-bar = Der Text des Links wartet in der Eingabeleiste.
link-finish-first = Beende oder schließe zuerst das hier.
shared-heading = Neue Aufgabe
shared-title = Titel
shared-rest = Der ganze Text kommt in ihre Notizen.
shared-nothing = Es gibt keinen Text, aus dem eine Aufgabe werden kann.
shared-added = „{ $title }“ zu { $page } hinzugefügt

## The widgets

widget-no-account = Öffne die App und erstelle deinen Helden.
widget-empty = Heute ist nichts fällig.
widget-list-empty = Hier ist nichts offen.
widget-gone = Tippe, um zu wählen, was dieses Widget zeigt.
widget-no-habit = Lege zuerst in der App eine Gewohnheit an.
widget-choose-list = Welche Liste?
widget-choose-habit = Welche Gewohnheit?
widget-week =
    { $count ->
        [one] Woche ab { $day }: an 1 Tag erledigt
       *[other] Woche ab { $day }: an { $count } Tagen erledigt
    }
widget-rank =
    { $left ->
        [0] Stufe { $level } · alles erledigt
       *[other] Stufe { $level } · noch { $left }
    }
widget-row =
    { $done ->
        [true] { $title }, erledigt
       *[false] { $title } abhaken
    }

## Today

meter-health = Leben
meter-mana = Mana
meter-xp = EP
hero-rank = { $class }, Stufe { $level }
hero-gold = { $gold } Gold
hero-open =
    { $mood ->
        [hurt] Dein Held, angeschlagen
       *[other] Dein Held
    }
clock-consequence = Wenn die Uhr stimmt, kann das Journal zu ihrem Datum zurückkehren: Was du an den späteren Tagen getan hast, zählt dann für diesen einen Tag. Vorher wird gesichert, und du kannst es rückgängig machen.
clock-trust = Die Uhr stimmt: zurück zum { $clock }
clock-trusted = Das Journal steht wieder auf dem { $day }.
clock-nothing-to-undo = Es gibt keine Sicherung von vor einer Rückkehr zur Uhr.
list-habits-done = { $done } von { $total } erledigt
list-habits-hint = Eine Gewohnheit kommt jeden Tag wieder. Je mehr Tage in Folge du sie schaffst, desto mehr bekommst du. Gib unten eine ein.
list-tasks-left =
    { $left ->
        [0] Alles erledigt
       *[other] Noch { $left }
    }
list-tasks-hint = Heute ist nichts fällig. Gib unten eine Aufgabe ein.
list-folded = { $title }, { $count }
row-edit = { $title } bearbeiten
row-reorder = { $title } umsortieren
row-move-up = Nach oben
row-move-down = Nach unten
row-moved = Jetzt auf Platz { $place } von { $count }
news-gained = { $xp } EP und { $gold } Gold verdient
row-overdue = Überfällig · { $day }
row-has-comments = Hat Notizen
bar-add = Die Eingabeleiste
bar-search = Die Suchleiste
bar-new-list = Die Leiste für eine neue Liste
add-placeholder = Aufgabe oder Gewohnheit
add-as-habit = Als tägliche Gewohnheit
add-with-details = Details…
add-done = Angelegt: { $title }

## The edit sheet

edit-title = Bearbeiten
edit-title-new = Neuer Eintrag
edit-name = Titel
edit-name-placeholder = Was ist zu tun?
edit-comments = Notizen
edit-kind = Art
edit-kind-task = Aufgabe
edit-kind-habit = Gewohnheit
edit-difficulty = Schwierigkeit
edit-attribute = Attribut
edit-attribute-hint =
    { $chosen ->
        [true] Erneut antippen wählt es ab
       *[false] Optional: was die Aufgabe stärkt
    }
edit-due = Fällig
edit-starts = Beginn
edit-pick-date = Datum…
edit-other-date = { $date }, Datum ändern
edit-was-gone = Der Eintrag war inzwischen gelöscht und wurde als neuer gespeichert.
calendar-day = { $weekday }, { $date }
calendar-month-back = Voriger Monat
calendar-month-on = Nächster Monat
calendar-year-back = Voriges Jahr
calendar-year-on = Nächstes Jahr
edit-delete = Löschen
edit-deleted = „{ $title }“ gelöscht
edit-discarded = Änderungen verworfen
edit-loses = Speichern entfernt { $things }.
edit-loses-alarms = die Wecker
edit-loses-target = das Tagesziel
edit-loses-streak = die Serie
edit-rings-next = Gespeichert. Nächster Alarm: { $when }
edit-filed = Unter „{ $list }“ gespeichert
forecast-reward =
    { $when ->
        [later] Bringt nächstes Mal { $xp } EP und { $gold } Gold
       *[now] Bringt { $xp } EP und { $gold } Gold
    }
forecast-cost = Verpassen kostet { $damage } Leben
forecast-not-tonight = Verpassen kostet { $damage } Leben, aber nicht heute Nacht
forecast-overdue = Überfällig: kostet bis zu { $damage } Leben pro Nacht
forecast-never = Aufgaben für „Irgendwann“ kosten nie Leben
forecast-finished = Erledigt, kostet also kein Leben

## The morning report

report-open = Einen Haken vergessen?
report-last-night = Letzte Nacht
report-while-away = Während du weg warst
report-last-week = Die letzten sieben Tage
report-damage = { $damage } Leben verloren
report-unharmed = Nichts passiert
report-health-now = Leben jetzt: { $health } von { $max }.
report-fainted =
    { $times ->
        [one] { $since ->
           *[nothing] Dein Held wurde ohnmächtig, verlor { $gold } Gold und erwachte mit halbem Leben.
            [hurt] Dein Held wurde ohnmächtig, verlor { $gold } Gold und wurde nach dem Erwachen erneut verletzt.
            [healed] Dein Held wurde ohnmächtig und verlor { $gold } Gold.
        }
       *[other] Dein Held wurde { $times }-mal ohnmächtig und verlor { $gold } Gold.
    }
report-hint = Erledigt, aber nicht abgehakt? Tippe auf „Hab ich gemacht“, dann zählt es trotzdem.
report-row-damage = −{ $damage } Leben
report-row-unharmed = Kein Schaden
report-streak-lost = { $days }er-Serie verloren
report-did-it = Hab ich gemacht
report-did-it-on = Gemacht am
report-did-it-label = Hab ich gemacht: { $title }, { $day }

## The Hero page

hero-picture =
    { $mood ->
        [hurt] Dein Held auf einem Gipfel, angeschlagen
       *[other] Dein Held auf einem Gipfel
    }
hero-next-level = { $xp } EP bis Stufe { $level }
hero-last-level = Die höchste Stufe
hero-attributes = Attribute
hero-points-at = Neue Punkte auf Stufe { $level }
hero-training = Training: { $attribute }
hero-training-progress = { $percent } % auf dem Weg zu { $next }
hero-raise = { $attribute } erhöhen
hero-point-spent = { $attribute } +1
hero-footnote = Um etwa Stärke zu steigern, öffne eine Aufgabe und wähle Stärke. Erledigst du sie, trainierst du das Attribut. Auch Ausrüstung bringt Punkte.
effect-strength =
    { $points ->
        [0] Trifft Bosse härter
       *[other] Trifft Bosse { $bonus } % härter
    }
effect-perception = { $chance } % Chance auf Ausrüstung pro erledigter Aufgabe
effect-endurance =
    { $points ->
        [0] Jeder Punkt gibt 5 maximales Mana
       *[other] Maximales Mana: { $mana }
    }
effect-constitution =
    { $points ->
        [0] Verpasste Gewohnheiten tun weniger weh
       *[other] Verpasste Gewohnheiten tun { $softened } % weniger weh
    }
effect-intelligence =
    { $points ->
        [0] Pro Punkt 1 % mehr EP für Gewohnheiten
       *[other] Gewohnheiten bringen { $points } % mehr EP
    }
effect-agility =
    { $points ->
        [0] Bosse schaden dir weniger
       *[other] Bosse schaden dir { $dodged } % weniger
    }
effect-luck = { $rare } % deiner Funde sind selten oder besser
level-reached = Stufe { $level }!
level-health =
    { $full ->
        [true] Volles Leben: { $health }
       *[false] Maximales Leben jetzt: { $health }
    }
level-spend = Punkte verteilen

## The hero's inventory

item-honey-bun = Honigbrötchen
item-honey-bun-about = Von Mrs Brambles erstem Blech seit hundert Jahren.
item-oatcake = Haferkeks
item-oatcake-about = In der Alten Mühle gemahlen, eins nach dem anderen.
item-plum-tart = Pflaumenkuchen
item-plum-tart-about = Das erste Frühstück im Schloss, seit die Uhr stehen blieb.
item-morning-bell = Morgenglocke
item-morning-bell-about = Weckt ein ganzes Dorf. Sie läutet, wenn sie soll, und nicht später.
item-finished-book = Fertiges Buch
item-finished-book-about = Zweiunddreißig Seiten, die letzte davon kurz.
item-golden-watch = Goldene Uhr
item-golden-watch-about = Von König Morrow persönlich. Jetzt geht sie wieder.
prize-xp = +{ $amount } EP
prize-gold = +{ $amount } Gold
prize-health = +{ $amount } Leben
prize-item = { $item }, für den Beutel deines Helden
error-not-owned = Der Held besitzt „{ $item }“ nicht.
error-not-food = { $item } ist nichts zum Essen.
error-not-hungry = Das Leben ist voll, also bleibt „{ $item }“ für später.
hero-bag = Beutel
hero-ware =
    { $count ->
        [one] { $name }
       *[other] { $name } × { $count }
    }
hero-eat = Essen
hero-eat-named = { $name } essen, heilt { $heals }
hero-ate = { $name } gegessen: +{ $health } Leben
list-and = { $others } und { $last }
list-or = { $others } oder { $last }
