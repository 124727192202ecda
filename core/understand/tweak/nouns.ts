import type { Language } from '../../schema/vocabulary.ts';
import { groupPhrases, isPhrase } from '../phrases.ts';
import type { Term } from '../term.ts';
import { is, type Word } from './cue.ts';
import { memberLike } from './members.ts';
import type { Who } from './request.ts';
import type { Scene } from './scene.ts';

/** Makes one word of each noun with its colours, hats and role: "giant pink dragon boss". */
export function groupNouns(text: string, words: readonly Word[], language: Language, scene: Scene): Word[] {
  const grouped: Word[] = [];
  let run: Word[] = [];
  const close = (): void => {
    grouped.push(...group(text, run, language));
    run = [];
  };
  for (const [index, word] of words.entries()) {
    const next = words[index + 1];
    // "Con" is the child who speaks, or else the classifier of the animal that follows.
    const isClassifier = language === 'vi' && is(word, 'me') && /^(con|bé|em)$/i.test(word.text) && is(next, 'noun');
    const isOwner = is(word, 'he') && /^her$/i.test(word.text) && is(next, 'noun') && next?.member !== undefined;
    if (is(word, 'noun', 'style') && word.term) {
      if (word.member && run.some((other) => other.member && other.member !== word.member)) close();
      run.push(word);
      continue;
    }
    close();
    grouped.push(isClassifier || isOwner ? { ...word, is: 'the' } : word);
  }
  close();
  return grouped.map((word, index) => {
    const isKing = word.member?.role === 'enemy' && /\b(king|queen|vua|chúa)(?!\p{L})/iu.test(word.text);
    const king = scene.cast.find(({ role, art }) => isKing && role === 'boss' && art.id === word.member?.art.id);
    if (king) return { ...word, member: king, role: king.role, art: undefined };
    if (!word.phrase || word.member) return word;
    const isNew = grouped
      .slice(Math.max(0, index - 2), index)
      .some((other) => is(other, 'a', 'add', 'to', 'with', 'become'));
    return isNew || word.role ? word : { ...word, member: memberLike(word.phrase.head, scene.cast) };
  });
}

function group(text: string, run: readonly Word[], language: Language): Word[] {
  const wordOf = (term: Term): Word[] => run.filter((word) => word.term === term);
  const terms = run.flatMap(({ term }) => term ?? []);
  return groupPhrases(terms, language).flatMap((item): Word[] => {
    if (!isPhrase(item)) return wordOf(item);
    const parts = item.words.flatMap(wordOf);
    const styles = parts.flatMap(({ art }) => art ?? []);
    const { start, end } = item;
    return [
      {
        is: 'noun',
        start,
        end,
        text: text.slice(start, end),
        phrase: item,
        role: item.part,
        member: wordOf(item.head)[0]?.member,
        isByName: wordOf(item.head)[0]?.isByName,
        art: styles.length > 0 ? Object.assign({}, ...styles) : undefined,
      },
    ];
  });
}

export function pictureOf({ phrase }: Word): string | undefined {
  return phrase?.head.sense.is === 'thing' ? phrase.head.sense.id : undefined;
}

/** Whether a noun points at the game's own cast, by name or by role. */
export function isKnown(noun: Word): boolean {
  return noun.member !== undefined || pictureOf(noun) === undefined;
}

export function whoIs(noun: Word): Who {
  const { member, sort, isByName } = noun;
  const having = sort && { component: sort.component, parameter: sort.parameter, value: sort.value };
  return { ...partOf(noun), ...(isByName && member && { name: member.name }), ...(having && { having }) };
}

function partOf(noun: Word): Who {
  const { member, role } = noun;
  if (role) return { role, ...(role === member?.role && { picture: member.art.id }) };
  return member ? { role: member.role, picture: member.art.id } : { picture: pictureOf(noun) };
}
