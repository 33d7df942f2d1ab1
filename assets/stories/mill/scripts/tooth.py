# The gear is mended, with the rolling pin or with Sprout.
if "Rolling Pin" in game.pocket.itemlist:
    game.pocket.remove("Rolling Pin")
game.tooth = True
if game.water:
    game.say("The gear takes the strain, groans, and still does not turn. Whatever is wrong now is upstairs.")
else:
    game.say("Now all it needs is some water on the wheel.")
game.reward("tooth")
