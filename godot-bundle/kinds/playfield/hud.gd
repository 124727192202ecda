## The hero has no health here, so hearts stand for lives.
class_name PlayfieldHud
extends ArcadeHud


func refresh() -> void:
	super()
	_lives.position.x = 22
	_lives.visible = _play.lives > MOST_HEARTS


func _left_end() -> float:
	if _play.lives == Play.UNLIMITED or _play.assisted:
		return 0
	return super() if _lives.visible else mini(MOST_HEARTS, int(_bundle.game.lives)) * 12 + 8.0


func _draw() -> void:
	super()
	if _play.lives == Play.UNLIMITED or _play.assisted:
		return
	for index: int in 1 if _play.lives > MOST_HEARTS else mini(MOST_HEARTS, int(_bundle.game.lives)):
		var heart := "heart-full" if index < _play.lives else "heart-empty"
		_bundle.sprite(heart).draw_centred(self, Vector2(14 + index * 12, 12))
