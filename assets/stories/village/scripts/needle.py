game.found = True
if "Pitchfork" in game.pocket.itemlist:
    game.forked = True
    game.pocket.remove("Pitchfork")
    game.say("You leave the pitchfork standing in the hay, where it looks happy.")
game.pocket.append("Knitting Needle")
game.reward("needle")
