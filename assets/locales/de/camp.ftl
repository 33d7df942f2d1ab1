### Model-translated from English. No native speaker has reviewed it.

## The camp

camp-title = Lager
camp-picture = { $count ->
        [one] Dein Lager, mit 1 Ding
       *[other] Dein Lager, mit { $count } Dingen
    }
camp-share = Ein Bild vom Lager teilen
camp-section-build = Bauen
camp-section-things = Dinge
camp-section-companion = Begleiter
camp-materials = { $count ->
        [one] 1 Material
       *[other] { $count } Materialien
    }
camp-buildings = Bauwerke
camp-build = Bauen
camp-build-named = { $name } bauen, { $price } Gold
camp-begun = Der Bau hat begonnen: { $name }
camp-bought = Jetzt in deinem Lager: { $name }
camp-after = Kommt nach: { $name }
camp-days-to-build = Dauert { $days } Tage mit einem Haken
camp-days-left = { $days ->
        [one] Fertig nach 1 weiteren Tag mit einem Haken
       *[other] Fertig nach { $days } weiteren Tagen mit einem Haken
    }
camp-shop = Zu kaufen
camp-shop-all = Alle { $count } zeigen
camp-shop-next = { $days ->
        [one] Etwas Neues kommt nach 1 weiteren Tag mit einem Haken.
       *[other] Etwas Neues kommt nach { $days } weiteren Tagen mit einem Haken.
    }
camp-arrange-hint = Ziehe ein Ding, um es zu verschieben, oder das Gras, um dich umzusehen.
camp-move-left = Nach links
camp-move-right = Nach rechts
camp-move-back = Nach hinten
camp-move-forward = Nach vorn
camp-put-away = Wegräumen
camp-put-out = Aufstellen: { $name }
camp-out = Im Lager
camp-stored = Weggeräumt
camp-plants = Pflanzen
camp-plants-hint = Jede Gewohnheit kann eine Pflanze haben, die mit ihrer Stärke wächst.
camp-plant = Pflanze für „{ $title }“
camp-pennant = Wimpel für „{ $name }“
camp-error-not-offered = { $thing } wird gerade nicht angeboten.
camp-error-materials = Dafür brauchst du { $needed } Materialien, und du hast { $materials }. Ausflüge, Revanchen und doppelte Ausrüstung bringen mehr.
camp-error-still-building = Stelle zuerst dieses Bauwerk fertig: { $thing }.
camp-error-not-there = Das ist nicht in deinem Lager.
camp-error-full = Im Lager ist Platz für { $limit } Dinge. Räume zuerst eines weg.
camp-error-no-duplicates = Du hast kein Stück Ausrüstung doppelt.
camp-error-cannot-improve = { $item } lässt sich nicht verbessern.
camp-error-no-egg = Kein Ei ist bereit zu schlüpfen.
camp-error-no-companion = Diesen Begleiter kannst du nicht wählen.
camp-error-no-trip = Diesen Ausflug hat dein Begleiter nicht gemacht.

## The companion

companion-egg = Ei
companion-egg-ready = Das Ei bricht auf
companion-egg-waits = { $ticks ->
        [one] Es bricht nach 1 weiteren Haken auf.
       *[other] Es bricht nach { $ticks } weiteren Haken auf.
    }
companion-next-egg = { $days ->
        [one] Das nächste bricht nach 1 weiteren Tag mit einem Haken auf.
       *[other] Das nächste bricht nach { $days } weiteren Tagen mit einem Haken auf.
    }
companion-hatch-open = Ei öffnen
companion-hatch-title = Wer ist im Ei?
companion-hatch = Schlüpfen lassen
companion-about = Dein Begleiter wächst an Tagen, an denen du etwas erledigst, und bringt Dinge mit. Verpasstes schadet ihm nie.
companion-name = Sein Name
companion-first-name = Pip
companion-rename = Umbenennen
companion-trips = Ausflüge
companion-has-news = { $name } ist vom Ausflug zurück
companion-choose = Mitnehmen
companion-choose-named = { $name } mitnehmen
companion-sets-out = { $ticks ->
        [one] Zieht heute nach 1 weiteren Haken los.
       *[other] Zieht heute nach { $ticks } Haken los.
    }
companion-away = { $ticks ->
        [one] Unterwegs. Zurück nach 1 weiteren Haken oder morgen.
       *[other] Unterwegs. Zurück nach { $ticks } weiteren Haken oder morgen.
    }
companion-home = Vom heutigen Ausflug zurück.
companion-grows = { $days ->
        [one] Wächst nach 1 weiteren Tag mit einem Haken.
       *[other] Wächst nach { $days } weiteren Tagen mit einem Haken.
    }
companion-grown = Ausgewachsen.
species-fox = Fuchs
species-cat = Katze
species-owl = Eule
species-frog = Frosch
species-rabbit = Hase
species-otter = Otter
species-axolotl = Axolotl
species-dragon = Drache
trip-title = Ausflug { $number }
trip-found = Gefunden:
trip-earlier = Früherer Ausflug
trip-later = Späterer Ausflug

## Materials and ranks

materials-about = { $count ->
        [0] Zum Bauen im Lager und zum Verbessern der Ausrüstung.
        [one] Du hast 1 Stück Ausrüstung doppelt.
       *[other] Du hast { $count } Stücke Ausrüstung doppelt.
    }
materials-salvage = Zerlegen
materials-salvage-named = Doppeltes für { $count } Materialien zerlegen
materials-salvaged = Aus dem Doppelten wurden { $count } Materialien.
materials-improve = Verbessern: { $attribute } +1 für { $count } Materialien
materials-improved = Verbessert: { $name }
bosses-materials = { $count ->
        [one] Eine Revanche bringt auch 1 Material
       *[other] Eine Revanche bringt auch { $count } Materialien
    }
ranks = Ränge
rank-of = { $name }: Rang { $rank } von { $all }
rank-next-ticks = Bei { $goal } Haken in dieser Klasse: { $gift }
rank-next-points = { $goal ->
        [one] Bei 1 Punkt: { $gift }
       *[other] Bei { $goal } Punkten: { $gift }
    }
news-rank = { $name }, Rang { $rank }
news-in-the-camp = Im Lager
news-companion-back = Vom Ausflug zurück
news-companion-grown = Ist gewachsen
journal-gained = Neu im Lager: { $name }

## The focus timer, and sound

focus-title = Fokus-Timer
focus-start = Fokus
focus-started = Der Timer läuft für „{ $title }“.
focus-card = Fokus-Timer: { $title }
focus-over = Die Zeit ist um
focus-length = Dauer
focus-minutes = { $minutes } Min.
focus-hint = Er klingelt am Ende, auch wenn du die App schließt. Früher aufzuhören kostet nichts.
focus-strikes = Je { $minutes } Minuten machen dem Boss 1 Schaden, bis zu { $most } am Tag.
focus-done = { $minutes ->
        [one] Die Zeit ist um. Die Minute steht in deinem Journal.
       *[other] Die Zeit ist um. Die { $minutes } Minuten stehen in deinem Journal.
    }
focus-tick = Die Aufgabe ist erledigt
focus-stop = Timer anhalten
focus-dismiss = Timer entfernen
journal-focused = { $minutes } Min. konzentriert: { $title }
event-focus = Dein Fokus macht { $damage } Schaden.
settings-effects = Soundeffekte
settings-music = Musik in Spielen
