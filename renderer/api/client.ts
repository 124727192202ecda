import { hc } from 'hono/client';
import type { ApiRoutes } from '../../core/studio/api.ts';
import type { ApiErrorCode, ApiFailure } from '../../core/studio/http.ts';
import type { TOKEN_HEADER } from '../../core/studio/token.ts';

export interface Problem {
  code: ApiErrorCode | 'unreachable';
  /** In English. The page has its own words for the common codes. */
  message: string;
}

class ApiError extends Error implements Problem {
  readonly code: Problem['code'];

  constructor({ code, message }: Problem) {
    super(message);
    this.code = code;
  }
}

export function toProblem(error: unknown): Problem {
  return error instanceof ApiError ? error : { code: 'internal', message: String(error) };
}

/** Throws every failure, so callers see only the answers that their types promise. */
async function fetchOrThrow(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(input, init).catch((error: Error) => {
    throw new ApiError({ code: 'unreachable', message: error.message });
  });
  if (response.ok) return response;
  const failure: ApiFailure = await response.json();
  throw new ApiError(failure.error);
}

const headers: Record<typeof TOKEN_HEADER, string> = {
  'X-Playseed-Token': encodeURIComponent(new URLSearchParams(location.hash.slice(1)).get('token') ?? ''),
};

export const api = hc<ApiRoutes>('/api', { headers, fetch: fetchOrThrow });
export const gameApi = api.games[':id'];
export const thumbnailApi = gameApi.versions[':version'].thumbnail;
