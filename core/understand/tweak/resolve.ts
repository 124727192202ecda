import { createRandom } from '../../../assets-gen/random.ts';
import type { Form } from '../../kinds/action/brief.ts';
import type { Edit } from '../../schema/edit.ts';
import type { Game } from '../../schema/game.ts';
import { type Goal, type Look, Palette, Place, Season } from '../../schema/vocabulary.ts';
import { lengthOf, MOST_LETTERS } from '../../schema/wording.ts';
import { ALLOWED } from '../../suggest/choices.ts';
import { resolveByTable } from './knobs/resolve.ts';
import { resolveSort } from './knobs/resolve-sort.ts';
import { canRemake } from './remake.ts';
import type { Request, RequestOf } from './request.ts';
import { resolveAttack } from './resolve-attack.ts';
import { resolveCast } from './resolve-cast.ts';
import { fitsFarm, resolveOnFarm } from './resolve-farm.ts';
import { resolveNumber } from './resolve-number.ts';
import { resolvePointed } from './resolve-pointed.ts';
import { resolveSetting } from './resolve-setting.ts';
import { resolveTrait } from './resolve-traits.ts';
import type { Resolving } from './resolving.ts';

const USUAL_LIVES = 3;
const PLAIN_LOOK: Look = { place: 'meadow', season: 'summer', palette: 'natural' };
const OTHER_FORM: Record<Form, Form> = {
  sideways: 'upward',
  upward: 'sideways',
  rooms: 'arena',
  arena: 'rooms',
  run: 'flap',
  flap: 'run',
  bricks: 'pong',
  pong: 'bricks',
};
const CHOICES = { place: Place.options, season: Season.options, palette: Palette.options };

/** The Edits that do what one request asks. If there are none, a note says why, unless the game is so already. */
export function resolve(request: Request, context: Resolving): Edit[] {
  return resolvePointed(request, context, () => resolveWhole(request, context));
}

function resolveWhole(request: Request, context: Resolving): Edit[] {
  const { game, notes } = context;
  if (game.kind === 'farm') {
    const own = fitsFarm(request)
      ? resolveOnFarm(request, context)
      : resolve({ ask: 'unsupported', words: request.words }, context);
    if (own) return own;
  }
  const tabled = resolveByTable(request, context);
  if (tabled) return tabled;
  switch (request.ask) {
    case 'sort':
      return resolveSort(request, context);
    case 'number':
      return resolveNumber(request, context);
    case 'place':
    case 'season':
    case 'palette':
      return resolveLook(request, game);
    case 'other':
      return [setLook(request.of, otherLook(request.of, game))];
    case 'ability':
      return [{ op: 'ability', ability: request.value, has: request.wanted }];
    case 'idea':
      return resolveIdea(request, game);
    case 'goal':
      return request.wanted || game.goal === request.value
        ? [{ op: 'set', field: 'goal', value: request.wanted ? request.value : plainGoal(game) }]
        : [];
    case 'feel':
      return resolveFeel(request, context);
    case 'assist':
      return [{ op: 'set', field: 'assist', value: request.wanted }];
    case 'endless-lives':
      return [{ op: 'set', field: 'lives', value: request.wanted ? null : (game.lives ?? USUAL_LIVES) }];
    case 'title':
      return [{ op: 'set', field: 'title', value: request.text }];
    case 'lay-out':
      return resolveLayOut(request, context);
    case 'undo':
      return [];
    case 'other-kind':
      notes.otherKind(request.words);
      return [];
    case 'kind':
      // A game is remade before any Edit is made to it.
      if (!canRemake(game.kind, request.value)) notes.otherKind(request.words);
      return [];
    case 'given':
      notes.already(request.words);
      return [];
    case 'setting':
      return resolveSetting(request, context);
    case 'attack':
      return resolveAttack(request, context);
    case 'gait':
    case 'dial':
      return resolveTrait(request, context);
    case 'word':
    case 'level-name':
      return resolveText(request, context);
    case 'shot':
      return [{ op: 'shot', to: request.to }];
    case 'form':
      return request.wanted || game.form === request.value
        ? [{ op: 'set', field: 'form', value: request.wanted ? request.value : OTHER_FORM[request.value] }]
        : [];
    case 'knob':
    case 'unsupported':
      notes.unsupported(request.words);
      return [];
    default:
      return resolveCast(request, context);
  }
}

function plainGoal({ kind }: Game): Goal {
  const { goals } = ALLOWED[kind];
  return goals.includes('exit') ? 'exit' : (goals[0] ?? 'exit');
}

function resolveFeel({ value, wanted, words }: RequestOf<'feel'>, { game, notes }: Resolving): Edit[] {
  const hasWeight = game.cast.some(({ role, components }) => role === 'hero' && (components.steer ?? components.jump));
  if (hasWeight) return [{ op: 'set', field: 'feel', value: wanted ? value : 'usual' }];
  notes.unsupported(words);
  return [];
}

function resolveText(request: RequestOf<'word' | 'level-name'>, { game, notes }: Resolving): Edit[] {
  const { text, words } = request;
  const most = MOST_LETTERS[request.ask === 'word' ? request.what : 'name-level'];
  if (lengthOf(text) > most) notes.tooLong(words, most);
  else if (request.ask === 'word') return [{ op: 'word', what: request.what, text }];
  else {
    const level = game.levels[request.level - 1]?.id;
    if (level) return [{ op: 'name-level', level, name: text }];
    notes.noSuchLevel(words, game.levels.length);
  }
  return [];
}

function setLook<Field extends keyof Look>(field: Field, value: Look[Field]): Edit {
  return { op: 'set', field, value } as Edit;
}

function resolveLook({ ask, value, wanted }: RequestOf<keyof Look>, game: Game): Edit[] {
  if (wanted) return [setLook(ask, value)];
  if (game.look[ask] !== value) return [];
  return [setLook(ask, value === PLAIN_LOOK[ask] ? otherLook(ask, game) : PLAIN_LOOK[ask])];
}

function otherLook<Field extends keyof Look>(field: Field, { look, seed }: Game): Look[Field] {
  const choices = createRandom(seed, `other/${field}`).shuffle<string>([...CHOICES[field]]);
  // The next in one fixed order, so that asking again goes through them all.
  return choices[(choices.indexOf(look[field]) + 1) % choices.length] as Look[Field];
}

/** "No more ice" in a snowy game with no slippery level is about the snow. */
function resolveIdea({ value, wanted }: RequestOf<'idea'>, game: Game): Edit[] {
  const isThere = game.levels.some(({ idea }) => idea === value);
  if (!wanted && !isThere && value === 'ice' && game.look.season === 'winter') return [setLook('season', 'summer')];
  if (!wanted && !isThere && value === 'darkness' && game.look.palette === 'night')
    return [setLook('palette', 'natural')];
  return [{ op: 'idea', idea: value, has: wanted }];
}

function resolveLayOut({ level, words }: RequestOf<'lay-out'>, { game, notes }: Resolving): Edit[] {
  if (level === undefined) return [{ op: 'lay-out' }];
  const id = level === 0 ? undefined : game.levels.at(level > 0 ? level - 1 : level)?.id;
  if (!id) notes.noSuchLevel(words, game.levels.length);
  return id ? [{ op: 'lay-out', level: id }] : [];
}
