game.lifted = True
game.map("Terrace").remove_item("Sir Presently")
game.pocket.remove("Tea Tray")
game.pocket.append("Laden Tray")
game.reward("herald")
