import PlaylistAddCheckRounded from '@mui/icons-material/PlaylistAddCheckRounded';
import TranslateRounded from '@mui/icons-material/TranslateRounded';
import { Box } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { Optional } from '../../components/optional';
import { type Bound, partOf } from '../../generator/inputs/bound';
import { BoundLines } from '../../generator/inputs/bound-lines';
import { ByLanguageField } from '../../generator/inputs/by-language-input';
import { useWording } from '../../providers/wording';
import { SentenceField } from './sentence-field';
import type { Example, PointForm } from './use-point-form';

// It brings the grammar rules, which no other screen needs. The form works without it, so a failed
// download must not take what is typed with it.
const ExamplePreview = lazy(() =>
  import('./example-preview').then(
    (loaded) => ({ default: loaded.ExamplePreview }),
    () => ({ default: (): ReactNode => null }),
  ),
);

export function ExampleFields({
  example,
  form,
}: {
  example: Bound<Example>;
  form: PointForm;
}): ReactNode {
  const { t } = useWording();
  const { translations = {}, accepted = [] } = example.value;
  return (
    <>
      <SentenceField bound={partOf(example, 'text')} />
      <Suspense>
        <ExamplePreview example={example.value} form={form} />
      </Suspense>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 2 }}>
        <Optional
          label={t('examples.translate')}
          icon={<TranslateRounded />}
          used={Object.values(translations).some(Boolean)}
        >
          <ByLanguageField
            multiline
            bound={partOf(example, 'translations')}
            label={t('examples.translation')}
          />
        </Optional>
        <Optional
          label={t('examples.accept')}
          icon={<PlaylistAddCheckRounded />}
          used={accepted.length > 0}
        >
          <BoundLines
            bound={{ ...partOf(example, 'accepted'), value: accepted }}
            label={t('examples.accepted')}
            hint={t('examples.acceptedHint')}
          />
        </Optional>
      </Box>
    </>
  );
}
