export const SHELF_JOBS = {};
