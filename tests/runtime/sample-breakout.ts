export const BREAKOUT_SAMPLE = { levels: 2 };
