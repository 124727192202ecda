import type { ReactElement } from 'react';
import type { Listed } from '../../../core/schema/memory.ts';
import type { Summary } from '../../../core/studio/studio.ts';
import { useAnswer } from '../../state/answer.ts';
import { findFacts, type Remembered } from '../../state/memory.ts';
import { useMemoryWords } from '../../text/memory-words.ts';
import { Nothing } from '../nothing.tsx';
import { Unanswered } from '../unanswered.tsx';
import { type Actions, FactCard } from './card.tsx';

const TYPING_PAUSE_MS = 120;

const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('đ', 'd');

/** What still holds comes first. */
function Group({
  heading,
  facts,
  actions,
}: {
  heading: string;
  facts: Listed[];
  actions: Actions;
}): ReactElement | null {
  if (facts.length === 0) return null;
  const sorted = facts.toSorted((one, other) => Number(one.until !== null) - Number(other.until !== null));
  return (
    <>
      <h3>{heading}</h3>
      <ul className="facts">
        {sorted.map((fact) => (
          <FactCard key={fact.id} fact={fact} actions={actions} />
        ))}
      </ul>
    </>
  );
}

export function Everything({
  facts,
  search,
  actions,
}: {
  facts: Listed[];
  search: string;
  actions: Actions;
}): ReactElement {
  const words = useMemoryWords();
  const found = useAnswer(search || null, () => findFacts(search), TYPING_PAUSE_MS);
  // The studio's search knows meanings, but leaves out the facts that are closed.
  const matches = (fact: Listed): boolean => folded(`${fact.text} ${fact.words}`).includes(folded(search));
  const shown = search ? facts.filter((fact) => matches(fact) || found.value?.includes(fact.id)) : facts;
  if (facts.length === 0) return <Nothing words={words.empty} />;
  if (shown.length === 0 && found.isCurrent && !found.problem) return <Nothing words={words.noMatch} />;
  return (
    <>
      <p className="memory-hint">{words.shareableHint}</p>
      <Unanswered answer={found} />
      {(['character', 'taste', 'correction', 'link'] as const).map((type) => (
        <Group
          key={type}
          heading={words.groups[type]}
          facts={shown.filter((fact) => fact.type === type)}
          actions={actions}
        />
      ))}
    </>
  );
}

export function OfGame({
  memory,
  game,
  actions,
}: {
  memory: Remembered;
  game: Summary;
  actions: Actions;
}): ReactElement {
  const words = useMemoryWords().game;
  const { believed, facts } = memory;
  const learnt = facts.filter(({ origins }) => origins.some(({ id }) => id === game.id));
  const earlier = believed.filter(({ id }) => !learnt.some((fact) => fact.id === id));
  if (earlier.length + learnt.length === 0) return <Nothing words={words.empty} />;
  return (
    <>
      <Group heading={words.shaped(game.title)} facts={earlier.filter(({ used }) => used)} actions={actions} />
      <Group heading={words.learnt} facts={learnt} actions={actions} />
      <Group heading={words.believed} facts={earlier.filter(({ used }) => !used)} actions={actions} />
    </>
  );
}
