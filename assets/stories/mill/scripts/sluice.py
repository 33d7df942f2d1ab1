# The sluice opens, by crank or by Strength. Either way its tools are done with.
for tool in ["Boathook", "Iron Crank"]:
    if tool in game.pocket.itemlist:
        game.pocket.remove(tool)
        game.say(f"The {tool} slips from your hand and goes off with the water, to see the world.")
game.fished = True
game.water = True
if game.tooth:
    game.say("You listen for the wheel. It groans, but it does not turn. Something is asking too much of it.")
else:
    game.say("You listen for the wheel. There is a creak, and then, from somewhere under the mill, a clonk.")
game.reward("crank")
game.reward("sluice")
