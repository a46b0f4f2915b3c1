import type { FilterOf, InputOf, RecordOf, ResourceName } from '@hangil/shared/resources';
import type { CurrentUser } from '@hangil/shared/users/schemas';
import type { SvgIconComponent } from '@mui/icons-material';
import type { SxProps } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import type { ChoiceSet, MessageKey, Messages } from '../providers/wording';

/** A field's label is `fields.<name>`, so a field without one does not compile either. */
type FieldName = keyof Messages['fields'];

export type StoredRow = { id: string } & Record<string, unknown>;

export interface Column<Row, Name = FieldName> {
  field: Name;
  /** In place of the field's usual one. */
  label?: MessageKey;
  /** A phone's card shows it after its label. Only then does it show a date. */
  labelled?: true;
  /** As the first column, it needs less room than a name. */
  short?: true;
  /** A table never breaks it over lines, as it never does a label from `choices`. */
  unbroken?: true;
  /** Shows the value's label. */
  choices?: ChoiceSet;
  /** Takes the place of the plain text, number or date. */
  render?: (record: Row) => ReactNode;
}

export interface FilterSelectProps {
  name: string;
  value: string;
  options: readonly (readonly [value: string, label: string])[];
  onChange: (value: string) => void;
  sx: SxProps;
}

export interface Filter<Name = FieldName> {
  field: Name;
  /** A shared set, or the console's own label for each value. */
  choices: ChoiceSet | Record<string, MessageKey>;
  /** A select that adds choices of its own, such as stored records. */
  select?: ComponentType<FilterSelectProps>;
}

/** Records that wait for someone. The list has a button for them, and the home page counts them. */
export interface Queue<Values = object> {
  name: keyof Messages['queues'];
  filter: Values;
  /** The list opens on it. */
  first?: true;
}

/** What the generator hands to an input. */
export interface InputProps {
  source: string;
  label: string;
  hint?: string;
  required?: boolean;
}

export interface Field<Name = FieldName> {
  field: Name;
  /** In place of the field's usual one. */
  label?: MessageKey;
  /** Makes it a select. Otherwise the schema decides between a switch and a text field. */
  choices?: ChoiceSet;
  /** A special input. */
  input?: ComponentType<InputProps>;
  hint?: MessageKey;
  /** "Save and add another" carries the value over to the next record. */
  keep?: true;
  /** It is sent whenever this other field is, even if it has not changed itself. */
  sentWith?: Name;
}

export interface Section<Name = FieldName> {
  title: MessageKey;
  /** Goes in the narrow column of a wide screen. */
  aside?: true;
  /** Wraps the section, and leaves it out where it does not apply. */
  gate?: ComponentType<{ children: ReactNode }>;
  fields: Field<Name>[];
}

interface Definition<
  Row extends StoredRow,
  ColumnName = FieldName,
  InputName = FieldName,
  FilterName = FieldName,
  Defaults = object,
  FilterValues = object,
> {
  icon: SvgIconComponent;
  /** What headings, toasts and dialogs call a record. */
  title: (record: Row) => string;
  /** The first one links to the record. */
  columns: [Column<Row, ColumnName>, ...Column<Row, ColumnName>[]];
  filters: Filter<FilterName>[];
  queues?: Queue<FilterValues>[];
  sort: { field: ColumnName; order: 'ASC' | 'DESC' };
  sections: Section<InputName>[];
  defaults: Defaults;
  /** For records that are read in full and decided in the list. The columns then only sort. */
  card?: ComponentType<{ record: Row }>;
  /** Buttons on each row, before Delete. */
  actions?: ComponentType<{ resource: ResourceName; record: Row }>[];
  /** Buttons beside Add, and beside the title of a record's form. */
  listLinks?: ComponentType;
  formLinks?: ComponentType<{ record: Row }>;
  /** Stands above the list's rows. */
  listNote?: ComponentType;
  /** What to know before changing a record. */
  notice?: ComponentType<{ record: Row }>;
  /** It takes long to write, so its form can be saved without leaving. */
  long?: true;
  /** For records that only some of those who see them may edit or delete. */
  mayChange?: (user: CurrentUser, record: Row) => boolean;
  /** A record's own page, which its row then opens instead of the form. */
  page?: ComponentType<{ record: Row }>;
  /** A page that opens in place of the list, and the address to which the list then moves. */
  overview?: { page: ComponentType; listAt: string };
  /** For records that are changed on a page of the overview's, and not in the usual form. */
  formAt?: (record: Row) => string | undefined;
  /** For records that live in another's page, perhaps in one of its tabs, and are added in runs. */
  parent?: { resource: ResourceName; field: ColumnName & InputName & FilterName; tab?: string };
}

/** A definition together with the name of its contract. */
export interface Described<Row extends StoredRow> extends Definition<Row> {
  name: ResourceName;
}

export type Rows = { [Name in ResourceName]: RecordOf<Name> };

/** A definition that can name only the fields of this resource's contract. */
export type DefinitionOf<Name extends ResourceName> = Definition<
  Rows[Name],
  keyof RecordOf<Name> & FieldName,
  keyof InputOf<Name> & FieldName,
  keyof FilterOf<Name> & FieldName,
  Partial<InputOf<Name>> & object,
  FilterOf<Name> & object
>;
