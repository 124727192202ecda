export const SNAKE_SAMPLE = { levels: 2 };
