### Model-translated from English. No native speaker has reviewed it.

## Finding and adding stories

shelf-not-found = Unter { $path } liegt nichts.
shelf-unreadable = { $path } lässt sich nicht lesen: { $detail }.
shelf-not-a-story = { $path } ist weder der Ordner einer Geschichte noch ein ZIP davon.
shelf-bad-zip = { $path } lässt sich nicht entpacken: { $detail }.
shelf-leaves-folder = Die Geschichte wird abgelehnt, weil { $path } aus ihrem Ordner hinausführt.
shelf-too-big = Die Geschichte wird abgelehnt, weil sie entpackt über { $limit } MB groß ist.
shelf-too-many-files = Die Geschichte wird abgelehnt, weil sie über { $limit } Dateien und Ordner hat.
shelf-faults =
    { $more ->
        [0] { $first }
        [one] { $first } Es gibt 1 weiteren Fehler.
       *[other] { $first } Es gibt { $more } weitere Fehler.
    }
shelf-gone = Diese Geschichte wurde entfernt.
shelf-not-open =
    { $days ->
        [one] Erledige an 1 weiteren Tag eine Aufgabe, um „{ $title }“ freizuschalten.
       *[other] Erledige an { $days } weiteren Tagen eine Aufgabe, um „{ $title }“ freizuschalten.
    }

## The Adventure tab

tab-adventure = Abenteuer
campaign-title = König Morrow
campaign-about = Ein Kröterich hat alles auf morgen verschoben, und nun steht sein Reich still. Was du hier gewinnst, behält dein Held.
own-stories = Eigene Geschichten
own-stories-about = Füge eine Schatzsuche oder ein Märchen hinzu, das jemand für dich geschrieben hat.
story-chapter = Kapitel { $number }
story-card = { $title }, { $status }
story-status-new = Kann losgehen
story-status-waiting =
    { $days ->
        [one] Zum Öffnen an 1 weiteren Tag etwas erledigen
       *[other] Zum Öffnen an { $days } weiteren Tagen etwas erledigen
    }
story-status-begun = { $room } · { $found } von { $rooms } Räumen
story-status-won = Gewonnen
story-status-lost = Vorerst verloren
story-add-zip = ZIP wählen
story-add-folder = Ordner wählen
story-picker-title = Geschichte hinzufügen
story-picker-zips = ZIP-Dateien
story-checking = Die Geschichte wird gelesen und ihr Lösungsweg durchgespielt…
story-added = „{ $title }“ wurde hinzugefügt.
story-replaced = „{ $title }“ wurde durch diese Fassung ersetzt.
story-refused = Die Geschichte wurde nicht hinzugefügt.
story-more-faults = Und { $more } mehr.
story-remove = { $title } entfernen
story-remove-title = „{ $title }“ entfernen?
story-remove-warning = Sie verschwindet für alle Konten auf diesem Gerät. Was sie eingebracht hat, bleibt, und Spielstände gehen weiter, wenn du sie wieder hinzufügst.
story-remove-confirm = Geschichte entfernen
story-remove-cancel = Behalten
story-hero-picture = Dein Held in der Geschichte
story-log = Was bisher geschah
story-here = Hier
story-exits = Ausgänge
story-exit = { $way }, { $beyond }
story-exit-locked = Versperrt
story-exit-unexplored = Unbekannt
story-other-actions = Zurück zu den Aktionen des Raums
story-button-mana = { $label }, { $mana } Mana
story-button-about = { $label } ({ $name })
story-command = Befehl
story-command-placeholder = Oder Befehl auf Englisch
story-send = Senden
story-hint-button = Tipp
story-menu = Menü der Geschichte
story-help = Hilfe
story-help-about = Dein Ziel, die Befehle und ein Tipp
story-undo-about = Den letzten Zug zurücknehmen
story-new-game = Neues Spiel
story-new-game-about = Von vorn beginnen. Dein Held behält das Gewonnene, und „Rückgängig“ holt dieses Spiel zurück
story-quit = Beenden
story-quit-about = Zurück zur Liste. Jeder Zug ist gespeichert
story-begin = Beginnen
story-onward = Mehr Geschichten
story-won = Ende. Du hast gewonnen!
story-lost = Du hast verloren, vorerst
story-pocket = Tasche
story-pocket-empty = Noch leer. Was du aufhebst, landet hier.
story-map = Karte
story-map-rooms = Räume
story-map-found =
    { $rooms ->
        [one] 1 Raum entdeckt.
       *[other] { $rooms } Räume entdeckt.
    } Tippe auf einen Raum, um hinzugehen. Ein goldenes Zeichen zeigt, wo etwas liegt, und ein gepunkteter Weg ist versperrt.
story-map-here = du bist hier
story-map-item = mit einem Gegenstand
story-answer = Deine Antwort
story-submit = Antworten
story-cancel = Abbrechen
story-keep = In die Tasche stecken
story-done = Fertig
story-show-media = Medien zeigen
story-media-of = Medien zu { $name }
story-picture-of = Das Bild zu { $name }
story-picture-broken = Das Bild „{ $path }“ ist beschädigt und lässt sich nicht anzeigen.
story-link-title = Diese Adresse öffnen?
story-link-warning = Die Geschichte möchte sie in deinem Browser öffnen.
story-link-open = Im Browser öffnen
error-no-opener = Kein Programm konnte das öffnen: { $detail }.
error-no-app = Keine App auf diesem Handy kann das öffnen.

## Quests and the second book

second-book-title = Hundert Jahre Mittwoch
second-book-about = Das Morgen ist endlich da, doch jemand hat es hundert Jahre lang täglich verschickt, und nun tauchen die Pakete auf.
second-book-later = Ein zweites Buch beginnt, wenn du das dritte Kapitel gewonnen hast.
story-episode = Folge { $number }
story-status-quest = Eine Quest öffnet sie
shelf-comes-later = „{ $title }“ öffnet sich, wenn die Geschichte davor gewonnen ist.
shelf-quest-first = „{ $title }“ öffnet sich, wenn ihre Quest erfüllt ist.
quest-error-unknown = Diese Quest wird nicht angeboten.
quest-title = Quest
quest-see = Zur Quest
quest-next = Die nächste Quest
quest-go-on = Weiter mit der Geschichte
quest-card = Quest: { $goal }, { $progress }
quest-met = Quest erfüllt
quest-choose = Wähle, wie du hilfst. Es gibt keine Frist.
quest-change = Wählst du einen anderen Weg, beginnt die Zählung von vorn.
quest-later = Jetzt nicht
quest-put-aside = Quest beiseitelegen
quest-play = Zur Geschichte
quest-days-too = { $days ->
        [one] Die Folge braucht außerdem 1 weiteren Tag mit einem Haken.
       *[other] Die Folge braucht außerdem { $days } weitere Tage mit einem Haken.
    }
quest-ticks = { $count ->
        [one] Erledige eine Aufgabe
       *[other] Erledige { $count } Aufgaben oder Gewohnheiten
    }
quest-training = { $count ->
        [one] Erledige 1 Aufgabe für { $attribute }
       *[other] Erledige { $count } Aufgaben für { $attribute }
    }
quest-hard = { $count ->
        [one] Erledige 1 schwere Aufgabe
       *[other] Erledige { $count } schwere Aufgaben
    }
quest-streak = { $count ->
        [one] Halte eine Gewohnheit einen Tag
       *[other] Halte eine Gewohnheit { $count } Tage in Folge
    }
quest-days = { $count ->
        [one] Erledige an 1 Tag etwas
       *[other] Erledige an { $count } Tagen etwas
    }
quest-focus = { $count ->
        [one] Nutze den Fokus-Timer 1 Minute
       *[other] Nutze den Fokus-Timer { $count } Minuten
    }
quest-oldest = Erledige die Aufgabe, die am längsten wartet
