import { z } from 'zod';
import type { ServiceFault } from '../../schema/image-service.ts';
import { MAX_FILE_BYTES } from '../../schema/picture-file.ts';

/** A picture at the limit, in base64, with room for what a service says of it. */
const MAX_ANSWER_BYTES = Math.ceil(MAX_FILE_BYTES * 1.4);
const LONGEST_REASON = 300;

const STATUS_FAULTS: Partial<Record<number, ServiceFault>> = {
  401: 'wrong-key',
  403: 'wrong-key',
  404: 'wrong-api',
  405: 'wrong-api',
  429: 'busy',
};

const Reason = z.union([
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ errors: z.string().min(1) }).transform(({ errors }) => errors),
  z.object({ detail: z.string().min(1) }).transform(({ detail }) => detail),
  z.object({ error: z.string() }).transform(({ error }) => error),
]);

/** Its message is the service's own reason, if it gave one. */
export class ServiceFailure extends Error {
  readonly fault: ServiceFault;

  constructor(fault: ServiceFault, reason = '') {
    super(reason);
    this.fault = fault;
  }
}

export interface Connection {
  address: string;
  model: string;
  key?: string;
}

export function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}

/** Automatic1111 takes `name:password`, and anything else is a token. */
function authorisation(key: string, isBasic: boolean): string {
  return isBasic && key.includes(':') ? `Basic ${btoa(key)}` : `Bearer ${key}`;
}

/** Posts `json` if there is any, and otherwise gets. */
export async function request(
  url: string,
  { key, json, signal }: { key?: string; json?: object; signal: AbortSignal },
): Promise<Buffer> {
  const response = await fetch(url, {
    method: json ? 'POST' : 'GET',
    headers: {
      ...(json && { 'Content-Type': 'application/json' }),
      ...(key && { Authorization: authorisation(key, url.includes('/sdapi/')) }),
    },
    body: json && JSON.stringify(json),
    // The maker agreed to this address, and to no other.
    redirect: 'manual',
    signal,
  });
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new ServiceFailure('too-heavy');
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (response.ok) return bytes;
  if (response.status < 400) throw new ServiceFailure('elsewhere');
  const reason = Reason.safeParse(parsed(bytes)).data ?? `${response.status} ${response.statusText}`;
  // Servers quote the key that they refuse.
  const safe = key ? reason.replaceAll(key, '…').replaceAll(btoa(key), '…') : reason;
  throw new ServiceFailure(STATUS_FAULTS[response.status] ?? 'refused', safe.slice(0, LONGEST_REASON));
}
