## Finding and adding stories

shelf-not-found = There is nothing at { $path }.
shelf-unreadable = { $path } cannot be read: { $detail }.
shelf-not-a-story = { $path } is neither a story’s folder nor a zip of one.
shelf-bad-zip = { $path } cannot be unpacked: { $detail }.
shelf-leaves-folder = The story is refused, because { $path } leads outside its folder.
shelf-too-big = The story is refused, because it is over { $limit } MB unpacked.
shelf-too-many-files = The story is refused, because it has over { $limit } files and folders.
shelf-faults =
    { $more ->
        [0] { $first }
        [one] { $first } There is 1 more fault.
       *[other] { $first } There are { $more } more faults.
    }
shelf-gone = That story has been removed.
shelf-not-open =
    { $days ->
        [one] Finish a task on 1 more day to unlock { $title }.
       *[other] Finish a task on { $days } more days to unlock { $title }.
    }

## The Adventure tab

tab-adventure = Adventure
campaign-title = King Morrow
campaign-about = A toad has put everything off until tomorrow, and his kingdom has stopped. What you win here, your hero keeps.
own-stories = Your own stories
own-stories-about = Add a treasure hunt or a tale that someone has written for you.
story-chapter = Chapter { $number }
story-card = { $title }, { $status }
story-status-new = Ready to begin
story-status-waiting =
    { $days ->
        [one] Finish a task on 1 more day to unlock
       *[other] Finish a task on { $days } more days to unlock
    }
story-status-begun = { $room } · { $found } of { $rooms } rooms
story-status-won = Won
story-status-lost = Lost, for now
story-add-zip = Add a zip
story-add-folder = Add a folder
story-picker-title = Add a story
story-picker-zips = Zip files
story-checking = Reading the story, and playing its walkthrough…
story-added = “{ $title }” is added.
story-replaced = “{ $title }” is replaced by this version.
story-refused = The story was not added.
story-more-faults = And { $more } more.
story-remove = Remove { $title }
story-remove-title = Remove “{ $title }”?
story-remove-warning = It goes for every account on this device. What it paid is kept, and saved games go on if it is added again.
story-remove-confirm = Remove the story
story-remove-cancel = Keep it
story-hero-picture = Your hero, in the story
story-log = The story so far
story-here = Here
story-exits = Exits
story-exit = { $way }, { $beyond }
story-exit-locked = Locked
story-exit-unexplored = Unseen
story-other-actions = Back to the room’s actions
story-button-mana = { $label }, { $mana } mana
story-button-about = { $label } ({ $name })
story-command = Command
story-command-placeholder = Or type a command
story-send = Send
story-hint-button = Hint
story-menu = Story menu
story-help = Help
story-help-about = Your goal, the commands, and a hint
story-undo-about = Take back the last move
story-new-game = New game
story-new-game-about = Begin again. Your hero keeps what was won, and Undo brings this game back
story-quit = Quit
story-quit-about = Back to the list. Every turn is saved
story-begin = Begin
story-onward = More stories
story-won = The End. You have won!
story-lost = You have lost, for now
story-pocket = Pocket
story-pocket-empty = Nothing yet. What you pick up goes here.
story-map = Map
story-map-rooms = Rooms
story-map-found =
    { $rooms ->
        [one] 1 room found.
       *[other] { $rooms } rooms found.
    } Tap one to walk there. A gold mark shows where something lies, and a dotted way is locked.
story-map-here = you are here
story-map-item = with an item
story-answer = Your answer
story-submit = Submit
story-cancel = Cancel
story-keep = Put it in the Pocket
story-done = Done
story-show-media = Show media
story-media-of = Media of { $name }
story-picture-of = The picture that comes with { $name }
story-picture-broken = The picture “{ $path }” is damaged, and cannot be shown.
story-link-title = Open this address?
story-link-warning = The story asks to open it in your browser.
story-link-open = Open in the browser
error-no-opener = No program could open it: { $detail }.
error-no-app = No app on this phone can open that.

## Quests and the second book

second-book-title = A Hundred Years of Wednesdays
second-book-about = Tomorrow has come at last, but somebody has been sending it every day for a century, and the parcels are starting to turn up.
second-book-later = A second book begins when you have won the third chapter.
story-episode = Episode { $number }
story-status-quest = A quest opens it
shelf-comes-later = “{ $title }” opens after the story before it is won.
shelf-quest-first = “{ $title }” opens when its quest is met.
quest-error-unknown = That quest is not on offer.
quest-title = Quest
quest-see = See the quest
quest-next = The next quest
quest-go-on = Go on with the story
quest-card = Quest: { $goal }, { $progress }
quest-met = Quest met
quest-choose = Choose how to help. There is no deadline.
quest-change = If you choose another way, the count starts again.
quest-later = Not now
quest-put-aside = Put the quest aside
quest-play = Go to the story
quest-days-too = { $days ->
        [one] The episode also needs 1 more day with a tick.
       *[other] The episode also needs { $days } more days with a tick.
    }
quest-ticks = { $count ->
        [one] Do any task
       *[other] Do any { $count } tasks or habits
    }
quest-training = { $count ->
        [one] Do 1 { $attribute } task
       *[other] Do { $count } { $attribute } tasks
    }
quest-hard = { $count ->
        [one] Do 1 hard task
       *[other] Do { $count } hard tasks
    }
quest-streak = { $count ->
        [one] Keep any habit for a day
       *[other] Keep any habit for { $count } days in a row
    }
quest-days = { $count ->
        [one] Do something on 1 day
       *[other] Do something on { $count } days
    }
quest-focus = { $count ->
        [one] Focus for 1 minute
       *[other] Focus for { $count } minutes
    }
quest-oldest = Finish the task that has waited longest
