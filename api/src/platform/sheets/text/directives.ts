const ANKI_SEPARATORS = new Map([
  ['tab', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['pipe', '|'],
  ['colon', ':'],
  ['space', ' '],
]);

const DIRECTIVE =
  /^(?:"?sep=(\\t|.)"?[,;\t ]*|#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*))$/i;

export interface Directives {
  /** With those lines emptied, so that the others keep their numbers. */
  body: string;
  separator?: string;
  labels?: string[];
}

/** Reads the lines that describe a file from its top: Excel's `sep=;` and Anki's `#key:value`. */
export function readDirectives(text: string): Directives {
  let separator: string | undefined;
  let columns: string | undefined;
  const named = new Map<number, string>();
  let length = 0;
  let lines = 0;

  for (const line of text.split('\n', 30)) {
    const [matched, excel, key, value = ''] = DIRECTIVE.exec(line) ?? [];
    if (!matched && !/^(```\w*)?$/.test(line.trim())) break;
    length += line.length + 1;
    lines += 1;
    if (excel) separator = excel.replace('\\t', '\t');
    else if (key === 'separator') {
      separator = ANKI_SEPARATORS.get(value.trim().toLowerCase()) ?? value[0];
    } else if (key === 'columns') columns = value;
    else if (key?.endsWith(' column')) named.set(Number(value) - 1, key.replace(' column', ''));
  }

  const given = columns?.split(separator ?? /[\t,;|]/) ?? [];
  const labels = Array.from({ length: 50 }, (_, at) => named.get(at) ?? given[at] ?? '');
  return {
    body: '\n'.repeat(lines) + text.slice(length),
    separator,
    labels: labels.some(Boolean) ? labels.slice(0, labels.findLastIndex(Boolean) + 1) : undefined,
  };
}
