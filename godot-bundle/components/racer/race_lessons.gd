## Which lesson the first race wants at a moment. Each is dropped once the player has done the thing.
class_name RaceLessons
extends RefCounted


static func wanted(race: Race) -> String:
	var level := race.level
	var nitro: Nitro = level.hero.part(&"nitro")
	var seconds := float(race.clock) / Play.TICKS_PER_SECOND
	var lessons: Dictionary[String, bool] = {
		"take-the-wheel": seconds < 2,
		"keep-on-road": race.drive.is_off_road() and race.laps_done == 0,
		"use-nitro": nitro and nitro.tank >= 1 and seconds < 14 and level.count(&"burst") == 0,
		"use-gun": level.hero.part(&"roadGun") and seconds > 6 and seconds < 20 and level.count(&"shot") == 0,
		"use-slipstream": nitro and race.motorists and seconds > 14 and seconds < 18.5,
		"use-near-miss": seconds > 23 and seconds < 27.5 and level.count(&"near-miss") < 3,
	}
	var found: Variant = lessons.find_key(true)
	return found if found else ""
