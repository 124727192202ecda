import { attachDescriptions } from '../../../understand/describe.ts';
import { Notebook } from '../../../understand/notes.ts';
import { noteOtherKind } from '../../../understand/other-kind.ts';
import { groupPhrases, isPhrase } from '../../../understand/phrases.ts';
import { readPlay } from '../../../understand/play.ts';
import type { GameReading, KindReading } from '../../../understand/reading.ts';
import { readWithout } from '../../../understand/refusals.ts';
import { assignRoles } from '../../../understand/roles.ts';
import { noteStrayWords } from '../../../understand/stray-words.ts';
import type { Term } from '../../../understand/term.ts';
import type { FarmBrief } from '../brief.ts';
import { castFarm } from './cast.ts';
import { place } from './company.ts';
import { openCompound } from './compounds.ts';
import { withProducePicture } from './farming.ts';
import { noteFeatures, noteRefused, noteUncast } from './lacks.ts';
import { avoidRefused, readSetting } from './setting.ts';

export function readFarm(terms: readonly Term[], reading: GameReading): KindReading {
  const { text, tongue, language } = reading;
  const items = attachDescriptions(groupPhrases(terms, tongue)).flatMap(openCompound);
  const { mentions, foesTerms } = assignRoles(items);
  const placed = place(mentions, items, tongue !== 'vi');
  const { cast, uncast } = castFarm(placed, terms, reading);
  const loose = items.filter((item): item is Term => !isPhrase(item));
  const setting = readSetting(loose, reading);
  // The notes of that step are about platformers.
  const { abilities, assist, difficulty } = readPlay(terms, foesTerms, setting, {
    ...reading,
    notebook: new Notebook(language),
  });

  noteFeatures(terms, foesTerms, reading);
  if (!reading.isShown) noteOtherKind([], reading);
  noteUncast(uncast, reading);
  noteRefused(placed, reading);
  const cut = new Set(uncast.map(({ mention }) => mention));
  const castWords = mentions.filter((mention) => !cut.has(mention)).flatMap(({ phrase }) => phrase.words);
  noteStrayWords(terms, new Set(castWords), false, reading);
  const brief: FarmBrief = {
    kind: 'farm',
    language,
    ...setting,
    ...(difficulty && { difficulty }),
    ...(assist !== undefined && { assist }),
    ...(abilities?.sword !== undefined && { abilities: { sword: abilities.sword } }),
    ...cast,
    ...readWithout(terms.map(withProducePicture), mentions),
  };
  return { brief: avoidRefused(brief, loose, text), terms, mentions };
}
