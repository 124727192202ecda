## Sets one field apart from the others of a game.
extends Component

@export var length_percent := 100
@export var toughness_percent := 100
