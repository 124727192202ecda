## Hearts, lives, pickups and score, along the top edge.
class_name Hud
extends Node2D

## More hearts than this are shown as a number.
const MOST_HEARTS := 8
const LOWER_ROW := 22.0

var _bundle: Bundle
var _play: Play
var _health: Health
var _pickup := ""
var _needed := 0
var _hearts: Caption
var _lives: Caption
var _collected: Caption
var _score: Caption


func _init(bundle: Bundle, play: Play) -> void:
	_bundle = bundle
	_play = play
	_health = play.level.hero.part(&"health")
	_needed = play.pickups_for_star()
	for actor: Actor in play.level.actors:
		if actor.role == "pickup" and _pickup.is_empty():
			_pickup = actor.cast
	_hearts = _caption(Vector2(22, 4), 0)
	_lives = _caption(Vector2(_hearts_shown() * 12 + (44 if _hearts_shown() == 1 else 12), 4), 0)
	_collected = _caption(Vector2(26, LOWER_ROW), 0)
	_score = _caption(Vector2(472, 4), 1)


## Counts up to what earns the star, and freely after that.
static func pickups_text(bundle: Bundle, collected: int, needed: int) -> String:
	return "%d/%d" % [collected, needed] if collected < needed else bundle.text("star-earned", collected)


func refresh() -> void:
	var collected := _play.level.count(&"collected")
	_hearts.text = str(_health.left()) if _health and _health.points > MOST_HEARTS else ""
	_lives.text = "" if _play.lives == Play.UNLIMITED or _play.assisted else "×%d" % _play.lives
	_collected.text = pickups_text(_bundle, collected, _needed) if _pickup else ""
	_collected.colour_name = "accent" if collected >= _needed else "paper"
	_score.text = "%06d" % _play.score
	queue_redraw()


func _hearts_shown() -> int:
	if not _health:
		return 0
	return _health.points if _health.points <= MOST_HEARTS else 1


func _caption(at: Vector2, alignment: float) -> Caption:
	var caption := Caption.add(self, _bundle, "", at)
	caption.alignment = alignment
	return caption


func _draw() -> void:
	for index: int in _hearts_shown():
		var heart := "heart-full" if index < _health.left() else "heart-empty"
		_bundle.sprite(heart).draw_centred(self, Vector2(14 + index * 12, 12))
	if _pickup:
		_bundle.sprite(_pickup).draw_centred(self, Vector2(15, LOWER_ROW + 7))
