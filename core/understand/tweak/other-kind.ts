import type { KindName } from '../../schema/brief.ts';
import { bare } from '../tokens.ts';

const NAMES: Record<KindName, string> = {
  farm: 'farm(ing)?|nong trai|trang trai',
  platformer: 'platform(er| game)|di canh',
  shooter: 'shooter',
  topdown: 'top-?down',
  survivor: 'survivor',
};
const TURNS = '(make|turn|change|switch|convert) (it|this|the game|this game)|(it|this) (to )?be|thanh|sang|lam';

/** Whether the words ask the game to become one of the other kind: "make it a farm", but not "set it on a farm". */
export function asksForOtherKind(text: string, kind: KindName): boolean {
  const other = NAMES[kind === 'farm' ? 'platformer' : 'farm'];
  const asked = `\\b(${TURNS}) ((in)?to )?(an? |mot )?(game |tro choi )?(${other})\\b(?! (animal|theme|colou?r))`;
  return new RegExp(asked).test(bare(text.toLowerCase()));
}
