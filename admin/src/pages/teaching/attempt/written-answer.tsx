import { blanksOf, characterCount } from '@hangil/shared/exams/answers';
import type { AnswerValue, Review, ShownQuestion } from '@hangil/shared/exams/attempt';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../../components/facts';
import { FoldButton, useFold } from '../../../components/ordered/fold';
import { Tag } from '../../../components/tag';
import { UserText } from '../../../components/user-text';
import { useWording } from '../../../providers/wording';

interface WrittenAnswerProps {
  question: ShownQuestion;
  review: Review;
  value: AnswerValue | undefined;
}

const sheet = { p: 2, border: 1, borderColor: 'divider', borderRadius: 1 } as const;
const handwriting = {
  fontSize: '1.0625rem',
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
} as const;

function Essay({ question: { minLength, maxLength }, value }: WrittenAnswerProps): ReactNode {
  const { t } = useWording();
  const text = blanksOf(value).join('\n');
  const count = characterCount(text);
  if (count === 0) return null;
  return (
    <Stack spacing={1.5} sx={sheet}>
      <Typography sx={{ ...handwriting, lineHeight: 1.8 }}>
        <UserText>{text}</UserText>
      </Typography>
      <Facts>
        <b>{t('attempt.characters', { count })}</b>
        {minLength !== null && count < minLength && (
          <Tag tone="warning">{t('attempt.tooShort', { count: minLength })}</Tag>
        )}
        {maxLength !== null && count > maxLength && (
          <Tag tone="warning">{t('attempt.tooLong', { count: maxLength })}</Tag>
        )}
      </Facts>
    </Stack>
  );
}

const KEYS_SHOWN = 3;

/** A blank may accept dozens of wordings. */
function Key({ accepted }: { accepted: string[] }): ReactNode {
  const { t } = useWording();
  const fold = useFold(false, false);
  const shown = fold.open ? accepted : accepted.slice(0, KEYS_SHOWN);
  return (
    <>
      <Typography variant="body2" color="textSecondary">
        <UserText>{`${t('paper.key')}: ${shown.join(' / ')}`}</UserText>
      </Typography>
      {accepted.length > KEYS_SHOWN && (
        <FoldButton {...fold}>{t('attempt.allKeys', { count: accepted.length })}</FoldButton>
      )}
    </>
  );
}

function Blanks({ review: { blanks, blanksRight }, value }: WrittenAnswerProps): ReactNode {
  const { t } = useWording();
  const given = blanksOf(value);
  return blanks.map(({ accepted }, at) => (
    <Box key={at} sx={sheet}>
      <Typography sx={handwriting}>
        <UserText>{given[at] || '–'}</UserText>{' '}
        <Tag tone={blanksRight[at] ? 'success' : 'error'}>
          {t(blanksRight[at] ? 'attempt.accepted' : 'attempt.notAccepted')}
        </Tag>
      </Typography>
      <Key accepted={accepted} />
    </Box>
  ));
}

/** A learner's words are shown as they were typed: not even <u> is markup here. */
export function WrittenAnswer(props: WrittenAnswerProps): ReactNode {
  return props.question.kind === 'essay' ? <Essay {...props} /> : <Blanks {...props} />;
}
