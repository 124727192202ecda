import type { ReactElement } from 'react';
import type { Summary } from '../../../core/studio/studio.ts';
import { Icon } from '../../art/icon.tsx';
import { showMemory, useMemoryPage } from '../../state/memory.ts';
import { useMemoryWords } from '../../text/memory-words.ts';
import { MemoryPage } from './page.tsx';

export function MemoryButton(): ReactElement {
  const { title } = useMemoryWords();
  const view = useMemoryPage((page) => page.view);
  return (
    <>
      <button
        type="button"
        className="button round memory-button"
        aria-haspopup="dialog"
        aria-label={title}
        title={title}
        onClick={() => showMemory('all')}
      >
        <Icon name="heart" />
      </button>
      {view && <MemoryPage view={view} />}
    </>
  );
}

/** Made from the summary alone, so that it costs no request. */
export function MemoryChips({
  summary: { learnt = [], remembered = [], language },
}: {
  summary: Summary;
}): ReactElement[] {
  const { chip } = useMemoryWords();
  const shaped = remembered.filter(({ id }) => !learnt.some((fact) => fact.id === id));
  return (
    [
      ['learnt', learnt, 'all'],
      ['shaped', shaped, 'game'],
    ] as const
  )
    .filter(([, facts]) => facts.length > 0)
    .map(([news, facts, view]) => (
      <li key={news}>
        <button
          type="button"
          className="note memory-chip"
          data-news={news}
          aria-haspopup="dialog"
          title={facts.map(({ text }) => text).join('\n')}
          onClick={() => showMemory(view)}
        >
          <Icon name="heart" />
          <strong>{chip[news]}</strong> <span lang={language}>{facts[0]?.text}</span>
          {facts.length > 1 && <b>{chip.more(facts.length - 1)}</b>}
        </button>
      </li>
    ));
}
