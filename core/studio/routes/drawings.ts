import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const drawingRoutes = new Hono<ApiEnv>();
