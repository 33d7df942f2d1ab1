game.read = True
game.pocket.remove("Small Letter")
game.map("Tower Stair").place_item("King Morrow")
game.reward("letter")
