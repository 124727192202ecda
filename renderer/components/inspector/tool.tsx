import { type ReactElement, useEffect, useState } from 'react';
import type { Inspection, Offered } from '../../../core/inspect/inspect.ts';
import type { Target } from '../../../core/inspect/subject.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { gameApi } from '../../api/client.ts';
import { levelOnScreen } from '../../preview/screen.ts';
import { useAnswer } from '../../state/answer.ts';
import { choose, mark, turn, useInspector } from '../../state/inspector.ts';
import { useText } from '../../text/use-text.ts';
import { Unanswered } from '../unanswered.tsx';
import { Controls } from './controls.tsx';
import { Heading } from './heading.tsx';
import { Picker } from './picker.tsx';
import { Reach } from './reach.tsx';
import { Outcome, SayBox } from './say-box.tsx';

const NOWHERE: Target = { level: 0, all: true };

export function InspectorTool({ game }: { game: Playable }): ReactElement {
  const text = useText();
  const { target, pointings } = useInspector();
  // Pointing or picking puts the list away again.
  const [listedAt, setListedAt] = useState<number>();
  const { id, version } = game.summary;
  const answer = useAnswer(JSON.stringify([version, target, text.code]), async () => {
    const json = { target: target ?? NOWHERE, language: text.code };
    return { target, ...(await (await gameApi.inspect.$post({ param: { id }, json })).json()) };
  });
  useEffect(() => () => mark(null), []);

  async function pick(picked?: Offered): Promise<void> {
    const { level = await levelOnScreen(), actor } = picked?.only ?? {};
    choose({ level, cast: picked?.id, actor, all: !actor });
  }

  const seen = answer.value;
  if (answer.problem) return <Unanswered answer={answer} />;
  if (!target || listedAt === pointings) {
    return <Picker cast={seen?.cast} current={target ? (seen?.subject?.id ?? 'level') : undefined} onPick={pick} />;
  }
  // What is typed at once after pointing must not be lost, so the box does not wait for the answer.
  const isOfTarget = seen?.target && (answer.isCurrent || seen.target.cast === target.cast);
  return (
    <Bench
      game={game}
      target={target}
      seen={isOfTarget ? seen : undefined}
      isCurrent={answer.isCurrent}
      onList={() => setListedAt(pointings)}
    />
  );
}

interface BenchProps {
  game: Playable;
  target: Target;
  seen?: Inspection;
  isCurrent: boolean;
  onList(): void;
}

function Bench({ game, target, seen, isCurrent, onList }: BenchProps): ReactElement {
  const subject = seen?.subject;
  const isOne =
    !target.all && subject?.placings.some(({ level, actor }) => level === target.level && actor === target.actor);
  const [cast, actor] = [subject?.id ?? '', (isOne && target.actor) || ''];
  const hold = (): void => mark({ cast, id: actor });
  useEffect(() => mark({ cast, id: actor }), [cast, actor]);
  const { id, language, kind } = game.summary;
  const onTurn = turn.bind(null, id, target);

  return (
    <div className="tinker" onFocusCapture={hold} aria-busy={!seen}>
      <Heading game={game} seen={seen} onList={onList} onTurn={onTurn} />
      {subject && <Reach game={game} subject={subject} target={target} isOne={Boolean(isOne)} />}
      <SayBox game={game} target={target} seen={seen} />
      {seen && (
        <Controls
          key={JSON.stringify(target)}
          controls={seen.controls}
          owner={{ name: subject?.name ?? '', language, kind, isCurrent, onTurn }}
        />
      )}
      <Outcome />
    </div>
  );
}
