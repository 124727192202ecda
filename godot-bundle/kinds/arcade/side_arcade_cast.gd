## Draws a quick game's actors, with a red rim round whatever hurts, since the maker may have named anything as either.
class_name SideArcadeCast
extends CastView

## Turns a picture's outline red, be it dark or, as in dark places, light.
const RIM := Color(60, 0.22, 0.28)
const ROUND: Array[Vector2] = [Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]


func _seconds() -> float:
	return float(_level.ticks) / Play.TICKS_PER_SECOND


## A winner is safe from harm, but should not blink as if hurt.
func _tint(actor: Actor, look: Look) -> Color:
	return Color.WHITE if Referee.of(_level).is_won() else super(actor, look)


func _draw_rim(sheet: SpriteSheet, feet: Vector2, frame: int, facing := 1) -> void:
	for way: Vector2 in ROUND if _bundle.data.tinted else []:
		sheet.draw(self, feet + way, frame, Vector2(facing, 1), RIM)


func _draw_figure(actor: Actor, sheet: SpriteSheet, at: Vector2, tint: Color) -> Vector2:
	if actor.part(&"harm"):
		var look := _looks[actor]
		Sightings.about(actor.cast, actor.name)
		var seconds := float(_level.ticks - look.pose_since) / Play.TICKS_PER_SECOND
		_draw_rim(sheet, at, sheet.frame(look.pose, seconds), actor.facing)
	return super(actor, sheet, at, tint)


func _draw_actor(actor: Actor) -> void:
	super(actor)
	var perks: Perks = actor.part(&"perks")
	if perks and perks.has("shield") and not actor.gone:
		var bubble := _bundle.sprite("shield-bubble")
		bubble.draw_centred(self, drawn_at(actor) - Vector2(0, actor.box.y / 2 + 1), bubble.frame(&"idle", _seconds()))
