import { choicesFor } from '@hangil/shared/grammar/choices';
import { workExamples } from '@hangil/shared/grammar/examples';
import { findPattern } from '@hangil/shared/grammar/find-pattern';
import { pointContent } from '@hangil/shared/grammar/schemas';
import { fieldErrors } from '@hangil/shared/validation/field-errors';
import CheckRounded from '@mui/icons-material/CheckRounded';
import RemoveRounded from '@mui/icons-material/RemoveRounded';
import { Alert, Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import type { Example, PointForm } from './use-point-form';

const sentenceSchema = pointContent.shape.examples.element.pick({ text: true });
/** In place of chance, so that the preview holds still while the teacher types. */
const unshuffled = (): number => 0;

interface ExerciseProps {
  name: 'cloze' | 'choose' | 'reorder';
  /** Absent where the example does not give this exercise. */
  sample: string | undefined;
}

function Exercise({ name, sample }: ExerciseProps): ReactNode {
  const { t } = useWording();
  const Icon = sample ? CheckRounded : RemoveRounded;
  return (
    <Box component="li" sx={{ display: 'flex', gap: 1 }}>
      <Icon fontSize="small" color={sample ? 'success' : 'disabled'} />
      <Typography
        variant="body2"
        color={sample ? 'textPrimary' : 'textSecondary'}
        sx={{ minWidth: 0 }}
      >
        <strong>{t(`examples.${name}.name`)}:</strong>{' '}
        <UserText>{sample ?? t(`examples.${name}.absent`)}</UserText>
      </Typography>
    </Box>
  );
}

/** The exercises that one example gives, by the rules that make them for learners. */
export function ExamplePreview({
  example,
  form,
}: {
  example: Example;
  form: PointForm;
}): ReactNode {
  const { t, common } = useWording();
  if (!example.text.trim()) return null;
  const parsed = sentenceSchema.safeParse({ text: example.text });
  if (!parsed.success) {
    return (
      <Alert severity="warning" role="note">
        {fieldErrors(parsed.error.issues, common.validation).text}
      </Alert>
    );
  }

  const { others, language } = form;
  const { translations = {}, accepted = [] } = example;
  const point = { ...form.point, examples: [{ ...parsed.data, translations, accepted }] };
  const [worked] = workExamples(point, language);
  if (!worked) return null;
  const { sentence, blank, answers, cue, tiles } = worked;
  const pattern = point.pattern || point.title;
  const found = pattern ? findPattern(point, sentence, language) : [];
  const lost = pattern && !blank && (found === 'unknown' || found.length === 0);
  const gap = cue ? `____ (${cue})` : '____';
  const cloze =
    blank &&
    `${sentence.slice(0, blank.start)}${gap}${sentence.slice(blank.end)} → ${answers.join(' / ')}`;
  const choices = pattern ? choicesFor(point, worked, others, language, unshuffled) : undefined;

  return (
    <>
      {lost && (
        <Alert severity="warning" role="note">
          <UserText>{t('examples.notFound', { pattern })}</UserText>
        </Alert>
      )}
      <Stack
        component="ul"
        aria-label={t('examples.preview')}
        spacing={0.75}
        sx={{ m: 0, p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}
      >
        <Exercise name="cloze" sample={cloze} />
        <Exercise name="choose" sample={choices?.titles.join(' · ')} />
        <Exercise name="reorder" sample={tiles?.join(' · ')} />
      </Stack>
    </>
  );
}
