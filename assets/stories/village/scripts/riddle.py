game.dismissed = True
game.map("Schoolroom").remove_item("Last Question")
game.say("“A yawn,” says the teacher, and demonstrates. “Correct. Class dism…”")
game.say(
    "There is a noise like a dropped drawer, and the room is empty. "
    + "“Bell practice!” shrieks somebody, already halfway to the tower."
)
game.reward("riddle")
