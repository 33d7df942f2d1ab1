game.backdated = True
if "Ticket" not in game.pocket.itemlist:
    game.pocket.append("Ticket")
game.reward("ticket")
