import type { MouseEvent, ReactElement } from 'react';
import type { Skill } from '../../../core/schema/verdict.ts';
import type { LevelReport } from '../../../core/studio/playtester.ts';
import { useBotWords } from '../../text/bot-words.ts';
import { LevelPicture, LevelSpot } from '../level-picture.tsx';
import { BotFace } from './face.tsx';
import { goesOf, type Spot, spotsIn, worstSpot } from './findings.ts';
import { nameCulprit } from './troubles.tsx';

/** A mishap is recorded at the hero's feet. */
const BODY_HEIGHT = 10;
/** With more pins than this, mere hurts would bury the deaths. */
const CROWDED = 30;

interface TroubleMapProps {
  id: string;
  report: LevelReport;
  /** The bot whose route is drawn. */
  followed: Skill;
  /** The culprit whose pins stand out. */
  singledOut?: string;
}

/** The level's picture, with a pin wherever a bot came to grief. It opens on the worst of them. */
export function TroubleMap({ id, report, followed, singledOut }: TroubleMapProps): ReactElement {
  const words = useBotWords();
  const { version, level, goes, stale } = report;
  const total = (sort: 'deaths' | 'hurts'): number => goes.reduce((sum, go) => sum + go[sort].length, 0);
  return (
    <div
      className="bot-map"
      role="img"
      data-stale={stale}
      aria-label={words.map(total('deaths'), total('hurts'))}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long level is scrolled with the arrow keys.
      tabIndex={0}
    >
      <LevelPicture key={level} id={id} version={version} level={level}>
        <Route stretches={goesOf(report, followed).flatMap(({ trail }) => trail)} skill={followed} />
        <Pins report={report} singledOut={singledOut} />
      </LevelPicture>
    </div>
  );
}

/** All of a long level at once. A click brings that part of the map after it into view. */
export function Overview({ id, report, singledOut }: Omit<TroubleMapProps, 'followed'>): ReactElement {
  const bringIntoView = ({ currentTarget, clientX }: MouseEvent): void => {
    const [map, { x, width }] = [currentTarget.nextElementSibling, currentTarget.getBoundingClientRect()];
    map?.scrollTo({ left: ((clientX - x) / width) * map.scrollWidth - map.clientWidth / 2 });
  };
  return (
    <div className="bot-overview" data-stale={report.stale} aria-hidden="true" onClick={bringIntoView}>
      <LevelPicture key={report.level} id={id} version={report.version} level={report.level} withCast={false}>
        <Pins report={report} singledOut={singledOut} />
      </LevelPicture>
    </div>
  );
}

function centreInMap(pin: HTMLElement | null): void {
  const map = pin?.closest('.bot-map');
  if (!pin || !map) return;
  map.scrollLeft += pin.getBoundingClientRect().x - map.getBoundingClientRect().x - map.clientWidth / 2;
}

function Pins({ report, singledOut }: Pick<TroubleMapProps, 'report' | 'singledOut'>): ReactElement[] {
  const words = useBotWords();
  const spots = spotsIn(report);
  const worst = worstSpot(spots, singledOut);
  const tell = ({ bot, harm, culprits }: Spot): string => {
    const blamed = culprits.flatMap((id) => Object.values(report.culprits).find((each) => each.id === id) ?? []);
    return [words.skills[bot], words.legend[harm], ...blamed.map((each) => nameCulprit(each, words))].join(' · ');
  };
  return spots.map((spot) => (
    <LevelSpot key={`${spot.bot} ${spot.harm} ${spot.x} ${spot.y}`} x={spot.x} y={spot.y - BODY_HEIGHT}>
      <span
        ref={spot === worst ? centreInMap : undefined}
        className="bot-pin"
        data-skill={spot.bot}
        data-harm={spot.harm}
        data-speck={spot.harm === 'hurt' && spots.length > CROWDED}
        data-faint={singledOut !== undefined && !spot.culprits.includes(singledOut)}
        title={tell(spot)}
      >
        <BotFace skill={spot.bot} harm={spot.harm} />
        {spot.count > 1 && spot.harm !== 'hurt' && <b>{spot.count}</b>}
      </span>
    </LevelSpot>
  ));
}

/** The style sheet sizes the drawing to 1,000 pixels of the level, and the rest overflows it. */
function Route({ stretches, skill }: { stretches: number[][]; skill: Skill }): ReactElement {
  const way = stretches.map((points) => `M${points.join(' ')}`).join('');
  return (
    <span className="bot-route" data-skill={skill}>
      <svg viewBox="0 0 1000 1000" aria-hidden="true">
        <path d={way} />
        <path d={way} />
      </svg>
    </span>
  );
}

export function Legend({ report, followed }: Pick<TroubleMapProps, 'report' | 'followed'>): ReactElement {
  const words = useBotWords();
  const harms = new Set(spotsIn(report).map(({ harm }) => harm));
  return (
    <ul className="bot-legend">
      {(['down', 'hurt', 'stuck'] as const)
        .filter((harm) => harms.has(harm))
        .map((harm) => (
          <li key={harm}>
            <BotFace skill={followed} harm={harm} />
            {words.legend[harm]}
          </li>
        ))}
      <li>
        <i data-skill={followed} />
        {report.shape === 'scrolling' ? words.legend.lane : words.legend.route}
      </li>
    </ul>
  );
}
