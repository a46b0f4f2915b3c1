import { type Html, html } from './html';
import { STYLE } from './style';
import { type Problem, type Wording, WORDINGS } from './wording';

export function page(words: Wording, title: string, content: Html): string {
  const languages = WORDINGS.map(
    ({ language, ownName }) =>
      html`<a
        href="?lang=${language}"
        lang="${language}"
        aria-current="${String(language === words.language)}"
        >${ownName}</a
      >`,
  );
  return html`<!doctype html>
    <html lang="${words.language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title} · ${words.name}</title>
        ${{ markup: `<style>${STYLE}</style>` }}
      </head>
      <body>
        <header>${words.warning}</header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
        <nav aria-label="${words.languages}">${languages}</nav>
      </body>
    </html>`.markup;
}

export interface Form<Name extends string> {
  values: Partial<Record<Name, string>>;
  problems: Partial<Record<Name, Problem>>;
}

export const BLANK = { values: {}, problems: {} };

/** Draws a form's fields. The first that has a problem takes the focus. */
export function fieldsOf<Name extends string>(
  words: Wording,
  labels: Record<Name, string>,
  { values, problems }: Form<Name>,
): (name: Name, keyboard?: 'numeric' | 'text', example?: string) => Html {
  const first = Object.entries(problems).find(([, problem]) => problem)?.[0];
  return (name, keyboard = 'numeric', example) => {
    const problem: Problem | undefined = problems[name];
    return html`<div class="field">
      <label for="${name}">${labels[name]}</label>
      <input
        id="${name}"
        name="${name}"
        value="${values[name]}"
        inputmode="${keyboard}"
        placeholder="${example}"
        autocomplete="off"
        ${problem && html`aria-invalid="true" aria-describedby="${name}-problem"`}
        ${name === first && html`autofocus`}
      />
      ${problem && html`<p class="problem" id="${name}-problem">${words.problems[problem]}</p>`}
    </div>`;
  };
}
