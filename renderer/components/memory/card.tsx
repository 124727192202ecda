import { type ReactElement, useId, useState } from 'react';
import type { Marks } from '../../../core/memory/memory.ts';
import type { Belief, GameMention, Listed } from '../../../core/schema/memory.ts';
import { api } from '../../api/client.ts';
import { Icon } from '../../art/icon.tsx';
import { SeasonPicture } from '../../art/season-picture.tsx';
import { Swatch } from '../../art/swatch.tsx';
import { openGame } from '../../state/game.ts';
import { showMemory } from '../../state/memory.ts';
import { useMemoryWords } from '../../text/memory-words.ts';
import { useText } from '../../text/use-text.ts';
import { Switch } from '../controls/switch.tsx';
import { Portrait } from '../picture.tsx';

/** A taste may have shaped every game in the library. */
const GAMES_AT_FIRST = 3;

export interface Actions {
  /** Shows its failure, if any, and then memory as it is. */
  change(request: Promise<unknown>): Promise<void>;
  /** Asks first. */
  forget(fact: Listed): void;
}

export function FactCard({ fact, actions }: { fact: Listed; actions: Actions }): ReactElement {
  const [{ code }, words] = [useText(), useMemoryWords()];
  const heading = useId();
  const { id, since, until, standing, origins, uses } = fact;
  const days = new Intl.DateTimeFormat(code, { dateStyle: 'medium' });
  const isRolledBack = standing === 'rolled-back';
  const mark = (json: Marks): Promise<void> =>
    actions.change(api.memory[':fact'].$patch({ param: { fact: String(id) }, json }));
  return (
    <li>
      {/* biome-ignore lint/a11y/useSemanticElements: the name tells a screen reader which fact a control is for. */}
      <div
        className="fact"
        role="group"
        aria-labelledby={heading}
        data-type={fact.type}
        data-past={until !== null || isRolledBack}
      >
        <div className="fact-top">
          <span className="fact-picture">
            <Picture belief={fact.belief} />
          </span>
          <div>
            <h4 id={heading}>{fact.text}</h4>
            <p>
              {until
                ? words.between(days.formatRange(new Date(since), new Date(until)))
                : words.since(days.format(new Date(since)))}
              {standing && !until && <mark data-standing={standing}>{words.standings[standing]}</mark>}
            </p>
          </div>
        </div>
        <dl>
          <dt>{words.from}</dt>
          <dd>
            {fact.words ? <q>{fact.words}</q> : <span>{words.byHand}</span>}
            <Games games={origins} />
          </dd>
          <dt>{words.usedIn}</dt>
          <dd>{uses.length > 0 ? <Games games={uses} /> : words.unused}</dd>
        </dl>
        <div className="fact-actions">
          <span title={words.shareableHint}>
            <Switch label={words.shareable} isOn={fact.shareable} onFlip={(shareable) => mark({ shareable })} />
          </span>
          {standing && !until && (
            <button type="button" className="button small" onClick={() => mark({ rolledBack: !isRolledBack })}>
              {isRolledBack ? words.restore : words.rollBack}
            </button>
          )}
          <button type="button" className="button small" onClick={() => actions.forget(fact)}>
            {words.forget}
          </button>
        </div>
      </div>
    </li>
  );
}

function Picture({ belief }: { belief: Belief }): ReactElement {
  if (belief.type === 'character') return <Portrait art={belief.art} />;
  if (belief.type === 'link') return <Icon name="heart" />;
  if (belief.field === 'picture') return <Portrait art={belief.value} />;
  if (belief.field === 'palette') return <Swatch palette={belief.value} />;
  if (belief.field === 'season') return <SeasonPicture season={belief.value} />;
  return <Icon name={belief.type === 'taste' ? 'star' : 'pencil'} />;
}

function Games({ games }: { games: GameMention[] }): ReactElement {
  const words = useMemoryWords();
  const [isWhole, setWhole] = useState(false);
  const hidden = isWhole ? 0 : Math.max(0, games.length - GAMES_AT_FIRST);
  const open = (id: string): void => {
    showMemory(null);
    openGame(id);
  };
  // The button for the rest becomes the next game's, and so keeps the focus.
  const buttons = games.slice(0, hidden > 1 ? GAMES_AT_FIRST + 1 : undefined).map(({ id, title }, at) =>
    hidden > 1 && at === GAMES_AT_FIRST ? (
      <button key={id} type="button" className="fact-game" onClick={() => setWhole(true)}>
        {words.more(hidden)}
      </button>
    ) : (
      <button key={id} type="button" className="fact-game" aria-label={words.openGame(title)} onClick={() => open(id)}>
        <Icon name="play" />
        {title}
      </button>
    ),
  );
  return <>{buttons}</>;
}
