## Lets a thumb anywhere drag the hero, who moves as far as it does and so is never hidden under it.
class_name DragPad
extends RoamingStick

## The hero moves a little further than the thumb, so that one stroke crosses the view.
const GAIN := 1.25
## The hero slows within this many pixels of where the thumb has sent it.
const EASING := 12.0
## Strokes into an edge are forgotten beyond this, so that the hero leaves it as soon as the thumb turns back.
const FIELD := Rect2(4, 16, 472, 254)

var _hero: Actor
var _target := Vector2.ZERO


func _init(bundle: Bundle, signs: Dictionary, hero: Actor) -> void:
	super(bundle, signs)
	_hero = hero


func is_dragging() -> bool:
	return &"stick" in _fingers.values()


func move() -> Vector2:
	if _hero.gone:
		_target = _hero.level.start_point
	var away := _target - _hero.position
	return (away / EASING).limit_length(1) if away.length() > 1 else Vector2.ZERO


func _put_down(finger: int, at: Vector2) -> void:
	if not is_dragging():
		_target = _hero.position
	super(finger, at)


func _drag(to: Vector2) -> void:
	_target = (_target + (to - _middle) * GAIN).clamp(FIELD.position, FIELD.end)
	_middle = to


func _draw_stick() -> void:
	pass
