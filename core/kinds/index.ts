import type { KindName } from '../schema/brief.ts';
import type { Kind } from './kind.ts';
import { platformer } from './platformer/index.ts';

export const KINDS: Record<KindName, Kind> = { platformer };
