import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const inspectorRoutes = new Hono<ApiEnv>();
