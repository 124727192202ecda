export const CATCH = {} as const;
