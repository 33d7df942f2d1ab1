# Runs after a lever has moved or a job has been made ready, and works out what the mill does next.
jobs = 0
for lever in [game.stones, game.hoist, game.pump]:
    if lever:
        jobs = jobs + 1
game.turning = game.water and game.tooth and jobs <= 1
at_levers = game.active_map.name == "Meal Floor"

if game.turning and not game.started:
    game.started = True
    game.say("A creak. A slop. A long wooden yawn from the bottom of the building, and the wheel goes round.")
    game.say("“But she’s only doing one thing,” says Mr Grist. Then, slowly: “She’s doing it, though.”")
    game.reward("wheel")

if game.turning and game.stones and game.loaded and not game.ground:
    game.ground = True
    game.say("The stones clear their throats and chew. Down the spout comes Oatmeal, warm as a cat.")
    if at_levers:
        game.say("Mr Grist fills a bag for you, then finds you an oatcake from under his hat. He can’t speak.")
    else:
        game.say("Mr Grist runs up with a bagful for you, and an oatcake from under his hat, and runs down again.")
    game.pocket.append("Oatmeal")
    game.reward("meal")
    game.reward("oatcake")
elif game.turning and game.hoist and game.hooked and not game.lifted:
    game.lifted = True
    if at_levers:
        game.say("Next door, the chain snaps tight. Through the doorway you see the king’s post rise like a bad moon.")
    else:
        game.say("The chain snaps tight, and you jump clear. The king’s post rises like a bad moon.")
    game.say("One Tiny Letter slips out, and comes zigzagging down beside the trapdoor.")
    game.map("Sack Store").remove_item("Royal Mailbag")
    game.map("Sack Store").place_item("Tiny Letter")
    game.unlock("Sack Store", "down")
    game.reward("hoist")
elif game.turning and game.pump and game.patched:
    game.drained = True
    game.say("The pump coughs, catches, and begins to swallow. Pond to wheel, wheel to gear, gear to pump!")
    game.say("From far below comes the sound of the biggest bath in the kingdom running out. The stair is clear.")
    game.unlock("Pump Cellar", "down")
    game.reward("pump")
elif not at_levers:
    game.say("That is ready. The rest is done with levers, on the Meal Floor.")
elif jobs == 3:
    game.say("With three jobs to do, the wheel groans and does none of them. Mr Grist nods in sympathy.")
elif jobs == 2 and not game.started:
    game.say("With only two jobs to do, the wheel shudders forward a whole inch. So nearly.")
elif jobs == 2:
    game.say("With two jobs to do, the wheel stands and dithers.")
elif jobs == 0:
    game.say("The wheel spins free, with nothing to do and all day to do it.")
elif game.stones and game.ground:
    game.say("Upstairs, the stones go round, reminiscing.")
elif game.stones:
    game.say("Upstairs, the stones mumble on an empty hopper.")
elif game.hoist and game.lifted:
    game.say("The hoist ticks over. The post is as high as it goes.")
elif game.hoist:
    game.say("Up in the loft, the hoist rattles away with nothing on its hook.")
else:
    game.say("Under the floor, the pump blows a long raspberry. It is sucking air through a split.")
