export const REPORTS_PATH = '/question-reports';

export const resultsPath = (examId: string): string => `/practice-exams/${examId}/results`;

/** With a class, "Next to mark" stays in that class. */
export const attemptPath = (id: string, classId?: string): string =>
  `/attempts/${id}${classId ? `?classId=${classId}` : ''}`;
