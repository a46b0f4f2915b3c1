import { zip } from '../../../../platform/sheets/testing/workbooks';
import { readExamFile } from '../read-file';
import { review } from '../review';

/** What a file says, without the worker thread and the pictures' checks. */
export async function read(file: string | Buffer) {
  const { drafts, notices: early } = await readExamFile({ bytes: Buffer.from(file) });
  const { questions, problems, notices } = review(drafts, () => true);
  const placed = ({ line, code }: { line: number; code: string }) => `${line} ${code}`;
  return {
    questions,
    keys: questions.map(({ correct }) => correct),
    problems: problems.map(placed),
    notices: [...early, ...notices].map(placed),
  };
}

export const run = (text: string, look = '') =>
  `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export const paragraph = (content: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;

export const table = (...rows: string[][]) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;

export const picture = (name: string) =>
  `<w:r><w:drawing><a:blip r:embed="${name}"/></w:drawing></w:r>`;

/** A Word file. Each of `parts` is linked by its name, which for styles and numbering is its type. */
export function wordFile(body: string[], parts: Record<string, string | Uint8Array> = {}): Buffer {
  const link = (type: string, target: string) =>
    `<Relationship Id="${type}" Type="relationships/${type}" Target="${target}"/>`;
  const links = Object.keys(parts).map((name) => link(name, name));
  return zip({
    '_rels/.rels': `<Relationships>${link('officeDocument', 'word/document.xml')}</Relationships>`,
    'word/_rels/document.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'word/document.xml': `<w:document><w:body>${body.join('')}</w:body></w:document>`,
    ...Object.fromEntries(Object.entries(parts).map(([name, part]) => [`word/${name}`, part])),
  });
}
