import { Hono } from 'hono';
import type { ApiEnv } from '../services.ts';

export const suggestionRoutes = new Hono<ApiEnv>();
