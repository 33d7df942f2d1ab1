game.welcomed = True
game.pocket.remove("Paintbrush")
game.unlock("Village Gate", "north")
game.map("Tower Yard").place_item("Constable Gander")
game.reward("sign")
