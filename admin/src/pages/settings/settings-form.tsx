import { refusedFields } from '@hangil/shared/http/request-error';
import { Box } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useRef } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { ActionBar } from '../../components/action-bar';
import { ignoreComposingEnter } from '../../components/composing-enter';
import { LeaveGuard } from '../../components/leave-guard';
import { SaveButton } from '../../components/save-button';
import { api } from '../../providers/connection';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import { readSettings } from './queries';
import {
  changedSettings,
  fieldsOf,
  type SentValue,
  type SettingValues,
  withoutSecrets,
} from './setting-values';

interface SettingsFormProps {
  /** By setting. An input's source is `setting.field`, and a secret's `secrets.setting.field`. */
  stored: SettingValues;
  locked: boolean;
  children: ReactNode;
}

export function SettingsForm({ stored, locked, children }: SettingsFormProps): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const queryClient = useQueryClient();
  const form = useForm<SettingValues>({ defaultValues: stored });
  // Kept setting by setting, since one may be saved and the next refused.
  const saved = useRef({ ...stored });

  async function store(key: string, value: SentValue): Promise<void> {
    try {
      await api('PUT /system-settings/{key}', { params: { key }, body: { value } });
    } catch (error) {
      const marked = Object.entries(refusedFields(error));
      for (const [path, message] of marked) {
        const source = path.replace(/^value/, key);
        const isOpen = source === key || path.replace(/^value\./, '') in fieldsOf(stored[key]);
        form.setError(isOpen ? source : `secrets.${source}`, { message }, { shouldFocus: true });
      }
      throw marked.length > 0 ? new Error(t('settings.refused')) : error;
    }
  }

  const save = useMutation({
    mutationFn: async (values: SettingValues) => {
      for (const [key, value] of changedSettings(saved.current, values, await readSettings())) {
        await store(key, value);
        saved.current[key] = values[key];
      }
    },
    onSuccess: (_, values) => {
      form.reset(withoutSecrets(values));
      toast.done(t('settings.saved'));
    },
    onError: toast.failed,
    onSettled: () => queryClient.invalidateQueries(),
  });

  return (
    <FormProvider {...form}>
      <form noValidate onSubmit={form.handleSubmit((values) => save.mutate(values))}>
        <Box onKeyDown={ignoreComposingEnter}>{children}</Box>
        {!locked && (
          <ActionBar>
            <SaveButton>{t('settings.save')}</SaveButton>
          </ActionBar>
        )}
      </form>
      {Object.keys(form.formState.dirtyFields).length > 0 && (
        <LeaveGuard text={t('settings.unsaved')} />
      )}
    </FormProvider>
  );
}
