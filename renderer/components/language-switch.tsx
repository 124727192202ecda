import type { ReactElement } from 'react';
import type { Language } from '../../core/schema/vocabulary.ts';
import { chooseLanguage, useSession } from '../state/session.ts';
import { useText } from '../text/use-text.ts';

const LANGUAGES: readonly { code: Language; name: string }[] = [
  { code: 'en', name: 'English' },
  { code: 'vi', name: 'Tiếng Việt' },
];

export function LanguageSwitch(): ReactElement {
  const text = useText();
  const language = useSession((session) => session.language);
  return (
    <fieldset className="segments language-switch" aria-label={text.language}>
      {LANGUAGES.map(({ code, name }) => (
        <label key={code} className="choice" lang={code} title={name}>
          <input
            type="radio"
            name="language"
            aria-label={name}
            checked={code === language}
            onChange={() => chooseLanguage(code)}
          />
          {code.toUpperCase()}
        </label>
      ))}
    </fieldset>
  );
}
