## Is where invaders come onto the road.
extends Component
