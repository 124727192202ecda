export const RACER_SAMPLE = { levels: 2 };
