export const COLUMN_WIDTH = 760;

export const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 };
export const bareList = { m: 0, p: 0, listStyle: 'none' };
export const quietButton = { px: 1, color: 'text.secondary', fontSize: '0.875rem' };
