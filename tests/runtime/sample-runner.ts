export const RUNNER_SAMPLE = { levels: 2 };
