## Shows a runner's course.
extends SideArcadeStage

const Camera := preload("res://kinds/runner/view/camera.gd")
const Cast := preload("res://kinds/runner/view/cast.gd")
const ANSWERS: Dictionary[StringName, Dictionary] = {
	&"flapped": {"sound": "jump", "pitch": 1.25, "dust": 2},
	&"slid": {"sound": "dash", "dust": 5},
	&"cleared": {"sound": "select", "pitch": 1.5},
	&"caught": {"sound": "explosion", "ring": 26, "shake": 12, "says": "caught"},
	&"lapped": {"sound": "checkpoint"},
}
## Scenery up to this height, with its margin, would be taken for something to jump over.
const LEAPABLE := 64.0
const WIPE_TICKS := 16.0
## Streaks show above this tempo.
const STREAKING := 1.2
const STREAKS := 9

var _over := Node2D.new()
var _wiped_at := -INF


func _init(bundle: Bundle, play: Play, sounds: Sounds) -> void:
	super(bundle, play, sounds, ANSWERS)
	camera = Camera.new(_level)
	if _level.endless_round > 1:
		_wiped_at = 0
	add_child(_over)
	_over.draw.connect(_draw_over)


func tick() -> void:
	super()
	if _level.hero.part(&"sprint").sliding and _level.hero.velocity.x > 0 and _level.ticks % 3 == 0:
		_particles.dust(_level.hero.position, 1)


func show_frame(between: float) -> void:
	super(between)
	_over.visible = not reduced_motion
	_over.queue_redraw()


## A flier's gaps must look empty, and nothing on the ground is in its way.
func _shows_prop(area: Rect2) -> bool:
	return area.end.y >= _level.grid.size().y - 2 * Tiles.SIZE if _level.hero.part(&"flap") else area.size.y > LEAPABLE


func _make_cast() -> CastView:
	return Cast.new(_bundle, _level)


func _on_happened(event: StringName, actor: Actor, points: int) -> void:
	if event == &"lapped":
		_wiped_at = _level.ticks
	elif event == &"collected" and actor.position.distance_to(_level.hero.position) > 2 * Tiles.SIZE:
		_cast.pull(actor)
	# A score for each of a row of pickups would hide what comes next.
	super(event, actor, 0 if event == &"collected" else points)


## Streaks that tell of speed, and a curtain that hides the cut from the finish to the start.
func _draw_over() -> void:
	var speed := _level.hero.velocity.x / (Sprint.USUAL_SPEED / Play.TICKS_PER_SECOND)
	for index: int in clampi(ceili((speed - STREAKING) * 14), 0, STREAKS):
		var x := Bundle.VIEW.x - fposmod(corner.x * 2.2 + index * 337, Bundle.VIEW.x * 1.6)
		_over.draw_rect(Rect2(roundf(x), 34 + index * 67 % 120, 22 + index * 7 % 20, 1), _bundle.colour("paper"))
	var left := 1 - (_level.ticks - _wiped_at) / WIPE_TICKS
	if left > 0:
		_over.draw_rect(Rect2(0, 0, roundf(Bundle.VIEW.x * left * left), Bundle.VIEW.y), _bundle.colour("ink"))
