import { zValidator } from '@hono/zod-validator';
import type { Context, MiddlewareHandler, ValidationTargets } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { type ErrorCode, PlayseedError } from '../errors.ts';
import { describeFailure } from './failure.ts';

export type ApiErrorCode = ErrorCode | 'wrong-token' | 'forbidden' | 'too-large';

export interface ApiFailure {
  error: { code: ApiErrorCode; message: string };
}

const STATUS: Partial<Record<ApiErrorCode, number>> = {
  'empty-sentence': 400,
  'sentence-too-long': 400,
  'bad-input': 400,
  unsupported: 400,
  'not-a-backup': 400,
  'backup-damaged': 400,
  'backup-newer': 400,
  'not-a-cartridge': 400,
  'cartridge-stripped': 400,
  'cartridge-damaged': 400,
  'cartridge-newer': 400,
  'wrong-token': 401,
  forbidden: 403,
  'not-found': 404,
  cancelled: 409,
  'too-large': 413,
  'cartridge-too-large': 413,
  'not-installed': 503,
};

export function refuse(code: ApiErrorCode, message: string): Response {
  return Response.json({ error: { code, message } } satisfies ApiFailure, { status: STATUS[code] ?? 500 });
}

export function answerError(error: Error): Response {
  // Hono throws these for a body that is not JSON.
  if (error instanceof HTTPException) return refuse('bad-input', error.message);
  if (!(error instanceof PlayseedError)) console.error(error);
  const { code, message } = describeFailure(error);
  return refuse(code, message);
}

export function limitBody(
  maxSize: number,
  { code, message }: ApiFailure['error'] = {
    code: 'too-large',
    message: `A request may hold ${maxSize} bytes at most.`,
  },
): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => refuse(code, message) });
}

type Checked<Target extends keyof ValidationTargets, Schema extends z.ZodType> = MiddlewareHandler<
  object,
  string,
  { in: Record<Target, z.input<Schema>>; out: Record<Target, z.output<Schema>> },
  never
>;

export function checked<Target extends keyof ValidationTargets, Schema extends z.ZodType>(
  target: Target,
  schema: Schema,
): Checked<Target, Schema> {
  const validator: MiddlewareHandler = zValidator(target, schema, (result) => {
    if (!result.success) throw new PlayseedError('bad-input', z.prettifyError(result.error));
  });
  return validator as Checked<Target, Schema>;
}

export function sendPng(context: Context, png: Uint8Array): Response {
  return context.body(new Uint8Array(png), 200, { 'Content-Type': 'image/png' });
}

/** A whole number in a path or a query. */
export function whole(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number, string> {
  return z.string().transform(Number).pipe(z.int().min(least).max(most));
}

/** The same in plain digits, so that "", "1e2" and "0x10" are refused. */
export function digits(least: number, most?: number): z.ZodType<number, string> {
  return z.string().regex(/^\d+$/).pipe(whole(least, most));
}
