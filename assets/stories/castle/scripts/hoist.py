# A strong hero skips the sugar, so fetch it from wherever it is and take it away.
game.pocket.append("Sugar Loaf")
game.pocket.remove("Sugar Loaf")
game.plugged = True
game.primed = True
game.hoisted = True
game.unlock("Great Hall", "north")
game.unlock("Kitchens", "up the hoist")
game.reward("hoist")
game.active_map = game.map("Workshop")
