## Makes traffic drive the other way.
extends Component
