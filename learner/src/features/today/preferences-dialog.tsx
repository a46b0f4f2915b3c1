import { Box, Button, InputBase, Typography } from '@mui/material';
import { refusedFields } from '@hangil/shared/http/request-error';
import { addDays } from '@hangil/shared/study/day';
import type { Preferences } from '@hangil/shared/today/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { Choices } from '../../components/choices';
import { Dialog } from '../../components/dialog';
import { FieldError } from '../../components/form/field-error';
import { SelectField } from '../../components/select-field';
import { api } from '../../lib/api';
import { groupText } from '../../lib/group-text';
import { useWording } from '../../lib/i18n/use-wording';
import { deviceTimeZone } from '../../lib/moment';
import { queryClient } from '../../lib/query-client';
import { PROGRESS_KEY } from '../../lib/study/answer-queue';
import { toast } from '../../lib/toast';
import { coursesQuery, type Day } from './queries';
import { ReminderField } from './reminder-field';

const choicesOf = (usual: number[], current: number): { value: number; label: string }[] =>
  [...new Set([...usual, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: String(value) }));

interface Props {
  day: Day;
  /** A course to suggest in place of the present one. */
  courseId: string;
  onClose: () => void;
}

export function PreferencesDialog({ day: { today, plan }, courseId, onClose }: Props): ReactNode {
  const { t, language } = useWording();
  const id = useId();
  const [values, setValues] = useState<Preferences>({
    ...today.preferences,
    courseId: courseId || (plan.course?.id ?? null),
  });
  const change = (changes: Partial<Preferences>): void => setValues({ ...values, ...changes });
  const courses = useQuery(coursesQuery);
  const save = useMutation({
    mutationFn: () =>
      api('PUT /study/preferences', {
        body: { ...values, timeZone: values.timeZone ?? undefined },
      }),
    async onSuccess() {
      await queryClient.invalidateQueries({ queryKey: [PROGRESS_KEY] });
      toast.success(t('today.settings.saved'));
      onClose();
    },
  });
  const errors = refusedFields(save.error);
  const names = (courses.data?.items ?? []).map((course) => [
    course.id,
    groupText(course, language).name,
  ]);
  const label = { display: 'block', fontWeight: 700, mb: 0.75 };

  return (
    <Dialog
      title={t('today.settings.title')}
      onClose={onClose}
      actions={
        <Button
          variant="contained"
          size="large"
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          {t('today.settings.save')}
        </Button>
      }
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, pt: 0.5 }}>
        <Choices
          label={t('today.settings.goal')}
          choices={choicesOf([10, 20, 40, 60], values.dailyGoal)}
          value={values.dailyGoal}
          onChange={(dailyGoal) => change({ dailyGoal })}
        />
        <Choices
          label={t('today.settings.newPerDay')}
          choices={choicesOf([0, 5, 10, 20, 30], values.newPerDay)}
          value={values.newPerDay}
          onChange={(newPerDay) => change({ newPerDay })}
        />
        <Box sx={{ display: 'grid' }}>
          <Box aria-hidden sx={label}>
            {t('today.settings.course')}
          </Box>
          <SelectField
            label={t('today.settings.course')}
            any={t('today.settings.noCourse')}
            choices={Object.fromEntries(names)}
            value={values.courseId ?? ''}
            onChange={(chosen) =>
              change(chosen ? { courseId: chosen } : { courseId: null, examDate: null })
            }
          />
          <FieldError id={`${id}-course`} message={errors.courseId ?? courses.error?.message} />
        </Box>
        <div>
          <Box component="label" htmlFor={id} sx={label}>
            {t('today.settings.examDate')}
          </Box>
          <InputBase
            id={id}
            type="date"
            fullWidth
            value={values.examDate ?? ''}
            error={Boolean(errors.examDate)}
            aria-describedby={`${id}-date`}
            inputProps={{ min: addDays(today.day, 1) }}
            onChange={({ target }) => change({ examDate: target.value || null })}
          />
          <FieldError id={`${id}-date`} message={errors.examDate} />
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
            {t('today.settings.examHint')}
          </Typography>
        </div>
        <ReminderField
          hour={values.reminderHour}
          onChange={(reminderHour) => change({ reminderHour })}
        />
        {values.timeZone && (
          <Typography variant="body2" color="textSecondary">
            {t('today.settings.timeZone', { zone: values.timeZone })}
            {values.timeZone !== deviceTimeZone() && (
              <Button
                onClick={() => change({ timeZone: deviceTimeZone() })}
                sx={{ fontSize: 'inherit' }}
              >
                {t('today.settings.useZone', { zone: deviceTimeZone() })}
              </Button>
            )}
          </Typography>
        )}
      </Box>
    </Dialog>
  );
}
