import { type ReactElement, useState } from 'react';
import type { InstalledModel } from '../../../core/model/ollama/installed.ts';
import { Icon } from '../../art/icon.tsx';
import { chooseModel, listInstalled } from '../../state/model.ts';
import { useModelWords } from '../../text/model-words.ts';
import { Field, Form, type PanelProps, UnlessBusy } from './parts.tsx';

export function OllamaPanel({ status }: PanelProps): ReactElement {
  const { ollama, size } = useModelWords();
  const chosen = status.choice.source === 'ollama' ? status.choice : undefined;
  const [address, setAddress] = useState(chosen?.address ?? 'localhost:11434');
  const [found, setFound] = useState<{ at: string; models?: InstalledModel[] }>();
  const models = found?.at === address ? found.models : undefined;
  const look = async (): Promise<void> => setFound({ at: address, models: await listInstalled(address) });
  return (
    <>
      <p>{ollama.about}</p>
      <UnlessBusy status={status} source="ollama">
        <Form onSend={look}>
          <Field label={ollama.address} value={address} onText={setAddress} />
          <button type="submit" className="button yellow" disabled={!address.trim()}>
            <Icon name="search" />
            {ollama.look}
          </button>
        </Form>
        {models?.length === 0 && <p role="status">{ollama.empty}</p>}
        <div className="brain-row">
          {models?.map(({ name, bytes }) => (
            <button
              key={name}
              type="button"
              className={name === chosen?.model ? 'button green' : 'button'}
              onClick={() => chooseModel({ source: 'ollama', address, model: name })}
            >
              {name}
              <small>{size(bytes)}</small>
            </button>
          ))}
        </div>
      </UnlessBusy>
    </>
  );
}

export function RemotePanel({ status }: PanelProps): ReactElement {
  const { remote } = useModelWords();
  const chosen = status.choice.source === 'remote' ? status.choice : undefined;
  const [address, setAddress] = useState(chosen?.address ?? '');
  const [model, setModel] = useState(chosen?.model ?? '');
  /** Until something is typed, the studio uses the key that it has kept. */
  const [key, setKey] = useState<string>();
  const isKept = key === undefined && chosen?.hasKey && chosen.address === address;
  return (
    <>
      <p className="brain-note">
        <Icon name="warning" />
        {remote.warning}
      </p>
      <UnlessBusy status={status} source="remote">
        <Form onSend={() => chooseModel({ source: 'remote', address, model, key })}>
          <Field label={remote.address} value={address} onText={setAddress} placeholder="https://example.com/v1" />
          <Field label={remote.model} value={model} onText={setModel} />
          <Field
            label={remote.key}
            type="password"
            value={key ?? ''}
            onText={setKey}
            placeholder={isKept ? remote.keptKey : ''}
          />
          <button type="submit" className="button yellow" disabled={!address.trim() || !model.trim()}>
            <Icon name="cloud" />
            {remote.use}
          </button>
        </Form>
      </UnlessBusy>
    </>
  );
}
