import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const historyRoutes = new Hono<ApiEnv>();
