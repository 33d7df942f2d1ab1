### Programs read the command line, so this file is not translated.

cli-account-made = Your hero is ready.
cli-unticked = Unticked.
cli-removed = Removed.
cli-restored = Restored.
cli-set = Saved.
cli-already-ticked = That is ticked already.
cli-hero = { $name }, level { $level }, on { $day }
cli-figures = Health { $health }   Mana { $mana }   XP { $xp }   Gold { $gold }
cli-missed =
    { $nights ->
        [1] Missed yesterday: { $title } (-{ $damage } health)
       *[other] Missed since { $since }: { $title } (-{ $damage } health)
    }
cli-fainted =
    { $nights ->
        [1] Your hero fainted last night, and lost { $gold } gold.
       *[other] Your hero fainted while you were away, and lost { $gold } gold.
    }
cli-export-over-another = { $path } is there already, and is no export of Hero’s Journal: choose another name, or add --force to replace it.
cli-can-be-salvaged = { $cause }: add --salvage to save what can be read of it.
cli-clock-not-doubted = The clock is not in doubt, and the journal is at { $day }.
cli-clock-trusted = The journal is back at { $day }. “heros-journal trust-clock --undo” puts it back as it was.
cli-clock-advice = If the clock is right, “heros-journal trust-clock” takes the journal back to it, after a backup.
cli-ticked = Ticked.
cli-due = due { $day }
cli-overdue = overdue since { $day }
cli-empty = Nothing is on the list. Add to it with: heros-journal add TITLE
cli-eaten = Eaten.
cli-inventory = Food: { $items }

cli-skipped = Skipped.
cli-paused = Paused. Nothing is missed until you resume, and alarms still ring.
cli-resumed = Resumed. Tonight counts again.
cli-archived = Archived.
cli-minus = -{ $damage } health
cli-paused-since = Paused since { $day }

cli-no-such-story = “{ $name }” is not a folder, a zip, a story that was added, or a chapter ({ $chapters }).
cli-quest-waits = (A quest is waiting. See it with: heros-journal quest STORY)
cli-quest-taken = Taken: { $goal } ({ $progress }/{ $amount })
cli-quest-none = It asks for no quest now.
cli-no-input = Standard input cannot be read: { $detail }.
cli-media-file = Media: { $path }, among the story’s files.
cli-media-link = Link: { $address }
cli-won = *** You have won. “new game” begins again. ***
cli-lost = *** You have lost. “undo” takes back the last move, and “new game” begins again. ***
cli-quit = Saved. Come back soon.
cli-item-sound = The item “{ $name }” is sound.
cli-story-sound =
    “{ $title }” is sound: { $rooms ->
        [one] 1 room
       *[other] { $rooms } rooms
    }, { $items ->
        [one] 1 item
       *[other] { $items } items
    }, and a walkthrough that wins in { $commands ->
        [one] 1 command
       *[other] { $commands } commands
    }.
cli-searching = { $states } states tried
cli-search-sound = Of its { $states } states, { $losses } are declared lost, and a new hero can win from all the others.

cli-imported = Imported { $counts } from { $source }.
cli-import-preview = Would import { $counts } from { $source }.
cli-import-nothing = Nothing new comes in from { $source }.
cli-date-doubt = The date “{ $date }” on line { $line } is ambiguous, and the file’s other dates do not settle whether the day or the month comes first: add --dates day-first or --dates month-first.
cli-restore-same = Nothing needed restoring: this device has exactly what the file has of { $name }.
cli-restore-changed = Here it has { $here }, so restoring it takes --replace or --keep-both.
cli-backup-which = Say which backup to restore, by its number in “heros-journal backups”.
cli-backup-unknown = No backup has the number “{ $typed }”.
cli-backup-other-accounts = That backup holds only { $names }, so name one with --account.
cli-empty-with-backup = The journal has no account, but “heros-journal backups restore” brings back the backup of { $when }, and “heros-journal new NAME” makes a new one.
cli-damaged-with-backup = { $cause }: “heros-journal backups restore” sets it aside and brings back the backup of { $when }, and with --salvage also saves what can be read of it.
cli-damaged-without-backup = { $cause }: there is no good backup, but “heros-journal backups start-afresh” sets it aside, and with --salvage saves what can be read of it.
cli-none-found = No task has all those words.
cli-in-list = in { $name }
cli-under = under { $id }
cli-starts = starts { $day }
cli-reminds = reminder { $when }
cli-no-lists = There are no lists. Make one with: heros-journal add TITLE --list NAME
cli-no-such-list = There is no list named “{ $name }”.
cli-list = { $name }: { $done } of { $total } done{ $archived ->
        [true] , archived
       *[false] { "" }
    }
error-strictness = “{ $typed }” is not a strictness: choose gentle, balanced or classic.

cli-sync-done = Up to date.
cli-sync-waiting =
    { $count ->
        [one] 1 file has not fully arrived, or waits for another. Sync again later.
       *[other] { $count } files have not fully arrived, or wait for another. Sync again later.
    }
cli-sync-conflicts =
    { $count ->
        [one] 1 change lost to a later one on another device. `sync status` shows it.
       *[other] { $count } changes lost to later ones on another device. `sync status` shows them.
    }
cli-sync-device =
    { $is_this ->
        [true] { $id }  { $system }, this device
       *[false] { $id }  { $system }, last heard from { $when }
    }
cli-sync-conflict = { $number }. “{ $title }” has { $field } { $kept }, where another device had { $other }.
cli-sync-choose = `sync take N` takes the other value, and `sync keep N` lets it go.
cli-sync-code-prompt = The code from your other device:
cli-sync-password-prompt = The WebDAV password:
cli-sync-no-password = There is no terminal to ask for the password on. Set { $variable }.
cli-sync-nearby = Syncing directly with devices on this network
cli-sync-code-new = The code has changed, because a device was removed. Save the one that `sync code` prints.
cli-no-such-account = There is no account called “{ $name }”. This device has { $names }.
cli-party-member = { $name }, level { $level }{ $leads ->
        [true] , leads
       *[other] {""}
    }: { $chores } shared ticks this week, struck for { $strikes } today
cli-party-goal = Saving for { $title }: { $saved }/{ $price } gold
cli-party-lists = Shared lists: { $lists }
cli-party-not-accepted = not accepted
cli-party-left = You have left. The others hear of it at the next sync.
cli-party-nothing-to-sync = Nothing to exchange: this account is no longer in a party, and its sync is off.
