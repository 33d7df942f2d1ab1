if not game.admitted:
    game.admitted = True
    game.say("“Correct. We have two million, all in steady work.” The worm winds itself in, and the door swings open.")
    game.map("Drowned Porch").remove_item("Brass Bookworm")
    game.unlock("Drowned Porch", "south")
    game.reward("riddle")
