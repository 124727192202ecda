export const TOWER_DEFENSE = {} as const;
