import { type ReactElement, useRef } from 'react';
import type { Playable } from '../../core/studio/playable.ts';
import { Icon } from '../art/icon.tsx';
import { showOtherSuggestions, surprise, takeSuggestion, useSteps, useSuggestions } from '../state/steps.ts';
import { useStepWords } from '../text/step-words.ts';
import { useText } from '../text/use-text.ts';
import { useFit } from './fit.ts';
import { Portrait } from './picture.tsx';

const IN_THE_ROW = 4;
/** Half a suggestion says nothing, so a crowded row leaves out its last ones. */
const SQUEEZES = ['fourth', 'third', 'second'];

/** Its row is kept even with no game, so that the game never changes size for it. */
export function NextSteps({ game }: { game: Playable | null }): ReactElement {
  const words = useStepWords();
  if (!game) return <div className="next-steps" />;
  return (
    <section className="next-steps" aria-label={words.label}>
      <strong>{words.lead}</strong>
      <Suggestions key={game.summary.id} game={game} count={IN_THE_ROW} />
      <button
        type="button"
        className="icon-button"
        aria-label={words.others}
        title={words.others}
        onClick={showOtherSuggestions}
      >
        <Icon name="again" />
      </button>
      <SurpriseButton intent="change" className="surprise" />
    </section>
  );
}

interface SuggestionsProps {
  game: Playable;
  count: number;
  onPick?(): void;
}

/** Those of an earlier version stay in view, so that the row does not jump, but cannot be pressed. */
export function Suggestions({ game, count, onPick }: SuggestionsProps): ReactElement {
  const [text, { thinking }] = [useText(), useStepWords()];
  const { value: suggestions, isCurrent, problem } = useSuggestions(game, count);
  const row = useRef<HTMLUListElement>(null);
  useFit(row, SQUEEZES);
  if (!suggestions) return <p className="suggestions">{problem ? text.trouble : thinking}</p>;
  return (
    <ul ref={row} className="suggestions" aria-busy={!isCurrent}>
      {suggestions.map(({ words, art }) => (
        <li key={words}>
          <button
            type="button"
            className="suggestion"
            title={words}
            aria-disabled={!isCurrent}
            onClick={(event) => {
              if (!isCurrent) return;
              onPick?.();
              takeSuggestion(words, event.timeStamp);
            }}
          >
            <Portrait art={art} />
            <span>{words}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

interface SurpriseProps {
  intent: 'change' | 'new';
  className: string;
  onPick?(): void;
}

export function SurpriseButton({ intent, className, onPick }: SurpriseProps): ReactElement {
  const words = useStepWords();
  const isSurprising = useSteps((steps) => steps.isSurprising);
  return (
    <button
      type="button"
      className={className}
      title={intent === 'change' ? words.surpriseChange : words.surpriseGame}
      data-rolling={isSurprising}
      aria-busy={isSurprising}
      onClick={(event) => surprise(intent, event.timeStamp).then(onPick)}
    >
      <Icon name="dice" />
      {words.surprise}
    </button>
  );
}
