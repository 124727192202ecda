## Where a hero who is seen from above attacks: by stick, by mouse, or else at the likeliest target.
class_name Aim
extends RefCounted

const BUTTONS := InputRecord.ACTION | InputRecord.JUMP | InputRecord.MOUSE
## Shots fly this far above the feet: within the ground that the feet take up, and so clear of the wall behind.
const HEIGHT := 7.0
const SIGHT_STEP := 6.0
## Scenery that can be broken is aimed at only when it is about ahead: this is the cosine of the widest angle.
const AHEAD := 0.7


static func is_asked(input: InputRecord) -> bool:
	return (input.held | input.pressed) & BUTTONS != 0 or input.aim != Vector2.ZERO


static func chest(actor: Actor) -> Vector2:
	return actor.position - Vector2(0, minf(HEIGHT, actor.box.y / 2))


## Whether a shot would fly from one point to the other. The last `slack` pixels may be wall, as a crate is.
static func is_clear(grid: Tiles, from: Vector2, to: Vector2, slack := 0.0) -> bool:
	var step := from.direction_to(to) * SIGHT_STEP
	var at := from
	for _index: int in floori((from.distance_to(to) - slack) / SIGHT_STEP):
		at += step
		if grid.is_solid(floori(at.x / Tiles.SIZE), floori(at.y / Tiles.SIZE)):
			return false
	return true


## From the hero to what they attack, or `reach` long if that is only a direction.
static func offset(hero: Actor, input: InputRecord, reach: float) -> Vector2:
	var steer: Steer = hero.part(&"steer")
	var found := input.aim.normalized() * reach
	if found == Vector2.ZERO and (input.held | input.pressed) & InputRecord.MOUSE:
		found = (input.pointer - chest(hero)).limit_length(reach)
	if found == Vector2.ZERO:
		found = _assisted(hero, steer.heading, reach)
	if input.move == Vector2.ZERO:
		steer.turn(found)
	return found


static func _assisted(hero: Actor, heading: Vector2, reach: float) -> Vector2:
	var from := chest(hero)
	var best := heading * reach
	var least := INF
	for other: Actor in hero.level.awake:
		if other.gone or not other.part(&"health"):
			continue
		var away := chest(other) - from
		var distance := away.length() - other.box.x / 2
		var ahead := away.normalized().dot(heading)
		if distance > reach or away == Vector2.ZERO or (other.role == "fixture" and ahead < AHEAD):
			continue
		var cost := maxf(distance, 1) * (1.5 - ahead / 2)
		cost += reach * (4 if other.role == "fixture" else 2 * int(other.is_guarded(hero.level.ticks)))
		if cost < least and is_clear(hero.level.grid, from, from + away, other.box.x * 0.75):
			least = cost
			best = away
	return best
