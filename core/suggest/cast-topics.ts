import { membersOf } from '../assemble/roster.ts';
import { suggest as farmLocals } from '../kinds/farm/theme.ts';
import type { KindName } from '../schema/brief.ts';
import { granting, paceOf } from '../schema/components.ts';
import type { Game } from '../schema/game.ts';
import { LOCALS } from '../theme/places.ts';
import { type AddedRole, ALLOWED } from './choices.ts';
import { BOSSES, HAT_WORDS, type Noun, noun, nounOf, nouns, TINT_WORDS } from './phrases.ts';
import { became, casts, changed, propose, strangers, type Topic } from './proposal.ts';

const FRIENDS = nouns('princess panda unicorn penguin chick teddy-bear');
const TOWERS = nouns('wizard snowman robot octopus cactus dragon');
/** What is done to pickups, where they are not collected. */
const TAKING: Partial<Record<KindName, readonly [en: string, vi: string]>> = {
  bubble: ['pop', 'bắn nổ'],
  catch: ['catch', 'hứng'],
  maze: ['eat', 'ăn'],
  snake: ['eat', 'ăn'],
};
/** More sorts than this in one role would crowd a game. */
const ENOUGH_SORTS = 4;
/** Only the few that suit the place and season best. */
const FARM_LOCALS = 4;

const allows = (game: Game, role: AddedRole): boolean => ALLOWED[game.kind].roles.includes(role);

/** Those who belong in this place and are not in the game. */
function locals(game: Game, role: AddedRole): Noun[] {
  if (!allows(game, role)) return [];
  if (allows(game, 'crop') && (role === 'crop' || role === 'animal' || role === 'enemy'))
    return strangers(game, farmLocals(role, game.look, 'en', []).map(nounOf)).slice(0, FARM_LOCALS);
  const { walkers, hoppers, fliers, pickups } = LOCALS[game.look.place];
  return strangers(game, (role === 'pickup' ? pickups : [...walkers, ...hoppers, ...fliers]).map(noun));
}

function newcomers(role: AddedRole, say: (who: Noun) => [en: string, vi: string]): Topic {
  return (game) =>
    membersOf(game, role).length >= ENOUGH_SORTS
      ? []
      : locals(game, role).map((who) => propose(who.art, ...say(who), casts(role, who.art)));
}

export const boss: Topic = (game) =>
  allows(game, 'boss') && membersOf(game, 'boss').length === 0
    ? strangers(game, BOSSES).map(({ art, a, vi }) =>
        propose(art, `Add ${a} boss`, `Thêm trùm ${vi}`, casts('boss', art)),
      )
    : [];

export const NEWCOMER_TOPICS: Record<string, Topic> = {
  enemy: newcomers('enemy', ({ many, vi }) => [`Add ${many}`, `Thêm ${vi}`]),
  pickup: (game) => {
    const [en, viVerb] = TAKING[game.kind] ?? ['collect', 'nhặt'];
    return newcomers('pickup', ({ many, vi }) => [`Add ${many} to ${en}`, `Thêm ${vi} để ${viVerb}`])(game);
  },
  crop: newcomers('crop', ({ many, vi }) => [`Grow ${many} too`, `Trồng thêm ${vi}`]),
  animal: newcomers('animal', ({ a, vi }) => [`Add ${a}`, `Nuôi thêm ${vi}`]),
  tower: (game) =>
    allows(game, 'tower')
      ? strangers(game, TOWERS).map(({ art, a, vi }) =>
          propose(art, `Add ${a} tower`, `Thêm tháp ${vi}`, casts('tower', art)),
        )
      : [],
  friend: (game) =>
    allows(game, 'friend') && membersOf(game, 'friend').length === 0
      ? strangers(game, FRIENDS).map(({ art, a, vi }) =>
          propose(art, `Rescue ${a}`, `Giải cứu ${vi}`, casts('friend', art)),
        )
      : [],
  otherBoss: (game) =>
    membersOf(game, 'boss').length > 0
      ? strangers(game, BOSSES).map(({ art, a, vi }) =>
          propose(art, `Make the boss ${a}`, `Đổi trùm thành ${vi}`, casts('boss', art)),
        )
      : [],
};

/** The catalogue's hats and colours are for its own pictures. */
const dressable = (game: Game): Noun[] => membersOf(game, 'hero').flatMap((hero) => (hero.art.own ? [] : nounOf(hero)));

export const CAST_TOPICS: Record<string, Topic> = {
  hat: (game) =>
    dressable(game).flatMap(({ art, one, vi }) =>
      HAT_WORDS.filter(([hat]) => hat !== art.hat).map(([hat, en, viHat]) =>
        propose({ ...art, hat }, `Give the ${one} ${en}`, `Cho ${vi} đội ${viHat}`, casts('hero', { id: art.id, hat })),
      ),
    ),
  tint: (game) =>
    dressable(game).flatMap(({ art, one, vi }) =>
      TINT_WORDS.filter(([tint]) => tint !== art.tint).map(([tint, en, viTint]) =>
        propose({ ...art, tint }, `Make the ${one} ${en}`, `Cho ${vi} ${viTint}`, casts('hero', { id: art.id, tint })),
      ),
    ),
  pace: (game) =>
    membersOf(game, 'enemy').flatMap((member) => {
      const [pace, { art, many, vi }] = [paceOf(member.components), nounOf(member)];
      if (!pace?.speed) return [];
      const isDone = changed(`cast.${member.id}.${pace.component}`);
      return game.difficulty > 2
        ? propose(art, `Slow the ${many} down`, `Cho ${vi} chậm lại`, isDone)
        : propose(art, `Make the ${many} faster`, `Cho ${vi} nhanh hơn`, isDone);
    }),
  count: (game) =>
    [...membersOf(game, 'pickup'), ...membersOf(game, 'animal')].map((member) => {
      const { art, many, vi } = nounOf(member);
      return propose(art, `Double the ${many}`, `Gấp đôi số ${vi}`, changed(`cast.${member.id}.count`));
    }),
  shoots: (game) =>
    membersOf(game, 'enemy')
      .filter(({ components }) => components.health && !components.pest && granting(components, 'shoot').length === 0)
      .map((member) => {
        const { art, many, vi } = nounOf(member);
        return propose(art, `Let the ${many} shoot`, `Cho ${vi} biết bắn`, became(`cast.${member.id}.shoots`, 'on'));
      }),
  swap: (game) =>
    (['enemy', 'crop'] as const).flatMap((role) =>
      membersOf(game, role).flatMap((member) => {
        const old = nounOf(member);
        return locals(game, role).map(({ art, many, vi }) =>
          propose(art, `Swap the ${old.many} for ${many}`, `Đổi ${old.vi} thành ${vi}`, (after) =>
            after.cast.some((now) => now.id === member.id && now.art.id === art.id),
          ),
        );
      }),
    ),
};
