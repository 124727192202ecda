## Moves the lives along when a chest gives one more heart.
class_name RoomHud
extends Hud


func refresh() -> void:
	super()
	_lives.position.x = _hearts_shown() * 12 + (44 if _hearts_shown() == 1 else 12)
