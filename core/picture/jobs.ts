export const PICTURE_JOBS = {};
