export const CoursesPage = () => null;
export const CoursePage = () => null;
export const LessonPage = () => null;
