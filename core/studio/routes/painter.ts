import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const painterRoutes = new Hono<ApiEnv>();
