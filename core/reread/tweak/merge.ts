import type { Note } from '../../schema/vocabulary.ts';
import { Notebook } from '../../understand/notes.ts';
import { TweakNotes } from '../../understand/tweak/notes.ts';
import type { ReadTweak } from '../../understand/tweak/read.ts';
import type { Scene } from '../../understand/tweak/scene.ts';
import { clashes, sparing } from './clashes.ts';
import { isEcho } from './probes.ts';
import { requestOf } from './requests.ts';
import type { Answer } from './wire.ts';

/** Adds what the answers ask for to the phrasebook's requests. A phrase whose answer is of no use keeps its note. */
export function mergeAnswers(read: ReadTweak, phrases: readonly string[], answers: Answer[], scene: Scene): ReadTweak {
  const requests = [...read.requests];
  const standIns: Note[] = [];
  const settled = new Set<string>();
  for (const [at, phrase] of phrases.entries()) {
    const answer = answers[at];
    if (!answer || isEcho(answer)) continue;
    const notebook = new Notebook(read.language);
    const guessed = requestOf(answer, phrase, scene, notebook);
    const request = guessed && sparing(guessed, read.kept, scene);
    if (request && !requests.some((stated) => clashes(request, stated))) {
      requests.push(request);
      standIns.push(...notebook.notes);
      settled.add(phrase);
    }
    // Where nothing else was asked for, the maker must still hear why nothing changed.
    if (answer.do === 'nothing' && read.requests.length > 0) settled.add(phrase);
  }
  const unread = read.unread.filter((phrase) => !settled.has(phrase));
  const left = new TweakNotes(read.language, scene.kind);
  for (const phrase of unread) left.notUnderstood(phrase);
  const others = read.notes.filter(({ code }) => code !== 'not-understood');
  return { ...read, requests, unread, notes: [...others, ...standIns, ...left.all] };
}
