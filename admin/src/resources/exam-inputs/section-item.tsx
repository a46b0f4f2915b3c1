import { pointsOf } from '@hangil/shared/exams/outline';
import type { Section } from '@hangil/shared/exams/paper';
import TuneRounded from '@mui/icons-material/TuneRounded';
import { Box, Button, Stack } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Facts } from '../../components/facts';
import { FieldRow } from '../../components/field-row';
import { FoldButton, useFold } from '../../components/ordered/fold';
import type { OrderProps } from '../../components/ordered/order-buttons';
import { OrderedItem } from '../../components/ordered/ordered-list';
import { UserText } from '../../components/user-text';
import { type Bound, partOf } from '../../generator/inputs/bound';
import { BoundNumber } from '../../generator/inputs/bound-number';
import { BoundText } from '../../generator/inputs/bound-text';
import { useWording } from '../../providers/wording';
import { QuestionList, type SectionProps } from './question-list';
import { SkillSelect } from './skill-select';
import { PaperMedia } from './uploads';
import { pageIdOf } from './use-paper';

function SectionFields({ section }: { section: Bound<Section> }): ReactNode {
  const { t } = useWording();
  return (
    <Stack id={pageIdOf(section.value.id)} useFlexGap spacing={2}>
      <FieldRow least={200}>
        <BoundText bound={partOf(section, 'name')} label={t('paper.sectionName')} />
        <SkillSelect bound={partOf(section, 'skill')} />
      </FieldRow>
      <FieldRow least={200}>
        {(['minutes', 'firstNumber'] as const).map((field) => (
          <BoundNumber
            key={field}
            empty={null}
            bound={partOf(section, field)}
            label={t(`paper.fields.${field}`)}
            hint={t(`paper.${field}Hint`)}
          />
        ))}
      </FieldRow>
      {(section.value.skill === 'listen' || section.value.audioId) && (
        <PaperMedia
          kind="longAudio"
          label={t('paper.sectionAudio')}
          bound={partOf(section, 'audioId')}
        />
      )}
    </Stack>
  );
}

export function SectionItem({
  order,
  ...props
}: SectionProps & { order: Omit<OrderProps, 'name'> }): ReactNode {
  const { t } = useWording();
  const { paper, section, index } = props;
  const { id, name, skill, minutes, audioId, questions } = section.value;
  const holdsOpen = [section.value, ...questions].some((part) => part.id === paper.openId);
  // A folded section opens for a question that moves into it.
  const [count, setCount] = useState(questions.length);
  const fold = useFold(true, holdsOpen || questions.length > count);
  if (count !== questions.length) setCount(questions.length);
  const title = t('paper.section', { number: index + 1 });
  const problems = paper.problems.get(id);
  const editing = paper.openId === id;

  function toggle(): void {
    if (holdsOpen) paper.setOpenId(undefined);
    fold.toggle();
  }

  return (
    <OrderedItem
      {...order}
      shaded
      name={title}
      warning={questions.length > 0 || audioId ? t('paper.removeSection') : undefined}
      heading={
        <>
          <FoldButton open={fold.open} toggle={toggle}>
            <UserText>{name || title}</UserText>
          </FoldButton>
          <Box sx={{ pl: 3.5, mt: -0.75, pb: 0.75 }}>
            <Facts>
              <span>{t(`paper.skills.${skill}`)}</span>
              <span>{t('paper.questions', { count: questions.length })}</span>
              <span>{t('paper.points', { count: pointsOf(questions) })}</span>
              {minutes !== null && <span>{t('paper.minutes', { count: minutes })}</span>}
              {audioId && <span>{t('media.audio.present')}</span>}
              <Box sx={{ color: problems?.refused ? 'error.main' : 'warning.main' }}>
                {problems?.messages.join(' ')}
              </Box>
            </Facts>
          </Box>
        </>
      }
    >
      {fold.open && (
        <>
          <Button
            startIcon={<TuneRounded />}
            aria-expanded={editing}
            onClick={() => (editing ? paper.setOpenId(undefined) : paper.jumpTo(id))}
            sx={{ alignSelf: 'flex-start', my: -1, ml: -0.5 }}
          >
            {t('paper.settings')}
          </Button>
          {editing && <SectionFields section={section} />}
          <QuestionList {...props} />
        </>
      )}
    </OrderedItem>
  );
}
