## While the maker types their first sentence, compiles the scripts and shaders that its game is likeliest to need.
extends Node2D

const SCRIPTS: Array[String] = [
	"res://shell/title_screen.gd",
	"res://view/side_parade.gd",
	"res://view/overhead_parade.gd",
]

var _shell: Shell
var _waiting: Array = SCRIPTS + Registry.SHARED.values()
var _texture := ImageTexture.create_from_image(Image.create_empty(1, 1, false, Image.FORMAT_RGBA8))


func _init(shell: Shell) -> void:
	_shell = shell


## A step a frame, so that a game that comes meanwhile does not wait.
func _process(_delta: float) -> void:
	if _shell.bundle or _waiting.is_empty():
		queue_free()
		return
	load(_waiting.pop_front())
	if _waiting.is_empty():
		RenderingServer.force_draw(false)


## Nothing shows, but each way of drawing has a shader of its own.
func _draw() -> void:
	draw_texture(_texture, Vector2.ZERO)
	draw_line(Vector2.ZERO, Vector2.ONE, Color.TRANSPARENT)
	var quads := Quads.new(_texture)
	quads.add(Vector2.ZERO, Rect2(0, 0, 1, 1))
	quads.draw(self)
