import type { Random } from '../../assets-gen/random.ts';
import { speedOf } from '../../core/edit/numbers.ts';
import { ActionGoal, Form } from '../../core/kinds/action/brief.ts';
import { Idea } from '../../core/kinds/platformer/brief.ts';
import { Feel } from '../../core/schema/edit.ts';
import type { Game } from '../../core/schema/game.ts';
import { Ability, Place } from '../../core/schema/vocabulary.ts';
import { ability, add, assign, count, remove, set, swap, wish } from './games.ts';

const THINGS = 'bat shark frog spider ghost cannon giraffe boar eagle snake gem cake whale mouse'.split(' ');

/** One that a maker could ask of this game. */
export function randomEdit(game: Game, random: Random) {
  const thing = random.pick(THINGS);
  const has = random.chance(0.5);
  const member = random.pick(game.cast.filter(({ role }) => role !== 'fixture'));
  const { id, role } = member;
  const pace = speedOf(member);
  const choices = [
    set('difficulty', random.int(1, 5)),
    set('levels', random.int(1, 3)),
    set('goal', random.pick(ActionGoal.options)),
    set('feel', random.pick(Feel.options)),
    set('place', random.pick(Place.options)),
    game.kind === 'platformer'
      ? assign('hero.jump.heightTiles', random.between(2, 6))
      : set('form', random.pick(Form.options)),
    ability(random.pick(Ability.options), has),
    ability(random.pick(['double-jump', 'stomp']), has),
    add(random.pick(['enemy', 'pickup', 'hazard', 'boss', 'friend']), has ? thing : undefined),
    swap(id, thing),
    count(id, random.int(1, 40)),
    { op: 'idea', idea: random.pick(Idea.options), has },
    { op: 'lay-out', level: has ? random.pick(game.levels).id : undefined },
    game.kind !== 'platformer' && { op: 'shot', to: wish(thing) },
    role !== 'hero' && remove(id),
    (role === 'enemy' || role === 'boss') && { op: 'shoots', cast: id, has },
    pace && { op: 'scale', cast: id, ...pace, factor: has ? 0.8 : 1.25 },
  ];
  return random.pick(choices.filter(Boolean));
}
