import { type ReactElement, type ReactNode, useId } from 'react';
import type { Edit } from '../../../core/schema/edit.ts';
import type { PreviewCalls } from '../../../core/schema/preview.ts';
import type { Playable } from '../../../core/studio/playable.ts';
import { Icon, type IconName } from '../../art/icon.tsx';
import { askGame, useScreen } from '../../preview/screen.ts';
import { editGame } from '../../state/edit.ts';
import { useGame } from '../../state/game.ts';
import { reportProblem } from '../../state/toast.ts';
import { useOwnWords } from '../../text/own-words.ts';
import { roleLabel } from '../../text/role-words.ts';
import { useText } from '../../text/use-text.ts';
import { Portrait } from '../picture.tsx';
import { WordField, type WordFieldProps } from './word-field.tsx';

type Place = PreviewCalls['jump']['request']['to'];

function show(to: Place): void {
  askGame('jump', { to }).catch(reportProblem);
}

/** A level that is being played is left only when the maker asks. */
async function showUnlessPlaying(to: Place): Promise<void> {
  // Without an engine the text is saved all the same.
  const state = await askGame('state', {}).catch(() => undefined);
  if (state && state.screen !== 'play' && state.screen !== 'pause') show(to);
}

export function WordsTool({ game: { summary, portraits, texts } }: { game: Playable }): ReactElement {
  const [studioText, words] = [useText(), useOwnWords()];
  const canShow = useScreen(({ drawn }) => drawn);
  const field = (
    path: string,
    edit: (text: string) => Edit,
    place?: Place,
  ): Pick<WordFieldProps, 'path' | 'language' | 'isOwn' | 'save'> => ({
    path,
    language: summary.language,
    isOwn: texts.typed.includes(path),
    async save(text) {
      // A field saves as it goes, which may be because another game has been opened.
      if (useGame.getState().game?.summary.id !== summary.id) return;
      if ((await editGame([edit(text)], { quiet: true })) && place !== undefined) await showUnlessPlaying(place);
    },
  });
  const line = (what: 'title' | 'story' | 'author' | 'ending', held: string): ReactElement => (
    <WordField
      sort={what}
      label={words[what]}
      held={held}
      {...field(what, (text) => ({ op: 'word', what, text }), what === 'ending' ? 'ending' : 'title')}
    />
  );
  const showButton = (place: Place, name: string): ReactNode =>
    canShow && (
      <button
        type="button"
        className="button small"
        aria-label={words.showNamed(name)}
        title={words.showNamed(name)}
        onClick={() => show(place)}
      >
        <Icon name="eye" />
        {typeof place === 'string' && words.show}
      </button>
    );
  const levels = [...texts.levels.entries()].filter(([, { name }]) => name !== '');
  return (
    <div className="words">
      <p className="words-hint">{words.hint}</p>
      <Group part="start" icon="play" heading={words.start} action={showButton('title', words.start)}>
        {line('title', summary.title)}
        {line('story', texts.story)}
        {line('author', texts.author)}
      </Group>
      <Group part="end" icon="trophy" heading={words.end} action={showButton('ending', words.end)}>
        {line('ending', texts.ending)}
        <p className="words-hint">{words.newLine}</p>
      </Group>
      <Group part="cast" icon="star" heading={words.cast}>
        {portraits.map(({ id, role, name, art }) => {
          const fellows = portraits.filter((each) => each.role === role);
          const serial = fellows.length > 1 ? ` ${fellows.findIndex((each) => each.id === id) + 1}` : '';
          return (
            <WordField
              key={id}
              sort="rename"
              label={roleLabel(role, summary.kind, studioText) + serial}
              held={name}
              before={<Portrait art={art} />}
              {...field(`cast.${id}.name`, (text) => ({ op: 'rename', cast: id, name: text }))}
            />
          );
        })}
      </Group>
      {levels.length > 0 && (
        <Group part="levels" icon="flag" heading={words.levels}>
          {levels.map(([index, { id, name }]) => (
            <WordField
              key={id}
              sort="name-level"
              label={words.level(index + 1)}
              held={name}
              after={showButton(index, words.level(index + 1))}
              {...field(`levels.${id}.name`, (text) => ({ op: 'name-level', level: id, name: text }))}
            />
          ))}
        </Group>
      )}
    </div>
  );
}

interface GroupProps {
  part: string;
  icon: IconName;
  heading: string;
  action?: ReactNode;
  children: ReactNode;
}

function Group({ part, icon, heading, action, children }: GroupProps): ReactElement {
  const id = useId();
  return (
    <section className="word-group" data-part={part} aria-labelledby={id}>
      <div className="word-group-top">
        <Icon name={icon} />
        <h3 id={id}>{heading}</h3>
        {action}
      </div>
      {children}
    </section>
  );
}
