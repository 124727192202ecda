## Grows from seed on each watered night. Its actor is the sample on the stall.
class_name Crop
extends FarmPart

@export var nights := 2
@export var seed_price := 3
@export var form := "bush"
