import { castMember } from '../../assemble/cast.ts';
import { byId, requirePicture } from '../../edit/lookup.ts';
import type { Wish } from '../../schema/brief-base.ts';
import { components } from '../../schema/components.ts';
import type { Change } from '../../schema/edit.ts';
import type { CastMember, Game } from '../../schema/game.ts';
import { type Ability, type Language, MAX_NAME_LENGTH } from '../../schema/vocabulary.ts';
import type { ActionStyle } from './style.ts';

export const HERO_SHOT = 'hero-shot';

export function heroOf(style: ActionStyle, wish: Wish, abilities: readonly Ability[], difficulty: number): CastMember {
  const hero = style.hero(wish, difficulty);
  if (hero.components.jump && abilities.includes('double-jump')) hero.components.jump.airJumps = 1;
  const parts = abilities.map((ability) => components(style.abilities[ability] ?? {}));
  return { ...hero, components: Object.assign(hero.components, ...parts) };
}

/** A named shot hits no more than the usual one would. */
export function namedShot(usual: CastMember, wish: Wish): CastMember {
  return { ...castMember(usual.id, 'fixture', 'pickup', wish, usual.components), box: usual.box };
}

export function setShot({ cast }: Game, wish: Wish): Change {
  const shot = byId(cast, HERO_SHOT);
  requirePicture(wish.art);
  const from = shot.art.id === HERO_SHOT ? null : shot.name;
  Object.assign(shot, namedShot(shot, wish));
  return { what: 'shot', from, to: wish.name };
}

export function isCaptain({ id }: Pick<CastMember, 'id'>): boolean {
  return id.startsWith('captain-');
}

/** Enemies grown large, to end the levels before the last. The first enemy comes last, since it may be the king. */
export function captainsOf(enemies: readonly Wish[], levels: number, language: Language): Wish[] {
  return [...enemies.slice(1), ...enemies.slice(0, 1)].slice(0, levels - 1).map(({ art, name }) => {
    const title = language === 'vi' ? `${name} Đầu Đàn` : `Captain ${name}`;
    return { art, name: title.length <= MAX_NAME_LENGTH ? title : name };
  });
}
