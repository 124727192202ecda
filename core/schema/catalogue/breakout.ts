export const BREAKOUT = {} as const;
