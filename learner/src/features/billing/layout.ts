export const stack = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 2,
};

export const card = { ...stack, p: { xs: 2, sm: 3 } };

/** What is chosen, and beside it on a wide screen how it is paid. */
export const besidePayment = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 420px' },
  alignItems: 'start',
  gap: { xs: 3, md: 4 },
};

export const buttons = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 1.25,
  '& > *': { flex: { xs: 'auto', sm: 'none' } },
};
