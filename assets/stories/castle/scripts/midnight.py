game.struck = True
game.unlock("Behind the Dial", "east")
game.map("Balcony").place_item("King Morrow")
game.reward("midnight")
