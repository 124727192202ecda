## The tint that a level's light gives its scenery. Actors are not tinted, so that they always stand out.
class_name Daylight
extends RefCounted

const TINTS: Dictionary[String, Color] = {
	"day": Color.WHITE,
	"dawn": Color(1.0, 0.86, 0.9),
	"dusk": Color(1.0, 0.76, 0.64),
	"night": Color(0.56, 0.6, 0.88),
}


## `share` is how far the level has gone, from 0 to 1.
static func tint(bundle: Bundle, level_index: int, share: float) -> Color:
	if not bundle.data.tinted:
		return Color.WHITE
	var lights: Array = bundle.game.levels[level_index].light
	return TINTS[lights[0]].lerp(TINTS[lights[1]], clampf(share, 0, 1))
