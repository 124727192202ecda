import { type ReactElement, useState } from 'react';
import type { ShelfCard } from '../../../core/library/shelf.ts';
import { asTyped, lengthOf, MOST_LETTERS } from '../../../core/schema/wording.ts';
import { type Problem, toProblem } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { isEnter } from '../../keys.ts';
import { ask, deleteForGood, emptyBin, rename, useCardActions } from '../../state/card-actions.ts';
import { useShelfWords } from '../../text/shelf-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import { Question } from '../dialog.tsx';

const close = (): void => ask(null);

export function Questions(): ReactElement | null {
  const words = useShelfWords();
  const question = useCardActions((actions) => actions.question);
  if (!question) return null;
  if (question.about === 'empty') {
    return <Deleting heading={words.emptyBin} warning={words.deleting.all(question.count)} act={emptyBin} />;
  }
  const { about, card } = question;
  if (about === 'rename') return <Renaming card={card} />;
  return <Deleting heading={words.delete} warning={words.deleting.one(card.title)} act={() => deleteForGood(card)} />;
}

function Renaming({ card }: { card: ShelfCard }): ReactElement {
  const [text, words] = [useText(), useShelfWords()];
  const [typed, setTyped] = useState(card.title);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);
  const title = asTyped(typed, 'title');
  const excess = lengthOf(title) - MOST_LETTERS.title;
  const fault = (title === '' && words.renaming.empty) || (excess > 0 && words.renaming.tooLong(excess));

  const submit = (): void => {
    if (title === card.title) close();
    if (title === card.title || busy || fault) return;
    setBusy(true);
    rename(card, title).catch((error) => {
      setProblem(toProblem(error));
      setBusy(false);
    });
  };
  const answers = (
    <>
      <button type="button" className="button" onClick={close}>
        {words.cancel}
      </button>
      <button type="button" className="button green" aria-disabled={busy || Boolean(fault)} onClick={submit}>
        <Icon name="pencil" />
        {words.rename}
      </button>
    </>
  );
  return (
    <Question title={words.renaming.heading} answers={answers} onClose={close}>
      <label>
        {words.renaming.label}
        <input
          className="text-field"
          value={typed}
          aria-invalid={Boolean(fault)}
          spellCheck={false}
          data-autofocus
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (!isEnter(event)) return;
            event.preventDefault();
            submit();
          }}
        />
      </label>
      <p className="question-hint" role="status" data-fault={Boolean(fault || problem)}>
        {fault || (problem ? explain(problem, text) : words.renaming.hint)}
      </p>
    </Question>
  );
}

function Deleting({ heading, warning, act }: { heading: string; warning: string; act(): Promise<void> }): ReactElement {
  const { deleting } = useShelfWords();
  const [busy, setBusy] = useState(false);
  const confirm = (): void => {
    if (busy) return;
    setBusy(true);
    void act().then(close);
  };
  const answers = (
    <>
      <button type="button" className="button" data-autofocus disabled={busy} onClick={close}>
        {deleting.keep}
      </button>
      <button type="button" className="button danger" aria-disabled={busy} onClick={confirm}>
        <Icon name="bin" />
        {busy ? deleting.busy : heading}
      </button>
    </>
  );
  return (
    <Question title={`${heading}?`} answers={answers} onClose={close}>
      <p>
        {warning} <strong>{deleting.final}</strong>
      </p>
    </Question>
  );
}
