import { type ReactElement, type ReactNode, useState } from 'react';
import { Icon } from '../../art/icon.tsx';
import { chooseModel, deleteStored, downloadModel, pickModelFile, stopTask } from '../../state/model.ts';
import { useSession } from '../../state/session.ts';
import { useModelWords } from '../../text/model-words.ts';
import { Field, Form, Meter, once, type PanelProps, progressOf, UnlessBusy } from './parts.tsx';

export function NonePanel({ status: { choice, storedBytes } }: PanelProps): ReactElement {
  const { none } = useModelWords();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <p>{none.about}</p>
      <div className="brain-row">
        {choice.source !== 'none' && (
          <button type="button" className="button green" onClick={() => chooseModel({ source: 'none' })}>
            <Icon name="tick" />
            {none.use}
          </button>
        )}
        {storedBytes > 0 && (
          <button type="button" className="button" onClick={() => setAsking(!asking)}>
            {asking ? none.keep : none.remove(storedBytes)}
          </button>
        )}
        {storedBytes > 0 && asking && (
          <button type="button" className="button yellow" onClick={once(deleteStored)}>
            <Icon name="warning" />
            {none.confirm}
          </button>
        )}
      </div>
    </>
  );
}

export function BundledPanel({ status }: PanelProps): ReactElement {
  const { bundled } = useModelWords();
  return (
    <>
      <p>{bundled.about}</p>
      <UnlessBusy status={status} source="bundled">
        {status.choice.source !== 'bundled' && (
          <button type="button" className="button green" onClick={once(() => chooseModel({ source: 'bundled' }))}>
            <Icon name="tick" />
            {bundled.use}
          </button>
        )}
      </UnlessBusy>
      <p className="brain-small">{status.bundled}</p>
    </>
  );
}

function AndOllama({ status: { programBytes } }: PanelProps): ReactNode {
  const words = useModelWords();
  return programBytes > 0 && <p className="brain-small">{words.andOllama(programBytes)}</p>;
}

export function DownloadPanel({ status }: PanelProps): ReactElement {
  const { download: words } = useModelWords();
  const { model, bytes, download } = status.suggested;
  const running = progressOf(status, 'download');
  const paused = typeof download === 'object' ? download : undefined;
  const progress = running ?? paused;
  const start = download === 'whole' ? words.use : words.start(bytes + status.programBytes);
  return (
    <>
      <p>{words.about}</p>
      <div className="brain-row">
        {progress && <Meter progress={progress} label={running ? undefined : words.paused} />}
        {(running || status.choice.source !== 'download') && (
          <button
            type="button"
            className={running ? 'button' : 'button green'}
            onClick={once(running ? stopTask : downloadModel)}
          >
            <Icon name={running ? 'pause' : 'download'} />
            {running ? words.pause : paused ? words.resume : start}
          </button>
        )}
      </div>
      <p className="brain-small">{running ? words.meanwhile : model}</p>
      <AndOllama status={status} />
    </>
  );
}

export function FilePanel({ status }: PanelProps): ReactElement {
  const { file } = useModelWords();
  const desktop = useSession((session) => session.desktop);
  const [path, setPath] = useState('');
  // Ollama is downloaded only if the line about it is on screen.
  const choose = (chosen: string): void =>
    void chooseModel({ source: 'file', path: chosen, getOllama: status.programBytes > 0 });
  return (
    <>
      <p>{file.about}</p>
      <UnlessBusy status={status} source="file">
        {desktop ? (
          <button
            type="button"
            className="button green"
            onClick={() => pickModelFile().then((picked) => picked && choose(picked))}
          >
            <Icon name="folder" />
            {file.pick}
          </button>
        ) : (
          <Form onSend={() => choose(path)}>
            <Field label={file.path} value={path} onText={setPath} placeholder="~/Downloads/model.gguf" />
            <button type="submit" className="button green" disabled={!path.trim()}>
              {file.use}
            </button>
          </Form>
        )}
      </UnlessBusy>
      <AndOllama status={status} />
    </>
  );
}
