export const RUNNER = {} as const;
