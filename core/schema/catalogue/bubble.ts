export const BUBBLE = {} as const;
