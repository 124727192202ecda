## Is food that waits its turn, and may run from the hero.
class_name Morsel
extends GridMover

const BITE := 11.0
## In pixels: it runs from a head that is nearer than this.
const WARY := 72.0
## Between steps, when it is not afraid.
const DAWDLE_TICKS := 50

@export var speed := 0.0
@export var score := 50

var was_eaten := false
var rest := 0


func start() -> void:
	super()
	actor.gone = true


func tick(_input: InputRecord) -> void:
	var feast: Feast = level.judge
	if not feast.is_running:
		return
	if speed > 0:
		rest = maxi(0, rest - 1)
		advance(speed / Play.TICKS_PER_SECOND)
	if is_touching_hero(BITE):
		feast.eat(self)


func _arrive(_from: int) -> void:
	rest = level.random.randi_range(0, DAWDLE_TICKS)


func _choose() -> int:
	var is_afraid := is_touching_hero(WARY)
	if rest > 0 and not is_afraid:
		return -1
	var best := -1
	var most := -INF
	for by: int in 4:
		var next := _board.links[cell * 4 + by]
		if not level.judge.is_vacant(next):
			continue
		var appeal := level.random.randf() * Tiles.SIZE
		appeal += _board.feet(next).distance_to(level.hero.position) if is_afraid else 0.0
		if appeal > most:
			most = appeal
			best = by
	return best
