game.riddled = True
game.map("Study").remove_item("Cuckoo’s Riddle")
game.pocket.append("Small Letter")
game.say(
    "“Oo!” cries the cuckoo, who has been stuck after the “Cuck” for a hundred years. "
    + "It tugs a small letter out of its nest, drops it in your hand, and goes to bed."
)
game.reward("riddle")
