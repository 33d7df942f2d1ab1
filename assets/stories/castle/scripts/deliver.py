game.delivered = True
game.pocket.remove("Laden Tray")
game.pocket.append("Tea Tray")
game.map("Gallery").place_item("Tock")
game.map("Workshop").place_item("Sir Presently")
game.reward("message")
