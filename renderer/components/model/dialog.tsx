import { type ReactElement, useState } from 'react';
import type { Choice } from '../../../core/model/choice.ts';
import type { ModelStatus } from '../../../core/model/models.ts';
import { Icon, type IconName } from '../../art/icon.tsx';
import { Mark } from '../../art/mark.tsx';
import { forgetProblem, loadModel, stopTask, useModel } from '../../state/model.ts';
import { useReading } from '../../state/reading.ts';
import { useModelWords } from '../../text/model-words.ts';
import { useText } from '../../text/use-text.ts';
import { Dialog } from '../dialog.tsx';
import { OllamaPanel, RemotePanel } from './address-panels.tsx';
import { BundledPanel, DownloadPanel, FilePanel, NonePanel } from './local-panels.tsx';
import { type PanelProps, Trouble } from './parts.tsx';

type Source = Choice['source'];

const WAYS: Record<Source, { icon: IconName; Panel(props: PanelProps): ReactElement }> = {
  none: { icon: 'book', Panel: NonePanel },
  bundled: { icon: 'sprout', Panel: BundledPanel },
  download: { icon: 'download', Panel: DownloadPanel },
  file: { icon: 'folder', Panel: FilePanel },
  ollama: { icon: 'plug', Panel: OllamaPanel },
  remote: { icon: 'cloud', Panel: RemotePanel },
};

function lightOf({ choice, task }: ModelStatus): 'off' | 'on' | 'busy' | 'failed' {
  if (task) return task.error ? 'failed' : 'busy';
  return choice.source === 'none' ? 'off' : 'on';
}

export function ModelButton(): ReactElement {
  const words = useModelWords();
  const status = useModel((state) => state.status);
  const text = useText();
  const isReading = useReading(({ reading }) => reading?.stage === 'reading');
  const [open, setOpen] = useState(false);
  // A command may have changed the choice, and sends no event.
  const show = (): void => void loadModel().then(() => setOpen(true));
  const hide = (): void => {
    setOpen(false);
    // The failure has been seen, so its light goes out.
    if (status?.task?.error) void stopTask();
  };
  return (
    <>
      <button
        type="button"
        className="button round model-button"
        data-light={isReading ? 'busy' : status && lightOf(status)}
        aria-haspopup="dialog"
        aria-label={words.title}
        title={isReading ? text.reading.busy : words.title}
        onClick={show}
      >
        <Icon name="brain" />
      </button>
      {open && status && <ModelDialog status={status} onClosed={hide} />}
    </>
  );
}

function ModelDialog({ status, onClosed }: PanelProps & { onClosed(): void }): ReactElement {
  const words = useModelWords();
  const { choice, task } = status;
  const [shown, setShown] = useState<Source>(task?.source ?? (choice.source === 'none' ? 'download' : choice.source));
  const problem = useModel((state) => state.problem) ?? (task?.source === shown ? task.error : null);
  const { Panel } = WAYS[shown];
  const sources = (Object.keys(WAYS) as Source[]).filter((source) => source !== 'bundled' || status.bundled);
  const turnTo = (source: Source): void => {
    forgetProblem();
    setShown(source);
  };

  return (
    <Dialog
      className="brain"
      title={words.title}
      status={choice.source === 'none' ? words.lead : words.using(choice.model)}
      before={<Mark />}
      onClose={onClosed}
    >
      <div className="brain-body">
        <fieldset className="brain-ways" aria-label={words.title}>
          {sources.map((source) => (
            <label key={source} className="choice" data-source={source}>
              <input type="radio" name="brain" checked={source === shown} onChange={() => turnTo(source)} />
              <Icon name={WAYS[source].icon} />
              {words.sources[source]}
              {source === choice.source && <mark>{words.inUse}</mark>}
            </label>
          ))}
        </fieldset>
        <section className="brain-panel">
          <h3>{words[shown].heading}</h3>
          <Panel status={status} />
          {problem && <Trouble problem={problem} />}
        </section>
      </div>
    </Dialog>
  );
}
