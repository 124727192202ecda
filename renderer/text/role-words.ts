import type { KindName } from '../../core/schema/brief.ts';
import type { Role } from '../../core/schema/vocabulary.ts';
import type { Text } from './en.ts';
import { KIND_GUIDES } from './kinds.ts';

/** A friend is rescued in most kinds, but defended in one. */
export function roleLabel(role: Role, kind: KindName, { code, roles }: Text): string {
  return KIND_GUIDES[kind][code].roles?.[role]?.[0] ?? roles[role];
}

/** A racer's dash is its boost. */
export function abilityLabels(kind: KindName, { code, abilities }: Text): Text['abilities'] {
  return { ...abilities, ...KIND_GUIDES[kind][code].abilities };
}

/** Undefined where the kind asks as others do. */
export function roleQuestion(role: Role, kind: KindName, { code }: Text): string | undefined {
  return KIND_GUIDES[kind][code].roles?.[role]?.[1];
}
