import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import { Icon } from '../art/icon.tsx';
import { makeGame, typeDraft, useGame } from '../state/game.ts';
import { explain, useText } from '../text/use-text.ts';
import { Examples } from './examples.tsx';

/** Safari ends a composition before its Enter arrives, and marks that key only with this code. */
const IME_KEY_CODE = 229;

function isEnter({ key, keyCode, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing && keyCode !== IME_KEY_CODE;
}

export function Prompt(): ReactElement {
  const text = useText();
  const draft = useGame((state) => state.draft);
  const refusal = useGame((state) => state.refusal);
  const making = useGame((state) => state.making);
  const input = useRef<HTMLTextAreaElement>(null);
  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    if (refusal) input.current?.focus();
  }, [refusal]);

  return (
    <div className="prompt" aria-busy={making}>
      <textarea
        ref={input}
        rows={1}
        value={draft}
        aria-label={text.prompt.label}
        aria-invalid={refusal !== null}
        aria-describedby={refusal ? 'refusal' : undefined}
        placeholder={text.prompt.placeholder}
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={(event) => typeDraft(event.target.value)}
        onKeyDown={(event) => {
          if (!isEnter(event)) return;
          event.preventDefault();
          if (!event.repeat) makeGame(draft, event.timeStamp);
        }}
      />
      <Ideas />
      <button type="button" className="button green" onClick={(event) => makeGame(draft, event.timeStamp)}>
        <Icon name="sprout" />
        {text.prompt.make}
      </button>
      {refusal && (
        <p id="refusal" className="refusal" role="alert">
          {explain(refusal, text)}
        </p>
      )}
    </div>
  );
}

function Ideas(): ReactElement {
  const text = useText();
  const tray = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A click on the game lands in another document, so the popover would not see it.
    const close = (): void => tray.current?.hidePopover();
    window.addEventListener('blur', close);
    return () => window.removeEventListener('blur', close);
  }, []);

  return (
    <>
      <button type="button" className="ideas-button" popoverTarget="ideas" title={text.prompt.ideas}>
        <Icon name="bulb" />
        <span>{text.prompt.ideas}</span>
      </button>
      <div ref={tray} id="ideas" className="ideas" popover="auto">
        <Examples onPick={() => tray.current?.hidePopover()} />
      </div>
    </>
  );
}
