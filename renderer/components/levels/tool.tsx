import { type ReactElement, useState } from 'react';
import type { Edit } from '../../../core/schema/edit.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon } from '../../art/icon.tsx';
import { askGame, focusGame } from '../../preview/screen.ts';
import { useChoices, useEditing } from '../../state/steps.ts';
import { KIND_GUIDES } from '../../text/kinds.ts';
import { useLevelWords } from '../../text/step-words.ts';
import { useText } from '../../text/use-text.ts';
import { Stepper } from '../controls/stepper.tsx';
import { Unanswered } from '../unanswered.tsx';
import { LevelCard } from './card.tsx';
import { Seasons } from './seasons.tsx';

type Stop = number | 'ending';

export function LevelsTool({ game }: { game: Playable }): ReactElement {
  const [text, words] = [useText(), useLevelWords()];
  const answer = useChoices(game);
  const { isBusy, edit } = useEditing();
  const [cannotGo, setCannotGo] = useState(false);
  const { summary } = game;
  if (!answer.value) return <Unanswered answer={answer} />;
  const { levels, ledger, mostLevels, forms, form } = answer.value;
  const guide = KIND_GUIDES[summary.kind][text.code];

  async function goTo(to: Stop): Promise<void> {
    const pressed = document.activeElement;
    try {
      await askGame('jump', { to });
      setCannotGo(false);
      // Unless the maker has moved on while the level was built.
      if (document.activeElement === pressed) focusGame();
    } catch {
      setCannotGo(true);
    }
  }

  /** A second press would only throw away a layout that nobody has seen. */
  async function layOut(change: Edit, shown?: number): Promise<void> {
    // The focus stays here, for another try. Without a screen there is nothing to show.
    if (!isBusy && (await edit(change)) && shown !== undefined) askGame('jump', { to: shown }).catch(() => {});
  }

  return (
    <div className="levels" aria-busy={isBusy}>
      <div className="levels-top">
        <Stepper
          label={guide.fields?.levels ?? text.change.fields.levels}
          value={summary.levels}
          least={1}
          most={mostLevels}
          say={guide.levels}
          onChange={(value) => edit({ op: 'set', field: 'levels', value })}
        />
        {(ledger || levels.length > 1) && (
          <button
            type="button"
            className="button small"
            title={ledger ? undefined : words.allNewHint}
            onClick={() => layOut({ op: 'lay-out' }, 0)}
          >
            <Icon name="dice" />
            {ledger ? words.anotherLand : words.allNew}
          </button>
        )}
      </div>
      {forms.length > 1 && (
        <fieldset className="segments" aria-label={text.change.fields.form}>
          {forms.map((value) => (
            <button
              key={value}
              type="button"
              aria-pressed={value === form}
              onClick={() => layOut({ op: 'set', field: 'form', value }, 0)}
            >
              {text.change.forms[value]}
            </button>
          ))}
        </fieldset>
      )}
      <p className="levels-status" role="status">
        {(isBusy || cannotGo) && <span>{isBusy ? words.working : words.noScreen}</span>}
      </p>
      <ol className="levels-list">
        {levels.map(({ id, name }, index) => (
          <LevelCard
            key={id}
            game={game}
            level={{ index, name: ledger ? words.land : name || words.untitled(index + 1) }}
            isLand={ledger !== undefined}
            onPlay={() => goTo(index)}
            onLayOut={() => layOut({ op: 'lay-out', level: id }, index)}
          />
        ))}
      </ol>
      {ledger && <Seasons first={summary.season} count={summary.levels} onPlay={goTo} />}
      <button type="button" className="level-key levels-ending" onClick={() => goTo('ending')}>
        <Icon name="trophy" />
        <b>{words.ending}</b> <span>{words.endingHint}</span>
      </button>
    </div>
  );
}
