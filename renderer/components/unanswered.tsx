import type { ReactElement } from 'react';
import type { Answer } from '../state/answer.ts';
import { useChipWords } from '../text/step-words.ts';
import { explain, useText } from '../text/use-text.ts';

/** Why a view has nothing to show, and a way to ask again. Nothing while the answer is still to come. */
export function Unanswered({
  answer: { problem, retry },
}: {
  answer: Pick<Answer<unknown>, 'problem' | 'retry'>;
}): ReactElement | null {
  const [text, words] = [useText(), useChipWords()];
  if (!problem) return null;
  return (
    <div className="unanswered" role="alert">
      <p>{explain(problem, text)}</p>
      <button type="button" className="button small" onClick={retry}>
        {words.again}
      </button>
    </div>
  );
}
