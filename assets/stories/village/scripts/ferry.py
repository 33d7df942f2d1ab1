game.reward("ferry")
game.win(
    "Behind you, Little Dawdling is starting on the washing-up. Ahead stands the "
    + "mill, and somewhere beneath it a toad has heard a bell, and pulled a puddle "
    + "over his head."
)
