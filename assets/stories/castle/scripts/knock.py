game.risen = True
game.map("Kitchens").place_item("Sir Presently")
game.map("Workshop").place_item("Tock")
game.map("Great Hall").place_item("King Morrow")
game.reward("knock")
