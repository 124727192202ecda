## One attempt at a game: its levels in turn, its rules, score and lives. It knows nothing of what is drawn.
class_name Play
extends Node

signal happened(event: StringName, actor: Actor, points: int)
signal level_began

const TICKS_PER_SECOND := 60
const UNLIMITED := -1
const DOWN_TICKS := 45
const CHEER_TICKS := 200
## A held-over press must not skip the stars.
const SHORTEST_CHEER_TICKS := 70
const HIT_STOP_TICKS := 3
## The share of a level's pickups that earns a star.
const STAR_SHARE := 0.75

var level: Level

## One of playing, down, level-won, won and lost.
var phase := "playing"
var phase_ticks := 0
var ticks := 0
var frozen_ticks := 0
var level_index := 0
var score := 0
var score_at_level_start := 0
var lives := UNLIMITED
## The player cannot lose. Bots always play without it.
var assisted := false
var stars := PackedInt32Array()
## Presses made during a hit-stop, which still count after it.
var waiting_presses := 0

var _game: Dictionary
var _make_level: Callable
var _interlude: Interlude
var _no_input := InputRecord.new()


## `make_level` turns an index into a Level, for a game whose levels are scenes.
func _init(game: Dictionary, make_level := Callable()) -> void:
	_game = game
	_make_level = make_level
	stars.resize(game.levels.size())


## Starts a level afresh with all lives.
func start(index: int) -> void:
	lives = UNLIMITED if _game.lives == null else int(_game.lives)
	score = score_at_level_start
	_enter(index)


## Plays the levels round and round, on one life.
func start_endless() -> void:
	score_at_level_start = 0
	start(0)
	lives = 1
	level.endless_round = 1


func is_endless() -> bool:
	return level.endless_round > 0


func tick(input: InputRecord) -> void:
	ticks += 1
	if frozen_ticks > 0:
		frozen_ticks -= 1
		waiting_presses |= input.pressed
		return
	input.pressed |= waiting_presses
	waiting_presses = 0
	if is_choosing():
		_interlude.hear(input)
		return
	phase_ticks += 1
	level.assisted = assisted
	level.tick(input if phase == "playing" else _no_input)
	if phase == "down" and phase_ticks >= DOWN_TICKS:
		_get_up()
	elif phase == "level-won" and is_endless():
		_go_round()
	elif phase == "level-won" and phase_ticks >= (SHORTEST_CHEER_TICKS if input.pressed else CHEER_TICKS):
		_move_on()


## Whether the level stands still until the player has chosen.
func is_choosing() -> bool:
	return _interlude and phase == "playing" and _interlude.holds_play()


func is_over() -> bool:
	return phase == "won" or phase == "lost"


func lasts() -> bool:
	return Registry.KINDS[_game.kind].LASTS


## Plays on past the ending of a game that lasts.
func carry_on() -> void:
	_shift("playing")


func pickups_in_level() -> int:
	return level.actors.filter(func(actor: Actor) -> bool: return actor.role == "pickup").size()


func pickups_for_star() -> int:
	return ceili(pickups_in_level() * STAR_SHARE)


## Whether the level's three stars are earned: for the finish, the pickups and the prize.
func star_marks() -> Array[bool]:
	if level.judge:
		return level.judge.star_marks()
	return [true, level.count(&"collected") >= pickups_for_star(), not level.actors.any(_is_unfound_prize)]


func snapshot() -> Dictionary:
	return {"play": Snapshot.take(self), "level": level.snapshot()}


## Equal for two runs that went the same way, on any machine.
func digest() -> String:
	return Marshalls.variant_to_base64(snapshot()).md5_text()


func restore(state: Dictionary) -> void:
	var index: int = state.get("play", {}).get("level_index", 0)
	if index < 0 or index >= _game.levels.size():
		start(0)
		return
	start(index)
	Snapshot.put(self, state.get("play"))
	stars.resize(_game.levels.size())
	level.restore(state.get("level", {}))
	level.crowd.restored()


func _is_unfound_prize(actor: Actor) -> bool:
	var collectible: Collectible = actor.part(&"collectible")
	return collectible and collectible.prize and not actor.gone


func _enter(index: int) -> void:
	if level:
		remove_child(level)
		level.queue_free()
	level_index = index
	score_at_level_start = score
	level = _make_level.call(index) if _make_level.is_valid() else LevelBuilder.build(_game, index)
	add_child(level)
	level.happened.connect(_on_happened)
	level.begin(int(_game.seed) + index)
	_interlude = null
	for component: Component in level.hero.components:
		if component is Interlude:
			_interlude = component
	_shift("playing")
	level_began.emit()


func _shift(next: String) -> void:
	phase = next
	phase_ticks = 0


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	score += points
	level.counts["score"] = level.count(&"score") + points
	level.counts[String(event)] = level.count(event) + 1
	if event in Registry.KINDS[_game.kind].HIT_STOPS:
		frozen_ticks = HIT_STOP_TICKS
	happened.emit(event, actor, points)
	for rule: Dictionary in _game.rules:
		if rule.when == event and level.count(event) % maxi(1, int(rule.every)) == 0:
			_act(rule.action)
	if level.hero.gone and phase == "playing":
		_shift("down")
		happened.emit(&"down", level.hero, 0)


func _act(action: String) -> void:
	if phase != "playing":
		return
	var health: Health = level.hero.part(&"health")
	if action == "win-level":
		stars[level_index] = star_marks().count(true)
		if health:
			health.safe_until = level.ticks + CHEER_TICKS + 1
		_shift("level-won")
		happened.emit(&"level-won", level.hero, 0)
	elif action == "lose-life" and lives > 0 and not assisted:
		lives -= 1
	elif action == "lose-heart" and health:
		health.lose(1)
	elif action == "gain-heart" and health:
		health.gain(1)


func _get_up() -> void:
	if lives == 0:
		_shift("lost")
		return
	level.return_hero()
	var health: Health = level.hero.part(&"health")
	if health:
		health.revive()
	_shift("playing")
	happened.emit(&"returned", level.hero, 0)


func _go_round() -> void:
	var before := level
	_enter((level_index + 1) % _game.levels.size())
	level.endless_round = before.endless_round + 1
	if level.hero.part(&"health"):
		level.hero.part(&"health").lost = before.hero.part(&"health").lost


func _move_on() -> void:
	if level_index + 1 < _game.levels.size():
		_enter(level_index + 1)
	else:
		_shift("won")
