/** Those that divide an hour, so that the gaps are even. */
export const INTERVALS = [1, 2, 3, 4, 5, 6, 10, 12, 15, 20, 30];

export const PLAN_KINDS = ['minutes', 'hourly', 'daily', 'weekly'] as const;

/** A schedule that can be set without knowing cron. Each kind reads only the fields that it needs. */
export interface Plan {
  kind: (typeof PLAN_KINDS)[number];
  every: number;
  minute: number;
  hour: number;
  /** From 0, for Sunday. */
  weekday: number;
}

export const USUAL_PLAN: Plan = { kind: 'daily', every: 15, minute: 0, hour: 9, weekday: 1 };

export function expressionOf({ kind, every, minute, hour, weekday }: Plan): string {
  return {
    minutes: `${every === 1 ? '*' : `*/${every}`} * * * *`,
    hourly: `${minute} * * * *`,
    daily: `${minute} ${hour} * * *`,
    weekly: `${minute} ${hour} * * ${weekday}`,
  }[kind];
}

/** Undefined for an expression that says more than a plan can. */
export function planOf(expression: string): Plan | undefined {
  const [first = '', second, , , last] = expression.split(' ');
  const within = (text: string | undefined, size: number, usual: number): number =>
    /^\d+$/.test(text ?? '') && Number(text) < size ? Number(text) : usual;
  const every = first === '*' ? 1 : Number(first.replace('*/', ''));
  const values = {
    every: first.startsWith('*') && INTERVALS.includes(every) ? every : USUAL_PLAN.every,
    minute: within(first, 60, USUAL_PLAN.minute),
    hour: within(second, 24, USUAL_PLAN.hour),
    weekday: within(last, 7, USUAL_PLAN.weekday),
  };
  return PLAN_KINDS.map((kind) => ({ kind, ...values })).find(
    (plan) => expressionOf(plan) === expression,
  );
}
