import type { Request } from 'express';
import en from './locales/en.json' with { type: 'json' };
import ko from './locales/ko.json' with { type: 'json' };
import vi from './locales/vi.json' with { type: 'json' };

export type Wording = typeof en & { language: string; ownName: string };
export type Problem = keyof Wording['problems'];

export const WORDINGS: [Wording, ...Wording[]] = [
  { ...vi, language: 'vi', ownName: 'Tiếng Việt' },
  { ...en, language: 'en', ownName: 'English' },
  { ...ko, language: 'ko', ownName: '한국어' },
];

/** The reader's choice, else the school's, else the browser's. */
export function wordingFor(request: Request, asked?: string): Wording {
  const browser = request.acceptsLanguages(WORDINGS.map(({ language }) => language));
  const [found = WORDINGS[0]] = [request.query.lang, asked, browser].flatMap((wanted) =>
    WORDINGS.filter(({ language }) => language === wanted),
  );
  return found;
}
