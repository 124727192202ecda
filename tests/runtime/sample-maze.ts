export const MAZE_SAMPLE = { levels: 2 };
