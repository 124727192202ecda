import type { ReactElement } from 'react';
import { Icon } from '../../art/icon.tsx';
import { Mark } from '../../art/mark.tsx';
import {
  type BackupOutcome,
  bringIn,
  closeBackups,
  revealBackup,
  saveBackup,
  stopBackup,
  useBackup,
  type Work,
} from '../../state/backup.ts';
import { useBackupWords } from '../../text/backup-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import { FileButton } from '../controls/file-button.tsx';
import { Switch } from '../controls/switch.tsx';
import { Dialog } from '../dialog.tsx';

export function Backups(): ReactElement | null {
  const words = useBackupWords();
  const { open, work, outcome } = useBackup();
  if (!open) return null;
  return (
    <Dialog className="question backups" title={words.heading} view={work ? 'work' : 'ways'} onClose={closeBackups}>
      <div className="question-body">
        <div role="status">{outcome ? <Outcome outcome={outcome} /> : !work && <p>{words.moving}</p>}</div>
        {work ? <Working work={work} /> : <Ways />}
      </div>
    </Dialog>
  );
}

function Ways(): ReactElement {
  const words = useBackupWords();
  const withMemory = useBackup((state) => state.withMemory);
  return (
    <div className="backup-ways">
      <button type="button" className="way" data-way="out" data-autofocus onClick={saveBackup}>
        <Icon name="download" />
        <strong>{words.out.name}</strong>
        {words.out.hint}
      </button>
      <FileButton className="way" data-way="in" onFiles={([file]) => file && bringIn(file)}>
        <Icon name="folder" />
        <strong>{words.in.name}</strong>
        {words.in.hint}
      </FileButton>
      <Switch label={words.withMemory} isOn={withMemory} onFlip={(isOn) => useBackup.setState({ withMemory: isOn })} />
    </div>
  );
}

function Working({ work: { stage, done, stopping } }: { work: Work }): ReactElement {
  const words = useBackupWords();
  const doing = stopping ? words.stopping : words.stages[stage];
  return (
    <div className="backup-work" data-growing="true">
      <Mark />
      <strong role="status">{doing}</strong>
      <progress aria-label={doing} value={done} />
      <button type="button" className="button" aria-disabled={stopping} data-autofocus onClick={stopBackup}>
        {words.stop}
      </button>
    </div>
  );
}

function Outcome({ outcome }: { outcome: BackupOutcome }): ReactElement {
  const [text, words] = [useText(), useBackupWords()];
  const box = (good: boolean, heading: string, lines: (string | false)[], button?: ReactElement): ReactElement => (
    <div className="backup-outcome" data-good={good}>
      <Mark asleep={!good} />
      <p>
        <strong>{heading}</strong>
        {lines.filter(Boolean).join(' ')}
      </p>
      {button}
    </div>
  );
  const button = (label: string, act: () => void): ReactElement => (
    <button type="button" className="button small" data-autofocus onClick={act}>
      {label}
    </button>
  );
  switch (outcome.kind) {
    case 'stopped':
      return box(false, words.stopped, []);
    case 'downloaded':
      return box(true, words.saved, [outcome.file]);
    case 'saved':
      return box(true, words.saved, [outcome.file], button(text.export.reveal, revealBackup));
    case 'refused': {
      const known = words.problems[outcome.problem.code];
      return box(
        false,
        outcome.file ?? text.trouble,
        known ? [known, words.untouched] : [explain(outcome.problem, text)],
      );
    }
    case 'restored': {
      const { restored } = outcome;
      const counts = (['updated', 'unchanged', 'pictures', 'unreadable'] as const).map(
        (fate) => restored[fate] > 0 && words[fate](restored[fate]),
      );
      const lines = [restored.stopped && words.stoppedEarly, ...counts];
      return box(true, words.added(restored.added), lines, button(words.see, closeBackups));
    }
  }
}
