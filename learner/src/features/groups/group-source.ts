import type { ContentKind } from '@hangil/shared/content/constants';
import type { GroupSummary } from '@hangil/shared/content/schemas';
import type { Point } from '@hangil/shared/grammar/schemas';
import { hasErrorCode } from '@hangil/shared/http/request-error';
import type { Language } from '@hangil/shared/language/languages';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { grammarItem } from '../../components/grammar/grammar-item';
import { wordItem } from '../../components/vocabulary/word-item';
import { api } from '../../lib/api';
import { groupText } from '../../lib/group-text';
import { type GroupDeck, itemsOf } from '../../lib/study/deck';

export type Group = GroupSummary & { words?: Word[]; items?: Point[] };

/** A locked group comes without its items, so that the page can still say what it is. */
export async function fetchGroup(kind: ContentKind, id: string): Promise<Group> {
  try {
    return await api(`GET /${kind}-groups/{id}`, { params: { id } });
  } catch (error) {
    if (!hasErrorCode(error, 'subscription_required')) throw error;
    return api(`GET /${kind}-groups/{id}/summary`, { params: { id } });
  }
}

/** A group as the study modes see it. `search` is carried from screen to screen. */
export function deckOf(group: Group, reader: Language, search: string): GroupDeck {
  const { id, kind, language, words = [], items: points = [] } = group;
  const path = `/${kind}-groups/${id}`;
  return {
    id,
    kind,
    name: groupText(group, reader).name,
    home: path + search,
    pathOf: (screen) =>
      `${path}/${screen === 'result' ? `test-${kind}/result` : `${screen}-${kind}`}${search}`,
    ...(kind === 'grammar'
      ? itemsOf(points, (point) => grammarItem(point, { points, language }, reader))
      : itemsOf(words, (word) => wordItem(word, { words, language }, reader))),
  };
}
