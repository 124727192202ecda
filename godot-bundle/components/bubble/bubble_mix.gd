## Says how many colours the boards are laid with. Play goes by the boards themselves.
extends Component

@export var colours := 4
