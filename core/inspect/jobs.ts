export const INSPECTOR_JOBS = {};
