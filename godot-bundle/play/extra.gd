## Something that a component wants drawn beside its actor, such as a shield or a warning. It has no part in play.
class_name Extra
extends RefCounted

## Empty for a thread.
var picture := ""
## From the actor's feet to the picture's centre, or to one end of the thread.
var offset := Vector2.ZERO
var other_end := Vector2.ZERO
## The tick at which its animation began.
var since := 0


static func when(shown: bool, picture_id: String, at: Vector2, from_tick := 0) -> Array[Extra]:
	if not shown:
		return []
	var extra := Extra.new()
	extra.picture = picture_id
	extra.offset = at
	extra.since = from_tick
	return [extra]


static func thread(from: Vector2, to: Vector2) -> Extra:
	var extra := Extra.new()
	extra.offset = from
	extra.other_end = to
	return extra
