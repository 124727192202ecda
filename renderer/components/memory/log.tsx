import { Fragment, type ReactElement } from 'react';
import type { LoggedVisit } from '../../../core/memory/visits.ts';
import { Icon } from '../../art/icon.tsx';
import { useMemoryWords } from '../../text/memory-words.ts';
import { useText } from '../../text/use-text.ts';
import { Nothing } from '../nothing.tsx';

/** What other programs read and wrote. */
export function Log({ visits }: { visits: LoggedVisit[] }): ReactElement {
  const [{ code }, { log }] = [useText(), useMemoryWords()];
  if (visits.length === 0) return <Nothing words={log.empty} />;
  const times = new Intl.DateTimeFormat(code, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <ol className="visits">
      {visits.map((visit) => {
        const deeds = (['read', 'written'] as const).filter((deed) => visit[deed].length > 0);
        return (
          <li key={visit.id} className="fact visit">
            <div className="fact-top">
              <span className="fact-picture">
                <Icon name={visit.written.length > 0 ? 'pencil' : 'eye'} />
              </span>
              <div>
                <h3>{visit.program || log.nameless}</h3>
                <p>
                  {times.format(new Date(visit.at))}
                  {visit.times > 1 && ` · ${log.times(visit.times)}`}
                  <mark>{visit.tool}</mark>
                </p>
              </div>
            </div>
            {deeds.length === 0 ? (
              <p>{log.nothing}</p>
            ) : (
              <dl>
                {deeds.map((deed) => (
                  <Fragment key={deed}>
                    <dt>{log[deed]}</dt>
                    <dd>{visit[deed].map((fact) => fact?.text ?? log.forgotten).join(' · ')}</dd>
                  </Fragment>
                ))}
              </dl>
            )}
          </li>
        );
      })}
    </ol>
  );
}
