export const CATCH_SAMPLE = { levels: 2 };
