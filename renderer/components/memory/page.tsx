import { type ReactElement, useState } from 'react';
import { MAX_SENTENCE_LENGTH } from '../../../core/schema/vocabulary.ts';
import { api, type Problem, toProblem } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { useAnswer } from '../../state/answer.ts';
import { useGame } from '../../state/game.ts';
import { loadMemory, type MemoryView, showMemory } from '../../state/memory.ts';
import { useSession } from '../../state/session.ts';
import { useMemoryWords } from '../../text/memory-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import { SearchField } from '../controls/search-field.tsx';
import { Switch } from '../controls/switch.tsx';
import { Dialog } from '../dialog.tsx';
import { Unanswered } from '../unanswered.tsx';
import type { Actions } from './card.tsx';
import { Log } from './log.tsx';
import { type Asked, Confirmation } from './question.tsx';
import { Everything, OfGame } from './views.tsx';

export function MemoryPage({ view }: { view: MemoryView }): ReactElement {
  const [text, words] = [useText(), useMemoryWords()];
  const language = useSession((session) => session.language);
  const game = useGame((state) => state.game?.summary);
  const answer = useAnswer(`${language} ${game?.id}`, () => loadMemory(language, game?.id));
  const [search, setSearch] = useState('');
  const [asked, setAsked] = useState<Asked>();
  const [problem, setProblem] = useState<Problem>();
  /** Forgetting takes away the button that had the focus. */
  const [erasures, setErasures] = useState(0);
  const memory = answer.value;

  const change: Actions['change'] = (request) =>
    request
      .then(
        () => setProblem(undefined),
        (error) => setProblem(toProblem(error)),
      )
      .finally(answer.retry);
  const actions: Actions = { change, forget: (fact) => setAsked({ about: 'one', fact }) };
  const confirmed = async (request: Promise<unknown>): Promise<void> => {
    await change(request);
    setAsked(undefined);
    if (asked?.about !== 'export') setErasures((count) => count + 1);
  };
  const views = (['all', 'game', 'log'] as const).filter((each) => each !== 'game' || game);
  const canExport = memory?.facts.some(({ standing, until }) => standing && standing !== 'rolled-back' && !until);
  const tools = (
    <>
      <SearchField
        type="search"
        value={search}
        aria-label={words.search}
        placeholder={words.search}
        maxLength={MAX_SENTENCE_LENGTH}
        onChange={({ target }) => {
          setSearch(target.value);
          showMemory('all');
        }}
      />
      {memory && (
        <Switch label={words.on} isOn={memory.on} onFlip={(on) => change(api.memory.$patch({ json: { on } }))} />
      )}
    </>
  );

  return (
    <>
      <Dialog
        className="memory"
        title={words.title}
        status={memory?.on === false ? words.isOff : words.lead}
        after={tools}
        view={String(erasures)}
        onClose={() => showMemory(null)}
      >
        <div className="memory-bar">
          <fieldset className="segments" aria-label={words.title}>
            {views.map((each) => (
              <label key={each} className="choice">
                <input type="radio" name="memory-view" checked={each === view} onChange={() => showMemory(each)} />
                {words.views[each]}
              </label>
            ))}
          </fieldset>
          <button
            type="button"
            className="button small"
            disabled={!canExport}
            onClick={() => setAsked({ about: 'export' })}
          >
            <Icon name="download" />
            {words.save}
          </button>
          <button
            type="button"
            className="button small danger"
            disabled={!memory?.facts.length}
            onClick={() => setAsked({ about: 'all' })}
          >
            <Icon name="bin" />
            {words.forgetAll}
          </button>
        </div>
        {problem && (
          <p className="memory-problem" role="alert">
            {explain(problem, text)}
          </p>
        )}
        <section
          key={view}
          className="memory-body"
          aria-label={words.views[view]}
          aria-busy={!answer.isCurrent}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the log has no controls, and must scroll by keyboard.
          tabIndex={0}
        >
          <Unanswered answer={answer} />
          {memory && view === 'all' && <Everything facts={memory.facts} search={search.trim()} actions={actions} />}
          {memory && view === 'game' && game && <OfGame memory={memory} game={game} actions={actions} />}
          {memory && view === 'log' && <Log visits={memory.visits} />}
        </section>
      </Dialog>
      {asked && <Confirmation asked={asked} onConfirm={confirmed} onClose={() => setAsked(undefined)} />}
    </>
  );
}
