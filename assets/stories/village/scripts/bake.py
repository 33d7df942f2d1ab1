game.baked = True
if "Magnifying Glass" in game.pocket.itemlist:
    game.pocket.remove("Magnifying Glass")
game.pocket.append("Hot Bun")
game.say(
    "“They’re nearly…” she says, and stops. “They’re done.” She has to sit on the "
    + "flour. Then she wraps one for you to take home, and hands you a hot bun for "
    + "the Constable."
)
game.reward("buns")
