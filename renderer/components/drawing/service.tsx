import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { create } from 'zustand';
import type { Painted, ServiceChoice } from '../../../core/picture/service/image-service.ts';
import { MAX_SERVICE_WORDS, promptFor, ServiceApi, type ServiceWish } from '../../../core/schema/image-service.ts';
import type { Art } from '../../../core/schema/vocabulary.ts';
import { api } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { openFile, reportTrouble, useDrawing } from '../../state/drawing.ts';
import { useServiceWords } from '../../text/image-service-words.ts';
import { Portrait } from '../picture.tsx';
import { Alert, Choices, Working } from './parts.tsx';
import { usePainting } from './use-painting.ts';

const EXAMPLES: Record<ServiceApi, string> = { automatic1111: 'localhost:7860', openai: 'localhost:8080/v1' };
/** Beside each of the words' `ideas`. */
const IDEAS: readonly Art[] = [
  { id: 'octopus', hat: 'pirate-hat' },
  { id: 'cat', variant: 'robot' },
  { id: 'frog', hat: 'wizard-hat' },
  { id: 'dragon', tint: 'rainbow' },
];
const UNSET = { api: 'automatic1111', address: '', model: '', key: '' } as const;

const service = api['image-service'];
/** Kept between visits, so that another try needs no typing. */
const useWish = create<Required<ServiceWish>>(() => ({ words: '', ...UNSET }));

export function Service(): ReactElement {
  const words = useServiceWords();
  const wish = useWish();
  const [kept, setKept] = useState<ServiceChoice | null>(null);
  const [failure, setFailure] = useState<Extract<Painted, { fault: string }>>();
  const { isPainting, share, start, stop } = usePainting((painted) => {
    if ('fault' in painted) return setFailure(painted);
    useWish.setState({ key: '', address: '' });
    void openFile(new File([Uint8Array.fromBase64(painted.file)], wish.words));
  });
  useEffect(() => {
    if (isPainting) return;
    const recall = async (): Promise<void> => {
      const { choice } = await (await service.$get()).json();
      setKept(choice);
      if (choice && !useWish.getState().address)
        useWish.setState({ api: choice.api, address: choice.address, model: choice.model });
    };
    recall().catch(reportTrouble);
  }, [isPainting]);

  const paint = (event: FormEvent): void => {
    event.preventDefault();
    if (isPainting) return;
    setFailure(undefined);
    useDrawing.setState({ trouble: undefined });
    start({ ...wish });
  };
  const forget = (): void => {
    useWish.setState(UNSET);
    service.$delete().then(() => setKept(null), reportTrouble);
  };
  const field = (name: 'address' | 'model' | 'key', placeholder: string): ReactElement => (
    <label className="drawing-field">
      {words[name]}
      <input
        className="text-field"
        type={name === 'key' ? 'password' : 'text'}
        autoComplete="off"
        spellCheck={false}
        value={wish[name]}
        placeholder={placeholder}
        onChange={({ target }) => useWish.setState({ [name]: target.value })}
      />
    </label>
  );
  const address = wish.address.trim();
  return (
    <form className="drawing-view drawing-service" onSubmit={paint}>
      <div className="drawing-main">
        <div className="drawing-ask">
          <label className="drawing-field">
            {words.what}
            <input
              className="text-field"
              data-autofocus
              value={wish.words}
              placeholder={words.example}
              maxLength={MAX_SERVICE_WORDS}
              onChange={({ target }) => useWish.setState({ words: target.value })}
            />
          </label>
          {failure ? (
            <Alert>
              {words.faults[failure.fault]} <small>{failure.reason}</small>
            </Alert>
          ) : (
            <div className="drawing-ideas">
              {IDEAS.map((art, index) => (
                <button key={art.id} type="button" onClick={() => useWish.setState({ words: words.ideas[index] })}>
                  <Portrait art={art} />
                  {words.ideas[index]}
                </button>
              ))}
            </div>
          )}
          <div className="drawing-letter">
            <h3>
              <Icon name="cloud" />
              {address ? words.sentTo(address) : words.nothingSent}
            </h3>
            <q>{promptFor(wish.words.trim() || '…')}</q>
            <p>{words.nothingElse}</p>
          </div>
        </div>
        <div className="drawing-traits">
          <p>{words.about}</p>
          <Choices
            className="drawing-pills"
            legend={words.sort}
            values={ServiceApi.options}
            chosen={wish.api}
            nameOf={(sort) => words.apis[sort]}
            onChoose={(sort) => useWish.setState({ api: sort })}
          />
          {field('address', words.such(EXAMPLES[wish.api]))}
          {wish.api === 'openai' && field('model', words.optional)}
          {field('key', kept?.hasKey && kept.address === address ? words.keyKept : words.keyHints[wish.api])}
          {kept && !isPainting && (
            <button type="button" className="button small" onClick={forget}>
              <Icon name="bin" />
              {words.forget}
            </button>
          )}
        </div>
      </div>
      <div className="drawing-foot">
        {isPainting && <Working label={words.painting} share={share} onStop={stop} />}
        <button
          type="submit"
          className="button green"
          disabled={!address || !wish.words.trim()}
          aria-disabled={isPainting}
        >
          <Icon name="wand" />
          {words.paint}
        </button>
      </div>
    </form>
  );
}
