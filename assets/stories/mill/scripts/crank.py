game.fished = True
game.pocket.remove("Boathook")
game.pocket.append("Iron Crank")
game.reward("crank")
