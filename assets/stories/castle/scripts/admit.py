game.admitted = True
game.pocket.remove("Ticket")
game.unlock("Castle Gate", "north")
game.reward("gate")
