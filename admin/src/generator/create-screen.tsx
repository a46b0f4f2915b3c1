import { Button } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { CreateBase } from 'react-admin';
import { type NavigateProps, useNavigate, useSearchParams } from 'react-router';
import { Page } from '../components/page';
import { SaveButton } from '../components/save-button';
import { NotFoundPage } from '../pages/problem-pages';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';
import { allows } from './contract';
import type { Described, StoredRow } from './definition';
import { editPath, exitPath, useListPlace } from './places';
import { RecordForm } from './record-form';

export function CreateScreen<Row extends StoredRow>({
  resource,
}: {
  resource: Described<Row>;
}): ReactNode {
  const { name, parent, sections, long } = resource;
  const { t } = useWording();
  const toast = useToast();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const [previous, setPrevious] = useState<Row>();
  const [exit, setExit] = useState<NavigateProps>();
  const carryOn = useRef(false);

  const kept = sections.flatMap(({ fields }) => fields).filter(({ keep }) => keep);
  const defaults = {
    ...resource.defaults,
    ...(parent && { [parent.field]: search.get(parent.field) }),
    ...(previous && Object.fromEntries(kept.map(({ field }) => [field, previous[field]]))),
  };
  const back = useListPlace(resource, defaults);

  function onSuccess(record: Row): void {
    toast.done(t('toast.created', { name: resource.title(record) }));
    if (carryOn.current && long) setExit({ to: editPath(name, record.id), replace: true });
    else if (carryOn.current) setPrevious(record);
    else setExit({ to: exitPath(resource, record) });
  }

  if (!allows(name, 'create')) return <NotFoundPage />;
  return (
    <Page title={t(`resources.${name}.create`)} back={back}>
      <CreateBase<Row, Row> mutationOptions={{ onSuccess, onError: toast.failed }}>
        <RecordForm key={previous?.id} resource={resource} defaults={defaults} exit={exit}>
          {/* Enter presses the first of these. */}
          {(parent ?? long) && (
            <SaveButton onClick={() => (carryOn.current = true)}>
              {t(long ? 'action.saveAndStay' : 'action.saveAndAdd')}
            </SaveButton>
          )}
          <SaveButton
            variant={(parent ?? long) ? 'outlined' : 'contained'}
            onClick={() => (carryOn.current = false)}
          >
            {t('action.save')}
          </SaveButton>
          {!parent && !long && (
            <Button onClick={() => void navigate(back.to)}>{t('action.cancel')}</Button>
          )}
        </RecordForm>
      </CreateBase>
    </Page>
  );
}
