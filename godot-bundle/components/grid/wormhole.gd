## Sends whoever enters out of the other of its pair. `GridBoard` pairs them in the order of the level's actors.
extends Component
