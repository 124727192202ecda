## Plays each case on a framed board, and reports how it stands after each step. See tests/playfield/board.ts.
extends Driver


func run() -> Variant:
	return job.cases.map(_play_case)


func _play_case(case: Dictionary) -> Array:
	job.game = case.game
	var play := new_play()
	play.assisted = case.get("assisted", false)
	var moments := []
	for step: Dictionary in case.steps:
		_arrange(play.level, step)
		var until: String = step.get("until", "")
		var before := play.level.count(until)
		for tick: int in int(step.get("ticks", 900)):
			var input := InputRecord.new()
			input.move.x = step.get("x", 0)
			if step.has("aim"):
				input.aim = Vector2(step.aim[0], step.aim[1]) - Hexes.MUZZLE
			input.pressed = int(step.get("press", 0)) if tick == 0 else 0
			play.tick(input)
			if play.level.count(until) > before:
				break
		moments.append(_moment(play))
	play.free()
	return moments


func _arrange(level: Level, step: Dictionary) -> void:
	var board := level.judge
	if step.has("load"):
		board.loader.loaded = step.load.unicode_at(0)
	if step.has("ball"):
		board.rally.places = PackedVector2Array([Vector2(step.ball[0], step.ball[1])])
		board.rally.ways = PackedVector2Array([Vector2(step.ball[2], step.ball[3]).normalized()])
	if step.has("drop"):
		board.gifts._add(step.drop, level.hero.position - Vector2(0, 50), 2)


func _moment(play: Play) -> Dictionary:
	var level := play.level
	var board: Playfield = level.judge
	var moment := {
		"phase": play.phase,
		"lives": play.lives,
		"counts": level.counts.duplicate(),
		"left": board.pieces_left(),
		"x": level.hero.position.x,
		"hint": board.hint(),
		"boss": board.boss_health().left() if board.boss else 0,
	}
	return moment.merged(_of_bubbles(board) if board is BubbleBoard else _of_bricks(board))


func _of_bubbles(board: BubbleBoard) -> Dictionary:
	var rows := PackedStringArray()
	for row: int in Hexes.lowest_row(board.cells) + 1:
		var marks := Array(board.cells.slice(row * Hexes.COLUMNS, (row + 1) * Hexes.COLUMNS))
		rows.append("".join(marks.map(func(mark: int) -> String: return char(mark) if mark else ".")).rstrip("."))
	var hand := [board.loader.loaded, board.loader.spare].filter(func(mark: int) -> bool: return mark > 0)
	return {
		"rows": "/".join(rows),
		"drop": board.ceiling.drop,
		"hand": "".join(hand.map(func(mark: int) -> String: return char(mark))),
		"lean": board.level.hero.part(&"launcher").lean,
	}


func _of_bricks(wall: BrickWall) -> Dictionary:
	return {
		"ways": Array(wall.rally.ways).map(func(way: Vector2) -> Array: return [way.x, way.y]),
		"pace": wall.rally.pace(),
		"width": wall.racket.width,
		"conceded": wall.rivalry.conceded if wall.rivalry else 0,
	}
