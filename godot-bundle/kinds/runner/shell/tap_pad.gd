## A touch anywhere but on a button is the jump button.
extends RoamingStick


func _put_down(finger: int, at: Vector2) -> void:
	var action := _button_near(at)
	_fingers[finger] = action if action else &"jump"
	# A second thumb may come down before the first is up, and that is a new press.
	Input.action_release(_fingers[finger])
	Input.action_press(_fingers[finger])
	queue_redraw()


func _draw_stick() -> void:
	pass
