export const SUGGESTION_JOBS = {};
