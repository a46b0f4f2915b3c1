import type { InputOf, RecordOf } from '@hangil/shared/resources';
import { useReference } from 'react-admin';
import { useWatch } from 'react-hook-form';

type Values = Partial<InputOf<'words'>>;

interface WordForm extends Pick<Values, 'partOfSpeech' | 'falseFriend'> {
  word: string;
  hanja: string;
  /** Its group teaches Korean, or none is chosen yet. */
  mayBeKorean: boolean;
}

/** What the word form holds now, with its texts as the server will store them. */
export function useWordForm(): WordForm {
  const [word, hanja, partOfSpeech, falseFriend, groupId] = useWatch<
    Values,
    ['word', 'hanja', 'partOfSpeech', 'falseFriend', 'groupId']
  >({ name: ['word', 'hanja', 'partOfSpeech', 'falseFriend', 'groupId'] });
  const { referenceRecord: group } = useReference<RecordOf<'vocabulary-groups'>>({
    reference: 'vocabulary-groups',
    id: groupId ?? '',
    options: { enabled: Boolean(groupId) },
  });
  return {
    word: (word ?? '').normalize('NFC').trim(),
    hanja: (hanja ?? '').normalize('NFC').trim(),
    partOfSpeech,
    falseFriend,
    mayBeKorean: !group || group.language === 'ko',
  };
}
