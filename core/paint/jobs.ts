export const PAINTER_JOBS = {};
