# The spell needs neither of these, so fetch them from wherever they are and take them away.
game.pocket.append("Long Snuffer")
game.pocket.remove("Long Snuffer")
game.pocket.append("Candle End")
game.pocket.remove("Candle End")
game.dark = True
game.climbed = True
game.map("Behind the Dial").place_item("King Morrow")
game.reward("stair")
