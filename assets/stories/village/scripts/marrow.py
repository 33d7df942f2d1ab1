game.rolled = True
game.map("Allotments").remove_item("Marrow")
game.unlock("Allotments", "through the hedge")
game.unlock("Towpath", "through the hedge")
game.pocket.append("Bronze Clapper")
game.say(
    "It turns over once, like a sleeper. Then it goes down the slope and through the "
    + "hedge, faster than anything has gone here in living memory. There is a "
    + "distant splash. You pick up the clapper."
)
game.reward("marrow")
