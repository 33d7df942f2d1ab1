game.shown = True
game.pocket.remove("Tea Tray")
game.reward("mirror")
