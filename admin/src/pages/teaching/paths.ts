export const MARKING_PATH = '/marking';
export const REPORTS_PATH = '/question-reports';

export const resultsPath = (examId: string): string => `/practice-exams/${examId}/results`;
export const attemptPath = (id: string): string => `/attempts/${id}`;
