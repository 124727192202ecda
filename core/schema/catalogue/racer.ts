export const RACER = {} as const;
