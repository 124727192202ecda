export const SNAKE = {} as const;
