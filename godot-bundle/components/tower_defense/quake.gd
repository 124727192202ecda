## How often a boss stuns the towers round it. `Invasion` reads these from the cast.
extends Component

@export var quake_ticks := 420
@export var stun_ticks := 120
