import { Box, Stack } from '@mui/material';
import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import { Form } from 'react-admin';
import { useFormContext, useFormState } from 'react-hook-form';
import { Navigate, type NavigateProps } from 'react-router';
import { ActionBar } from '../components/action-bar';
import { ignoreComposingEnter } from '../components/composing-enter';
import { Panel } from '../components/panel';
import { useWording } from '../providers/wording';
import { resolverFor } from './contract';
import type { Described, StoredRow } from './definition';
import { FieldInput } from './field-input';

interface RecordFormProps<Row extends StoredRow> {
  resource: Described<Row>;
  /** The record being edited, or the first values of a new one. */
  stored?: Row;
  defaults?: object;
  locked?: boolean;
  /** Where to go now that the record is saved or deleted, with no warning of unsaved changes. */
  exit?: NavigateProps;
  /** The buttons. */
  children: ReactNode;
}

/** A record that is fetched again must not replace what is being typed. */
const KEEP_TYPED = { keepDirtyValues: true };

function Sections<Row extends StoredRow>(props: RecordFormProps<Row>): ReactNode {
  const { resource, stored, locked } = props;
  const { t } = useWording();
  const { submitCount, isSubmitSuccessful } = useFormState();
  const { reset, getValues } = useFormContext();
  const fields = useRef<HTMLFieldSetElement>(null);
  const creating = !stored;

  useEffect(() => {
    // Whether the schema or the server refused it, the first marked field is next to be fixed.
    const next = submitCount > 0 ? '[aria-invalid=true]' : creating && 'input';
    if (next) fields.current?.querySelector<HTMLElement>(next)?.focus();
  }, [submitCount, creating]);

  useEffect(() => {
    // A form that stays open starts afresh, so that it warns only of changes made after the save.
    if (isSubmitSuccessful && resource.long) reset(getValues(), { keepDirtyValues: false });
  }, [isSubmitSuccessful, resource.long, reset, getValues]);

  const column = (aside: boolean): ReactNode => (
    <Stack spacing={2} sx={{ minWidth: 0 }}>
      {resource.sections
        .filter((section) => Boolean(section.aside) === aside)
        .map(({ gate: Gate = Fragment, ...section }) => (
          <Gate key={section.title}>
            <Panel title={t(section.title)}>
              {section.fields.map((field) => (
                <FieldInput key={field.field} name={resource.name} field={field} stored={stored} />
              ))}
            </Panel>
          </Gate>
        ))}
    </Stack>
  );

  return (
    <Box
      component="fieldset"
      ref={fields}
      disabled={locked}
      onKeyDown={ignoreComposingEnter}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 330px' },
        gap: 2,
        minWidth: 0,
        m: 0,
        p: 0,
        border: 0,
      }}
    >
      {column(false)}
      {column(true)}
    </Box>
  );
}

export function RecordForm<Row extends StoredRow>(props: RecordFormProps<Row>): ReactNode {
  const { resource, stored, defaults, locked, exit, children } = props;
  const { common } = useWording();
  return (
    <Form<Record<string, unknown>>
      noValidate
      warnWhenUnsavedChanges={!exit}
      disableInvalidFormNotification
      shouldFocusError={false}
      defaultValues={defaults}
      resetOptions={KEEP_TYPED}
      resolver={resolverFor(resource, stored, common.validation)}
    >
      <Sections {...props} />
      {!locked && <ActionBar>{children}</ActionBar>}
      {exit && <Navigate {...exit} />}
    </Form>
  );
}
