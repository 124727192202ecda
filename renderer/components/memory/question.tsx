import { type ReactElement, useState } from 'react';
import type { Listed } from '../../../core/schema/memory.ts';
import { api } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { saveCorrections } from '../../state/memory.ts';
import { useMemoryWords } from '../../text/memory-words.ts';
import { useShelfWords } from '../../text/shelf-words.ts';
import { Question } from '../dialog.tsx';

export type Asked = { about: 'one'; fact: Listed } | { about: 'all' } | { about: 'export' };

interface Props {
  asked: Asked;
  onConfirm(request: Promise<unknown>): void;
  onClose(): void;
}

function carryOut(asked: Asked): Promise<unknown> {
  if (asked.about === 'one') return api.memory[':fact'].$delete({ param: { fact: String(asked.fact.id) } });
  return asked.about === 'all' ? api.memory.$delete() : saveCorrections();
}

export function Confirmation({ asked, onConfirm, onClose }: Props): ReactElement {
  const [words, { cancel, deleting }] = [useMemoryWords(), useShelfWords()];
  const [isBusy, setBusy] = useState(false);
  const isExport = asked.about === 'export';
  const heading = { one: words.forget, all: words.forgetAll, export: words.save }[asked.about];
  const warning =
    asked.about === 'one' ? words.forgetOne(asked.fact.text) : isExport ? words.saveWarning : words.forgetEach;
  const confirm = (): void => {
    if (isBusy) return;
    setBusy(true);
    onConfirm(carryOut(asked));
  };
  const answers = (
    <>
      <button type="button" className="button" data-autofocus onClick={onClose}>
        {cancel}
      </button>
      <button
        type="button"
        className={isExport ? 'button green' : 'button danger'}
        aria-disabled={isBusy}
        onClick={confirm}
      >
        <Icon name={isExport ? 'download' : 'bin'} />
        {heading}
      </button>
    </>
  );
  return (
    <Question title={`${heading}?`} answers={answers} onClose={onClose}>
      <p>
        {warning} {!isExport && <strong>{deleting.final}</strong>}
      </p>
    </Question>
  );
}
