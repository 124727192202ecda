import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const backupRoutes = new Hono<ApiEnv>();
