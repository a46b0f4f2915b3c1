import PlaylistAddCheckRounded from '@mui/icons-material/PlaylistAddCheckRounded';
import TranslateRounded from '@mui/icons-material/TranslateRounded';
import { Box } from '@mui/material';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Optional } from '../../components/optional';
import { type Bound, errorAt, partOf } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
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

const answersIn = (text: string): string[] => text.split('\n').filter((line) => line.trim());

function AcceptedField({ bound }: { bound: Bound<string[] | undefined> }): ReactNode {
  const { t } = useWording();
  const answers = bound.value ?? [];
  // The empty lines that come and go while typing are no answers, so only this keeps them.
  const [typed, setTyped] = useState('');
  const stored = answers.join('\n');
  const lines: Bound<string> = {
    value: answersIn(typed).join('\n') === stored ? typed : stored,
    onChange: (text) => {
      setTyped(text);
      bound.onChange(answersIn(text));
    },
    error: answers.map((_, at) => errorAt(bound.error, at)).find(Boolean) ?? bound.error,
  };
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
