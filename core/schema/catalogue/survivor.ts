export const SURVIVOR = {} as const;
