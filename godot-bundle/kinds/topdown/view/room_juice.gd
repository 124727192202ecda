## Answers what happens only in rooms: doors, arrivals, chests and blows on the ground.
class_name RoomJuice
extends Juice

const ROOM_SOUNDS: Dictionary[StringName, String] = {
	&"sealed": "crumble",
	&"room-cleared": "checkpoint",
	&"unlocked": "confirm",
	&"chest-opened": "coins",
	&"wave-began": "morning",
	&"boss-called": "explosion",
	&"enraged": "explosion",
	&"lunged": "dash",
	&"quaked": "stomp",
	&"blasted": "explosion",
	&"fixture-hurt": "chop",
}
const WORDS_TICKS := 110
const DOWNFALL_TICKS := 60

var _fallen: Actor
var _fell_at := 0


func tick(level: Level) -> void:
	super(level)
	var dash := level.hero.part(&"dash")
	if dash and level.ticks < dash.ends_at:
		_particles.dust(level.hero.position, 1)
	var since := level.ticks - _fell_at
	if _fallen and since < DOWNFALL_TICKS and since % 10 == 0:
		var at := _fallen.centre() + Vector2.from_angle(since) * 20
		_sounds.play("explosion", 1.0 + since / 120.0)
		_particles.ring(at, 30)
		_particles.sparks(at, 16, 4)
		shake_ticks = 8


func answer(event: StringName, actor: Actor, points: int) -> void:
	if ROOM_SOUNDS.has(event):
		_sounds.play(ROOM_SOUNDS[event])
	match event:
		&"enemy-hurt", &"boss-hurt", &"fixture-hurt":
			# Hits come several times a second, so they do not shake the view.
			_sounds.play("hit", 1.2)
			_cast.flash(actor)
			_particles.sparks(actor.centre(), 4)
		&"enemy-defeated":
			_sounds.play("stomp")
			_particles.ring(actor.centre(), 16)
			_particles.dust(actor.centre(), 10)
			_particles.sparks(actor.centre(), 8, 2.4)
			shake_ticks = 4
			if points > 0:
				_particles.words(actor.centre(), "+%d" % points)
		_:
			# Pickups lie in rows, and their scores would run together.
			super(event, actor, 0 if event == &"collected" else points)
			_answer_room(event, actor)


func _answer_room(event: StringName, actor: Actor) -> void:
	var level := actor.level
	match event:
		&"arrived":
			_cast.squash(actor, TALL)
			_particles.ring(actor.centre(), maxf(10, actor.box.y))
			_particles.dust(actor.position, 3)
		&"boss-defeated":
			_fallen = actor
			_fell_at = level.ticks
		&"warned":
			_cast.squash(actor, WIDE)
		&"quaked":
			_particles.ring(level.event_place, 26)
			_particles.dust(level.event_place, 12)
			shake_ticks = 6
		&"blasted":
			_particles.ring(level.event_place, 48)
			_particles.sparks(level.event_place, 24, 5)
			shake_ticks = 10
		&"sealed", &"boss-called", &"enraged":
			shake_ticks = 12
		&"unlocked":
			_particles.sparks(actor.centre(), 14, 3)
		&"chest-opened":
			_particles.sparks(actor.centre(), 24, 3, 0.08)
			_say(actor.centre() - Vector2(0, 12), "gift-" + actor.part(&"hoard").gift)
		&"key-used":
			_say(actor.centre() - Vector2(0, 12), "key-found")
		&"switch-used":
			var doors := level.actors.filter(func(other: Actor) -> bool: return other.part(&"barrier") != null)
			for door: Actor in doors:
				if door.part(&"barrier").opens_by == "switch":
					var needed: int = door.part(&"barrier").count
					var key := "switches-done" if level.count(event) >= needed else "switches"
					_say(actor.centre() - Vector2(0, 12), key, "%d/%d" % [level.count(event), needed])


func _say(at: Vector2, key: String, value := "") -> void:
	var text := _bundle.text(key, value)
	var room := Dungeon.place_of(at).x * Dungeon.ROOM_PIXELS.x
	var margin := _bundle.font.width(text) / 2.0 + 4
	at.x = clampf(at.x, room + margin, room + Bundle.VIEW.x - margin)
	_particles.words(at, text, "accent", WORDS_TICKS)
