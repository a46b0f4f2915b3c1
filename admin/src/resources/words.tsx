import { ImportButton } from '../pages/import/import-button';
import { GroupName, groupInputOf } from './group-fields';
import type { RecordOf } from '@hangil/shared/resources';
import ImageOutlined from '@mui/icons-material/ImageOutlined';
import TranslateRounded from '@mui/icons-material/TranslateRounded';
import VolumeUpOutlined from '@mui/icons-material/VolumeUpOutlined';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Meanings } from '../components/meanings';
import { UserText } from '../components/user-text';
import { defineResource } from '../generator/define-resource';
import { ByLanguageInput } from '../generator/inputs/by-language-input';
import { AudioInput, ImageInput } from '../generator/inputs/media-input';
import { LongTextInput } from '../generator/inputs/text-input';
import { useWording } from '../providers/wording';
import { ConjugationInput } from './word-inputs/conjugation-input';
import { FalseFriendInput } from './word-inputs/false-friend-input';
import { HanjaGate, HanjaInput } from './word-inputs/hanja-input';
import { ReadingInput } from './word-inputs/reading-input';

function Headword({ word, hanja, imageId, audioId }: RecordOf<'words'>): ReactNode {
  const { t } = useWording();
  const mark = { ml: 1, fontSize: 17, color: 'text.secondary', verticalAlign: '-2px' };
  return (
    <Box component="span" sx={{ fontSize: '1.125rem' }}>
      <UserText>{word}</UserText>
      {hanja && (
        <Box
          component="span"
          lang="ko"
          sx={{ ml: 1, fontSize: '0.9375rem', fontWeight: 400, color: 'text.secondary' }}
        >
          {hanja}
        </Box>
      )}
      {imageId && <ImageOutlined titleAccess={t('media.image.present')} sx={mark} />}
      {audioId && <VolumeUpOutlined titleAccess={t('media.audio.present')} sx={mark} />}
    </Box>
  );
}

export const words = defineResource('words', {
  icon: TranslateRounded,
  title: ({ word }) => word,
  parent: { resource: 'vocabulary-groups', field: 'groupId' },
  columns: [
    { field: 'word', render: (word) => <Headword {...word} /> },
    { field: 'meanings', render: ({ meanings }) => <Meanings meanings={meanings} /> },
    { field: 'partOfSpeech', choices: 'partsOfSpeech' },
    { field: 'groupId', render: ({ groupId }) => <GroupName kind="vocabulary" id={groupId} /> },
    { field: 'updatedAt' },
  ],
  filters: [
    { field: 'partOfSpeech', choices: 'partsOfSpeech' },
    { field: 'reading', choices: { awaiting: 'reading.awaiting', confirmed: 'reading.confirmed' } },
  ],
  sort: { field: 'updatedAt', order: 'DESC' },
  sections: [
    {
      title: 'sections.word',
      fields: [
        { field: 'word' },
        { field: 'meanings', input: ByLanguageInput, hint: 'hints.meanings' },
        { field: 'partOfSpeech', choices: 'partsOfSpeech', keep: true },
        { field: 'groupId', input: groupInputOf('vocabulary'), keep: true },
        { field: 'conjugationClass', input: ConjugationInput, hint: 'conjugation.hint' },
      ],
    },
    {
      title: 'sections.hanja',
      gate: HanjaGate,
      fields: [
        { field: 'hanja', input: HanjaInput, hint: 'hints.hanja' },
        { field: 'hanViet', input: ReadingInput, sentWith: 'hanja' },
        { field: 'falseFriend', input: FalseFriendInput, hint: 'hints.falseFriend' },
      ],
    },
    {
      title: 'sections.usage',
      fields: [
        { field: 'pronunciation' },
        { field: 'example', input: LongTextInput },
        { field: 'exampleTranslations', input: ByLanguageInput },
      ],
    },
    {
      title: 'sections.media',
      aside: true,
      fields: [
        { field: 'imageId', input: ImageInput },
        { field: 'audioId', input: AudioInput },
      ],
    },
  ],
  listLinks: () => <ImportButton kind="vocabulary" />,
  defaults: { partOfSpeech: 'noun', meanings: {} },
});
