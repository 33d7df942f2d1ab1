game.reward("watch")
game.win("“Dear King, it came out. Love, Pip, aged seven.”\n\nIt is Wednesday.")
