import { type ErrorCode, PlayseedError } from '../errors.ts';

/** Any thrown thing as plain data, fit to cross a thread or go out as JSON. */
export function describeFailure(error: unknown): { code: ErrorCode; message: string } {
  if (error instanceof PlayseedError) return { code: error.code, message: error.message };
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}
