## Starts the game, holds the way to the right, and tells what is played and shown.
extends "driver.gd"

## A racer waits for the lights, and then takes a while to reach its speed.
const RUN_UP_TICKS := 180
const TICKS := 60


func run() -> Variant:
	var main := start_game()
	var shell := main.shell
	var music: AudioStreamWAV = main.get_node("Music").stream
	press_until_playing(shell)
	var level := shell.play.level
	var homes := {}
	for actor: Actor in level.actors:
		homes[actor.name] = [actor.home().x, actor.home().y]
	_hold_right(shell, RUN_UP_TICKS if level.hero.part(&"drive") else 0)
	var from := level.hero.position.x
	_hold_right(shell, TICKS)
	await process_frame
	shell.sounds.play("pause")
	var game := shell.bundle.game
	return {
		"words": [ProjectSettings.get_setting("application/config/name"), game.title, game.story, game.ending],
		"names": [game.levels[0].name, shell.bundle.cast_name(level.hero.cast)],
		"homes": homes,
		"walked": level.hero.position.x - from,
		"tiles": level.tiles,
		"shownTiles": _shown_tiles(shell.stage),
		"prices": level.prices,
		"playHash": shell.bundle.data.playHash,
		"hasDemo": shell.bundle.has_demo(),
		"heroCorner":
		shell.bundle.texture(shell.bundle.data.sprites.hero.picture).get_image().get_pixel(0, 0).to_html(),
		"music": {"seconds": music.get_length(), "looped": music.loop_mode == AudioStreamWAV.LOOP_FORWARD},
		"effectSeconds": shell.sounds._voices[-1].stream.get_length(),
	}


func _hold_right(shell: Shell, ticks: int) -> void:
	for _tick: int in ticks:
		var input := InputRecord.new()
		input.move = Vector2.RIGHT
		shell.tick(input)


## The marks of the tiles that the stage shows, by "column,row".
func _shown_tiles(stage: Stage) -> Dictionary:
	var marks := {}
	for layer: TileMapLayer in stage.find_children("*", "TileMapLayer", true, false):
		for cell: Vector2i in layer.get_used_cells() if layer.is_visible_in_tree() else []:
			marks["%d,%d" % [cell.x, cell.y]] = layer.get_cell_tile_data(cell).get_custom_data("mark")
	return marks
