export const BUBBLE_SAMPLE = { levels: 2 };
