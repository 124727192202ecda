import { type FormEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import type { Painted, ServiceChoice } from '../../../core/picture/service/image-service.ts';
import { MAX_SERVICE_WORDS, promptFor, ServiceApi, type ServiceWish } from '../../../core/schema/picture-file.ts';
import type { Art } from '../../../core/schema/vocabulary.ts';
import { api, toProblem } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { openFile, useDrawing } from '../../state/drawing.ts';
import { useServiceWords } from '../../text/image-service-words.ts';
import { Portrait } from '../picture.tsx';
import { Alert, Choices, Working } from './parts.tsx';
import { fromBase64 } from './stage.tsx';

const POLL_MS = 700;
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

function report(error: unknown): void {
  const problem = toProblem(error);
  if (problem.code !== 'cancelled') useDrawing.setState({ trouble: problem });
}

/** How far the service has got, while it paints. Leaving the view stops it. */
function useProgress(isPainting: boolean, isOver: { current: boolean }): number | undefined {
  const [share, setShare] = useState<number>();
  useEffect(() => {
    if (!isPainting) return setShare(undefined);
    const ask = async (): Promise<void> => setShare((await (await service.task.$get()).json()).progress || undefined);
    const timer = setInterval(() => ask().catch(report), POLL_MS);
    return () => {
      clearInterval(timer);
      if (!isOver.current) service.task.$delete().catch(report);
      isOver.current = true;
    };
  }, [isPainting, isOver]);
  return share;
}

export function Service(): ReactElement {
  const words = useServiceWords();
  const wish = useWish();
  const [kept, setKept] = useState<ServiceChoice | null>(null);
  const [failure, setFailure] = useState<Extract<Painted, { fault: string }>>();
  const [isPainting, setPainting] = useState(false);
  const task = useRef({ current: true });
  const share = useProgress(isPainting, task.current);
  useEffect(() => {
    if (isPainting) return;
    const recall = async (): Promise<void> => {
      const { choice } = await (await service.$get()).json();
      setKept(choice);
      if (choice && !useWish.getState().address)
        useWish.setState({ api: choice.api, address: choice.address, model: choice.model });
    };
    recall().catch(report);
  }, [isPainting]);

  const paint = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (isPainting) return;
    const isOver = { current: false };
    task.current = isOver;
    setFailure(undefined);
    setPainting(true);
    const answer = await service.task.$post({ json: wish }).then((response) => response.json(), report);
    if (isOver.current) return;
    isOver.current = true;
    setPainting(false);
    if (answer && 'fault' in answer) setFailure(answer);
    else if (answer) {
      useWish.setState({ key: '', address: '' });
      await openFile(new File([fromBase64(answer.file)], wish.words));
    }
  };
  const forget = (): void => {
    useWish.setState(UNSET);
    service.$delete().then(() => setKept(null), report);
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
        {isPainting && <Working label={words.painting} share={share} onStop={() => setPainting(false)} />}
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
