game.knitted = True
game.pocket.remove("Knitting Needle")
game.pocket.append("Striped Scarf")
game.reward("scarf")
