interface Node {
  number: number;
  parent: number | null;
}

/** A stretch of line in one lane. `isLive` if it leads to the current version. */
export interface Stretch {
  lane: number;
  isLive: boolean;
}

/** The lines beside one version's row. */
export interface Rail {
  lane: number;
  /** Whether the current version is this one, or grew from it. */
  isLive: boolean;
  /** From the row above down to this version. */
  above?: Stretch;
  /** From this version down towards its parent, in another lane if it branches off there. */
  below?: Stretch;
  /** Other branches' lines, which go by. */
  passing: Stretch[];
}

/** Lays out versions, the newest first, as a tree with its root at the bottom. A lane is reused as soon as it is free. */
export function layRails(nodes: readonly Node[], current: number): Rail[] {
  const lanes: ({ awaits: number; isLive: boolean } | undefined)[] = [];
  return nodes.map(({ number, parent }) => {
    const awaiting = lanes.findIndex((each) => each?.awaits === number);
    const free = lanes.indexOf(undefined);
    const lane = awaiting >= 0 ? awaiting : free >= 0 ? free : lanes.length;
    const arriving = lanes[lane];
    const isLive = number === current || arriving?.isLive === true;
    lanes[lane] = undefined;
    const passing = lanes.flatMap((each, at) => (each ? { lane: at, isLive: each.isLive } : []));
    const above = arriving && { lane, isLive: arriving.isLive };
    if (parent === null) return { lane, isLive, above, passing };
    const sibling = lanes.findIndex((each) => each?.awaits === parent);
    const onward = sibling >= 0 ? sibling : lane;
    lanes[onward] = { awaits: parent, isLive: isLive || lanes[onward]?.isLive === true };
    return { lane, isLive, above, below: { lane: onward, isLive }, passing };
  });
}
