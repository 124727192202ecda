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
## Where the picture points, if not the way that its actor faces.
var way := Vector2.ZERO
## Seen from above, it lies under every actor. With no picture it marks where a blow will fall.
var on_ground := false
var radius := 0.0
## From 0 to 1, when that blow falls.
var progress := 0.0


static func when(shown: bool, picture_id: String, at: Vector2, from_tick := 0) -> Array[Extra]:
	if not shown:
		return []
	var extra := Extra.new()
	extra.picture = picture_id
	extra.offset = at
	extra.since = from_tick
	return [extra]


static func pointing(shown: bool, picture_id: String, at: Vector2, towards: Vector2, from_tick := 0) -> Array[Extra]:
	var extras := when(shown, picture_id, at, from_tick)
	for extra: Extra in extras:
		extra.way = towards
	return extras


static func lying(shown: bool, picture_id: String, at: Vector2, from_tick := 0) -> Array[Extra]:
	var extras := when(shown, picture_id, at, from_tick)
	for extra: Extra in extras:
		extra.on_ground = true
	return extras


## A lane on the ground, or a ring if its ends are one.
static func danger(from: Vector2, to: Vector2, half_width: float, share: float) -> Array[Extra]:
	var extra := thread(from, to)
	extra.on_ground = true
	extra.radius = half_width
	extra.progress = clampf(share, 0, 1)
	return [extra]


static func thread(from: Vector2, to: Vector2) -> Extra:
	var extra := Extra.new()
	extra.offset = from
	extra.other_end = to
	return extra
