import PlaylistAddCheckRounded from '@mui/icons-material/PlaylistAddCheckRounded';
import TranslateRounded from '@mui/icons-material/TranslateRounded';
import { Box } from '@mui/material';
import { lazy, type ReactNode, Suspense } from 'react';
import { Optional } from '../../components/optional';
import { type Bound, errorAt, partOf } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
import { ByLanguageField } from '../../generator/inputs/by-language-input';
import { useTyped } from '../../generator/inputs/use-typed';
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

const answersIn = (text: string): string[] => text.split('\n').filter((line) => line.trim());

function AcceptedField({ bound }: { bound: Bound<string[] | undefined> }): ReactNode {
  const { t } = useWording();
  const answers = bound.value ?? [];
  const lines = useTyped(
    {
      ...bound,
      value: answers,
      error: answers.map((_, at) => errorAt(bound.error, at)).find(Boolean) ?? bound.error,
    },
    answersIn,
    (texts) => texts.join('\n'),
  );
  return (
    <BoundText
      multiline
      bound={lines}
      label={t('examples.accepted')}
      hint={t('examples.acceptedHint')}
    />
  );
}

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
          <AcceptedField bound={partOf(example, 'accepted')} />
        </Optional>
      </Box>
    </>
  );
}
