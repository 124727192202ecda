const OF_WORLD = `calendar ledger onslaught horde gunnery spoils chain defence ceiling bubbleMix brickGifts downpour
  labyrinth feast race`.split(/\s+/);

/** Whether a component holds settings of the whole game, and not of the fixture that carries it. */
export function isOfWorld(component: string): boolean {
  return OF_WORLD.includes(component);
}
