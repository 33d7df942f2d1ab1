game.fed = True
game.pocket.remove("Hot Bun")
game.unlock("Tower Yard", "up")
game.reward("tea")
