import type { CommonMessages } from '../messages/messages';
import { JOB_FIGURES, type JobResult } from './constants';

/** A run's figures that are not zero, each after its label. Empty if it found nothing to do. */
export const describeResult = (result: JobResult, labels: CommonMessages['jobFigures']): string =>
  JOB_FIGURES.filter((figure) => result[figure])
    .map((figure) => `${labels[figure]}: ${result[figure]}`)
    .join(' · ');
