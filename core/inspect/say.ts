import { mergeChanges } from '../edit/changes.ts';
import { isWithin } from '../edit/set-by.ts';
import { shownName } from '../edit/shown-name.ts';
import { hasRoomToSingleOut, MOST_SINGLED_OUT, singleOut } from '../edit/single-out.ts';
import { totalOf } from '../kinds/revise/count.ts';
import type { Game } from '../schema/game.ts';
import { carryOut, type Tweaked } from '../tweak.ts';
import { TweakNotes } from '../understand/tweak/notes.ts';
import { speaksOfAll } from '../understand/tweak/pointing.ts';
import { readTweak } from '../understand/tweak/read.ts';
import type { Request, Who } from '../understand/tweak/request.ts';
import { type Member, sceneOf } from '../understand/tweak/scene.ts';
import { wholeWords } from '../understand/tweak/spans.ts';
import { type Subject, subjectOf, type Target } from './subject.ts';
import { singling } from './turn.ts';

const EVERY_LEVEL = wholeWords('levels|all|every|tất cả|các màn|mọi màn');

/** Changes a game in words that were said of something in it. `previous` is what "undo" goes back to. */
export function sayOf(game: Game, target: Target, text: string, previous?: Game): Tweaked {
  const subject = subjectOf(game, target);
  if (subject) return sayOfSubject(game, subject, text, previous);
  const read = readTweak(text, sceneOf(game));
  const here = (request: Request): Request =>
    request.ask === 'lay-out' && game.levels.length > 1 && !EVERY_LEVEL.test(request.words)
      ? { level: target.level + 1, ...request }
      : request;
  return carryOut({ ...read, requests: read.requests.map(here) }, game, previous);
}

function sayOfSubject(game: Game, subject: Subject, text: string, previous?: Game): Tweaked {
  const { member, kin, spot, all } = subject;
  // To the reader, a part of the level is one more thing that stands in it.
  const pointed: Member = {
    role: member.role === 'fixture' ? 'hazard' : member.role,
    name: shownName(member, game.language),
    art: member.art,
  };
  const scene = sceneOf(game);
  const read = readTweak(text, { ...scene, pointed, cast: [pointed, ...scene.cast] });
  const isOfIt = (request: Request): request is Request & { who: Who } =>
    'who' in request && request.who?.role === pointed.role && request.who.picture === pointed.art.id;
  const isOfAll = (request: Request): boolean =>
    all || (request.ask === 'number' && request.of === 'count') || speaksOfAll(request.words, pointed, read.language);
  const [changing] = read.requests.filter(
    (request) => isOfIt(request) && !isOfAll(request) && request.ask !== 'remove',
  );
  const apart = changing && !read.requests.some(({ ask }) => ask === 'undo') ? singling(game, subject) : undefined;
  if (changing && apart && !hasRoomToSingleOut(game)) {
    const notes = new TweakNotes(read.language, game.kind);
    notes.tooManySpecial(changing.words, MOST_SINGLED_OUT);
    return { game, edits: [], changes: [], notes: notes.all, undone: false, words: read.text };
  }

  const ids = [...kin.map(({ id }) => id), ...(apart ? [apart.as] : [])];
  const aim = (request: Request): Request => {
    if (!isOfIt(request)) return request;
    const isPlaced =
      member.role === 'fixture' || (request.ask === 'remove' && member.role !== 'hero' && totalOf(game, member.id) > 1);
    const one = { ids: [apart?.as ?? member.id], ...(spot && isPlaced && !apart && { only: spot }) };
    return Object.assign({}, request, { who: { ...request.who, ...(isOfAll(request) ? { ids } : one) } });
  };
  const aimed = { ...read, requests: read.requests.map(aim) };
  if (!apart) return carryOut(aimed, game, previous);

  // It plays as it did, so there is nothing to check until the words have changed it.
  const parted = structuredClone(game);
  const named = singleOut(parted, apart);
  const done = carryOut(aimed, parted);
  if (done.changes.some(({ what }) => isWithin(what, `cast.${apart.as}`)))
    return { ...done, edits: [apart, ...done.edits], changes: mergeChanges([named, ...done.changes]) };
  // Nothing came of it, so it stays one of its sort.
  const rest = { ...aimed, requests: read.requests.filter((request) => !isOfIt(request) || isOfAll(request)).map(aim) };
  const notes = done.notes.map((note) => ({
    ...note,
    message: note.message.replaceAll(String(named.to), member.name),
  }));
  return { ...(rest.requests.length > 0 ? carryOut(rest, game) : { ...done, game, edits: [] }), notes };
}
