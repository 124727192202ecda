export const TOWER_DEFENSE_SAMPLE = { levels: 2 };
