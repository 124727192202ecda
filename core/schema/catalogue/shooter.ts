export const SHOOTER = {} as const;
