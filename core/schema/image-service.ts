/** What the page and the core both know of asking an image service. */
import { z } from 'zod';

export const SERVICE_MINUTES = 4;
export const MAX_SERVICE_WORDS = 300;

export const ServiceApi = z.enum(['automatic1111', 'openai']);
export type ServiceApi = z.infer<typeof ServiceApi>;

const typed = z.string().max(4096);
/** With no `key`, the one that was last given for this address is used. */
export const ServiceWish = z.strictObject({
  words: z.string().trim().min(1).max(MAX_SERVICE_WORDS),
  api: ServiceApi,
  address: typed,
  model: typed.optional(),
  key: typed.optional(),
});
export type ServiceWish = z.infer<typeof ServiceWish>;

export type ServiceFault =
  | 'bad-address'
  | 'bad-key'
  | 'no-answer'
  | 'wrong-key'
  | 'wrong-api'
  | 'busy'
  | 'refused'
  | 'too-slow'
  | 'too-heavy'
  | 'no-picture'
  | 'elsewhere';

/** All that an image service is told. The page shows it first. */
export function promptFor(words: string): string {
  const subject = words.normalize('NFC').replaceAll(/\s+/g, ' ').trim();
  return `${subject}, one cartoon game character, whole body, side view facing right, bold outline, flat colours, plain white background`;
}
