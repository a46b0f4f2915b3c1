import type { InputOf } from '@hangil/shared/resources';
import { useWatch } from 'react-hook-form';
import { useGroup } from '../../components/groups';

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
  const { group } = useGroup('vocabulary', groupId);
  return {
    word: (word ?? '').normalize('NFC').trim(),
    hanja: (hanja ?? '').normalize('NFC').trim(),
    partOfSpeech,
    falseFriend,
    mayBeKorean: !group || group.language === 'ko',
  };
}
