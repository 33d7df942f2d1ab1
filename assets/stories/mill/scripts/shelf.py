# The king's book is found, by searching or by Perception.
game.found = True
game.pocket.append("Thin Book")
game.reward("shelf")
