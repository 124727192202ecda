import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const trialRoutes = new Hono<ApiEnv>();
