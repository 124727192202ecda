import { type ReactElement, useEffect, useRef } from 'react';
import type { Intent } from '../../core/understand/tweak/intent.ts';
import { Icon } from '../art/icon.tsx';
import { isEnter } from '../keys.ts';
import { submit, typeDraft, useGame } from '../state/game.ts';
import { chooseIntent, useIntent } from '../state/intent.ts';
import { KIND_GUIDES } from '../text/kinds.ts';
import { explain, useText } from '../text/use-text.ts';
import { Examples } from './examples.tsx';
import { IntentSwitch, SecondGuess } from './intent-switch.tsx';
import { Suggestions, SurpriseButton } from './next-steps.tsx';
import { usePopover } from './popover.ts';

const IN_THE_MENU = 6;

export function Prompt(): ReactElement {
  const text = useText();
  const draft = useGame((state) => state.draft);
  const refusal = useGame((state) => state.refusal);
  const making = useGame((state) => state.making);
  const sentence = useGame(({ game }) => game?.sentence);
  const kind = useGame(({ game }) => game?.summary.kind ?? 'platformer');
  const intent = useIntent((state) => state.intent);
  const changing = sentence !== undefined && intent === 'change';
  /** The box only shows what the game grew from, and makes way when the maker comes to type. */
  const resting = changing && draft === sentence;
  const words = changing ? text.change : text.prompt;
  const input = useRef<HTMLTextAreaElement>(null);
  useEffect(() => input.current?.focus(), []);
  useEffect(() => {
    if (refusal) input.current?.focus();
  }, [refusal]);
  useEffect(() => {
    // Typing has left a long sentence scrolled to its end.
    if (resting) input.current?.scrollTo(0, 0);
  }, [resting]);

  function choose(chosen: Intent): void {
    chooseIntent(chosen);
    if (chosen === 'new' && draft === '') typeDraft(sentence ?? '');
    if (chosen === 'change' && draft === sentence) typeDraft('');
  }

  function send(since: number): void {
    if (!resting) void submit(draft, since);
    else {
      typeDraft('');
      input.current?.focus();
    }
  }

  return (
    <div className="prompt" aria-busy={making} data-resting={resting}>
      <textarea
        ref={input}
        rows={1}
        value={draft}
        aria-label={words.label}
        aria-invalid={refusal !== null}
        aria-describedby={refusal ? 'refusal' : undefined}
        placeholder={changing ? KIND_GUIDES[kind][text.code].placeholder : text.prompt.placeholder}
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={(event) => typeDraft(event.target.value)}
        onFocus={() => resting && typeDraft('')}
        onKeyDown={(event) => {
          if (!isEnter(event)) return;
          event.preventDefault();
          if (!event.repeat) send(event.timeStamp);
        }}
      />
      <Ideas changing={changing} />
      <button
        type="button"
        className={`button ${changing ? 'yellow' : 'green'}`}
        onClick={(event) => send(event.timeStamp)}
      >
        <Icon name={changing ? 'bolt' : 'sprout'} />
        {words.make}
      </button>
      {sentence !== undefined && (
        <IntentSwitch intent={intent} onChoose={choose} onClicked={() => input.current?.focus()} />
      )}
      <SecondGuess />
      {refusal && (
        <p id="refusal" className="refusal" role="alert">
          {explain(refusal, text)}
        </p>
      )}
    </div>
  );
}

function Ideas({ changing }: { changing: boolean }): ReactElement {
  const text = useText();
  const game = useGame((state) => state.game);
  const { isOpen, close, props } = usePopover();
  return (
    <>
      <button type="button" className="ideas-button" popoverTarget="ideas" title={text.prompt.ideas}>
        <Icon name="bulb" />
        <span>{text.prompt.ideas}</span>
      </button>
      <div {...props} id="ideas" className="ideas">
        {changing && game && isOpen && (
          <>
            <h2>{text.intents.change}</h2>
            <Suggestions game={game} count={IN_THE_MENU} onPick={close} />
          </>
        )}
        {game && (
          <div className="ideas-new">
            <h2>{text.intents.new}</h2>
            <SurpriseButton intent="new" className="button small yellow" onPick={close} />
          </div>
        )}
        <Examples onPick={close} />
      </div>
    </>
  );
}
