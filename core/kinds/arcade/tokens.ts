import { fixture } from '../../assemble/cast.ts';
import type { Perk } from '../../schema/catalogue/arcade.ts';
import type { CastMember } from '../../schema/game.ts';

export type Token = Perk | 'heart';

export function tokenId(token: Token): string {
  return `token-${token}`;
}

export function tokenFixture(perk: Token): CastMember {
  return fixture(tokenId(perk), 18, 18, { perkToken: { perk } }, perk === 'heart' ? 'power-heart' : `perk-${perk}`);
}
