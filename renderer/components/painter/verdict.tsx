import type { ReactElement } from 'react';
import { Icon } from '../../art/icon.tsx';
import { usePainterWords } from '../../text/painter-words.ts';
import { visit } from './actions.ts';
import { useNames } from './names.ts';
import type { Sitting } from './sitting.ts';
import { usePainter } from './store.ts';
import { lookAt } from './view.ts';

const MOST_NAMED = 3;

/** What the kind's search makes of the level as it stands. */
export function Verdict({ sitting }: { sitting: Sitting }): ReactElement {
  const [words, nameOf] = [usePainterWords(), useNames()];
  const scene = usePainter((state) => state.art && state.scene);
  const mending = usePainter((state) => state.mending);
  const isSaving = usePainter(({ pending }) => pending.length > 0);
  if (!scene) return <div className="painter-verdict" />;
  const { problem } = scene;
  const stranded = scene.things.filter(({ id }) => scene.stranded.includes(id));
  const sorts = [...Map.groupBy(stranded, nameOf)].map(([name, { length }]) =>
    length > 1 ? `${name} ×${length}` : name,
  );
  const list = sorts.slice(0, MOST_NAMED).join(', ') + (sorts.length > MOST_NAMED ? '…' : '');
  const state = problem ? 'broken' : stranded.length > 0 ? 'stranded' : 'fine';
  const [heading, detail] = {
    broken: [words.broken, words.problems[problem?.code ?? ''] ?? words.problem],
    stranded: [words.stranded(stranded.length), list],
    fine: [words.fine, words.saved],
  }[state];
  const show = (): void => (problem?.at ? lookAt(problem.at) : visit(stranded));
  return (
    <div className="painter-verdict" data-state={state} data-saving={isSaving}>
      <span className="painter-verdict-sign">
        <Icon name={state === 'fine' ? 'tick' : 'warning'} />
      </span>
      <p role="status">
        <strong>{heading}</strong>{' '}
        <small>{mending ? words.mending[mending] : isSaving && state === 'fine' ? words.saving : detail}</small>
      </p>
      {(problem?.at || stranded.length > 0) && (
        <button type="button" className="button small" aria-label={words.showMe} title={words.showMe} onClick={show}>
          <Icon name="eye" />
          {!problem && words.showMe}
        </button>
      )}
      {problem && (
        <button
          type="button"
          className="button small yellow"
          onClick={({ currentTarget }) => {
            if (mending === 'working') return sitting.stopMending();
            // This button goes when its work is done.
            currentTarget.closest('dialog')?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
            sitting.mend([scene.index]);
          }}
        >
          <Icon name={mending === 'working' ? 'close' : 'wand'} />
          {mending === 'working' ? words.stop : words.mend}
        </button>
      )}
    </div>
  );
}
