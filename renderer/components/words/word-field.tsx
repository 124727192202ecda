import { type ReactElement, type ReactNode, useId, useRef } from 'react';
import type { Language } from '../../../core/schema/vocabulary.ts';
import { hasLines, MOST_LETTERS, type TextSort } from '../../../core/schema/wording.ts';
import { Icon } from '../../art/icon.tsx';
import { isEnter } from '../../keys.ts';
import { useOwnWords } from '../../text/own-words.ts';
import { explain, useText } from '../../text/use-text.ts';
import { useTyping } from './use-typing.ts';

export interface WordFieldProps {
  /** The text's path in the Game's `setBy`. */
  path: string;
  sort: TextSort;
  label: string;
  held: string;
  language: Language;
  /** Whether the maker typed what the game holds. */
  isOwn: boolean;
  before?: ReactNode;
  after?: ReactNode;
  save(text: string): Promise<unknown>;
}

export function WordField({
  path,
  sort,
  label,
  held,
  language,
  isOwn,
  before,
  after,
  save,
}: WordFieldProps): ReactElement {
  const [text, words] = [useText(), useOwnWords()];
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const { value, length, isSaved, problem, type, setComposing, finish } = useTyping(sort, held, save);
  const over = length - MOST_LETTERS[sort];
  const trouble = over > 0 ? words.tooLong(over) : problem && explain(problem, text);
  return (
    <div className="word-field" data-path={path}>
      {before}
      <div className="word-main">
        <div className="word-top">
          <label htmlFor={id}>{label}</label>
          <span className="word-saved" role="status">
            {isSaved && <Icon name="tick" />}
            {isSaved && words.saved}
          </span>
          <span id={`${id}-count`} className="word-count">
            {length}/{MOST_LETTERS[sort]}
          </span>
        </div>
        <div className="word-box">
          <textarea
            ref={box}
            id={id}
            className="text-field"
            rows={1}
            lang={language}
            dir="auto"
            value={value}
            placeholder={sort === 'author' ? words.authorExample : words.usual}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            enterKeyHint="done"
            aria-invalid={Boolean(trouble)}
            aria-describedby={`${id}-count`}
            onChange={({ target }) => type(target.value)}
            onBlur={() => finish()}
            onCompositionStart={() => setComposing(true)}
            onCompositionEnd={() => setComposing(false)}
            onKeyDown={(event) => {
              // These keys then belong to the input method.
              if (event.nativeEvent.isComposing) return event.stopPropagation();
              if (!isEnter(event) || (event.shiftKey && hasLines(sort))) return;
              event.preventDefault();
              finish();
            }}
          />
          {isOwn && sort !== 'author' && (
            <button
              type="button"
              className="icon-button"
              aria-label={words.reset(label)}
              title={words.reset(label)}
              onClick={() => {
                box.current?.focus();
                finish('');
              }}
            >
              <Icon name="again" />
            </button>
          )}
        </div>
        {trouble && (
          <p className="word-trouble" role="alert">
            {trouble}
          </p>
        )}
      </div>
      {after}
    </div>
  );
}
