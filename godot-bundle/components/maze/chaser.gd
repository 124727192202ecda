## Hunts the hero through a maze, and flees from a power pickup.
class_name Chaser
extends GridMover

const AFRAID_PACE := 0.6
## How often it takes any way at a fork. Flawless chasers leave no gap to slip through.
const BLUNDER := 0.12
const HOMING_SPEED := 170.0
## In steps: how far ahead of the hero an ambusher aims, and how near the hero changes each temperament's mind.
const LEAD := 8
const NEAR := 6
## It does not wake with the hero on top of it.
const WAKING_ROOM := 26.0
const CORNERS: Array[Vector2] = [Vector2(1, 0), Vector2(0, 0), Vector2(1, 1), Vector2(0, 1)]

@export var speed := 58.0
@export var den_ticks := 180

## Its place among the level's chasers.
var rank := 0
## The ticks for which it has yet to stay at home.
var rest := 0
var is_afraid := false
## From being eaten until it wakes again.
var is_eaten := false

var _corner := -1


func temperament() -> String:
	return actor.part(&"temper").temperament if actor.part(&"temper") else "hunter"


func is_about() -> bool:
	return rest == 0 and not is_eaten and not actor.gone


func start_again(after_ticks: int) -> void:
	go_home()
	rest = after_ticks
	is_afraid = false
	is_eaten = false


func take_fright() -> void:
	if not is_eaten:
		is_afraid = true
		if is_moving and along > 0:
			turn_back()


func tick(_input: InputRecord) -> void:
	var maze: Labyrinth = level.judge
	if not maze.is_running:
		return
	is_afraid = is_afraid and maze.fright_left > 0
	if rest > 0:
		rest = maxi(rest - 1, int(is_eaten and is_touching_hero(WAKING_ROOM)))
		is_eaten = is_eaten and rest > 0
	elif is_eaten:
		advance(HOMING_SPEED / Play.TICKS_PER_SECOND)
	else:
		advance(maze.paced(speed) * (AFRAID_PACE if is_afraid else 1.0))
	if not is_eaten and is_touching_hero():
		_meet_hero(maze)


func opacity() -> float:
	return 0.45 if is_eaten else 1.0


func _meet_hero(maze: Labyrinth) -> void:
	var health: Health = actor.part(&"health")
	if not is_afraid:
		Health.strike(level.hero, 1, at, actor.cast)
		maze.spell = 0
	elif health and level.ticks >= health.safe_until:
		health.safe_until = level.ticks + health.grace_ticks
		health.lost += 1
		if health.left() > 0:
			actor.announce(&"chaser-bitten")
			return
		health.lost = 0
		rest = 0
		is_eaten = true
		is_afraid = false
		# A boss is beaten for good.
		actor.gone = actor.role == "boss"
		actor.announce(StringName(actor.role + "-defeated"), maze.bounty(health.score))


func _choose() -> int:
	var home := _board.cell_at(actor.home())
	if is_eaten and (cell == home or _board.distances_to(home)[cell] == GridBoard.FAR):
		put(home)
		rest = den_ticks
		return -1
	if is_eaten:
		return _best([0, 1, 2, 3].filter(_leads_on), home, 1)
	var ways := _ways_on()
	if ways.size() < 2:
		return ways[0] if ways else -1
	var maze: Labyrinth = level.judge
	if is_afraid and not _board.is_paved(cell):
		return _best(ways, maze.pilot.cell, -1)
	var target := _target(maze) if level.random.randf() > BLUNDER else -1
	return _best(ways, target, 1) if target >= 0 else ways[level.random.randi_range(0, ways.size() - 1)]


## It never turns round, or goes back into the den, while there is another way.
func _ways_on() -> Array:
	var open := [0, 1, 2, 3].filter(_leads_on)
	var onward := open.filter(func(by: int) -> bool: return by != way ^ 2)
	var outside := onward.filter(func(by: int) -> bool: return not _board.is_paved(_board.links[cell * 4 + by]))
	return outside if outside else onward if onward else open


## The cell that it makes for, or -1 to roam.
func _target(maze: Labyrinth) -> int:
	var hero := maze.pilot
	if not maze.is_hunting() or _board.is_paved(cell):
		return _own_corner()
	var is_near := _board.distances_to(hero.cell)[cell] <= NEAR
	match temperament():
		"ambusher":
			return hero.cell if is_near else _ahead_of(hero)
		"wanderer":
			return hero.cell if is_near else -1
		"shy":
			return _own_corner() if is_near else hero.cell
	return hero.cell


func _own_corner() -> int:
	if _corner < 0:
		_corner = _board.nearest(CORNERS[rank % CORNERS.size()] * level.grid.size(), _board.is_in_play)
	return _corner


func _ahead_of(hero: GridMover) -> int:
	var spot := hero.cell
	var heading := hero.way
	for _step: int in LEAD:
		for turn: int in [0, 1, 3]:
			var next := _board.links[spot * 4 + ((heading + turn) & 3)]
			if next >= 0:
				spot = next
				heading = (heading + turn) & 3
				break
	return spot


## The way that leads nearest to a cell, or with a `sense` of -1 furthest from it.
func _best(ways: Array, target: int, sense: int) -> int:
	var field := _board.distances_to(target)
	var best := -1
	var least := INF
	for by: int in ways:
		var next := _board.links[cell * 4 + by]
		var cost := (field[next] * 1000.0 + _board.feet(next).distance_to(_board.feet(target))) * sense
		if cost < least:
			least = cost
			best = by
	return best
