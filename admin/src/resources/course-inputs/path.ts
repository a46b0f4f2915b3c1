import type { InputOf } from '@hangil/shared/resources';

type UnitInput = NonNullable<InputOf<'courses'>['units']>[number];

/** In the form every step has an id, by which it is followed from unit to unit. */
export type Step = UnitInput['steps'][number] & { id: string };
export type Unit = Omit<UnitInput, 'steps'> & { steps: Step[] };

export interface Spot {
  unit: number;
  step: number;
}

/** One place up or down the whole path, so past a unit's edge it is in the next unit. */
export function spotBeside(units: Unit[], { unit, step }: Spot, way: -1 | 1): Spot | undefined {
  if (units[unit]?.steps[step + way]) return { unit, step: step + way };
  const neighbour = units[unit + way];
  return neighbour && { unit: unit + way, step: way === 1 ? 0 : neighbour.steps.length };
}

export function withStepMoved(units: Unit[], from: Spot, to: Spot): Unit[] {
  const step = units[from.unit]?.steps[from.step];
  if (!step) return units;
  return units.map((unit, at) => {
    const rest = at === from.unit ? unit.steps.toSpliced(from.step, 1) : unit.steps;
    return { ...unit, steps: at === to.unit ? rest.toSpliced(to.step, 0, step) : rest };
  });
}
