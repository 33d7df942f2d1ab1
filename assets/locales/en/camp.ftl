## The camp

camp-title = Camp
camp-picture = { $count ->
        [one] Your camp, with 1 thing in it
       *[other] Your camp, with { $count } things in it
    }
camp-share = Share a picture of the camp
camp-section-build = Build
camp-section-things = Things
camp-section-companion = Companion
camp-materials = { $count ->
        [one] 1 material
       *[other] { $count } materials
    }
camp-buildings = Buildings
camp-build = Build
camp-build-named = Build { $name }, { $price } gold
camp-begun = Work has begun: { $name }
camp-bought = Now in your camp: { $name }
camp-after = Comes after: { $name }
camp-days-to-build = Takes { $days } days with a tick
camp-days-left = { $days ->
        [one] Ready after 1 more day with a tick
       *[other] Ready after { $days } more days with a tick
    }
camp-shop = For sale
camp-shop-all = Show all { $count }
camp-shop-next = { $days ->
        [one] Something new comes after 1 more day with a tick.
       *[other] Something new comes after { $days } more days with a tick.
    }
camp-arrange-hint = Drag a thing to move it, or the grass to look around.
camp-move-left = Move left
camp-move-right = Move right
camp-move-back = Move back
camp-move-forward = Move forward
camp-put-away = Put away
camp-put-out = Put out: { $name }
camp-out = In the camp
camp-stored = Stored
camp-plants = Plants
camp-plants-hint = Each habit can have a plant, which grows with the habit’s strength.
camp-plant = Plant for “{ $title }”
camp-pennant = Pennant for “{ $name }”
camp-error-not-offered = { $thing } is not on offer now.
camp-error-materials = That takes { $needed } materials, and you have { $materials }. Trips, rematches and duplicate gear bring more.
camp-error-still-building = Finish this building first: { $thing }.
camp-error-not-there = That is not in your camp.
camp-error-full = The camp has room for { $limit } things. Put one away first.
camp-error-no-duplicates = You have no piece of gear twice.
camp-error-cannot-improve = { $item } cannot be improved.
camp-error-no-egg = No egg is ready to hatch.
camp-error-no-companion = You cannot choose that companion.
camp-error-no-trip = Your companion has not been on that trip.

## The companion

companion-egg = Egg
companion-egg-ready = The egg is hatching
companion-egg-waits = { $ticks ->
        [one] It hatches after 1 more tick.
       *[other] It hatches after { $ticks } more ticks.
    }
companion-next-egg = { $days ->
        [one] Another hatches after 1 more day with a tick.
       *[other] Another hatches after { $days } more days with a tick.
    }
companion-hatch-open = Open the egg
companion-hatch-title = Who is in the egg?
companion-hatch = Hatch
companion-about = Your companion grows on days when you get something done, and brings things home. A miss never harms it.
companion-name = Its name
companion-first-name = Pip
companion-rename = Rename
companion-trips = Trips
companion-has-news = { $name } is back from a trip
companion-choose = Take along
companion-choose-named = Take along { $name }
companion-sets-out = { $ticks ->
        [one] Sets out after 1 more tick today.
       *[other] Sets out after { $ticks } ticks today.
    }
companion-away = { $ticks ->
        [one] On a trip. Back after 1 more tick, or tomorrow.
       *[other] On a trip. Back after { $ticks } more ticks, or tomorrow.
    }
companion-home = Home from today’s trip.
companion-grows = { $days ->
        [one] Grows after 1 more day with a tick.
       *[other] Grows after { $days } more days with a tick.
    }
companion-grown = Fully grown.
species-fox = Fox
species-cat = Cat
species-owl = Owl
species-frog = Frog
species-rabbit = Rabbit
species-otter = Otter
species-axolotl = Axolotl
species-dragon = Dragon
trip-title = Trip { $number }
trip-found = Found:
trip-earlier = Earlier trip
trip-later = Later trip

## Materials and ranks

materials-about = { $count ->
        [0] For building in the camp, and improving gear.
        [one] You have 1 duplicate piece of gear.
       *[other] You have { $count } duplicate pieces of gear.
    }
materials-salvage = Salvage
materials-salvage-named = Salvage the duplicates for { $count } materials
materials-salvaged = The duplicates became { $count } materials.
materials-improve = Improve: { $attribute } +1 for { $count } materials
materials-improved = Improved: { $name }
bosses-materials = { $count ->
        [one] A rematch also pays 1 material
       *[other] A rematch also pays { $count } materials
    }
ranks = Ranks
rank-of = { $name }: rank { $rank } of { $all }
rank-next-ticks = At { $goal } ticks in this class: { $gift }
rank-next-points = { $goal ->
        [one] At 1 point: { $gift }
       *[other] At { $goal } points: { $gift }
    }
news-rank = { $name }, rank { $rank }
news-in-the-camp = In the camp
news-companion-back = Back from a trip
news-companion-grown = Has grown
journal-gained = New in the camp: { $name }

## The focus timer, and sound

focus-title = Focus timer
focus-start = Focus
focus-started = The timer is running for “{ $title }”.
focus-card = Focus timer: { $title }
focus-over = Time is up
focus-length = Length
focus-minutes = { $minutes } min
focus-hint = It rings at the end, even if you close the app. Stopping early costs nothing.
focus-strikes = Every { $minutes } minutes do 1 damage to the boss, up to { $most } a day.
focus-done = { $minutes ->
        [one] Time is up. The minute is in your Journal.
       *[other] Time is up. The { $minutes } minutes are in your Journal.
    }
focus-tick = The task is done
focus-stop = Stop the timer
focus-dismiss = Clear the timer
journal-focused = Focused for { $minutes } min: { $title }
event-focus = Your focus does { $damage } damage.
settings-effects = Sound effects
settings-music = Music in games
