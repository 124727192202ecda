export const MAZE = {} as const;
