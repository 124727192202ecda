## Where the buttons and cards are. Play tests the pointer against these, and the screen draws them.
class_name DefencePanel
extends RefCounted

const BAR := Rect2(0, 241, 480, 29)
const CALL := Rect2(366, 245, 46, 22)
const SPEED := Rect2(418, 245, 26, 22)
const PAUSE := Rect2(450, 245, 26, 22)
const CARD := Vector2(34, 42)
const CARD_GAP := 4.0


## The cards lie over their plot, or under it near the top.
static func card_area(plot: int, index: int, count: int) -> Rect2:
	var middle := DefenceRoads.middle_of(plot)
	var width := count * (CARD.x + CARD_GAP) - CARD_GAP
	var left := clampf(middle.x - width / 2, CARD_GAP, BAR.size.x - CARD_GAP - width)
	var top := middle.y + 22 if middle.y < 100 else middle.y - 32 - CARD.y
	return Rect2(Vector2(left + index * (CARD.x + CARD_GAP), top), CARD)
