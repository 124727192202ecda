## Makes one level quicker than another. Its referee reads it.
extends Component

@export var level_pace_percent := 100
