import { type MouseEvent, type ReactElement, useRef, useState } from 'react';
import type { Edit } from '../../../core/schema/edit.ts';
import type { Role } from '../../../core/schema/vocabulary.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { useEditing } from '../../state/steps.ts';
import { KIND_GUIDES } from '../../text/kinds.ts';
import { abilityLabels, roleLabel } from '../../text/role-words.ts';
import { useChipWords } from '../../text/step-words.ts';
import { useText } from '../../text/use-text.ts';
import { useFit } from '../fit.ts';
import { Portrait } from '../picture.tsx';
import { CastGallery, type Casting } from './cast-gallery.tsx';
import { Chip, PickerChip } from './chip.tsx';
import { ChallengePicker, GoalPicker, MovesPicker, PlacePicker, RolePicker } from './pickers.tsx';

/** The names tell of the rest. */
const MOST_PORTRAITS = 3;
/** Cutting a name this short would save no more than its ellipsis takes. */
const SHORT_NAME = 7;
const SQUEEZES = ['moves', 'groups', 'place', 'names', 'cast'];

const namesOf = (members: Playable['portraits']): string => members.map(({ name }) => name).join(', ');

/** What is in the game. Each chip opens the way to change it. */
export function Chips({ game }: { game: Playable }): ReactElement {
  const [text, words] = [useText(), useChipWords()];
  const [casting, setCasting] = useState<Casting>();
  const [edited, setEdited] = useState<Role>();
  const { isBusy, edit } = useEditing({ quiet: true });
  const row = useRef<HTMLUListElement>(null);
  useFit(row, SQUEEZES);

  async function recast(change: Edit): Promise<void> {
    setEdited(casting?.role);
    setCasting(undefined);
    await edit(change);
    // A chip goes with the last of its role, and would take the focus with it.
    if (document.activeElement === document.body) row.current?.querySelector<HTMLElement>('[data-kind="add"]')?.focus();
  }

  const clicked = ({ target }: MouseEvent): string | undefined =>
    (target as Element).closest<HTMLElement>('[data-member]')?.dataset.member;

  return (
    <>
      <ul ref={row} className="chips" aria-label={text.understood.label}>
        {[...Map.groupBy(game.portraits, ({ role }) => role)].map(([role, members]) => (
          <li key={role} data-short={namesOf(members).length <= SHORT_NAME}>
            <Chip
              kind={role}
              data-role={role}
              label={roleLabel(role, game.summary.kind, text)}
              value={namesOf(members)}
              aria-haspopup="dialog"
              aria-busy={isBusy && edited === role}
              onClick={(event) => setCasting({ role, member: clicked(event) ?? members[0]?.id })}
            >
              {members.slice(0, MOST_PORTRAITS).map(({ id, art }) => (
                <span key={id} data-member={id}>
                  <Portrait art={art} />
                </span>
              ))}
            </Chip>
          </li>
        ))}
        <PickerChip game={game} kind="add" icon="plus" label={words.add} value="" heading={words.add} isBare>
          {(props) => <RolePicker {...props} onPick={(role) => setCasting({ role })} />}
        </PickerChip>
        <Facts game={game} />
      </ul>
      {casting && <CastGallery game={game} {...casting} onEdit={recast} onClose={() => setCasting(undefined)} />}
    </>
  );
}

function Facts({ game }: { game: Playable }): ReactElement {
  const [text, words] = [useText(), useChipWords()];
  const { code, understood, places, goals } = text;
  const { summary } = game;
  const abilities = abilityLabels(summary.kind, text);
  const moves = summary.abilities.map((ability) => abilities[ability]).join(', ');
  const difficulty = summary.assist ? understood.assist : understood.difficulties[summary.difficulty - 1];
  const guide = KIND_GUIDES[summary.kind];
  const levels = guide[code].levels(summary.levels);
  return (
    <>
      <PickerChip
        game={game}
        kind="place"
        icon="place"
        label={understood.place}
        value={places[summary.place]}
        heading={words.place}
      >
        {(props) => <PlacePicker {...props} />}
      </PickerChip>
      <PickerChip
        game={game}
        kind="goal"
        icon="flag"
        label={understood.goal}
        value={goals[summary.goal]}
        heading={words.goal}
        isBare={guide.evidentGoals.includes(summary.goal)}
      >
        {(props) => <GoalPicker {...props} />}
      </PickerChip>
      <PickerChip
        game={game}
        kind="difficulty"
        icon="gamepad"
        label={guide.hasLives ? `${levels} · ${understood.lives(summary.lives)}` : levels}
        value={difficulty ?? ''}
        heading={words.challenge}
      >
        {(props) => <ChallengePicker {...props} />}
      </PickerChip>
      {!guide.isMoveless && (
        <PickerChip
          game={game}
          kind="abilities"
          icon="bolt"
          label={understood.abilities}
          value={moves || words.noMoves}
          heading={words.moves}
          isBare={!moves}
        >
          {(props) => <MovesPicker {...props} />}
        </PickerChip>
      )}
    </>
  );
}
