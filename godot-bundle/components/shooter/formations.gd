## Where each member of a wave starts: x is how far behind the leader, y its lane, and z its lag on the same path.
class_name Formations
extends RefCounted

## A wave with more than one shape's worth flies the shape again, this far behind.
const REPEAT_GAP := 96.0
const DROP_WAIT := 260.0


static func lay_out(
	formation: String, count: int, half_breadth: float, random: RandomNumberGenerator
) -> Array[Vector3]:
	var places: Array[Vector3] = []
	var most := _most_in_shape(formation, count, half_breadth)
	var size := ceili(float(count) / ceili(float(count) / maxi(1, most))) if count > 0 else 1
	for index: int in count:
		var shape := floori(float(index) / size)
		var place := _place(formation, index - shape * size, mini(size, count - shape * size), half_breadth)
		if formation == "scatter":
			# Lanes a golden step apart never clump, and so always leave a way through.
			place.y = (fposmod(index * 0.618 + random.randf() * 0.2, 1) * 2 - 1) * half_breadth
		places.append(place + Vector3(0, 0, shape * REPEAT_GAP))
	return places


static func _most_in_shape(formation: String, count: int, half_breadth: float) -> int:
	match formation:
		"vee":
			return 7
		"slant", "wall":
			return 6 if half_breadth < 150 else 8
		"ring":
			return 10
		"ranks":
			return _columns(half_breadth) * 3
	return count


static func _columns(half_breadth: float) -> int:
	return 5 if half_breadth < 150 else 8


static func _place(formation: String, index: int, size: int, half_breadth: float) -> Vector3:
	var from_middle := index - (size - 1) / 2.0
	var place := Vector3(0, 0, index * 28)
	match formation:
		"vee":
			place = Vector3(absf(from_middle) * 20, from_middle * 24, 0)
		"slant":
			place = Vector3(0, from_middle * 24, index * 24)
		"wall":
			place = Vector3(0, from_middle * 30, 0)
		"ring":
			var radius := clampf(size * 4.4, 18, 44)
			var way := Compass.way(floori(float(index) * Compass.STEPS / size)) * radius
			place = Vector3(radius - way.x, way.y, 0)
		"ranks":
			var columns := mini(size, ceili(float(size) / ceili(float(size) / _columns(half_breadth))))
			place = Vector3(floori(float(index) / columns) * 27, (index % columns - (columns - 1) / 2.0) * 30, 0)
		"pincer":
			place = Vector3(0, half_breadth * (0.62 if index % 2 == 0 else -0.62), (index >> 1) * 30)
		"ribbon":
			place = Vector3(0, Compass.way(index * 7).y * 36, index * 22)
		"scatter":
			place = Vector3(0, 0, index * clampf(260.0 / size, 14, 44))
		"drops":
			place.z += DROP_WAIT
	return place
