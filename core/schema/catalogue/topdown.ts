export const TOPDOWN = {} as const;
